// Votes within a quad, and modes that keep quads whole.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::quad_control {

constexpr auto CapabilityQuadControlKHR = static_cast<Capability>(5087);
constexpr auto ExecutionModeQuadDerivativesKHR = static_cast<ExecutionMode>(5088);
constexpr auto ExecutionModeRequireFullQuadsKHR = static_cast<ExecutionMode>(5089);
constexpr auto OpGroupNonUniformQuadAllKHR = static_cast<Op>(5110);
constexpr auto OpGroupNonUniformQuadAnyKHR = static_cast<Op>(5111);

constexpr Lowering quad_vote(Op opcode) { return command(opcode).needs(CapabilityQuadControlKHR); }

constexpr Availability quad_votes = with(EXT_shader_quad_control).from_spirv(3);
constexpr Availability quad_modes = with(EXT_shader_quad_control).in(Fragment);

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_shader_quad_control", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityQuadControlKHR, {"SPV_KHR_quad_control"}},
};

constexpr LayoutRow layouts[] = {
    mode("quad_derivatives", quad_modes, ModeSite::In, ExecutionModeQuadDerivativesKHR, ModeGroup::None,
         CapabilityQuadControlKHR),
    mode("full_quads", quad_modes, ModeSite::In, ExecutionModeRequireFullQuadsKHR, ModeGroup::None,
         CapabilityQuadControlKHR),
};

// clang-format off
constexpr WrittenFunction functions[] = {
    {"subgroupQuadAll",            "bool(bool)", fixed,      quad_votes,
                                   quad_vote(OpGroupNonUniformQuadAllKHR)},
    {"subgroupQuadAny",            "bool(bool)", fixed,      quad_votes,
                                   quad_vote(OpGroupNonUniformQuadAnyKHR)},
};
// clang-format on

constexpr Description description{
    .extensions = extensions, .capabilities = capabilities, .layouts = layouts, .functions = functions};

}  // namespace mspglsl::builtins::tables::quad_control
