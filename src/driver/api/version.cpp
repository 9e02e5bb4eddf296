#include "mspglsl/version.h"

#define MSPGLSL_JOIN_VERSION(major, minor, patch) #major "." #minor "." #patch
#define MSPGLSL_SPELL_VERSION(major, minor, patch) MSPGLSL_JOIN_VERSION(major, minor, patch)

const char* mspglsl_version() {
    return MSPGLSL_SPELL_VERSION(MSPGLSL_VERSION_MAJOR, MSPGLSL_VERSION_MINOR, MSPGLSL_VERSION_PATCH);
}
