// The limits of the implementation, as the options set them: the gl_Max constants, and the checks that depend on them.
#pragma once

#include "builtins/rows/lookup.h"
#include "sema/state/stage_state.h"

namespace mspglsl::sema {

// One component of a built-in constant.
int32_t value_of_constant(const StageState& stage, const builtins::ConstantRow& row, size_t component);
// Of a scalar one, such as "gl_MaxClipDistances".
int32_t value_of_constant(const StageState& stage, std::string_view name);

// The greatest number that the layout qualifier may have in this stage.
uint32_t greatest_number(const StageState& stage, const builtins::LayoutRow& row);

void check_draw_buffers(StageState& stage, const ast::Variable& output);

}  // namespace mspglsl::sema
