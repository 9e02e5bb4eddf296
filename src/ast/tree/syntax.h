// Declarations as they are written. Sema reads them and makes the variables, types and functions of shader.h.
#pragma once

#include <span>

#include "ast/tree/expression.h"

namespace mspglsl::builtins {
struct KeywordRow;
}

namespace mspglsl::ast {

struct Block;
struct Declaration;

// `name`, `name = value` or `value`, within the parentheses of a qualifier.
struct ArgumentSyntax {
    Name name = Name::None;
    Location location = Location::None;
    Expression* value = nullptr;
    bool is_id = false;  // after spirv_id
};

struct QualifierSyntax {
    const builtins::KeywordRow* keyword;
    Location location;
    std::span<ArgumentSyntax> arguments;
};

// One entry of `[[...]]`.
struct AttributeSyntax {
    Name name;
    Location location;
    std::span<Expression*> arguments;
};

// Outermost first. Null stands for `[]`.
using ArraySizes = std::span<Expression*>;

// What a written type has beside a name.
struct TypeParts {
    enum class Form : uint8_t { Named, Struct, Block, Parameterized, Spirv };

    Form form = Form::Named;
    ArraySizes sizes;
    std::span<Declaration*> members;      // of a struct or block
    std::span<ArgumentSyntax> arguments;  // in `<...>`, or of spirv_type
};

struct TypeSyntax {
    Name name = Name::None;
    Location location = Location::None;
    const TypeParts* parts = nullptr;  // null if it is just a name, as most are
};

struct Declarator {
    Name name = Name::None;
    Location location = Location::None;
    ArraySizes sizes;
    Expression* initializer = nullptr;
};

struct FunctionSyntax {
    std::span<Declaration*> parameters;  // each has one declarator, perhaps without a name
    std::span<AttributeSyntax> attributes;
    Block* body = nullptr;
};

struct Declaration {
    enum class Form : uint8_t {
        Variables,  // qualifiers type a, b;
        Function,   // qualifiers type name(...), with one declarator
        Block,      // qualifiers Name { ... } instance;
        Precision,  // precision qualifier type;
        Defaults,   // qualifiers;
        Requalify,  // qualifiers a, b;
        Broken,     // stands for text with a syntax error; the declarators are the names that it may have declared
    };

    Form form = Form::Variables;
    Location location = Location::None;
    std::span<QualifierSyntax> qualifiers;
    TypeSyntax* type = nullptr;
    std::span<Declarator> declarators;
    FunctionSyntax* function = nullptr;
};

}  // namespace mspglsl::ast
