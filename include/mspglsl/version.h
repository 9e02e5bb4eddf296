/* The release of these headers, and that of the library that is linked in. For C and C++. */
#pragma once

#include "mspglsl/export.h"

#define MSPGLSL_VERSION_MAJOR 0
#define MSPGLSL_VERSION_MINOR 2
#define MSPGLSL_VERSION_PATCH 0

/* Grows with each release. It is also the lower half of the generator word in every module's header. */
#define MSPGLSL_VERSION_NUMBER (MSPGLSL_VERSION_MAJOR << 12 | MSPGLSL_VERSION_MINOR << 6 | MSPGLSL_VERSION_PATCH)

#ifdef __cplusplus
extern "C" {
#endif

/* "MAJOR.MINOR.PATCH". One release always makes the same module of the same input, so this can key a cache. */
MSPGLSL_API const char* mspglsl_version(void);

#ifdef __cplusplus
}
#endif
