// One overload, or one generic family of overloads, of a built-in function: all that the compiler knows of it.
#pragma once

#include <array>
#include <string_view>

#include "ast/shader.h"
#include "builtins/availability.h"
#include "builtins/signature.h"

namespace mspglsl::builtins {

// How a call becomes instructions. Unless a family says otherwise, the arguments are the operands, in order.
enum class Family : uint8_t {
    // Arithmetic: the result depends on the arguments alone.
    Instruction,
    Std450,
    TrinaryMinMax,
    Bits,       // an Instruction that Vulkan has for 32 bits only
    BitSearch,  // likewise, of Std450
    Dot,
    IntegerDot,
    Select,
    ColumnWise,
    InstructionPair,  // the instruction gives a struct of the result and the `out` argument
    Std450Pair,
    // The result depends on other invocations.
    Derivative,
    Interpolation,
    Subgroup,
    ComponentWise,  // the instruction takes scalars only
    Ballot64,
    // Images.
    Sample,
    Size,
    Levels,
    Samples,
    QueryLod,
    Texel,  // a load or a store
    // The rest.
    Command,  // an instruction that reads or changes some state
    Atomic,
    Barrier,
    MeshTasks,
    Print,
    MatrixMemory,
    MatrixMultiplyAdd,
};

// What the name of a texture function says.
enum class Sampling : uint8_t { Proj, Lod, Grad, Offset, Offsets, Fetch, Gather, Sparse, Clamp };
using SamplingFlags = Flags<Sampling, uint16_t>;

struct Lowering {
    static constexpr uint16_t none = UINT16_MAX;

    Family family = Family::Instruction;
    bool has_effects = false;           // beyond those of a void function or a written argument
    std::array<uint16_t, 4> opcodes{};  // for a first argument that is a float, signed, unsigned or bool
    uint16_t scope = none;              // a spv::Scope that precedes the arguments
    uint16_t group_operation = none;    // a spv::GroupOperation that follows the scope
    uint16_t last_operand = none;       // a constant that follows the arguments
    SamplingFlags sampling;
    spv::Capability capability = no_capability;

    [[nodiscard]] constexpr uint32_t opcode(ast::Scalar scalar) const {
        if (ast::is_integer(scalar)) return opcodes[ast::is_signed(scalar) ? 1 : 2];
        return opcodes[scalar == ast::Scalar::Bool ? 3 : 0];
    }

    [[nodiscard]] constexpr Lowering as(Family other) const {
        Lowering result = *this;
        result.family = other;
        return result;
    }
    [[nodiscard]] constexpr Lowering needs(spv::Capability needed) const {
        Lowering result = *this;
        result.capability = needed;
        return result;
    }
    [[nodiscard]] constexpr Lowering with_effects() const {
        Lowering result = *this;
        result.has_effects = true;
        return result;
    }
    [[nodiscard]] constexpr Lowering at(spv::Scope operand) const {
        Lowering result = *this;
        result.scope = static_cast<uint16_t>(operand);
        return result;
    }
    [[nodiscard]] constexpr Lowering by(spv::GroupOperation operand) const {
        Lowering result = *this;
        result.group_operation = static_cast<uint16_t>(operand);
        return result;
    }
    [[nodiscard]] constexpr Lowering ending_with(uint32_t operand) const {
        Lowering result = *this;
        result.last_operand = static_cast<uint16_t>(operand);
        return result;
    }
};

struct FunctionRow {
    std::string_view name;
    Signature signature;
    ast::Scalars domain;  // the scalars that the signature's generic types may have
    Availability availability;
    Lowering lowering;

    // Whether a call may be evaluated where the shader would not have evaluated it.
    [[nodiscard]] constexpr bool is_arithmetic() const { return lowering.family < Family::InstructionPair; }
};

// The row's signature, with the parameters that the call's image implies, if it has one.
Signature signature_of(const ast::BuiltinCall& call);

// The variable that an argument in the role of a Payload or CallableData names by its location, or null.
ast::Variable* find_ray_data(std::span<ast::Variable* const> globals, Role role, ast::Bits location);

// Whether its invocations run in quads, so that derivatives and implicit levels of detail exist.
bool has_derivatives(const ast::Shader& shader);

// The opcode, or the number of the extended instruction, for the call's types.
inline uint32_t opcode_of(const ast::BuiltinCall& call) {
    return call.row->lowering.opcode(call.parameter_types.empty() ? ast::Scalar::Bool
                                                                  : call.parameter_types[0]->scalar);
}

}  // namespace mspglsl::builtins
