// The two things that `discard` may mean, each by a name of its own.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::helper_invocations {

constexpr Availability demotion = with(EXT_demote_to_helper_invocation).in(Fragment);

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_demote_to_helper_invocation", Both},
    {"GL_EXT_terminate_invocation", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityDemoteToHelperInvocation, {"SPV_EXT_demote_to_helper_invocation", 6}},
};

constexpr JumpRow jumps[] = {
    {"demote", JumpKind::Demote, demotion, OpDemoteToHelperInvocation, CapabilityDemoteToHelperInvocation},
    {"terminateInvocation",
     JumpKind::Terminate,
     with(EXT_terminate_invocation).in(Fragment),
     OpTerminateInvocation,
     none,
     {"SPV_KHR_terminate_invocation", 6}},
};

// clang-format off
constexpr WrittenFunction functions[] = {
    {"helperInvocationEXT", "bool()", fixed, demotion,
                            command(OpIsHelperInvocationEXT).needs(CapabilityDemoteToHelperInvocation)},
};
// clang-format on

constexpr Description description{
    .extensions = extensions, .capabilities = capabilities, .jumps = jumps, .functions = functions};

}  // namespace mspglsl::builtins::tables::helper_invocations
