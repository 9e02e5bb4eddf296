// The functions by which the invocations of a subgroup vote and exchange values.
#pragma once

#include "builtins/core/memory.h"
#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::subgroups {

using memory::all_memory;
using memory::barrier;
using memory::buffer_memory;
using memory::fence;
using memory::image_memory;
using memory::shared_memory;

constexpr Lowering subgroup(Lowering opcodes, Capability capability) {
    return opcodes.as(Family::Subgroup).at(ScopeSubgroup).needs(capability);
}

constexpr Lowering vote(Op opcode) { return subgroup(op(opcode), CapabilityGroupNonUniformVote); }
constexpr Lowering ballot(Op opcode) { return subgroup(op(opcode), CapabilityGroupNonUniformBallot); }
constexpr Lowering shuffle(Op opcode) { return subgroup(op(opcode), CapabilityGroupNonUniformShuffle); }
constexpr Lowering shift(Op opcode) { return subgroup(op(opcode), CapabilityGroupNonUniformShuffleRelative); }
constexpr Lowering quad(Op opcode) { return subgroup(op(opcode), CapabilityGroupNonUniformQuad); }
constexpr Lowering subgroup_fence(uint32_t memory) {
    return fence(ScopeSubgroup, memory).needs(CapabilityGroupNonUniform);
}

constexpr Lowering reduce(Lowering opcodes) {
    return subgroup(opcodes, CapabilityGroupNonUniformArithmetic).by(GroupOperationReduce);
}
constexpr Lowering inclusive(Lowering opcodes) { return reduce(opcodes).by(GroupOperationInclusiveScan); }
constexpr Lowering exclusive(Lowering opcodes) { return reduce(opcodes).by(GroupOperationExclusiveScan); }
constexpr Lowering cluster(Lowering opcodes) {
    return subgroup(opcodes, CapabilityGroupNonUniformClustered).by(GroupOperationClusteredReduce);
}

constexpr Lowering bitwise(Op for_integer, Op for_bool) { return op(OpNop, for_integer, for_integer, for_bool); }

constexpr Lowering sum = op(OpGroupNonUniformFAdd, OpGroupNonUniformIAdd, OpGroupNonUniformIAdd);
constexpr Lowering product = op(OpGroupNonUniformFMul, OpGroupNonUniformIMul, OpGroupNonUniformIMul);
constexpr Lowering minimum = op(OpGroupNonUniformFMin, OpGroupNonUniformSMin, OpGroupNonUniformUMin);
constexpr Lowering maximum = op(OpGroupNonUniformFMax, OpGroupNonUniformSMax, OpGroupNonUniformUMax);
constexpr Lowering bit_and = bitwise(OpGroupNonUniformBitwiseAnd, OpGroupNonUniformLogicalAnd);
constexpr Lowering bit_or = bitwise(OpGroupNonUniformBitwiseOr, OpGroupNonUniformLogicalOr);
constexpr Lowering bit_xor = bitwise(OpGroupNonUniformBitwiseXor, OpGroupNonUniformLogicalXor);
constexpr Lowering bit_count = ballot(OpGroupNonUniformBallotBitCount);
constexpr Lowering rotate = subgroup(op(OpGroupNonUniformRotateKHR), CapabilityGroupNonUniformRotateKHR);

constexpr Scalars bits = integers | Bool;

constexpr Availability feature(ast::Extension extension) {
    return with(extension).from_spirv(3).or_overlooked(Overlooked::InEs);
}

constexpr Availability basic = feature(KHR_shader_subgroup_basic);
constexpr Availability votes = feature(KHR_shader_subgroup_vote);
constexpr Availability ballots = feature(KHR_shader_subgroup_ballot);
constexpr Availability shuffles = feature(KHR_shader_subgroup_shuffle);
constexpr Availability shifts = feature(KHR_shader_subgroup_shuffle_relative);
constexpr Availability arithmetic = feature(KHR_shader_subgroup_arithmetic);
constexpr Availability clustered = feature(KHR_shader_subgroup_clustered);
constexpr Availability quads = feature(KHR_shader_subgroup_quad);
constexpr Availability rotations = feature(KHR_shader_subgroup_rotate);

