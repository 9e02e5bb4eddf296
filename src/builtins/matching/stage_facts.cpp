#include "builtins/matching/stage_facts.h"

#include <algorithm>

#include "builtins/rows/lookup.h"

namespace mspglsl::builtins {

ast::Variable* find_located(std::span<ast::Variable* const> globals, ast::Storage storage, ast::Bits location) {
    const auto found = std::ranges::find_if(globals, [&](const ast::Variable* variable) {
        return storage_row(variable->storage).located_as == storage_row(storage).located_as &&
               variable->layout().location == location;
    });
    return found == globals.end() ? nullptr : *found;
}

bool has_derivatives(const ast::Shader& shader) {
    return shader.dialect.stage == ast::Stage::Fragment ||
           std::any_of(shader.modes.begin(), shader.modes.end(), [](const ast::ExecutionMode& mode) {
               return mode.mode == spv::ExecutionModeDerivativeGroupQuadsNV ||
                      mode.mode == spv::ExecutionModeDerivativeGroupLinearNV;
           });
}

}  // namespace mspglsl::builtins
