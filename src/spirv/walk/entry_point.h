// A shader's entry point and execution modes.
#pragma once

#include "spirv/code/specializations.h"
#include "spirv/module/words.h"

namespace mspglsl::spirv {

// Comes first, because what variables and types need depends on the capabilities of the stage and its modes.
void require_stage(const ast::Shader& shader, ModuleWriter& module, Specializations& specializations);
// Comes last, when all the variables of the interface are known.
void declare_entry_point(const ast::Shader& shader, ModuleWriter& module, Id main, std::string_view name,
                         Words interface);
void declare_modes(const ast::Shader& shader, ModuleWriter& module, Specializations& specializations,
                   Decorations& decorations, Id main);

}  // namespace mspglsl::spirv
