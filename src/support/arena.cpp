#include "support/arena.h"

#include <algorithm>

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

Arena::~Arena() { release(); }

void Arena::start_chunk(size_t at_least) {
    const size_t size = shares_chunks ? std::max({at_least, smallest_chunk, capacity_ / 2, remembered_}) : at_least;
    newest_ = new (::operator new(sizeof(Chunk) + size)) Chunk{newest_, size};
    capacity_ += size;
    remembered_ = 0;
    next_ = reinterpret_cast<std::byte*>(newest_ + 1);
    end_ = next_ + size;
}

void Arena::release() {
    while (newest_ != nullptr) {
        ::operator delete(std::exchange(newest_, newest_->previous));
    }
    next_ = end_ = nullptr;
    capacity_ = 0;
}

void Arena::rewind() {
    if (newest_ == nullptr) return;
    if (newest_->previous == nullptr && capacity_ <= most_retained) {
        next_ = reinterpret_cast<std::byte*>(newest_ + 1);
        return;
    }
    remembered_ = std::min(capacity_, most_retained);
    release();
}

}  // namespace mspglsl
