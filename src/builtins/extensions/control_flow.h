// Attributes: hints for branches and loops, and promises about convergence.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::control_flow {

constexpr auto ExecutionModeMaximallyReconvergesKHR = static_cast<ExecutionMode>(6023);

constexpr Availability hints = with(EXT_control_flow_attributes);

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_control_flow_attributes", Both},
    {"GL_EXT_control_flow_attributes2", Both, {EXT_control_flow_attributes}},
    {"GL_EXT_maximal_reconvergence", Both},
    {"GL_EXT_subgroup_uniform_control_flow", Both},
};

constexpr AttributeRow attributes[] = {
    {"flatten", AttributeSubject::Selection, hints, SelectionControlFlattenMask},
    {"dont_flatten", AttributeSubject::Selection, hints, SelectionControlDontFlattenMask},
    {"branch", AttributeSubject::Selection, hints, SelectionControlDontFlattenMask},
    {"unroll", AttributeSubject::Loop, hints, LoopControlUnrollMask},
    {"dont_unroll", AttributeSubject::Loop, hints, LoopControlDontUnrollMask},
    {"loop", AttributeSubject::Loop, hints, LoopControlDontUnrollMask},
    {"dependency_infinite", AttributeSubject::Loop, hints, LoopControlDependencyInfiniteMask, 1},
    {"dependency_length", AttributeSubject::Loop, hints, LoopControlDependencyLengthMask, 1, true, 1},
    {"min_iterations", AttributeSubject::Loop, hints, LoopControlMinIterationsMask, 4, true},
    {"max_iterations", AttributeSubject::Loop, hints, LoopControlMaxIterationsMask, 4, true},
    {"iteration_multiple", AttributeSubject::Loop, hints, LoopControlIterationMultipleMask, 4, true, 1},
    {"peel_count", AttributeSubject::Loop, hints, LoopControlPeelCountMask, 4, true},
    {"partial_count", AttributeSubject::Loop, hints, LoopControlPartialCountMask, 4, true},
    {.name = "subgroup_uniform_control_flow",
     .availability = with(EXT_subgroup_uniform_control_flow),
     .value = ExecutionModeSubgroupUniformControlFlowKHR,
     .extension = {"SPV_KHR_subgroup_uniform_control_flow"}},
    {.name = "maximally_reconverges",
     .availability = with(EXT_maximal_reconvergence),
     .value = ExecutionModeMaximallyReconvergesKHR,
     .extension = {"SPV_KHR_maximal_reconvergence"}},
};

constexpr Description description{.extensions = extensions, .attributes = attributes};

}  // namespace mspglsl::builtins::tables::control_flow
