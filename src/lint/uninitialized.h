// Finds reads of a local or an `out` parameter that no write can have come before.
//
// A read that some path has written for is left alone, as only the author knows which paths go together. So the walk
// keeps what may have been written, in one pass in the order of the text. Where a later write could come round by a
// loop or a `goto`, the read is reported only if nothing in the function writes those parts.
#pragma once

#include "ast/tree/shader.h"
#include "support/workspace.h"

namespace mspglsl::lint {

void check_uninitialized(Workspace& workspace, const ast::Function& function);

}  // namespace mspglsl::lint