constexpr ExtensionRow extensions[] = {
    {"GL_KHR_shader_subgroup_basic", Both},
    {"GL_KHR_shader_subgroup_vote", Both, {KHR_shader_subgroup_basic}},
    {"GL_KHR_shader_subgroup_arithmetic", Both, {KHR_shader_subgroup_basic}},
    {"GL_KHR_shader_subgroup_ballot", Both, {KHR_shader_subgroup_basic}},
    {"GL_KHR_shader_subgroup_shuffle", Both, {KHR_shader_subgroup_basic}},
    {"GL_KHR_shader_subgroup_shuffle_relative", Both, {KHR_shader_subgroup_basic}},
    {"GL_KHR_shader_subgroup_clustered", Both, {KHR_shader_subgroup_basic}},
    {"GL_KHR_shader_subgroup_quad", Both, {KHR_shader_subgroup_basic}},
    {"GL_KHR_shader_subgroup_rotate", Both, {KHR_shader_subgroup_basic}},
    {"GL_EXT_shader_subgroup_extended_types_int8", Both, {EXT_shader_explicit_arithmetic_types_int8}},
    {"GL_EXT_shader_subgroup_extended_types_int16", Both, {EXT_shader_explicit_arithmetic_types_int16}},
    {"GL_EXT_shader_subgroup_extended_types_int64", Both, {EXT_shader_explicit_arithmetic_types_int64}},
    {"GL_EXT_shader_subgroup_extended_types_float16", Both, {EXT_shader_explicit_arithmetic_types_float16}},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityGroupNonUniformRotateKHR, {"SPV_KHR_subgroup_rotate"}},
};

constexpr VariableRow variables[] = {
    {"gl_NumSubgroups", "uint", in, BuiltInNumSubgroups, basic.in(ast::workgroup_stages), CapabilityGroupNonUniform},
    {"gl_SubgroupID", "uint", in, BuiltInSubgroupId, basic.in(ast::workgroup_stages), CapabilityGroupNonUniform},
    {"gl_SubgroupSize", "uint", in, BuiltInSubgroupSize, basic, CapabilityGroupNonUniform, {}, Precision::Medium},
    {"gl_SubgroupInvocationID",
     "uint",
     in,
     BuiltInSubgroupLocalInvocationId,
     basic,
     CapabilityGroupNonUniform,
     {},
     Precision::Medium},
    {"gl_SubgroupEqMask", "uvec4", in, BuiltInSubgroupEqMask, ballots, CapabilityGroupNonUniformBallot},
    {"gl_SubgroupGeMask", "uvec4", in, BuiltInSubgroupGeMask, ballots, CapabilityGroupNonUniformBallot},
    {"gl_SubgroupGtMask", "uvec4", in, BuiltInSubgroupGtMask, ballots, CapabilityGroupNonUniformBallot},
    {"gl_SubgroupLeMask", "uvec4", in, BuiltInSubgroupLeMask, ballots, CapabilityGroupNonUniformBallot},
    {"gl_SubgroupLtMask", "uvec4", in, BuiltInSubgroupLtMask, ballots, CapabilityGroupNonUniformBallot},
};

