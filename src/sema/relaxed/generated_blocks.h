// GL_EXT_vulkan_glsl_relaxed: gathers loose uniforms and atomic counters into blocks. They stay variables of their own
// to the rest of sema, and the emitter finds each in its Layout::holder.
#pragma once

#include "sema/link/program.h"
#include "sema/specifiers/qualifiers.h"

namespace mspglsl::sema {

class GeneratedBlocks {
public:
    explicit GeneratedBlocks(Context& context) : context_(context) {}

    // Leaves it alone if it is a resource in Vulkan too. A counter has its binding and offset.
    void add(ast::Variable& uniform);

    // Once every array has its size. Gives each loose uniform one offset in all stages.
    static void lay_out(Program program);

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

    Context& context_;
    Vector<Block*> blocks_{context_.arena};
    Block* default_block_ = nullptr;
};

// The qualification of a uniform or buffer block, in the memory that the options give to this name.
Qualification with_chosen_backing(Context& context, Qualification qualification, std::string_view block);

}  // namespace mspglsl::sema
