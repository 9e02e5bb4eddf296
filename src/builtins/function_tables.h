// The vocabulary that the tables of built-in functions are written in, and the look-up that each table offers.
#pragma once

#include <span>

#include "builtins/function_row.h"
#include "builtins/signature_parser.h"
#include "support/row_index.h"

namespace mspglsl::builtins {

std::span<const FunctionRow> find_arithmetic_functions(const Spelling& name);
std::span<const FunctionRow> find_image_functions(const Spelling& name);
std::span<const FunctionRow> find_memory_functions(const Spelling& name);
std::span<const FunctionRow> find_stage_functions(const Spelling& name);
std::span<const FunctionRow> find_subgroup_functions(const Spelling& name);

std::span<const FunctionRow> arithmetic_functions();
std::span<const FunctionRow> image_functions();
std::span<const FunctionRow> memory_functions();
std::span<const FunctionRow> stage_functions();
std::span<const FunctionRow> subgroup_functions();

namespace tables {

using namespace spv;
using enum ast::Extension;
using enum ast::Scalar;
using ast::floats;
using ast::integers;
using ast::Scalars;
using ast::signed_integers;
using ast::Stage;
using ast::unsigned_integers;

// Domains.
constexpr Scalars fixed;  // of a signature without generic types
constexpr Scalars short_floats{Float16, Float32};
constexpr Scalars integers32{Int32, Uint32};
constexpr Scalars integers64{Int64, Uint64};
constexpr Scalars numbers = floats | integers;
constexpr Scalars any_scalar = numbers | Bool;

constexpr Lowering lowering(Family family, uint32_t for_float, uint32_t for_signed, uint32_t for_unsigned,
                            uint32_t for_bool) {
    Lowering result;
    result.family = family;
    result.opcodes = {static_cast<uint16_t>(for_float), static_cast<uint16_t>(for_signed),
                      static_cast<uint16_t>(for_unsigned), static_cast<uint16_t>(for_bool)};
    return result;
}

constexpr Lowering lowering(Family family, uint32_t opcode = OpNop) {
    return lowering(family, opcode, opcode, opcode, opcode);
}

constexpr Lowering op(Op opcode) { return lowering(Family::Instruction, opcode); }
constexpr Lowering op(Op for_float, Op for_signed, Op for_unsigned, Op for_bool = OpNop) {
    return lowering(Family::Instruction, for_float, for_signed, for_unsigned, for_bool);
}

constexpr Lowering command(Op opcode) { return lowering(Family::Command, opcode); }
constexpr Lowering atomic(Op opcode) { return lowering(Family::Atomic, opcode); }

constexpr Lowering atomic_add = op(OpAtomicFAddEXT, OpAtomicIAdd, OpAtomicIAdd).as(Family::Atomic);
constexpr Lowering atomic_minimum = op(OpAtomicFMinEXT, OpAtomicSMin, OpAtomicUMin).as(Family::Atomic);
constexpr Lowering atomic_maximum = op(OpAtomicFMaxEXT, OpAtomicSMax, OpAtomicUMax).as(Family::Atomic);

}  // namespace tables
}  // namespace mspglsl::builtins
