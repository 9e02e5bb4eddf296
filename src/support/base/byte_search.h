// Searches text sixteen bytes at a time where the compiler has vectors (SSE2, NEON), and byte by byte elsewhere.
//
// A predicate `matches` takes a `signed char` or a vector of them, so it may only compare, and combine with `&` and
// `|`.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "support/base/compiler_extras.h"

namespace mspglsl {

template <char First, char Last>
constexpr int is_between(int byte) {
    return static_cast<int>(byte >= First && byte <= Last);
}

template <class Matches>
const char* find_match_portably(const char* at, const char* end, Matches matches) {
    while (at != end && !matches(static_cast<signed char>(*at))) ++at;
    return at;
}

template <class Matches>
unsigned matches_in_block_portably(const char* block, Matches matches) {
    unsigned bits = 0;
    for (size_t index = 0; index < search_block_size; ++index) {
        if (matches(static_cast<signed char>(block[index]))) bits |= 1U << index;
    }
    return bits;
}

// A bit for each byte of the block that matches.
template <class Matches>
MSPGLSL_INLINED inline unsigned matches_in_block(const char* block, Matches matches) {
#ifdef MSPGLSL_HAS_VECTORS
    return top_bits(matches(block_at(block)));
#else
    return matches_in_block_portably(block, matches);
#endif
}

// The first byte in [at, end) that matches, or `end`.
template <class Matches>
MSPGLSL_INLINED inline const char* find_match(const char* at, const char* end, Matches matches) {
    for (; static_cast<size_t>(end - at) >= search_block_size; at += search_block_size) {
        if (const unsigned bits = matches_in_block(at, matches); bits != 0) return at + std::countr_zero(bits);
    }
    return find_match_portably(at, end, matches);
}

// The same for a predicate of a byte and the two after it. Gives `end` less two if none matches.
template <class Matches>
MSPGLSL_INLINED inline const char* find_triple(const char* at, const char* end, Matches matches) {
    constexpr ptrdiff_t ahead = 2;
#ifdef MSPGLSL_HAS_VECTORS
    for (; end - at >= ptrdiff_t{search_block_size} + ahead; at += search_block_size) {
        const unsigned bits = top_bits(matches(block_at(at), block_at(at + 1), block_at(at + 2)));
        if (bits != 0) return at + std::countr_zero(bits);
    }
#endif
    while (end - at > ahead && !matches(at[0], at[1], at[2])) ++at;
    return at;
}

template <char... Wanted>
const char* find_byte(const char* at, const char* end) {
    return find_match(at, end, [](auto byte) { return ((byte == Wanted) | ...); });
}

}  // namespace mspglsl
