// The vocabulary that descriptions are written in. Each has a namespace within `tables`, and so sees all of this.
#pragma once

#include "builtins/rows/description.h"

namespace mspglsl::builtins::tables {

using namespace spv;
using enum ast::Extension;
using enum ast::Scalar;
using enum ast::Stage;
using enum Profiles;
using ast::floats;
using ast::integers;
using ast::JumpKind;
using ast::Precision;
using ast::Qualifier;
using ast::Scalar;
using ast::Scalars;
using ast::signed_integers;
using ast::Stage;
using ast::Stages;
using ast::Storage;
using ast::unsigned_integers;

constexpr Availability vulkan = always.only_for(ast::Api::Vulkan);
constexpr Availability opengl = always.only_for(ast::Api::OpenGl);
constexpr Availability desktop = since(110, never);
// With integers, `in` and `out`, and `texture`.
constexpr Availability modern = since(130, 300);

constexpr Stages tessellation{TessControl, TessEvaluation};
constexpr Stages hit_stages{Intersection, AnyHit, ClosestHit};

// Functions: the domains of their generic types.
constexpr Scalars fixed;  // of a signature without generic types
constexpr Scalars short_floats{Float16, Float32};
constexpr Scalars integers32{Int32, Uint32};
constexpr Scalars integers64{Int64, Uint64};
constexpr Scalars numbers = floats | integers;
constexpr Scalars any_scalar = numbers | Bool;
constexpr Scalars all_numbers = numbers | ast::encoded_floats;

// Functions: their lowering.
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

constexpr Lowering bitcast = op(OpBitcast);
constexpr Lowering command(Op opcode) { return lowering(Family::Command, opcode); }
constexpr Lowering atomic(Op opcode) { return lowering(Family::Atomic, opcode); }

constexpr Lowering atomic_add = op(OpAtomicFAddEXT, OpAtomicIAdd, OpAtomicIAdd).as(Family::Atomic);
constexpr Lowering atomic_minimum = op(OpAtomicFMinEXT, OpAtomicSMin, OpAtomicUMin).as(Family::Atomic);
constexpr Lowering atomic_maximum = op(OpAtomicFMaxEXT, OpAtomicSMax, OpAtomicUMax).as(Family::Atomic);

// Keywords.
template <class Value>
constexpr KeywordRow word(std::string_view name, Keyword keyword, Value value, Availability availability = always) {
    return {name, keyword, availability, static_cast<uint16_t>(value)};
}

// Variables.
constexpr Storage in = Storage::Input;
constexpr Storage out = Storage::Output;
constexpr Capability none = no_capability;

constexpr VariableRow read_as(Reading reading, VariableRow row) {
    row.reading = reading;
    return row;
}

// Layout qualifiers.
constexpr LayoutRow number(std::string_view name, LayoutKind kind, uint32_t ast::Layout::*field,
                           Availability availability, uint32_t most = INT32_MAX) {
    return {name, kind, availability, 0, field, true, 0, most};
}

template <class Value>
constexpr LayoutRow choice(std::string_view name, LayoutKind kind, Value value, Availability availability = always) {
    return {name, kind, availability, static_cast<uint32_t>(value)};
}

constexpr LayoutRow format(std::string_view name, ImageFormat value, Scalar texel, Availability availability) {
    LayoutRow row = choice(name, LayoutKind::Format, value, availability);
    row.texel = texel;
    return row;
}

constexpr LayoutRow mode(std::string_view name, Availability availability, ModeSite site, ExecutionMode value,
                         ModeGroup group = ModeGroup::None, Capability capability = no_capability) {
    LayoutRow row = choice(name, LayoutKind::Mode, value, availability);
    row.site = site;
    row.group = group;
    row.capability = capability;
    return row;
}

constexpr LayoutRow decorating(std::string_view name, Availability availability, ast::Storages storages,
                               Decoration decoration, Capability capability, BuiltIn builtin = BuiltInMax) {
    return {.name = name,
            .kind = LayoutKind::Extra,
            .availability = availability,
            .capability = capability,
            .storages = storages,
            .decoration = decoration,
            .builtin = builtin};
}
constexpr LayoutRow counted(LayoutRow row, uint32_t least, uint32_t most = INT32_MAX) {
    row.takes_number = true;
    row.least = least;
    row.most = most;
    return row;
}

}  // namespace mspglsl::builtins::tables
