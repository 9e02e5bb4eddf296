// What every phase of one compile shares. It is built afresh on a rewound arena, so nothing carries over.
#pragma once

#include "support/containers/arena.h"
#include "support/text/diagnostics.h"
#include "support/text/names.h"
#include "support/text/sources.h"

namespace mspglsl {

struct Workspace {
    explicit Workspace(Arena& memory) : arena(memory), names(memory), sources(memory), diagnostics(names) {}

    Arena& arena;
    NameTable names;
    Sources sources;
    Diagnostics diagnostics;
};

}  // namespace mspglsl
