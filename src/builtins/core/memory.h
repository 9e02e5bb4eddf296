// Atomics, atomic counters and barriers.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::memory {

constexpr Lowering counter_op(Op opcode) { return atomic(opcode).needs(CapabilityAtomicStorageOps); }

constexpr uint32_t buffer_memory = MemorySemanticsUniformMemoryMask;
constexpr uint32_t shared_memory = MemorySemanticsWorkgroupMemoryMask;
constexpr uint32_t image_memory = MemorySemanticsImageMemoryMask;
constexpr uint32_t counter_memory = MemorySemanticsAtomicCounterMemoryMask;
constexpr uint32_t all_memory = buffer_memory | shared_memory | image_memory | counter_memory;

constexpr Lowering barrier(Op opcode, Scope scope, uint32_t memory) {
    return lowering(Family::Barrier, opcode).at(scope).ending_with(memory | MemorySemanticsAcquireReleaseMask);
}
constexpr Lowering fence(Scope scope, uint32_t memory) { return barrier(OpMemoryBarrier, scope, memory); }

constexpr Availability atomics = since(430, 310).or_with(ARB_shader_storage_buffer_object, ARB_compute_shader);
constexpr Availability with_counters(Availability language) {
    return language.only_for(ast::Api::OpenGl).or_relaxed_vulkan();
}
constexpr Availability counters = with_counters(since(420, 310).or_with(ARB_shader_atomic_counters));
constexpr Availability counter_ops = with_counters(since(460, never));
constexpr Availability counter_ops_arb = with_counters(with(ARB_shader_atomic_counter_ops));
constexpr Availability barriers = since(400, 310).or_with(ARB_tessellation_shader, ARB_compute_shader);
constexpr Availability fences = since(420, 310).or_with(ARB_compute_shader);

constexpr const char* update = "highp S(updated S, S, [scope, storage, semantics])";
constexpr const char* swap = "highp S(updated S, S, S, [scope, storage, semantics, storage, semantics])";
constexpr const char* load = "highp S(loaded S, scope, storage, semantics)";
constexpr const char* store = "void(stored S, S, scope, storage, semantics)";
constexpr const char* count = "highp uint(counter)";
constexpr const char* count_by = "highp uint(counter, uint)";
constexpr const char* count_swap = "highp uint(counter, uint, uint)";

constexpr CapabilityRow capabilities[] = {
    {CapabilityVariablePointersStorageBuffer, {"SPV_KHR_variable_pointers", 3}},
    {CapabilityVariablePointers, {"SPV_KHR_variable_pointers", 3}},
};

constexpr PlainTypeRow plain_types[] = {
    {"atomic_uint", &ast::atomic_counter_type, since(420, 310).or_with(ARB_shader_atomic_counters)},
};

// clang-format off
constexpr WrittenFunction functions[] = {
    {"barrier",       "void()", fixed, barriers.in(ast::workgroup_stages | TessControl),
                      barrier(OpControlBarrier, ScopeWorkgroup, shared_memory)},
    {"memoryBarrier", "void()", fixed, fences.or_with(ARB_shader_image_load_store), fence(ScopeDevice, all_memory)},
    {"memoryBarrierBuffer", "void()", fixed, fences,                           fence(ScopeDevice, buffer_memory)},
    {"memoryBarrierImage",  "void()", fixed, fences,                           fence(ScopeDevice, image_memory)},
    {"memoryBarrierShared", "void()", fixed, fences.in(ast::workgroup_stages), fence(ScopeDevice, shared_memory)},
    {"groupMemoryBarrier",  "void()", fixed, fences.in(ast::workgroup_stages), fence(ScopeWorkgroup, all_memory)},
    {"memoryBarrierAtomicCounter",  "void()", fixed, fences.only_for(ast::Api::OpenGl),
                                    fence(ScopeDevice, counter_memory)},
    {"memoryBarrierAtomicCounter",  "void()", fixed, fences.only_for_relaxed_vulkan(),
                                    fence(ScopeDevice, buffer_memory)},

    {"atomicAdd",      update, integers32,  atomics,        atomic_add},
    {"atomicMin",      update, integers32,  atomics,        atomic_minimum},
    {"atomicMax",      update, integers32,  atomics,        atomic_maximum},
    {"atomicAnd",      update, integers32,  atomics,        atomic(OpAtomicAnd)},
    {"atomicOr",       update, integers32,  atomics,        atomic(OpAtomicOr)},
    {"atomicXor",      update, integers32,  atomics,        atomic(OpAtomicXor)},
    {"atomicExchange", update, integers32,  atomics,        atomic(OpAtomicExchange)},
    {"atomicCompSwap", swap,   integers32,  atomics,        atomic(OpAtomicCompareExchange)},

    {"atomicCounter",            count,      fixed, counters,        atomic(OpAtomicLoad)},
    {"atomicCounterIncrement",   count,      fixed, counters,        atomic(OpAtomicIIncrement)},
    {"atomicCounterDecrement",   count,      fixed, counters,        atomic(OpAtomicIDecrement)},
    {"atomicCounterAdd",         count_by,   fixed, counter_ops,     counter_op(OpAtomicIAdd)},
    {"atomicCounterSubtract",    count_by,   fixed, counter_ops,     counter_op(OpAtomicISub)},
    {"atomicCounterMin",         count_by,   fixed, counter_ops,     counter_op(OpAtomicUMin)},
    {"atomicCounterMax",         count_by,   fixed, counter_ops,     counter_op(OpAtomicUMax)},
    {"atomicCounterAnd",         count_by,   fixed, counter_ops,     counter_op(OpAtomicAnd)},
    {"atomicCounterOr",          count_by,   fixed, counter_ops,     counter_op(OpAtomicOr)},
    {"atomicCounterXor",         count_by,   fixed, counter_ops,     counter_op(OpAtomicXor)},
    {"atomicCounterExchange",    count_by,   fixed, counter_ops,     counter_op(OpAtomicExchange)},
    {"atomicCounterCompSwap",    count_swap, fixed, counter_ops,     counter_op(OpAtomicCompareExchange)},
    {"atomicCounterAddARB",      count_by,   fixed, counter_ops_arb, counter_op(OpAtomicIAdd)},
    {"atomicCounterSubtractARB", count_by,   fixed, counter_ops_arb, counter_op(OpAtomicISub)},
    {"atomicCounterMinARB",      count_by,   fixed, counter_ops_arb, counter_op(OpAtomicUMin)},
    {"atomicCounterMaxARB",      count_by,   fixed, counter_ops_arb, counter_op(OpAtomicUMax)},
    {"atomicCounterAndARB",      count_by,   fixed, counter_ops_arb, counter_op(OpAtomicAnd)},
    {"atomicCounterOrARB",       count_by,   fixed, counter_ops_arb, counter_op(OpAtomicOr)},
    {"atomicCounterXorARB",      count_by,   fixed, counter_ops_arb, counter_op(OpAtomicXor)},
    {"atomicCounterExchangeARB", count_by,   fixed, counter_ops_arb, counter_op(OpAtomicExchange)},
    {"atomicCounterCompSwapARB", count_swap, fixed, counter_ops_arb, counter_op(OpAtomicCompareExchange)},
};
// clang-format on

constexpr Description description{.capabilities = capabilities, .plain_types = plain_types, .functions = functions};

}  // namespace mspglsl::builtins::tables::memory
