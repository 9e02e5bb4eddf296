#include "spirv/places/forwarding.h"

namespace mspglsl::spirv {

Forwarding::Entry& Forwarding::entry_of(Id pointer) {
    return known_.find(mix_hash(pointer, 0), [&](const Entry& entry) { return entry.pointer == pointer; });
}

uint32_t& Forwarding::written_at(const Place& place) {
    return written_at_.grown_to(place.is_private(stage_) ? place.base : 0);
}

Id Forwarding::recall(const Place& place, Id pointer) {
    const Entry& entry = entry_of(pointer);
    const bool holds = entry.pointer != no_id && entry.since.offset >= written_at(place) &&
                       !code_.is_reference_from_other_block(entry.value) &&
                       code_.has_had_only_stores_since(entry.since);
    return holds ? entry.value : no_id;
}

// Without a qualifier or a barrier, what another invocation writes to a buffer need never be seen.
void Forwarding::note_load(const Place& place, Id pointer, Id value) {
    const bool is_buffer = place.is_storage_buffer || place.storage == spv::StorageClassPhysicalStorageBuffer;
    if ((place.is_private(stage_) || is_buffer) && !place.qualifiers.has_any(access_qualifiers))
        entry_of(pointer) = {pointer, value, code_.point()};
}

void Forwarding::note_store(const Place& place, Id pointer, Id value) {
    written_at(place) = code_.point().offset;
    if (place.is_private(stage_)) note_load(place, pointer, value);
}

}  // namespace mspglsl::spirv
