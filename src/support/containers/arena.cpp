#include "support/containers/arena.h"

#include <algorithm>

#ifdef MSPGLSL_SANITIZE
#include <sanitizer/asan_interface.h>
#endif

namespace mspglsl {
namespace {

// Untouched pages cost nothing, so the first chunk is large enough for most shaders.
constexpr size_t smallest_chunk = size_t{1} << 20;
// One huge shader must not pin its memory for the life of an engine.
constexpr size_t most_retained = size_t{32} << 20;

// AddressSanitizer sees an overrun only if each object has an allocation of its own.
#ifdef MSPGLSL_SANITIZE
constexpr bool shares_chunks = false;
#else
constexpr bool shares_chunks = true;
#endif

}  // namespace

Arena::Arena(std::span<std::byte> borrowed) {
    void* first = borrowed.data();
    size_t size = borrowed.size();
    if (shares_chunks && std::align(alignment, alignment, first, size) != nullptr)
        borrowed_ = {static_cast<std::byte*>(first), size};
    go_on_in(borrowed_);
}

Arena::~Arena() { release(); }

void Arena::go_on_in(std::span<std::byte> room) {
    next_ = room.data();
    end_ = next_ + room.size();
}

void Arena::recycle_bytes(std::span<std::byte> bytes) {
#ifdef MSPGLSL_SANITIZE
    ASAN_POISON_MEMORY_REGION(bytes.data(), bytes.size());
#else
    if (set_aside_.size() < static_cast<size_t>(end_ - next_)) set_aside_ = {next_, end_};
    go_on_in(bytes);
#endif
}

void Arena::make_room(size_t size) {
    if (size > set_aside_.size()) return start_chunk(size);
    go_on_in(std::exchange(set_aside_, {}));
}

void Arena::start_chunk(size_t at_least) {
    const size_t size = shares_chunks ? std::max({at_least, smallest_chunk, capacity_ / 2, remembered_}) : at_least;
    newest_ = new (::operator new(sizeof(Chunk) + size)) Chunk{newest_, size};
    capacity_ += size;
    remembered_ = 0;
    go_on_in(newest_->room());
}

void Arena::release() {
    while (newest_ != nullptr) {
        ::operator delete(std::exchange(newest_, newest_->previous));
    }
    next_ = end_ = nullptr;
    capacity_ = 0;
}

void Arena::rewind() {
    set_aside_ = {};
    if (newest_ == nullptr) return go_on_in(borrowed_);
    if (shares_chunks && newest_->previous == nullptr && capacity_ <= most_retained) return go_on_in(newest_->room());
    remembered_ = std::min(capacity_, most_retained);
    release();
}

}  // namespace mspglsl
