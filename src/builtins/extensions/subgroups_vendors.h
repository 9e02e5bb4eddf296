// The vendors' own operations on subgroups, and where on the device an invocation runs.
#pragma once

#include "builtins/extensions/subgroups.h"
#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::subgroups_vendors {

using subgroups::bit_and;
using subgroups::bit_or;
using subgroups::bit_xor;
using subgroups::maximum;
using subgroups::minimum;
using subgroups::product;
using subgroups::subgroup;
using subgroups::sum;

constexpr Availability partitions = with(NV_shader_subgroup_partitioned).from_spirv(3).or_overlooked(Overlooked::InEs);
constexpr Availability groups = with(AMD_shader_ballot);
constexpr Availability gcn = with(AMD_gcn_shader);
constexpr Availability multiprocessors = with(NV_shader_sm_builtins);
constexpr Availability cores = with(ARM_shader_core_builtins);

constexpr Lowering partitioned(Lowering opcodes, GroupOperation operation) {
    return subgroup(opcodes, CapabilityGroupNonUniformPartitionedNV).by(operation);
}
constexpr Lowering group(Op for_float, Op for_signed, Op for_unsigned, GroupOperation operation) {
    return op(for_float, for_signed, for_unsigned)
        .as(Family::Command)
        .at(ScopeSubgroup)
        .by(operation)
        .needs(CapabilityGroups)
        .from_set("SPV_AMD_shader_ballot");
}
constexpr Lowering of_set(const char* set, uint32_t number) {
    return lowering(Family::ExtendedCommand, number).from_set(set);
}

constexpr ExtensionRow extensions[] = {
    {"GL_NV_shader_subgroup_partitioned", Both, {KHR_shader_subgroup_basic}},
    {"GL_AMD_shader_ballot", Desktop, {ARB_gpu_shader_int64}},
    {"GL_AMD_gcn_shader", Desktop, {ARB_gpu_shader_int64}},
    {"GL_NV_shader_sm_builtins", Both},
    {"GL_ARM_shader_core_builtins", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityGroupNonUniformPartitionedNV, {"SPV_NV_shader_subgroup_partitioned"}},
    {CapabilityShaderSMBuiltinsNV, {"SPV_NV_shader_sm_builtins"}},
    {CapabilityCoreBuiltinsARM, {"SPV_ARM_core_builtins"}},
};

constexpr VariableRow variables[] = {
    {"gl_WarpsPerSMNV", "uint", in, BuiltInWarpsPerSMNV, multiprocessors, CapabilityShaderSMBuiltinsNV},
    {"gl_SMCountNV", "uint", in, BuiltInSMCountNV, multiprocessors, CapabilityShaderSMBuiltinsNV},
    {"gl_WarpIDNV", "uint", in, BuiltInWarpIDNV, multiprocessors, CapabilityShaderSMBuiltinsNV},
    {"gl_SMIDNV", "uint", in, BuiltInSMIDNV, multiprocessors, CapabilityShaderSMBuiltinsNV},
    {"gl_CoreIDARM", "uint", in, BuiltInCoreIDARM, cores, CapabilityCoreBuiltinsARM},
    {"gl_CoreCountARM", "uint", in, BuiltInCoreCountARM, cores, CapabilityCoreBuiltinsARM},
    {"gl_CoreMaxIDARM", "uint", in, BuiltInCoreMaxIDARM, cores, CapabilityCoreBuiltinsARM},
    {"gl_WarpIDARM", "uint", in, BuiltInWarpIDARM, cores, CapabilityCoreBuiltinsARM},
    {"gl_WarpMaxIDARM", "uint", in, BuiltInWarpMaxIDARM, cores, CapabilityCoreBuiltinsARM},
};

