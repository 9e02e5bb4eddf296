// Draws with a vertex or mesh pipeline.
#pragma once

#include "harness/vulkan/bindings.h"
#include "harness/vulkan/stages.h"

namespace mspglsl::tests::vulkan {

struct Picture {
    std::vector<Image> targets;
    /// Empty in a multisampled scene.
    std::optional<Image> depth;
};

Picture draw(Launch& launch, const Stages& stages, const Bindings& bindings, const Scene& scene);

}  // namespace mspglsl::tests::vulkan
