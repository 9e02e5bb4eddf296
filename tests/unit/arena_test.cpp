// The arena hands memory on from one phase to the next. Under ASan each object is an allocation of its own instead.
#include "support/containers/arena.h"

#include <array>

#include "harness/fixtures/catch.h"

#ifndef MSPGLSL_SANITIZE
namespace mspglsl::tests {

TEST_CASE("recycled room is used first, and then what was free before", "[arena]") {
    Arena arena;
    const std::span<uint64_t> dead = arena.array<uint64_t>(4);
    const uint64_t* const kept = arena.make<uint64_t>(7U);
    arena.recycle(dead);
    CHECK(arena.array<uint64_t>(3).data() == dead.data());
    CHECK(arena.array<uint64_t>(2).data() == kept + 1);
    CHECK(*kept == 7);

    arena.rewind();
    CHECK(arena.array<uint64_t>(100).data() == dead.data());
}

TEST_CASE("borrowed room is aligned, used again after a rewind, and never overrun", "[arena]") {
    std::array<uint64_t, 5> room{1, 2, 3, 4, 5};
    Arena arena(std::as_writable_bytes(std::span(room).first(4)).subspan(4));
    CHECK(arena.array<uint64_t>(2).data() == &room[1]);
    arena.rewind();
    CHECK(arena.array<uint64_t>(3).data() == &room[1]);
    CHECK(*arena.make<uint64_t>(9U) == 9);
    CHECK(room == std::array<uint64_t, 5>{1, 0, 0, 0, 5});
}

}  // namespace mspglsl::tests
#endif
