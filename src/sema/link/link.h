// Links finished stages into a program.
#pragma once

#include "sema/link/program.h"

namespace mspglsl::sema {

// Settles the locations and bindings of one or more stages, all different, and checks them against one another. The
// result is in pipeline order, and of no use if there were errors.
std::span<const ast::Shader* const> link(std::span<FinishedStage*> stages, LinkOptions options);

}  // namespace mspglsl::sema
