// Random expressions with one defined result.
//
// Floats hold whole numbers, and `tame` keeps them small, so no rounding depends on how an expression is evaluated.
// Divisors, shifts and indices are masked into range. Side effects occur only where the language fixes their order.
#pragma once

#include <optional>

#include "harness/generator/types.h"

namespace mspglsl::tests::generator {

enum class Access : std::uint8_t { ReadOnly, Local, Global };

struct Variable {
    std::string name;
    const Type* type = nullptr;
    Access access = Access::Local;
};

struct Parameter {
    /// "in", "const in", "out" or "inout"
    std::string qualifier;
    const Type* type = nullptr;

    [[nodiscard]] bool is_written() const { return qualifier.ends_with("out"); }
};

struct Function {
    std::string name;
    const Type* result = nullptr;
    std::vector<Parameter> parameters;
    /// Writes nothing but its own locals.
    bool pure = false;
    /// The driver inlines every call.
    int calls_left = 3;
};

/// What can be named at one point of the program.
struct Scope {
    std::vector<Variable> variables;
    std::vector<Function> functions;
    bool in_pure_function = false;
};

class Expressions {
public:
    Expressions(Random& random, Types& types, Scope& scope) : random_(random), types_(types), scope_(scope) {}

    std::string constant(const Type& type);
    std::string pure(const Type& type, int depth);
    /// Has side effects, unless there is nothing of this type to change.
    std::string effect(const Type& type, int depth);
    std::string condition(int depth);
    /// Nothing if its `out` parameters find no places.
    std::optional<std::string> call(Function& function, int depth);

    [[nodiscard]] bool can_write(const Variable& variable) const;

private:
    enum class Indices : std::uint8_t { Constant, Pure, Counted };

    std::string leaf(const Type& type);
    std::string literal(Base base);
    std::string construct(const Type& type, int depth);
    std::string construct_from_pieces(const Type& type, int depth);
    std::string convert(const Type& type, int depth);
    std::string select_from_temporary(const Type& type, int depth);
    std::string operation(const Type& type, int depth);
    std::string bool_operation(const Type& type, int depth);
    std::string integer_operation(const Type& type, int depth);
    std::string float_operation(const Type& type, int depth);
    std::string matrix_operation(const Type& type, int depth);
    /// The type itself, or at times its scalar.
    const Type& operand_type(const Type& type);

    std::optional<std::string> any_call(const Type& type, bool pure_only, int depth);
    std::optional<std::string> update(const Type& type, int depth);
    std::string compound_tail(const Type& type, int depth);

    /// A variable that leads to `type`. `taken` lists those to pass over.
    const Variable* find_variable(const Type& type, bool writable, const std::vector<const Variable*>& taken = {});
    std::string path(const Type& from, const Type& to, Indices indices, int depth);
    std::string index(int size, Indices indices, int depth);
    /// No component twice, so that it can be assigned to.
    std::string swizzle(int from_size, int to_size);

    Random& random_;
    Types& types_;
    Scope& scope_;
};

}  // namespace mspglsl::tests::generator
