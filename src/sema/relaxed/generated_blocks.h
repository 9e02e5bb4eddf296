// GL_EXT_vulkan_glsl_relaxed: gathers loose uniforms and atomic counters into blocks. They stay variables of their own
// to the rest of sema, and the emitter finds each in its Layout::holder.
#pragma once

#include "sema/interface/qualification.h"
#include "sema/state/stage_state.h"

namespace mspglsl::sema {

class GeneratedBlocks {
public:
    explicit GeneratedBlocks(StageState& stage) : stage_(stage) {}

    // Leaves it alone if it is a resource in Vulkan too. A counter has its binding and offset.
    void add(ast::Variable& uniform);

    // The qualification of a uniform or buffer block, in the memory that the options give to this name.
    [[nodiscard]] Qualification with_chosen_backing(Qualification qualification, std::string_view block) const;
    // Once every array has its size. Gives the block of loose uniforms, if there is one; linking places its members.
    ast::Variable* finish();

private:
    struct Block {
        ast::Variable* variable;
        Vector<const ast::Variable*> members;
        uint32_t counter_binding = ast::unset;
    };

    Block* add_block(std::string_view name, ast::Storage storage, Location location, ast::Layout layout);
    Block& default_block(const ast::Variable& first);
    Block& counter_block(const ast::Variable& counter);
    void fill(const Block& block);

    StageState& stage_;
    Vector<Block*> blocks_{stage_.arena};
    Block* default_block_ = nullptr;
};

}  // namespace mspglsl::sema
