// A barrier in two halves, with work in between.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::split_barrier {

constexpr Availability split = with(EXT_split_barrier).in(ast::workgroup_stages);

constexpr Lowering half(Op opcode) { return lowering(Family::Barrier, opcode).needs(CapabilitySplitBarrierINTEL); }
constexpr Lowering of_workgroup(Op opcode, uint32_t order) {
    return half(opcode).at(ScopeWorkgroup).ending_with(order | MemorySemanticsWorkgroupMemoryMask);
}

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_split_barrier", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilitySplitBarrierINTEL, {"SPV_EXT_split_barrier"}},
};

constexpr WrittenFunction functions[] = {
    {"controlBarrierArrive", "void()", fixed, split,
     of_workgroup(OpControlBarrierArriveINTEL, MemorySemanticsReleaseMask)},
    {"controlBarrierArrive", "void(execution, scope, storage, semantics)", fixed, split,
     half(OpControlBarrierArriveINTEL)},
    {"controlBarrierWait", "void()", fixed, split, of_workgroup(OpControlBarrierWaitINTEL, MemorySemanticsAcquireMask)},
    {"controlBarrierWait", "void(execution, scope, storage, semantics)", fixed, split, half(OpControlBarrierWaitINTEL)},
};

constexpr Description description{.extensions = extensions, .capabilities = capabilities, .functions = functions};

}  // namespace mspglsl::builtins::tables::split_barrier
