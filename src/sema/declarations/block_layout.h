// Places the members of a block: their offsets in memory, or their locations.
#pragma once

#include "sema/state/stage_state.h"

namespace mspglsl::sema {

// For a block with a packing. `align` is the block's own qualifier, or unset.
void assign_offsets(StageState& stage, const ast::Type& block, uint32_t align);

// For an input or output block. If any member has a location, all get one and the block loses its own.
void assign_member_locations(StageState& stage, ast::Variable& variable, bool is_array_of_blocks);

}  // namespace mspglsl::sema
