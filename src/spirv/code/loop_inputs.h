// Finds the values that a loop takes from before it, and that SPIRV-Cross would read from memory again in each turn.
//
//     float pivot = m[k];  for (...) m[j] /= pivot;      would come back as      for (...) m[j] /= m[k];
//
// It writes a load out at each use until it meets a store, and overlooks that a use above the store runs again.
#pragma once

#include "spirv/code/written_code.h"

namespace mspglsl::spirv {

class LoopInputs {
public:
    explicit LoopInputs(Arena& arena);

    // Reads from the label at `from` to the end. `first_load` is the function's first from memory that may change.
    // Gives the values, some more than once. They last until the next call.
    std::span<const Id> find(WrittenCode code, uint32_t from, Id first_load);

private:
    struct Use {
        const Use* previous;
        Id value;
        uint32_t memory;
    };

    struct OpenLoop {
        uint32_t start;
        uint32_t merge;
        const Use* last_use;  // of the values that come from between the enclosing loop's start and this one's
    };

    void read(uint32_t offset, bool is_in_header);
    void note_use(Id value);
    void watch(Id value, uint32_t memory);
    void close_loop();

    Arena& arena_;
    WrittenCode code_;
    Id first_load_ = no_id;
    uint32_t last_other_effect_ = 0;
    Vector<uint32_t> last_store_;  // by memory
    Vector<OpenLoop> open_;
    Vector<Id> found_;
};

}  // namespace mspglsl::spirv
