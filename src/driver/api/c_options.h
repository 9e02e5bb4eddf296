// What the C API's handle of options is.
#pragma once

#include "mspglsl/c_api.h"
#include "mspglsl/compiler.h"

struct mspglsl_options : mspglsl::Options {};  // NOLINT(readability-identifier-naming): the C API names it
