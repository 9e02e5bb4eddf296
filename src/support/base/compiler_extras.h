// All that the library takes from GNU's and LLVM's compilers beyond standard C++. Other compilers take the standard
// path, and so does a build that defines MSPGLSL_STANDARD_CXX.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

// Hints on what to inline. They keep the common path of a hot function free of the rare one, so that it saves no
// registers. Without them `./dev count` rises by about 2% in each of the preprocessor, sema and the emitter. In the
// parser they gained less than 1%, and so it has none.
#if defined(__GNUC__) && !defined(MSPGLSL_STANDARD_CXX)
#define MSPGLSL_OUTLINED [[gnu::noinline]]
#define MSPGLSL_INLINED [[gnu::always_inline]]
// All that the function calls is inlined into it.
#define MSPGLSL_FLATTENED [[gnu::flatten]]
// The code around a call is laid out as if the call never happened.
#define MSPGLSL_COLD [[gnu::cold, gnu::noinline]]
#else
#define MSPGLSL_OUTLINED
#define MSPGLSL_INLINED
#define MSPGLSL_FLATTENED
#define MSPGLSL_COLD
#endif

#if defined(__GNUC__) && !defined(MSPGLSL_STANDARD_CXX) && (defined(__SSE2__) || defined(__AARCH64EL__))
#define MSPGLSL_HAS_VECTORS
#ifdef __SSE2__
#include <emmintrin.h>
#endif
#endif

namespace mspglsl {

constexpr size_t search_block_size = 16;

// The top bit of each of eight bytes. NEON has no instruction for it.
constexpr unsigned gather_top_bits(uint64_t bytes) {
    return static_cast<unsigned>((bytes & 0x8080808080808080U) * 0x0002040810204081U >> 56);
}

#ifdef MSPGLSL_HAS_VECTORS
using ByteBlock = signed char __attribute__((vector_size(search_block_size)));

MSPGLSL_INLINED inline ByteBlock block_at(const char* first) {
    ByteBlock bytes;
    std::memcpy(&bytes, first, sizeof bytes);
    return bytes;
}

// Wraps the range around to the top of the signed bytes, where one comparison finds it.
template <char First, char Last>
MSPGLSL_INLINED inline ByteBlock is_between(ByteBlock bytes) {
    using Unsigned = unsigned char __attribute__((vector_size(search_block_size)));
    constexpr unsigned char shift = INT8_MAX - Last;
    constexpr signed char below = First + shift - 1;
    return std::bit_cast<ByteBlock>(std::bit_cast<Unsigned>(bytes) + shift) > below;
}

MSPGLSL_INLINED inline unsigned top_bits(ByteBlock bytes) {
#ifdef __SSE2__
    return static_cast<unsigned>(_mm_movemask_epi8(std::bit_cast<__m128i>(bytes)));
#else
    const auto halves = std::bit_cast<std::array<uint64_t, 2>>(bytes);
    return gather_top_bits(halves[0]) | gather_top_bits(halves[1]) << 8;
#endif
}
#endif

}  // namespace mspglsl
