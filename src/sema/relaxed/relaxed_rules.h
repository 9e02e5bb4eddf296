// The parts of sema that exist only under GL_EXT_vulkan_glsl_relaxed.
#pragma once

#include "sema/relaxed/generated_blocks.h"
#include "sema/relaxed/split_structs.h"

namespace mspglsl::sema {

struct RelaxedParts {
    explicit RelaxedParts(Context& context) : blocks(context), structs(context) {}

    void add_uniform(ast::Variable& uniform) {
        blocks.add(SplitStructs::applies_to(*uniform.type) ? structs.split_uniform(uniform) : uniform);
    }

    GeneratedBlocks blocks;
    SplitStructs structs;
};

}  // namespace mspglsl::sema
