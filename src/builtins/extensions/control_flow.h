// Attributes: hints for branches and loops, and promises about convergence.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::control_flow {

constexpr auto CapabilityMultipleWaitQueuesQCOM = static_cast<Capability>(4539);
constexpr auto ExecutionModeMaximallyReconvergesKHR = static_cast<ExecutionMode>(6023);

constexpr Availability hints = with(EXT_control_flow_attributes);

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_control_flow_attributes", Both},
    {"GL_EXT_control_flow_attributes2", Both, {EXT_control_flow_attributes}},
    {"GL_EXT_maximal_reconvergence", Both},
    {"GL_EXT_subgroup_uniform_control_flow", Both},
    {"GL_EXT_function_control_attributes", Both},
    {"GL_QCOM_multiple_wait_queues", Both},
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
    {"inline", AttributeSubject::Function, with(EXT_function_control_attributes), FunctionControlInlineMask},
    {"noinline", AttributeSubject::Function, with(EXT_function_control_attributes), FunctionControlDontInlineMask},
    {.name = "multiple_wait_queuesQCOM",
     .subject = AttributeSubject::Loop,
     .availability = with(QCOM_multiple_wait_queues),
     .value = 1U << 28,
     .takes_number = true,
     .capability = CapabilityMultipleWaitQueuesQCOM},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityMultipleWaitQueuesQCOM, {"SPV_QCOM_multiple_wait_queues"}},
};

constexpr Description description{.extensions = extensions, .capabilities = capabilities, .attributes = attributes};

}  // namespace mspglsl::builtins::tables::control_flow
