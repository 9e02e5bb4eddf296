// Vectors of any length, also one that is specialized. Those of 2 to 4 components are the ordinary ones.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::long_vector {

constexpr auto CapabilityLongVectorEXT = static_cast<Capability>(5425);
constexpr auto CapabilityReplicatedCompositesEXT = static_cast<Capability>(6024);
constexpr auto OpConstantCompositeReplicateEXT = static_cast<Op>(4461);
constexpr auto OpSpecConstantCompositeReplicateEXT = static_cast<Op>(4462);
constexpr auto OpCompositeConstructReplicateEXT = static_cast<Op>(4463);
constexpr auto OpTypeVectorIdEXT = static_cast<Op>(5288);

// An instruction has room for so many components.
constexpr TypeParameter vector_parameters[] = {{"length", 1, 65000}};

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_long_vector", Both},
    {"GL_EXT_spec_constant_composites", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityLongVectorEXT, {"SPV_EXT_long_vector"}},
    {CapabilityReplicatedCompositesEXT, {"SPV_EXT_replicated_composites"}},
};

constexpr OpaqueRow opaque_types[] = {
    {.name = "vector",
     .noun = "a vector",
     .availability = with(EXT_long_vector),
     .home = Home::Vector,
     .opcode = OpTypeVectorIdEXT,
     .capability = CapabilityLongVectorEXT,
     .components = all_numbers | Bool,
     .parameters = vector_parameters,
     .takes = "a scalar type and a length"},
};

constexpr Description description{.extensions = extensions, .capabilities = capabilities, .opaque_types = opaque_types};

}  // namespace mspglsl::builtins::tables::long_vector
