// Tensors as resources, whose elements a shader reads and writes by their coordinates.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::sema {
builtins::CheckHook check_tensor_size;
builtins::CheckHook check_tensor_transfer;
}  // namespace mspglsl::sema

namespace mspglsl::spirv {
builtins::LowerHook lower_tensor_transfer;
}  // namespace mspglsl::spirv

namespace mspglsl::builtins::tables::tensors {

constexpr auto CapabilityTensorsARM = static_cast<Capability>(4174);
constexpr auto OpTypeTensorARM = static_cast<Op>(4163);
constexpr auto OpTensorReadARM = static_cast<Op>(4164);
constexpr auto OpTensorWriteARM = static_cast<Op>(4165);
constexpr auto OpTensorQuerySizeARM = static_cast<Op>(4166);

constexpr Availability with_tensors = with(ARM_tensors);
constexpr TypeParameter tensor_parameters[] = {{"rank", 1}};

constexpr Lowering transfer(Op opcode) {
    return command(opcode).checked_by(sema::check_tensor_transfer).lowered_by(spirv::lower_tensor_transfer);
}

constexpr ExtensionRow extensions[] = {
    {"GL_ARM_tensors", Both},
    {"GL_ARM_tensors_bfloat16", Both},
    {"GL_ARM_tensors_float_e5m2", Both},
    {"GL_ARM_tensors_float_e4m3", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityTensorsARM, {"SPV_ARM_tensors"}},
};

constexpr OpaqueRow opaque_types[] = {
    {.name = "tensorARM",
     .noun = "a tensor",
     .availability = with_tensors,
     .home = Home::Descriptor,
     .opcode = OpTypeTensorARM,
     .capability = CapabilityTensorsARM,
     .descriptor = Descriptor::Tensor,
     .components = all_numbers | Bool,
     .parameters = tensor_parameters,
     .has_memory_qualifiers = true,
     .takes = "a scalar type and a rank"},
};

constexpr ConstantRow constants[] = {
    {"gl_TensorOperandsNonTemporalARM", "uint", {1}, with_tensors},
    {"gl_TensorOperandsOutOfBoundsValueARM", "uint", {2}, with_tensors},
};

constexpr WrittenFunction functions[] = {
    {"tensorSizeARM", "uint(tensorARM, const uint)", fixed, with_tensors,
     command(OpTensorQuerySizeARM).checked_by(sema::check_tensor_size)},
    {"tensorReadARM", "void(tensorARM, any, out any, [literal uint], ...)", fixed, with_tensors,
     transfer(OpTensorReadARM)},
    {"tensorWriteARM", "void(tensorARM, any, any, [literal uint])", fixed, with_tensors, transfer(OpTensorWriteARM)},
};

constexpr Description description{.extensions = extensions,
                                  .capabilities = capabilities,
                                  .opaque_types = opaque_types,
                                  .constants = constants,
                                  .functions = functions};

}  // namespace mspglsl::builtins::tables::tensors
