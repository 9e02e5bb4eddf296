// Scopes and semantics for atomics and barriers, and the qualifiers of the Vulkan memory model.
#pragma once

#include "builtins/core/images.h"
#include "builtins/core/memory.h"
#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::memory_scopes {

using images::any_texel;
using memory::load;
using memory::store;

constexpr Availability scoped = with(KHR_memory_scope_semantics);

constexpr ExtensionRow extensions[] = {
    {"GL_KHR_memory_scope_semantics", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityVulkanMemoryModel, {"SPV_KHR_vulkan_memory_model", 5}},
    {CapabilityVulkanMemoryModelDeviceScope, {"SPV_KHR_vulkan_memory_model", 5}},
};

constexpr QualifierRow qualifiers[] = {
    {"devicecoherent", Qualifier::DeviceCoherent, scoped},
    {"queuefamilycoherent", Qualifier::QueueFamilyCoherent, scoped},
    {"workgroupcoherent", Qualifier::WorkgroupCoherent, scoped},
    {"subgroupcoherent", Qualifier::SubgroupCoherent, scoped},
    {"nonprivate", Qualifier::NonPrivate, scoped},
};

constexpr ConstantRow constants[] = {
    {"gl_ScopeDevice", "int", {1}, scoped},
    {"gl_ScopeWorkgroup", "int", {2}, scoped},
    {"gl_ScopeSubgroup", "int", {3}, scoped},
    {"gl_ScopeInvocation", "int", {4}, scoped},
    {"gl_ScopeQueueFamily", "int", {5}, scoped},
    {"gl_ScopeShaderCallEXT", "int", {6}, scoped},
    {"gl_SemanticsRelaxed", "int", {0}, scoped},
    {"gl_SemanticsAcquire", "int", {0x2}, scoped},
    {"gl_SemanticsRelease", "int", {0x4}, scoped},
    {"gl_SemanticsAcquireRelease", "int", {0x8}, scoped},
    {"gl_SemanticsMakeAvailable", "int", {0x2000}, scoped},
    {"gl_SemanticsMakeVisible", "int", {0x4000}, scoped},
    {"gl_SemanticsVolatile", "int", {0x8000}, scoped},
    {"gl_StorageSemanticsNone", "int", {0}, scoped},
    {"gl_StorageSemanticsBuffer", "int", {0x40}, scoped},
    {"gl_StorageSemanticsShared", "int", {0x100}, scoped},
    {"gl_StorageSemanticsImage", "int", {0x800}, scoped},
    {"gl_StorageSemanticsOutput", "int", {0x1000}, scoped},
};

// clang-format off
constexpr WrittenFunction functions[] = {
    {"controlBarrier", "void(execution, scope, storage, semantics)", fixed, scoped,
                      lowering(Family::Barrier, OpControlBarrier)},
    {"memoryBarrier", "void(scope, storage, semantics)", fixed, scoped, lowering(Family::Barrier, OpMemoryBarrier)},
    {"atomicLoad",     load,   integers32,  scoped,         atomic(OpAtomicLoad)},
    {"atomicLoad",     load,   integers64,  scoped,         atomic(OpAtomicLoad)},
    {"atomicStore",    store,  integers32,  scoped,         atomic(OpAtomicStore)},
    {"atomicStore",    store,  integers64,  scoped,         atomic(OpAtomicStore)},

    {"imageAtomicLoad",     "highp S(image, scope, storage, semantics)", any_texel, scoped, atomic(OpAtomicLoad)},
    {"imageAtomicStore",    "void(image, S, scope, storage, semantics)", any_texel, scoped, atomic(OpAtomicStore)},
};
// clang-format on

constexpr Description description{.extensions = extensions,
                                  .capabilities = capabilities,
                                  .qualifiers = qualifiers,
                                  .constants = constants,
                                  .functions = functions};

}  // namespace mspglsl::builtins::tables::memory_scopes
