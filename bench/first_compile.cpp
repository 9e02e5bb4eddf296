// bench_first_compile [PEER_PREFIX]: prints the milliseconds that this process's first compile of the PBR example
// takes.
#include <cstdio>

#include "libraries.h"
#include "timing.h"

int main(int argc, char** argv) {
    using namespace mspglsl::bench;
    const Job job{PBR_PATH, read_text(PBR_PATH), mspglsl::Stage::Fragment};
    const Library library = argc > 1 ? library_of({argv[1]}) : our_library();
    bool success = false;
    std::printf("%f\n", median_milliseconds(1, [&] { success = !library(job, {}).empty(); }));
    return success ? 0 : 1;
}
