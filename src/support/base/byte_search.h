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

#include "support/base/inlining.h"

namespace mspglsl {

constexpr size_t search_block_size = 16;

template <char First, char Last>
constexpr int is_between(int byte) {
    return static_cast<int>(byte >= First && byte <= Last);
}

#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define MSPGLSL_HAS_VECTORS
using ByteBlock = signed char __attribute__((vector_size(search_block_size)));

// Wraps the range around to the top of the signed bytes, where one comparison finds it.
template <char First, char Last>
MSPGLSL_INLINED inline ByteBlock is_between(ByteBlock bytes) {
    using Unsigned = unsigned char __attribute__((vector_size(search_block_size)));
    constexpr unsigned char shift = INT8_MAX - Last;
    constexpr signed char below = First + shift - 1;
    return std::bit_cast<ByteBlock>(std::bit_cast<Unsigned>(bytes) + shift) > below;
}
#endif

template <class Matches>
const char* find_match_portably(const char* at, const char* end, Matches matches) {
    while (at != end && !matches(static_cast<signed char>(*at))) ++at;
    return at;
}

// The top bit of each of eight bytes. NEON has no instruction for it.
constexpr unsigned gather_top_bits(uint64_t bytes) {
    return static_cast<unsigned>((bytes & 0x8080808080808080U) * 0x0002040810204081U >> 56);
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
    ByteBlock bytes;
    std::memcpy(&bytes, block, sizeof bytes);
#ifdef __SSE2__
    return static_cast<unsigned>(_mm_movemask_epi8(std::bit_cast<__m128i>(matches(bytes))));
#else
    const auto found = std::bit_cast<std::array<uint64_t, 2>>(matches(bytes));
    return gather_top_bits(found[0]) | gather_top_bits(found[1]) << 8;
#endif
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

template <char... Wanted>
const char* find_byte(const char* at, const char* end) {
    return find_match(at, end, [](auto byte) { return ((byte == Wanted) | ...); });
}

}  // namespace mspglsl
