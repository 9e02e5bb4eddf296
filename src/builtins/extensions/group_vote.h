// Votes and ballots among the invocations of a subgroup, as OpenGL had them before GL_KHR_shader_subgroup.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::spirv {
builtins::LowerHook lower_ballot64;
}  // namespace mspglsl::spirv

namespace mspglsl::builtins::tables::group_vote {

constexpr Lowering vote(Op opcode) { return command(opcode).needs(CapabilitySubgroupVoteKHR); }
constexpr Lowering group_ballot(Family family, Op opcode) {
    return lowering(family, opcode).needs(CapabilitySubgroupBallotKHR);
}

constexpr Availability ballot_arb = with(ARB_shader_ballot);

constexpr ExtensionRow extensions[] = {
    {"GL_ARB_shader_group_vote", Desktop},
    {"GL_ARB_shader_ballot", Desktop, {ARB_gpu_shader_int64}},
    {"GL_NV_gpu_shader5",
     Desktop,
     {ARB_gpu_shader5, ARB_gpu_shader_fp64, EXT_shader_explicit_arithmetic_types_int8,
      EXT_shader_explicit_arithmetic_types_int16, EXT_shader_explicit_arithmetic_types_int32,
      EXT_shader_explicit_arithmetic_types_int64, EXT_shader_explicit_arithmetic_types_float16,
      EXT_shader_explicit_arithmetic_types_float32, EXT_shader_explicit_arithmetic_types_float64}},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilitySubgroupBallotKHR, {"SPV_KHR_shader_ballot"}},
    {CapabilitySubgroupVoteKHR, {"SPV_KHR_subgroup_vote"}},
};

constexpr VariableRow variables[] = {
    {"gl_SubGroupSizeARB", "uint", in, BuiltInSubgroupSize, ballot_arb, CapabilitySubgroupBallotKHR},
    {"gl_SubGroupInvocationARB", "uint", in, BuiltInSubgroupLocalInvocationId, ballot_arb, CapabilitySubgroupBallotKHR},
    read_as(Reading::LowHalf,
            {"gl_SubGroupEqMaskARB", "uvec4", in, BuiltInSubgroupEqMask, ballot_arb, CapabilitySubgroupBallotKHR}),
    read_as(Reading::LowHalf,
            {"gl_SubGroupGeMaskARB", "uvec4", in, BuiltInSubgroupGeMask, ballot_arb, CapabilitySubgroupBallotKHR}),
    read_as(Reading::LowHalf,
            {"gl_SubGroupGtMaskARB", "uvec4", in, BuiltInSubgroupGtMask, ballot_arb, CapabilitySubgroupBallotKHR}),
    read_as(Reading::LowHalf,
            {"gl_SubGroupLeMaskARB", "uvec4", in, BuiltInSubgroupLeMask, ballot_arb, CapabilitySubgroupBallotKHR}),
    read_as(Reading::LowHalf,
            {"gl_SubGroupLtMaskARB", "uvec4", in, BuiltInSubgroupLtMask, ballot_arb, CapabilitySubgroupBallotKHR}),
};

// clang-format off
constexpr WrittenFunction functions[] = {
    {"anyInvocation",          "bool(bool)", fixed, since(460, never),           vote(OpSubgroupAnyKHR)},
    {"allInvocations",         "bool(bool)", fixed, since(460, never),           vote(OpSubgroupAllKHR)},
    {"allInvocationsEqual",    "bool(bool)", fixed, since(460, never),           vote(OpSubgroupAllEqualKHR)},
    {"anyInvocationARB",       "bool(bool)", fixed, with(ARB_shader_group_vote), vote(OpSubgroupAnyKHR)},
    {"allInvocationsARB",      "bool(bool)", fixed, with(ARB_shader_group_vote), vote(OpSubgroupAllKHR)},
    {"allInvocationsEqualARB", "bool(bool)", fixed, with(ARB_shader_group_vote), vote(OpSubgroupAllEqualKHR)},

    {"ballotARB",              "uint64_t(bool)", fixed,                with(ARB_shader_ballot),
                               group_ballot(Family::Command, OpSubgroupBallotKHR).lowered_by(spirv::lower_ballot64)},
    {"readInvocationARB",      "T(T, uint)",     integers32 | Float32, with(ARB_shader_ballot),
                               group_ballot(Family::ComponentWise, OpSubgroupReadInvocationKHR)},
    {"readFirstInvocationARB", "T(T)",           integers32 | Float32, with(ARB_shader_ballot),
                               group_ballot(Family::ComponentWise, OpSubgroupFirstInvocationKHR)},
    {"anyThreadNV", "bool(bool)", fixed, with(NV_gpu_shader5), vote(OpSubgroupAnyKHR)},
    {"allThreadsNV", "bool(bool)", fixed, with(NV_gpu_shader5), vote(OpSubgroupAllKHR)},
    {"allThreadsEqualNV", "bool(bool)", fixed, with(NV_gpu_shader5), vote(OpSubgroupAllEqualKHR)},
};
// clang-format on

constexpr Description description{
    .extensions = extensions, .capabilities = capabilities, .variables = variables, .functions = functions};

}  // namespace mspglsl::builtins::tables::group_vote