// clang-format off
constexpr WrittenFunction functions[] = {
    {"subgroupBarrier",             "void()", fixed, basic,
        barrier(OpControlBarrier, ScopeSubgroup, all_memory).needs(CapabilityGroupNonUniform)},
    {"subgroupMemoryBarrier",       "void()", fixed, basic,                           subgroup_fence(all_memory)},
    {"subgroupMemoryBarrierBuffer", "void()", fixed, basic,
                                    subgroup_fence(buffer_memory)},
    {"subgroupMemoryBarrierImage",  "void()", fixed, basic,                           subgroup_fence(image_memory)},
    {"subgroupMemoryBarrierShared", "void()", fixed, basic.in(ast::workgroup_stages),
                                    subgroup_fence(shared_memory)},

    {"subgroupElect",    "bool()",     fixed, basic,
                         subgroup(op(OpGroupNonUniformElect), CapabilityGroupNonUniform)},
    {"subgroupAll",      "bool(bool)", fixed,      votes, vote(OpGroupNonUniformAll)},
    {"subgroupAny",      "bool(bool)", fixed,      votes, vote(OpGroupNonUniformAny)},
    {"subgroupAllEqual", "bool(T)",    any_scalar, votes, vote(OpGroupNonUniformAllEqual)},

    {"subgroupBroadcast",        "T(T, lane)",        any_scalar, ballots, ballot(OpGroupNonUniformBroadcast)},
    {"subgroupBroadcastFirst",   "T(T)",              any_scalar, ballots, ballot(OpGroupNonUniformBroadcastFirst)},
    {"subgroupBallot",           "highp uvec4(bool)", fixed,      ballots, ballot(OpGroupNonUniformBallot)},
    {"subgroupInverseBallot",    "bool(uvec4)",       fixed,      ballots, ballot(OpGroupNonUniformInverseBallot)},
    {"subgroupBallotBitExtract", "bool(uvec4, uint)", fixed,      ballots, ballot(OpGroupNonUniformBallotBitExtract)},
    {"subgroupBallotFindLSB",    "highp uint(uvec4)", fixed,      ballots, ballot(OpGroupNonUniformBallotFindLSB)},
    {"subgroupBallotFindMSB",    "highp uint(uvec4)", fixed,      ballots, ballot(OpGroupNonUniformBallotFindMSB)},
    {"subgroupBallotBitCount",          "highp uint(uvec4)", fixed, ballots, bit_count.by(GroupOperationReduce)},
    {"subgroupBallotInclusiveBitCount", "highp uint(uvec4)", fixed, ballots, bit_count.by(GroupOperationInclusiveScan)},
    {"subgroupBallotExclusiveBitCount", "highp uint(uvec4)", fixed, ballots, bit_count.by(GroupOperationExclusiveScan)},

    {"subgroupShuffle",         "T(T, uint)",          any_scalar, shuffles,  shuffle(OpGroupNonUniformShuffle)},
    {"subgroupShuffleXor",      "T(T, uint)",          any_scalar, shuffles,  shuffle(OpGroupNonUniformShuffleXor)},
    {"subgroupShuffleUp",       "T(T, uint)",          any_scalar, shifts,    shift(OpGroupNonUniformShuffleUp)},
    {"subgroupShuffleDown",     "T(T, uint)",          any_scalar, shifts,    shift(OpGroupNonUniformShuffleDown)},
    {"subgroupRotate",          "T(T, uint)",          any_scalar, rotations, rotate},
    {"subgroupClusteredRotate", "T(T, uint, cluster)", any_scalar, rotations, rotate},

    {"subgroupAdd",          "T(T)",          numbers, arithmetic, reduce(sum)},
    {"subgroupMul",          "T(T)",          numbers, arithmetic, reduce(product)},
    {"subgroupMin",          "T(T)",          numbers, arithmetic, reduce(minimum)},
    {"subgroupMax",          "T(T)",          numbers, arithmetic, reduce(maximum)},
    {"subgroupAnd",          "T(T)",          bits,    arithmetic, reduce(bit_and)},
    {"subgroupOr",           "T(T)",          bits,    arithmetic, reduce(bit_or)},
    {"subgroupXor",          "T(T)",          bits,    arithmetic, reduce(bit_xor)},
    {"subgroupInclusiveAdd", "T(T)",          numbers, arithmetic, inclusive(sum)},
    {"subgroupInclusiveMul", "T(T)",          numbers, arithmetic, inclusive(product)},
    {"subgroupInclusiveMin", "T(T)",          numbers, arithmetic, inclusive(minimum)},
    {"subgroupInclusiveMax", "T(T)",          numbers, arithmetic, inclusive(maximum)},
    {"subgroupInclusiveAnd", "T(T)",          bits,    arithmetic, inclusive(bit_and)},
    {"subgroupInclusiveOr",  "T(T)",          bits,    arithmetic, inclusive(bit_or)},
    {"subgroupInclusiveXor", "T(T)",          bits,    arithmetic, inclusive(bit_xor)},
    {"subgroupExclusiveAdd", "T(T)",          numbers, arithmetic, exclusive(sum)},
    {"subgroupExclusiveMul", "T(T)",          numbers, arithmetic, exclusive(product)},
    {"subgroupExclusiveMin", "T(T)",          numbers, arithmetic, exclusive(minimum)},
    {"subgroupExclusiveMax", "T(T)",          numbers, arithmetic, exclusive(maximum)},
    {"subgroupExclusiveAnd", "T(T)",          bits,    arithmetic, exclusive(bit_and)},
    {"subgroupExclusiveOr",  "T(T)",          bits,    arithmetic, exclusive(bit_or)},
    {"subgroupExclusiveXor", "T(T)",          bits,    arithmetic, exclusive(bit_xor)},
    {"subgroupClusteredAdd", "T(T, cluster)", numbers, clustered,  cluster(sum)},
    {"subgroupClusteredMul", "T(T, cluster)", numbers, clustered,  cluster(product)},
    {"subgroupClusteredMin", "T(T, cluster)", numbers, clustered,  cluster(minimum)},
    {"subgroupClusteredMax", "T(T, cluster)", numbers, clustered,  cluster(maximum)},
    {"subgroupClusteredAnd", "T(T, cluster)", bits,    clustered,  cluster(bit_and)},
    {"subgroupClusteredOr",  "T(T, cluster)", bits,    clustered,  cluster(bit_or)},
    {"subgroupClusteredXor", "T(T, cluster)", bits,    clustered,  cluster(bit_xor)},

    {"subgroupQuadBroadcast",      "T(T, lane)", any_scalar, quads,      quad(OpGroupNonUniformQuadBroadcast)},
    {"subgroupQuadSwapHorizontal", "T(T)",       any_scalar, quads,
                                   quad(OpGroupNonUniformQuadSwap).ending_with(0)},
    {"subgroupQuadSwapVertical",   "T(T)",       any_scalar, quads,
                                   quad(OpGroupNonUniformQuadSwap).ending_with(1)},
    {"subgroupQuadSwapDiagonal",   "T(T)",       any_scalar, quads,
                                   quad(OpGroupNonUniformQuadSwap).ending_with(2)},
};
// clang-format on

constexpr Description description{
    .extensions = extensions, .capabilities = capabilities, .variables = variables, .functions = functions};

}  // namespace mspglsl::builtins::tables::subgroups
