// The world that rays are traced through, and ray-tracing pipelines. docs/testing.md describes both.
#pragma once

#include "harness/vulkan/bindings.h"
#include "harness/vulkan/stages.h"

namespace mspglsl::tests::vulkan {

VkAccelerationStructureKHR build_world(Launch& launch);

void trace_rays(Launch& launch, const Stages& stages, const Bindings& bindings);

}  // namespace mspglsl::tests::vulkan
