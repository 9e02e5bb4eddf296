// Folds operations whose operands turn out to be constants, and applies the identities that are exact.
//
// The result is what the device would have computed. So nothing is folded that SPIR-V leaves undefined or to the
// device's precision, nor anything with a NaN, an infinity or a subnormal number; and `x + 0.0` stays, for x = -0.0.
#pragma once

#include "builtins/folding/known.h"
#include "spirv/code/code.h"
#include "spirv/module/constants.h"

namespace mspglsl::spirv {

struct Operand {
    Id id = no_id;
    const ast::Type* type = nullptr;
};

// Each function gives no_id if it has nothing better than the operation itself.
class Simplifier {
public:
    // A shader that sets how floats are rounded or flushed gets none of them folded.
    Simplifier(Arena& arena, ModuleWriter& module, Types& types, Constants& constants, Code& code, bool folds_floats)
        : arena_(arena),
          module_(module),
          types_(types),
          constants_(constants),
          code_(code),
          folds_floats_(folds_floats) {}

    Id unary(ast::UnaryOperator op, Operand operand);
    // On each component. One operand may be a scalar beside a vector.
    Id binary(ast::BinaryOperator op, const ast::Type* type, Operand left, Operand right, Marks marks);
    Id conversion(const ast::Type* type, Operand operand);
    Id call(const ast::BuiltinCall& call, std::span<const Operand> arguments);
    Id select(const ast::Type* type, Id condition, Id if_true, Id if_false);

private:
    using Known = builtins::Known;

    std::optional<Known> known(Operand operand);
    [[nodiscard]] ast::Bits bits_of(Id scalar, ast::Scalar kind) const;
    Id constant(Known value);
    Id fold(ast::BinaryOperator op, const ast::Type* type, Known left, Known right);
    Id with_constant(ast::BinaryOperator op, const ast::Type* type, Operand other, Known constant, bool is_right);
    Id merge_sums(ast::BinaryOperator op, Operand left, Known right, Marks marks);
    Id compare_choice(ast::BinaryOperator op, Operand left, Known right);

    Arena& arena_;
    ModuleWriter& module_;
    Types& types_;
    Constants& constants_;
    Code& code_;
    bool folds_floats_;
};

}  // namespace mspglsl::spirv
