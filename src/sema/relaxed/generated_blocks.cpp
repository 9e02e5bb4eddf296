#include "sema/relaxed/generated_blocks.h"

#include "sema/interface/descriptors.h"
#include "sema/relaxed/relaxed_rules.h"
#include "support/base/limits.h"

namespace mspglsl::sema {
namespace {

std::optional<ast::Storage> chosen_backing(const StageState& stage, std::string_view block) {
    std::optional<ast::Storage> storage;
    for (const BlockBacking& backing : stage.options.relaxed.backings) {
        if (backing.block == block) storage = backing.storage;
    }
    return storage;
}

}  // namespace

GeneratedBlocks::Block* GeneratedBlocks::add_block(std::string_view name, ast::Storage storage, Location location,
                                                   ast::Layout layout) {
    Arena& arena = stage_.arena;
    auto* structure =
        arena.make<ast::Struct>(arena.copy(name), location, std::span<ast::Member>(), true,
                                storage == ast::Storage::Uniform ? ast::Packing::Std140 : ast::Packing::Std430);
    ast::Variable* variable = stage_.add_global(Name::None, location, stage_.types.structure(structure), storage,
                                                {.layout = arena.make<ast::Layout>(layout)});
    return blocks_.push_back(arena.make<Block>(variable, Vector<const ast::Variable*>(arena)));
}

GeneratedBlocks::Block& GeneratedBlocks::default_block(const ast::Variable& first) {
    if (default_block_ != nullptr) return *default_block_;
    const RelaxedOptions& options = stage_.options.relaxed;
    const ast::Storage storage = chosen_backing(stage_, options.uniform_block).value_or(ast::Storage::Uniform);
    ast::Layout layout;
    if (storage != ast::Storage::PushConstant) {
        layout = {.set = options.uniform_set, .binding = options.uniform_binding};
        if (layout.binding == ast::unset && !stage_.options.auto_bind_uniforms) {
            stage_.diagnostics.error(first.location,
                                     "the block that gathers '{}' needs a binding: add --amb, or "
                                     "--set-default-uniform-block NAME SET BINDING",
                                     first.name);
            layout.binding = 0;
        }
    }
    return *(default_block_ = add_block(options.uniform_block, storage, first.location, layout));
}

GeneratedBlocks::Block& GeneratedBlocks::counter_block(const ast::Variable& counter) {
    const uint32_t binding = counter.layout().binding;
    for (Block* block : blocks_) {
        if (block != default_block_ && block->counter_binding == binding) return *block;
    }
    const RelaxedOptions& options = stage_.options.relaxed;
    // OpenGL numbers the bindings of counters apart from those of other resources, so theirs may be taken.
    Block& block = *add_block(
        std::string(options.counter_block) + '_' + std::to_string(binding), ast::Storage::Buffer, counter.location,
        {.set = options.counter_set, .binding = stage_.options.auto_bind_uniforms ? ast::unset : binding});
    block.counter_binding = binding;
    return block;
}

void GeneratedBlocks::add(ast::Variable& uniform) {
    const bool is_counter = uniform.type->innermost()->is(ast::TypeKind::AtomicCounter);
    if (!is_counter && !is_loose_uniform(uniform)) return;
    if (uniform.type->holds(ast::Content::Cooperative))
        return stage_.diagnostics.error(uniform.location, "a uniform cannot be of type '{}'", *uniform.type);
    if (std::exchange(uniform.initializer, nullptr) != nullptr) {
        stage_.diagnostics.warning(uniform.location, "the initializer of '{}' is ignored: the host must fill it in",
                                   uniform.name);
    }
    Block& block = is_counter ? counter_block(uniform) : default_block(uniform);
    if (block.members.size() == limits::struct_members) {
        stage_.diagnostics.fatal(uniform.location, "a block can gather at most {} uniforms", limits::struct_members);
    }
    ast::Layout& layout = edit_layout(stage_.arena, uniform.qualifiers);
    layout.is_absorbed = true;
    layout.holder = block.variable;
    layout.member = block.members.size();
    block.members.push_back(&uniform);
}

void GeneratedBlocks::fill(const Block& block) {
    ast::Struct& structure = *block.variable->type->structure;
    structure.members = stage_.arena.array<ast::Member>(block.members.size());
    for (const ast::Variable* uniform : block.members) {
        structure.members[uniform->layout().member] = {uniform->name,
                                                       uniform->location,
                                                       uniform->type,
                                                       {.precision = uniform->qualifiers.precision},
                                                       uniform->layout().offset};
    }
    ast::TypeTable::refresh(block.variable->type);
    if (block.variable->storage != ast::Storage::PushConstant) return;
    for (const ast::Variable* other : stage_.globals) {
        if (other != block.variable && other->storage == ast::Storage::PushConstant)
            stage_.diagnostics.error(other->location, "the loose uniforms are the stage's push constants already");
    }
}

ast::Variable* GeneratedBlocks::finish() {
    for (const Block* block : blocks_) fill(*block);
    return default_block_ != nullptr ? default_block_->variable : nullptr;
}

Qualification GeneratedBlocks::with_chosen_backing(Qualification qualification, std::string_view block) const {
    const std::optional<ast::Storage> chosen = chosen_backing(stage_, block);
    const bool is_bound =
        qualification.storage == ast::Storage::Uniform || qualification.storage == ast::Storage::Buffer;
    if (!chosen || !is_bound || qualification.block_storage == ast::Storage::ShaderRecord) return qualification;
    qualification.storage = *chosen == ast::Storage::Buffer ? ast::Storage::Buffer : ast::Storage::Uniform;
    qualification.block_storage.reset();
    if (*chosen != ast::Storage::PushConstant) return qualification;
    qualification.block_storage = chosen;
    ast::Layout& layout = edit_layout(stage_.arena, qualification.qualifiers);
    layout.set = layout.binding = ast::unset;
    const auto places_block = [](const Qualification::Written& written) {
        return written.needs.layout.has_any({builtins::LayoutKind::Set, builtins::LayoutKind::Binding});
    };
    const std::span<Qualification::Written> written = qualification.written;
    qualification.written = {written.begin(), std::remove_if(written.begin(), written.end(), places_block)};
    return qualification;
}

}  // namespace mspglsl::sema
