// Atomics, atomic counters, barriers and cooperative matrices.
#include "builtins/function_tables.h"

namespace mspglsl::builtins {
namespace {

using namespace tables;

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
constexpr Lowering subgroup_fence(uint32_t memory) {
    return fence(ScopeSubgroup, memory).needs(CapabilityGroupNonUniform);
}

constexpr Scalars long_floats{Float32, Float64};

constexpr Availability atomics = since(430, 310).or_with(ARB_shader_storage_buffer_object, ARB_compute_shader);
constexpr Availability atomics64 = with(EXT_shader_atomic_int64, KHR_memory_scope_semantics);
constexpr Availability float_atomics = with(EXT_shader_atomic_float);
constexpr Availability float_atomics2 = with(EXT_shader_atomic_float2);
constexpr Availability scoped = with(KHR_memory_scope_semantics);
constexpr Availability with_counters(Availability language) {
    return language.only_for(ast::Api::OpenGl).or_relaxed_vulkan();
}
constexpr Availability counters = with_counters(since(420, 310).or_with(ARB_shader_atomic_counters));
constexpr Availability counter_ops = with_counters(since(460, never));
constexpr Availability counter_ops_arb = with_counters(with(ARB_shader_atomic_counter_ops));
constexpr Availability barriers = since(400, 310).or_with(ARB_tessellation_shader, ARB_compute_shader);
constexpr Availability fences = since(420, 310).or_with(ARB_compute_shader);
constexpr Availability subgroups = with(KHR_shader_subgroup_basic).from_spirv(3);
constexpr Availability matrices = with(KHR_cooperative_matrix).from_spirv(3);

constexpr Signature update = "highp S(updated S, S, [scope, storage, semantics])";
constexpr Signature swap = "highp S(updated S, S, S, [scope, storage, semantics, storage, semantics])";
constexpr Signature load = "highp S(loaded S, scope, storage, semantics)";
constexpr Signature store = "void(stored S, S, scope, storage, semantics)";
constexpr Signature count = "highp uint(counter)";
constexpr Signature count_by = "highp uint(counter, uint)";
constexpr Signature count_swap = "highp uint(counter, uint, uint)";

// clang-format off
constexpr FunctionRow rows[] = {
    {"barrier",       "void()", fixed, barriers.in(ast::workgroup_stages | Stage::TessControl),
                      barrier(OpControlBarrier, ScopeWorkgroup, shared_memory)},
    {"controlBarrier", "void(execution, scope, storage, semantics)", fixed, scoped,
                      lowering(Family::Barrier, OpControlBarrier)},
    {"memoryBarrier", "void()", fixed, fences.or_with(ARB_shader_image_load_store), fence(ScopeDevice, all_memory)},
    {"memoryBarrier", "void(scope, storage, semantics)", fixed, scoped, lowering(Family::Barrier, OpMemoryBarrier)},
    {"memoryBarrierBuffer", "void()", fixed, fences,                           fence(ScopeDevice, buffer_memory)},
    {"memoryBarrierImage",  "void()", fixed, fences,                           fence(ScopeDevice, image_memory)},
    {"memoryBarrierShared", "void()", fixed, fences.in(ast::workgroup_stages), fence(ScopeDevice, shared_memory)},
    {"groupMemoryBarrier",  "void()", fixed, fences.in(ast::workgroup_stages), fence(ScopeWorkgroup, all_memory)},
    {"memoryBarrierAtomicCounter",  "void()", fixed, fences.only_for(ast::Api::OpenGl),
                                    fence(ScopeDevice, counter_memory)},
    {"memoryBarrierAtomicCounter",  "void()", fixed, fences.only_for_relaxed_vulkan(),
                                    fence(ScopeDevice, buffer_memory)},
    {"subgroupBarrier",             "void()", fixed, subgroups,
        barrier(OpControlBarrier, ScopeSubgroup, all_memory).needs(CapabilityGroupNonUniform)},
    {"subgroupMemoryBarrier",       "void()", fixed, subgroups,                           subgroup_fence(all_memory)},
    {"subgroupMemoryBarrierBuffer", "void()", fixed, subgroups,
                                    subgroup_fence(buffer_memory)},
    {"subgroupMemoryBarrierImage",  "void()", fixed, subgroups,                           subgroup_fence(image_memory)},
    {"subgroupMemoryBarrierShared", "void()", fixed, subgroups.in(ast::workgroup_stages),
                                    subgroup_fence(shared_memory)},

    {"atomicAdd",      update, integers32,  atomics,        atomic_add},
    {"atomicAdd",      update, integers64,  atomics64,      atomic_add},
    {"atomicAdd",      update, long_floats, float_atomics,  atomic_add},
    {"atomicAdd",      update, Float16,     float_atomics2, atomic_add},
    {"atomicMin",      update, integers32,  atomics,        atomic_minimum},
    {"atomicMin",      update, integers64,  atomics64,      atomic_minimum},
    {"atomicMin",      update, floats,      float_atomics2, atomic_minimum},
    {"atomicMax",      update, integers32,  atomics,        atomic_maximum},
    {"atomicMax",      update, integers64,  atomics64,      atomic_maximum},
    {"atomicMax",      update, floats,      float_atomics2, atomic_maximum},
    {"atomicAnd",      update, integers32,  atomics,        atomic(OpAtomicAnd)},
    {"atomicAnd",      update, integers64,  atomics64,      atomic(OpAtomicAnd)},
    {"atomicOr",       update, integers32,  atomics,        atomic(OpAtomicOr)},
    {"atomicOr",       update, integers64,  atomics64,      atomic(OpAtomicOr)},
    {"atomicXor",      update, integers32,  atomics,        atomic(OpAtomicXor)},
    {"atomicXor",      update, integers64,  atomics64,      atomic(OpAtomicXor)},
    {"atomicExchange", update, integers32,  atomics,        atomic(OpAtomicExchange)},
    {"atomicExchange", update, integers64,  atomics64,      atomic(OpAtomicExchange)},
    {"atomicExchange", update, long_floats, float_atomics,  atomic(OpAtomicExchange)},
    {"atomicExchange", update, Float16,     float_atomics2, atomic(OpAtomicExchange)},
    {"atomicCompSwap", swap,   integers32,  atomics,        atomic(OpAtomicCompareExchange)},
    {"atomicCompSwap", swap,   integers64,  atomics64,      atomic(OpAtomicCompareExchange)},
    {"atomicLoad",     load,   integers32,  scoped,         atomic(OpAtomicLoad)},
    {"atomicLoad",     load,   integers64,  scoped,         atomic(OpAtomicLoad)},
    {"atomicLoad",     load,   long_floats, float_atomics,  atomic(OpAtomicLoad)},
    {"atomicLoad",     load,   Float16,     float_atomics2, atomic(OpAtomicLoad)},
    {"atomicStore",    store,  integers32,  scoped,         atomic(OpAtomicStore)},
    {"atomicStore",    store,  integers64,  scoped,         atomic(OpAtomicStore)},
    {"atomicStore",    store,  long_floats, float_atomics,  atomic(OpAtomicStore)},
    {"atomicStore",    store,  Float16,     float_atomics2, atomic(OpAtomicStore)},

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

    {"coopMatLoad",   "void(out coopmat, loaded array, uint, uint, const int)", fixed, matrices,
                      lowering(Family::MatrixMemory, recent::OpCooperativeMatrixLoadKHR)},
    {"coopMatStore",  "void(coopmat, stored array, uint, uint, const int)", fixed, matrices,
                      lowering(Family::MatrixMemory, recent::OpCooperativeMatrixStoreKHR)},
    {"coopMatMulAdd", "coopmat(coopmat, coopmat, coopmat, [literal int])", fixed, matrices,
                      lowering(Family::MatrixMultiplyAdd, recent::OpCooperativeMatrixMulAddKHR)},
};
// clang-format on

constexpr auto by_name = index_rows(rows);

}  // namespace

std::span<const FunctionRow> find_memory_functions(const Spelling& name) { return by_name.find(name); }

std::span<const FunctionRow> memory_functions() { return rows; }

}  // namespace mspglsl::builtins
