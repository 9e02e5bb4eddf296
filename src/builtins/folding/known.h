// A value that is known while compiling: a type and bits. Sema folds the shader's constants through it, and it needs
// no node of the tree, so the emitter can fold what only turns out to be constant.
#pragma once

#include <span>

#include "builtins/rows/function_row.h"

namespace mspglsl::builtins {

struct Known {
    const ast::Type* type = nullptr;
    const ast::Bits* bits = nullptr;  // as in ast::Constant; null is all zeros

    [[nodiscard]] ast::Bits at(size_t component) const { return bits == nullptr ? 0 : bits[component]; }
    // The same, but a scalar stands for every component.
    [[nodiscard]] ast::Bits spread(size_t component) const { return at(type->is_scalar() ? 0 : component); }
    // The part of that type which begins at the component.
    [[nodiscard]] Known part(const ast::Type* part_type, size_t component) const {
        return {part_type, bits == nullptr ? nullptr : bits + component};
    }
};

// A call of a built-in function whose arguments are known, and have the types of its parameters.
struct KnownCall {
    const Lowering& lowering;
    const ast::Type* type;  // of the result
    std::span<const Known> arguments;

    [[nodiscard]] uint32_t opcode() const { return lowering.opcode(arguments.front().type->scalar); }
};

// A mask of so many bits.
constexpr ast::Bits low_bits(uint64_t count) { return count >= 64 ? ~ast::Bits{0} : (ast::Bits{1} << count) - 1; }

}  // namespace mspglsl::builtins