constexpr WrittenFunction functions[] = {
    {"subgroupPartitionNV", "uvec4(T)", any_scalar, partitions,
     lowering(Family::Subgroup, OpGroupNonUniformPartitionNV).needs(CapabilityGroupNonUniformPartitionedNV)},
    {"subgroupPartitionedAddNV", "T(T, uvec4)", numbers, partitions,
     partitioned(sum, GroupOperationPartitionedReduceNV)},
    {"subgroupPartitionedMulNV", "T(T, uvec4)", numbers, partitions,
     partitioned(product, GroupOperationPartitionedReduceNV)},
    {"subgroupPartitionedMinNV", "T(T, uvec4)", numbers, partitions,
     partitioned(minimum, GroupOperationPartitionedReduceNV)},
    {"subgroupPartitionedMaxNV", "T(T, uvec4)", numbers, partitions,
     partitioned(maximum, GroupOperationPartitionedReduceNV)},
    {"subgroupPartitionedAndNV", "T(T, uvec4)", integers | Bool, partitions,
     partitioned(bit_and, GroupOperationPartitionedReduceNV)},
    {"subgroupPartitionedOrNV", "T(T, uvec4)", integers | Bool, partitions,
     partitioned(bit_or, GroupOperationPartitionedReduceNV)},
    {"subgroupPartitionedXorNV", "T(T, uvec4)", integers | Bool, partitions,
     partitioned(bit_xor, GroupOperationPartitionedReduceNV)},
    {"subgroupPartitionedInclusiveAddNV", "T(T, uvec4)", numbers, partitions,
     partitioned(sum, GroupOperationPartitionedInclusiveScanNV)},
    {"subgroupPartitionedInclusiveMulNV", "T(T, uvec4)", numbers, partitions,
     partitioned(product, GroupOperationPartitionedInclusiveScanNV)},
    {"subgroupPartitionedInclusiveMinNV", "T(T, uvec4)", numbers, partitions,
     partitioned(minimum, GroupOperationPartitionedInclusiveScanNV)},
    {"subgroupPartitionedInclusiveMaxNV", "T(T, uvec4)", numbers, partitions,
     partitioned(maximum, GroupOperationPartitionedInclusiveScanNV)},
    {"subgroupPartitionedInclusiveAndNV", "T(T, uvec4)", integers | Bool, partitions,
     partitioned(bit_and, GroupOperationPartitionedInclusiveScanNV)},
    {"subgroupPartitionedInclusiveOrNV", "T(T, uvec4)", integers | Bool, partitions,
     partitioned(bit_or, GroupOperationPartitionedInclusiveScanNV)},
    {"subgroupPartitionedInclusiveXorNV", "T(T, uvec4)", integers | Bool, partitions,
     partitioned(bit_xor, GroupOperationPartitionedInclusiveScanNV)},
    {"subgroupPartitionedExclusiveAddNV", "T(T, uvec4)", numbers, partitions,
     partitioned(sum, GroupOperationPartitionedExclusiveScanNV)},
    {"subgroupPartitionedExclusiveMulNV", "T(T, uvec4)", numbers, partitions,
     partitioned(product, GroupOperationPartitionedExclusiveScanNV)},
    {"subgroupPartitionedExclusiveMinNV", "T(T, uvec4)", numbers, partitions,
     partitioned(minimum, GroupOperationPartitionedExclusiveScanNV)},
    {"subgroupPartitionedExclusiveMaxNV", "T(T, uvec4)", numbers, partitions,
     partitioned(maximum, GroupOperationPartitionedExclusiveScanNV)},
    {"subgroupPartitionedExclusiveAndNV", "T(T, uvec4)", integers | Bool, partitions,
     partitioned(bit_and, GroupOperationPartitionedExclusiveScanNV)},
    {"subgroupPartitionedExclusiveOrNV", "T(T, uvec4)", integers | Bool, partitions,
     partitioned(bit_or, GroupOperationPartitionedExclusiveScanNV)},
    {"subgroupPartitionedExclusiveXorNV", "T(T, uvec4)", integers | Bool, partitions,
     partitioned(bit_xor, GroupOperationPartitionedExclusiveScanNV)},
    {"minInvocationsAMD", "T(T)", numbers, groups, group(OpGroupFMin, OpGroupSMin, OpGroupUMin, GroupOperationReduce)},
    {"minInvocationsInclusiveScanAMD", "T(T)", numbers, groups,
     group(OpGroupFMin, OpGroupSMin, OpGroupUMin, GroupOperationInclusiveScan)},
    {"minInvocationsExclusiveScanAMD", "T(T)", numbers, groups,
     group(OpGroupFMin, OpGroupSMin, OpGroupUMin, GroupOperationExclusiveScan)},
    {"maxInvocationsAMD", "T(T)", numbers, groups, group(OpGroupFMax, OpGroupSMax, OpGroupUMax, GroupOperationReduce)},
    {"maxInvocationsInclusiveScanAMD", "T(T)", numbers, groups,
     group(OpGroupFMax, OpGroupSMax, OpGroupUMax, GroupOperationInclusiveScan)},
    {"maxInvocationsExclusiveScanAMD", "T(T)", numbers, groups,
     group(OpGroupFMax, OpGroupSMax, OpGroupUMax, GroupOperationExclusiveScan)},
    {"addInvocationsAMD", "T(T)", numbers, groups, group(OpGroupFAdd, OpGroupIAdd, OpGroupIAdd, GroupOperationReduce)},
    {"addInvocationsInclusiveScanAMD", "T(T)", numbers, groups,
     group(OpGroupFAdd, OpGroupIAdd, OpGroupIAdd, GroupOperationInclusiveScan)},
    {"addInvocationsExclusiveScanAMD", "T(T)", numbers, groups,
     group(OpGroupFAdd, OpGroupIAdd, OpGroupIAdd, GroupOperationExclusiveScan)},
    {"minInvocationsNonUniformAMD", "T(T)", numbers, groups,
     group(OpGroupFMinNonUniformAMD, OpGroupSMinNonUniformAMD, OpGroupUMinNonUniformAMD, GroupOperationReduce)},
    {"minInvocationsInclusiveScanNonUniformAMD", "T(T)", numbers, groups,
     group(OpGroupFMinNonUniformAMD, OpGroupSMinNonUniformAMD, OpGroupUMinNonUniformAMD, GroupOperationInclusiveScan)},
    {"minInvocationsExclusiveScanNonUniformAMD", "T(T)", numbers, groups,
     group(OpGroupFMinNonUniformAMD, OpGroupSMinNonUniformAMD, OpGroupUMinNonUniformAMD, GroupOperationExclusiveScan)},
    {"maxInvocationsNonUniformAMD", "T(T)", numbers, groups,
     group(OpGroupFMaxNonUniformAMD, OpGroupSMaxNonUniformAMD, OpGroupUMaxNonUniformAMD, GroupOperationReduce)},
    {"maxInvocationsInclusiveScanNonUniformAMD", "T(T)", numbers, groups,
     group(OpGroupFMaxNonUniformAMD, OpGroupSMaxNonUniformAMD, OpGroupUMaxNonUniformAMD, GroupOperationInclusiveScan)},
    {"maxInvocationsExclusiveScanNonUniformAMD", "T(T)", numbers, groups,
     group(OpGroupFMaxNonUniformAMD, OpGroupSMaxNonUniformAMD, OpGroupUMaxNonUniformAMD, GroupOperationExclusiveScan)},
    {"addInvocationsNonUniformAMD", "T(T)", numbers, groups,
     group(OpGroupFAddNonUniformAMD, OpGroupIAddNonUniformAMD, OpGroupIAddNonUniformAMD, GroupOperationReduce)},
    {"addInvocationsInclusiveScanNonUniformAMD", "T(T)", numbers, groups,
     group(OpGroupFAddNonUniformAMD, OpGroupIAddNonUniformAMD, OpGroupIAddNonUniformAMD, GroupOperationInclusiveScan)},
    {"addInvocationsExclusiveScanNonUniformAMD", "T(T)", numbers, groups,
     group(OpGroupFAddNonUniformAMD, OpGroupIAddNonUniformAMD, OpGroupIAddNonUniformAMD, GroupOperationExclusiveScan)},
    {"swizzleInvocationsAMD", "T(T, const uvec4)", integers32 | Float32, groups, of_set("SPV_AMD_shader_ballot", 1)},
    {"swizzleInvocationsMaskedAMD", "T(T, const uvec3)", integers32 | Float32, groups,
     of_set("SPV_AMD_shader_ballot", 2)},
    {"writeInvocationAMD", "T(T, T, uint)", integers32 | Float32, groups, of_set("SPV_AMD_shader_ballot", 3)},
    {"mbcntAMD", "uint(uint64_t)", fixed, groups, of_set("SPV_AMD_shader_ballot", 4)},
    {"cubeFaceIndexAMD", "float(vec3)", fixed, gcn, of_set("SPV_AMD_gcn_shader", 1)},
    {"cubeFaceCoordAMD", "vec2(vec3)", fixed, gcn, of_set("SPV_AMD_gcn_shader", 2)},
    {"timeAMD", "uint64_t()", fixed, gcn, of_set("SPV_AMD_gcn_shader", 3)},
};

constexpr Description description{
    .extensions = extensions, .capabilities = capabilities, .variables = variables, .functions = functions};

}  // namespace mspglsl::builtins::tables::subgroups_vendors
