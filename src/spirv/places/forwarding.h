// Remembers what was last loaded from a pointer or stored to it, so that a load of it need not be made again.
#pragma once

#include "ast/tree/shader.h"
#include "spirv/code/code.h"
#include "spirv/places/place.h"

namespace mspglsl::spirv {

class Forwarding {
public:
    Forwarding(Arena& arena, ast::Stage stage, Code& code)
        : stage_(stage), code_(code), known_(arena), written_at_(arena) {}

    // no_id unless the place is sure to hold that value still.
    Id recall(const Place& place, Id pointer);
    void note_load(const Place& place, Id pointer, Id value);
    void note_store(const Place& place, Id pointer, Id value);

private:
    struct Entry {
        Id pointer = no_id;
        Id value = no_id;
        Code::Point since{};
        bool operator==(const Entry& other) const { return pointer == other.pointer; }
    };

    Entry& entry_of(Id pointer);
    uint32_t& written_at(const Place& place);

    ast::Stage stage_;
    Code& code_;
    HashTable<Entry> known_;
    Vector<uint32_t> written_at_;  // by the id of a private variable; at 0, for all other memory
};

}  // namespace mspglsl::spirv
