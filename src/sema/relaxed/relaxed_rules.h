// The parts of sema that exist only under GL_EXT_vulkan_glsl_relaxed.
#pragma once

#include "sema/relaxed/generated_blocks.h"
#include "sema/relaxed/split_structs.h"

namespace mspglsl::sema {

// The rest of sema has a pointer to this, which is null under the strict rules.
class RelaxedRules : public SplitStructs {
public:
    explicit RelaxedRules(UnitState& unit) : SplitStructs(unit), blocks_(unit.stage) {}

    void add_uniform(ast::Variable& uniform) {
        blocks_.add(applies_to(*uniform.type) ? split_uniform(uniform) : uniform);
    }
    [[nodiscard]] Qualification with_chosen_backing(const Qualification& qualification, std::string_view block) const {
        return blocks_.with_chosen_backing(qualification, block);
    }
    ast::Variable* finish() { return blocks_.finish(); }

private:
    GeneratedBlocks blocks_;
};

}  // namespace mspglsl::sema
