// Finds the next of a few bytes, sixteen at a time where the compiler has vectors (SSE2, NEON).
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace mspglsl {

// The first byte in [at, end) that is one of `Wanted`, or `end`.
template <char... Wanted>
const char* find_byte_portably(const char* at, const char* end) {
    while (at != end && ((*at != Wanted) && ...)) ++at;
    return at;
}

template <char... Wanted>
const char* find_byte(const char* at, const char* end) {
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    using Block = char __attribute__((vector_size(16)));
    for (; end - at >= 16; at += 16) {
        Block block;
        std::memcpy(&block, at, sizeof block);
        const auto found = std::bit_cast<std::array<uint64_t, 2>>(((block == Wanted) | ...));
        if ((found[0] | found[1]) == 0) continue;
        return at + (found[0] != 0 ? std::countr_zero(found[0]) : 64 + std::countr_zero(found[1])) / 8;
    }
#endif
    return find_byte_portably<Wanted...>(at, end);
}

}  // namespace mspglsl
