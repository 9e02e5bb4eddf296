// Searches text sixteen bytes at a time where the compiler has vectors (SSE2, NEON), and byte by byte elsewhere.
//
// A predicate `matches` takes a `signed char` or a vector of them, so it may only compare, and combine with `&` and
// `|`.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace mspglsl {

constexpr size_t search_block_size = 16;

template <class Matches>
const char* find_match_portably(const char* at, const char* end, Matches matches) {
    while (at != end && !matches(static_cast<signed char>(*at))) ++at;
    return at;
}

// How many bytes of the block come before the first that matches.
template <class Matches>
[[gnu::always_inline]] inline size_t match_in_block(const char* block, Matches matches) {
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    using Bytes = signed char __attribute__((vector_size(search_block_size)));
    Bytes bytes;
    std::memcpy(&bytes, block, sizeof bytes);
#ifdef __SSE2__
    const auto found = static_cast<unsigned>(_mm_movemask_epi8(std::bit_cast<__m128i>(matches(bytes))));
    return static_cast<unsigned>(__builtin_ctz(found | 1U << search_block_size));
#else
    const auto found = std::bit_cast<std::array<uint64_t, 2>>(matches(bytes));
    return static_cast<size_t>(found[0] != 0 ? std::countr_zero(found[0]) / 8 : 8 + std::countr_zero(found[1]) / 8);
#endif
#else
    return static_cast<size_t>(find_match_portably(block, block + search_block_size, matches) - block);
#endif
}

// The first byte in [at, end) that matches, or `end`.
template <class Matches>
[[gnu::always_inline]] inline const char* find_match(const char* at, const char* end, Matches matches) {
    for (; static_cast<size_t>(end - at) >= search_block_size; at += search_block_size) {
        const size_t before = match_in_block(at, matches);
        if (before != search_block_size) return at + before;
    }
    return find_match_portably(at, end, matches);
}

template <char... Wanted>
const char* find_byte(const char* at, const char* end) {
    return find_match(at, end, [](auto byte) { return ((byte == Wanted) | ...); });
}

}  // namespace mspglsl
