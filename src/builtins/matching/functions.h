// The built-in functions: choosing the overload that a call means.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "ast/tree/expression.h"
#include "ast/tree/type_table.h"
#include "builtins/matching/implicit_conversions.h"
#include "builtins/rows/function_row.h"

namespace mspglsl::builtins {

// The rows of one name, whether or not this dialect has them.
using Overloads = std::span<const FunctionRow>;

// Whether the shader's version, extensions and stage have any of them. If not, the name is the shader's own to use.
bool is_in_stage(Overloads overloads, const ast::Dialect& dialect);

struct Match {
    const FunctionRow* row = nullptr;  // null if nothing fits
    const ast::Type* return_type = nullptr;
    std::span<const ast::Type*> parameter_types;
    uint32_t read_parameters = 0;     // a bit for each `in` or `inout` parameter
    uint32_t written_parameters = 0;  // a bit for each `out` or `inout` parameter
    bool is_exact = false;
    bool is_ambiguous = false;

    // As a function of the index.
    [[nodiscard]] auto parameter_type() const {
        return [this](size_t index) { return parameter_types[index]; };
    }
};

struct MatchContext {
    Arena& arena;
    ast::TypeTable& types;
    const ast::Dialect& dialect;
    const ImplicitConversions& conversions;
};

// The best of the overloads that the dialect allows. The arguments are typed, and none is in error.
Match match(Overloads overloads, std::span<ast::Expression* const> arguments, const MatchContext& context);

// For messages: the overload that the call would mean if the dialect had them all.
Match match_in_any_dialect(Overloads overloads, std::span<ast::Expression* const> arguments,
                           const MatchContext& context);

// For messages: one overload of a function.
struct Prototype {
    struct Parameter {
        const ast::Type* type;  // null if it takes a kind of type, which the argument is not
        bool is_read;
        bool is_written;
    };

    std::string text;  // as GLSL would declare it
    std::vector<Parameter> parameters;
    size_t required_count = 0;
    bool is_variadic = false;
};

// The row's instance that is most like the arguments. Its text is empty if the row takes an image and the first
// argument is none that it applies to.
Prototype closest_prototype(const FunctionRow& row, std::span<ast::Expression* const> arguments, ast::TypeTable& types);

}  // namespace mspglsl::builtins
