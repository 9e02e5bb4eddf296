#include "sema/link/loose_uniforms.h"

#include <algorithm>

namespace mspglsl::sema {

namespace {

// Where a loose uniform lies in every stage.
struct UniformSlot {
    ast::Extent extent;
    uint32_t offset = 0;
    bool is_placed = false;
};

}  // namespace

void place_loose_uniforms(Program program) {
    FinishedStage& first = *program.front();
    Vector<UniformSlot> slots(first.arena);  // by name
    Vector<ast::Member*> members(first.arena);
    for (FinishedStage* stage : program) {
        if (stage->loose_uniforms == nullptr) continue;
        const ast::Struct& structure = *stage->loose_uniforms->type->structure;
        for (ast::Member& member : structure.members) {
            // An array may be longer in one stage than in another.
            const ast::Extent extent = stage->memory_layout.extent(*member.type, {structure.packing});
            ast::Extent& widest = slots.grown_to(index_of(member.name)).extent;
            widest = {std::max(widest.size, extent.size), std::max(widest.alignment, extent.alignment)};
            members.push_back(&member);
        }
    }
    uint64_t next = 0;
    for (ast::Member* member : members) {
        UniformSlot& slot = slots[index_of(member->name)];
        if (!std::exchange(slot.is_placed, true)) {
            next = ast::round_up(next, slot.extent.alignment);
            slot.offset = static_cast<uint32_t>(next);
            next += slot.extent.size;
        }
        if (next > UINT32_MAX) return first.diagnostics.error(member->location, "the uniforms take more than 4 GiB");
        member->offset = slot.offset;
    }
}

}  // namespace mspglsl::sema
