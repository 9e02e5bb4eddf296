// What a name that is not declared may have been meant as.
#pragma once

#include <string>

#include "sema/context.h"

namespace mspglsl::sema {

// The end of a message, such as "; did you mean 'color'?", or nothing.
std::string suggest_name(Context& context, Name name);

}  // namespace mspglsl::sema
