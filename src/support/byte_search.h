// Searches text sixteen bytes at a time where the compiler has vectors (SSE2, NEON), and byte by byte elsewhere.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace mspglsl {

// The first byte in [at, end) that `matches`, or `end`. `matches` takes a `signed char` or a vector of them, so it may
// only compare, and combine with `&` and `|`.
template <class Matches>
const char* find_match_portably(const char* at, const char* end, Matches matches) {
    while (at != end && !matches(static_cast<signed char>(*at))) ++at;
    return at;
}

template <class Matches>
[[gnu::always_inline]] inline const char* find_match(const char* at, const char* end, Matches matches) {
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    using Block = signed char __attribute__((vector_size(16)));
    for (; end - at >= 16; at += 16) {
        Block block;
        std::memcpy(&block, at, sizeof block);
#ifdef __SSE2__
        const int found = _mm_movemask_epi8(std::bit_cast<__m128i>(matches(block)));
        if (found != 0) return at + __builtin_ctz(static_cast<unsigned>(found));
#else
        const auto found = std::bit_cast<std::array<uint64_t, 2>>(matches(block));
        if (found[0] != 0) return at + std::countr_zero(found[0]) / 8;
        if (found[1] != 0) return at + 8 + std::countr_zero(found[1]) / 8;
#endif
    }
#endif
    return find_match_portably(at, end, matches);
}

template <char... Wanted>
const char* find_byte(const char* at, const char* end) {
    return find_match(at, end, [](auto byte) { return ((byte == Wanted) | ...); });
}

}  // namespace mspglsl
