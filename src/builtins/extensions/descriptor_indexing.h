// Arrays of descriptors without a size, and indices into them that differ between invocations.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::descriptor_indexing {

constexpr SpirvExtension indexing{"SPV_EXT_descriptor_indexing", 5};

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_nonuniform_qualifier", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityShaderNonUniform, indexing},
    {CapabilityRuntimeDescriptorArray, indexing},
    {CapabilityInputAttachmentArrayDynamicIndexing, indexing},
    {CapabilityUniformTexelBufferArrayDynamicIndexing, indexing},
    {CapabilityStorageTexelBufferArrayDynamicIndexing, indexing},
    {CapabilityUniformBufferArrayNonUniformIndexing, indexing},
    {CapabilitySampledImageArrayNonUniformIndexing, indexing},
    {CapabilityStorageBufferArrayNonUniformIndexing, indexing},
    {CapabilityStorageImageArrayNonUniformIndexing, indexing},
    {CapabilityInputAttachmentArrayNonUniformIndexing, indexing},
    {CapabilityUniformTexelBufferArrayNonUniformIndexing, indexing},
    {CapabilityStorageTexelBufferArrayNonUniformIndexing, indexing},
};

constexpr KeywordRow keywords[] = {
    {"nonuniformEXT", Keyword::NonUniform, with(EXT_nonuniform_qualifier)},
};

constexpr Description description{.extensions = extensions, .capabilities = capabilities, .keywords = keywords};

}  // namespace mspglsl::builtins::tables::descriptor_indexing
