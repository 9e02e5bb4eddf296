// Runs modules on Vulkan: on lavapipe, or on the GPU that MSPGLSL_TEST_GPU names.
#pragma once

#include "harness/modules/scene.h"

namespace mspglsl::tests {

struct Outputs {
    /// As in Scene::buffers.
    std::vector<Words> buffers;
    /// The texels of each storage image.
    std::vector<Words> images;
    /// Four floats for each pixel, row by row and layer by layer; -1 where nothing was drawn.
    std::vector<Words> targets;
    /// A float for each pixel; 1 where nothing was drawn.
    Words depth;
};

/// Makes a compute, graphics or ray-tracing pipeline of the modules and launches it once.
/// Throws Unsupported if the driver lacks something that they need.
Outputs execute(const std::vector<Module>& modules, const Scene& scene);

}  // namespace mspglsl::tests
