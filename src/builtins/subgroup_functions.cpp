// The functions by which the invocations of a subgroup vote and exchange values.
#include "builtins/function_tables.h"

namespace mspglsl::builtins {
namespace {

using namespace tables;

constexpr Lowering subgroup(Lowering opcodes, Capability capability) {
    return opcodes.as(Family::Subgroup).at(ScopeSubgroup).needs(capability);
}

constexpr Lowering vote(Op opcode) { return subgroup(op(opcode), CapabilityGroupNonUniformVote); }
constexpr Lowering ballot(Op opcode) { return subgroup(op(opcode), CapabilityGroupNonUniformBallot); }
constexpr Lowering shuffle(Op opcode) { return subgroup(op(opcode), CapabilityGroupNonUniformShuffle); }
constexpr Lowering shift(Op opcode) { return subgroup(op(opcode), CapabilityGroupNonUniformShuffleRelative); }
constexpr Lowering quad(Op opcode) { return subgroup(op(opcode), CapabilityGroupNonUniformQuad); }
constexpr Lowering quad_vote(Op opcode) { return command(opcode).needs(recent::CapabilityQuadControlKHR); }
constexpr Lowering group_vote(Op opcode) { return command(opcode).needs(CapabilitySubgroupVoteKHR); }
constexpr Lowering group_ballot(Family family, Op opcode) {
    return lowering(family, opcode).needs(CapabilitySubgroupBallotKHR);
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

constexpr Availability feature(ast::Extension extension) { return with(extension).from_spirv(3); }

constexpr Availability votes = feature(KHR_shader_subgroup_vote);
constexpr Availability ballots = feature(KHR_shader_subgroup_ballot);
constexpr Availability shuffles = feature(KHR_shader_subgroup_shuffle);
constexpr Availability shifts = feature(KHR_shader_subgroup_shuffle_relative);
constexpr Availability arithmetic = feature(KHR_shader_subgroup_arithmetic);
constexpr Availability clustered = feature(KHR_shader_subgroup_clustered);
constexpr Availability quads = feature(KHR_shader_subgroup_quad);
constexpr Availability rotations = feature(KHR_shader_subgroup_rotate);
constexpr Availability quad_votes = feature(EXT_shader_quad_control);

// clang-format off
constexpr FunctionRow rows[] = {
    {"subgroupElect",    "bool()",     fixed, feature(KHR_shader_subgroup_basic),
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
    {"subgroupQuadAll",            "bool(bool)", fixed,      quad_votes,
                                   quad_vote(recent::OpGroupNonUniformQuadAllKHR)},
    {"subgroupQuadAny",            "bool(bool)", fixed,      quad_votes,
                                   quad_vote(recent::OpGroupNonUniformQuadAnyKHR)},

    {"anyInvocation",          "bool(bool)", fixed, since(460, never),           group_vote(OpSubgroupAnyKHR)},
    {"allInvocations",         "bool(bool)", fixed, since(460, never),           group_vote(OpSubgroupAllKHR)},
    {"allInvocationsEqual",    "bool(bool)", fixed, since(460, never),           group_vote(OpSubgroupAllEqualKHR)},
    {"anyInvocationARB",       "bool(bool)", fixed, with(ARB_shader_group_vote), group_vote(OpSubgroupAnyKHR)},
    {"allInvocationsARB",      "bool(bool)", fixed, with(ARB_shader_group_vote), group_vote(OpSubgroupAllKHR)},
    {"allInvocationsEqualARB", "bool(bool)", fixed, with(ARB_shader_group_vote), group_vote(OpSubgroupAllEqualKHR)},

    {"ballotARB",              "uint64_t(bool)", fixed,                with(ARB_shader_ballot),
                               group_ballot(Family::Ballot64, OpSubgroupBallotKHR)},
    {"readInvocationARB",      "T(T, uint)",     integers32 | Float32, with(ARB_shader_ballot),
                               group_ballot(Family::ComponentWise, OpSubgroupReadInvocationKHR)},
    {"readFirstInvocationARB", "T(T)",           integers32 | Float32, with(ARB_shader_ballot),
                               group_ballot(Family::ComponentWise, OpSubgroupFirstInvocationKHR)},
};
// clang-format on

constexpr auto by_name = index_rows(rows);

}  // namespace

std::span<const FunctionRow> find_subgroup_functions(const Spelling& name) { return by_name.find(name); }

std::span<const FunctionRow> subgroup_functions() { return rows; }

}  // namespace mspglsl::builtins
