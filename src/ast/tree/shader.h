// A checked shader stage: what sema hands to the emitter and to reflection.
#pragma once

#include <span>

#include "ast/basics/dialect.h"
#include "ast/tree/statement.h"

namespace mspglsl::ast {

// What the shader does with a variable, in any function, reachable or not.
enum class Usage : uint8_t {
    Read,
    Written,  // other than by its initializer
    // It, or an array, matrix or cooperative matrix within it, is indexed by something other than a Constant.
    IndexedDynamically,
    // It is passed for a spirv_by_reference parameter, or a built-in needs a pointer into it.
    AddressTaken,
    Compared,     // it is a texture from which a shadow sampler is constructed
    Misdeclared,  // its declaration had an error, to which it may have lost a qualifier
    Shared,       // a later stage has it as its Variable::same_as
};

struct Variable {
    Name name = Name::None;  // none for a block without an instance name, or an unnamed parameter
    Location location = Location::None;
    // An array is unsized here only if its length is unknown until run time: an array of descriptors. Likewise for
    // the last member of a buffer block.
    const Type* type = nullptr;
    Qualifiers qualifiers;
    // Of the variable's type. A Storage::Constant with a `constant_id` has its default here, as a Constant. A Global's
    // may be RunTime: those run at the start of `main`, in order. A heap block has its offset here.
    Expression* initializer = nullptr;
    // The same resource or specialization constant in an earlier stage of the module, which stands for this one too.
    const Variable* same_as = nullptr;
    // Counts up from 0, for side tables: locals and parameters within their function, the others within the shader.
    uint32_t index = 0;
    Storage storage = Storage::Local;
    Flags<Usage, Usage::Shared> usage;

    [[nodiscard]] const Variable& original() const { return same_as != nullptr ? *same_as : *this; }
    [[nodiscard]] bool is_local() const { return storage == Storage::Local || storage == Storage::Parameter; }
    [[nodiscard]] bool is_touched() const { return usage.has_any({Usage::Read, Usage::Written}); }
    [[nodiscard]] const Layout& layout() const { return *qualifiers.layout; }
};

// spirv_instruction: a call is this instruction, with the arguments as its operands.
struct SpirvInstruction {
    std::string_view set;  // empty for a core instruction
    uint32_t opcode = 0;
    SpirvRequirements requirements;
};

struct Function {
    Name name = Name::None;
    Location location = Location::None;
    const Type* return_type = nullptr;
    Qualifiers return_qualifiers;
    std::span<Variable*> parameters;
    Block* body = nullptr;  // set for all that the module has, unless `instruction` is or a library imports it
    const SpirvInstruction* instruction = nullptr;
    uint32_t control = 0;       // a FunctionControl mask
    uint32_t index = 0;         // counts up from 0 within the shader
    uint32_t local_count = 0;   // one more than the largest Variable::index of its locals and parameters
    bool is_structured = true;  // it has no Goto, and each Switch is structured
};

// One whose operands are literals. ExecutionModeMax stands for none: only the capability is declared.
struct ExecutionMode {
    spv::ExecutionMode mode;
    uint32_t operand = unset;
    spv::Capability capability = no_capability;
    std::string_view extension{};  // of SPIR-V, if no capability brings it
    std::span<const uint32_t> more_operands{};
};

struct Shader {
    Dialect dialect;                     // with every extension that was ever enabled
    Function* main = nullptr;            // a library may have none
    Location location = Location::None;  // for messages about the whole: that of `main`, or else the end of the source
    Linkage linkage = Linkage::Program;
    std::span<Function* const> functions;  // by Function::index, reached or not; none is recursive
    // Every variable that is not local, in order of declaration, so that Variable::index is its place here. True
    // constants are left out, and built-in variables are here once they are used or redeclared.
    std::span<Variable*> globals;
    // All of them, defaults too (OriginUpperLeft, DepthReplacing, Invocations, Xfb), but for the workgroup size.
    std::span<ExecutionMode> modes;
    std::span<SpirvAnnotation> explicit_modes;
    std::span<const spv::Capability> capabilities;  // for constants, whose names are gone once they are folded
    // In stages that have one: a uvec3 that is a Constant, or a Construction from three Constants or Identifiers.
    Expression* workgroup_size = nullptr;
    bool uses_vulkan_memory_model = false;  // #pragma use_vulkan_memory_model
    bool uses_storage_buffer = false;       // #pragma use_storage_buffer
};

}  // namespace mspglsl::ast
