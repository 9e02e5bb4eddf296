// One overload, or one generic family of overloads, of a built-in function: all that the compiler knows of it.
#pragma once

#include <array>
#include <string_view>

#include "ast/tree/shader.h"
#include "builtins/rows/availability.h"
#include "builtins/rows/signature.h"

namespace mspglsl::sema {
class BuiltinRules;
}

namespace mspglsl::spirv {
class BuiltinArguments;
struct BuiltinTools;
struct Id;
}  // namespace mspglsl::spirv

namespace mspglsl::builtins {

struct KnownCall;

// Hooks, for what a row cannot say. A description declares them, and the phase that they belong to defines them.
// Reports what is wrong with a call whose arguments suit their roles.
using CheckHook = void(sema::BuiltinRules& rules, const ast::BuiltinCall& call);
// Emits the call in place of its family, and gives its result.
using LowerHook = spirv::Id(const spirv::BuiltinTools& tools, const spirv::BuiltinArguments& arguments);
// Gives one component of the result for constant arguments.
using FoldHook = ast::Bits(const KnownCall& call, unsigned component);

// How a call becomes instructions. Unless a family says otherwise, the arguments are the operands, in order.
enum class Family : uint8_t {
    // Arithmetic: the result depends on the arguments alone.
    Instruction,
    Std450,
    Extended,   // of Lowering::instruction_set
    Bits,       // an Instruction that Vulkan has for 32 bits only
    BitSearch,  // likewise, of Std450
    Dot,
    Select,
    ColumnWise,
    InstructionPair,  // the instruction gives a struct of the result and the `out` argument
    Std450Pair,
    // The result depends on other invocations.
    Derivative,
    Interpolation,
    Subgroup,
    ComponentWise,  // the instruction takes scalars only
    // Images.
    Sample,
    Size,
    Levels,
    Samples,
    QueryLod,
    Fragment,  // a read of the compressed form of a multisampled image
    Texel,     // a load or a store
    // The rest.
    ExtendedCommand,  // a Command of Lowering::instruction_set
    Command,          // an instruction that reads or changes some state
    Atomic,
    Barrier,
    Terminator,  // a Command that ends the invocation
    Print,       // of Lowering::instruction_set, with any number of arguments
};
using Families = Flags<Family, Family::Print>;

constexpr Families arithmetic_families{Family::Instruction, Family::Std450, Family::Extended, Family::Bits,
                                       Family::BitSearch,   Family::Dot,    Family::Select,   Family::ColumnWise};

// What the name of a texture function says.
enum class Sampling : uint8_t {
    Proj,
    Lod,
    Grad,
    Offset,
    Offsets,
    Fetch,
    Gather,
    Sparse,
    Bias,
    Clamp,
    Typed,   // the name says the type of the sampler too, as `shadow2DRect` does
    AsGrey,  // the result of a comparison is a colour
};
using SamplingFlags = Flags<Sampling, Sampling::AsGrey>;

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
    spv::Capability second_capability = no_capability;
    const char* instruction_set = nullptr;  // or, for an instruction of the core, the extension that has it
    const char* order = nullptr;            // a hexadecimal digit for each operand: the argument that it comes from
    CheckHook* check = nullptr;
    LowerHook* lower = nullptr;
    FoldHook* fold = nullptr;

    [[nodiscard]] constexpr uint32_t opcode(ast::Scalar scalar) const {
        if (ast::is_integer(scalar)) return opcodes[ast::is_signed(scalar) ? 1 : 2];
        return opcodes[scalar == ast::Scalar::Bool ? 3 : 0];
    }

    // clang needs it defined before the functions that use it.
    template <class Member, class Value>
    [[nodiscard]] constexpr Lowering but(Member Lowering::*member, Value value) const {
        Lowering result = *this;
        result.*member = static_cast<Member>(value);
        return result;
    }
    [[nodiscard]] constexpr Lowering as(Family other) const { return but(&Lowering::family, other); }
    [[nodiscard]] constexpr Lowering needs(spv::Capability needed) const { return but(&Lowering::capability, needed); }
    [[nodiscard]] constexpr Lowering also_needs(spv::Capability needed) const {
        return but(&Lowering::second_capability, needed);
    }
    [[nodiscard]] constexpr Lowering in_order(const char* digits) const { return but(&Lowering::order, digits); }
    [[nodiscard]] constexpr Lowering with_effects() const { return but(&Lowering::has_effects, true); }
    [[nodiscard]] constexpr Lowering at(spv::Scope operand) const { return but(&Lowering::scope, operand); }
    [[nodiscard]] constexpr Lowering by(spv::GroupOperation operand) const {
        return but(&Lowering::group_operation, operand);
    }
    [[nodiscard]] constexpr Lowering ending_with(uint32_t operand) const {
        return but(&Lowering::last_operand, operand);
    }
    [[nodiscard]] constexpr Lowering from_set(const char* name) const { return but(&Lowering::instruction_set, name); }
    [[nodiscard]] constexpr Lowering checked_by(CheckHook* hook) const { return but(&Lowering::check, hook); }
    [[nodiscard]] constexpr Lowering lowered_by(LowerHook* hook) const { return but(&Lowering::lower, hook); }
    [[nodiscard]] constexpr Lowering folded_by(FoldHook* hook) const { return but(&Lowering::fold, hook); }
};

// A FunctionRow as a description writes it.
struct WrittenFunction {
    std::string_view name;
    const char* signature = nullptr;
    ast::Scalars domain;
    Availability availability;
    Lowering lowering;
};

struct FunctionRow {
    std::string_view name;
    Signature signature;
    ast::Scalars domain;  // the scalars that the signature's generic types may have
    Availability availability;
    Lowering lowering;

    // Whether a call may be evaluated where the shader would not have evaluated it.
    [[nodiscard]] constexpr bool is_arithmetic() const { return arithmetic_families.has(lowering.family); }
    [[nodiscard]] constexpr bool needs_derivatives() const {
        return lowering.family == Family::Derivative || lowering.family == Family::QueryLod;
    }
};

// The opcode, or the number of the extended instruction, for the call's types.
inline uint32_t opcode_of(const ast::BuiltinCall& call) {
    return call.row->lowering.opcode(call.parameter_types.empty() ? ast::Scalar::Bool
                                                                  : call.parameter_types[0]->scalar);
}

}  // namespace mspglsl::builtins
