// Resources that lie in a heap, at an index or in a struct, and have no binding.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::descriptor_heap {

constexpr auto BuiltInSamplerHeapEXT = static_cast<BuiltIn>(5122);
constexpr auto BuiltInResourceHeapEXT = static_cast<BuiltIn>(5123);
constexpr auto CapabilityUntypedPointersKHR = static_cast<Capability>(4473);
constexpr auto CapabilityDescriptorHeapEXT = static_cast<Capability>(5128);
constexpr auto DecorationArrayStrideIdEXT = static_cast<Decoration>(5124);
constexpr auto DecorationOffsetIdEXT = static_cast<Decoration>(5125);
constexpr auto OpTypeUntypedPointerKHR = static_cast<Op>(4417);
constexpr auto OpUntypedVariableKHR = static_cast<Op>(4418);
constexpr auto OpUntypedAccessChainKHR = static_cast<Op>(4419);
constexpr auto OpTypeBufferEXT = static_cast<Op>(5115);
constexpr auto OpBufferPointerEXT = static_cast<Op>(5119);
constexpr auto OpUntypedImageTexelPointerEXT = static_cast<Op>(5126);
constexpr auto OpMemberDecorateIdEXT = static_cast<Op>(5127);
constexpr auto OpConstantSizeOfEXT = static_cast<Op>(5129);

constexpr Availability heaps = with(EXT_descriptor_heap).only_for(ast::Api::Vulkan);
constexpr Availability structured = with(EXT_structured_descriptor_heap).only_for(ast::Api::Vulkan);

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_descriptor_heap", Both},
    {"GL_EXT_structured_descriptor_heap", Both, {EXT_descriptor_heap}},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityDescriptorHeapEXT, {"SPV_EXT_descriptor_heap"}},
    {CapabilityUntypedPointersKHR, {"SPV_KHR_untyped_pointers"}},
};

constexpr StorageRow storages[] = {
    {.kind = Storage::Heap, .noun = "in a heap", .name = "resourceheap", .availability = structured, .writers = {}},
    {.kind = Storage::SamplerHeap,
     .noun = "in a heap",
     .name = "samplerheap",
     .availability = structured,
     .writers = {}},
};

constexpr LayoutRow layouts[] = {
    choice("descriptor_heap", LayoutKind::Heap, 0, heaps),
    counted(number("descriptor_stride", LayoutKind::DescriptorSize, &ast::Layout::descriptor_size, heaps), 1),
    counted(number("descriptor_size", LayoutKind::DescriptorSize, &ast::Layout::descriptor_size, structured), 1),
    choice("buffer_type", LayoutKind::BufferType, 0, structured),
    counted(choice("heap_offset", LayoutKind::HeapOffset, 0, structured), 0),
};

constexpr Description description{
    .extensions = extensions, .capabilities = capabilities, .storages = storages, .layouts = layouts};

}  // namespace mspglsl::builtins::tables::descriptor_heap
