// A small generator whose sequence, unlike those of <random>'s distributions, is the same with every library.
#pragma once

#include <cstdint>
#include <iterator>

namespace mspglsl::tests {

class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// SplitMix64.
    std::uint32_t word() {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return static_cast<std::uint32_t>(mixed >> 32U);
    }

    /// Both ends included.
    int between(int low, int high) { return low + static_cast<int>(word() % static_cast<unsigned>(high - low + 1)); }

    float real(float low, float high) { return low + (high - low) * static_cast<float>(word() >> 8U) * 0x1p-24F; }

    bool chance(int percent) { return between(0, 99) < percent; }

    template <typename Range>
    auto pick(const Range& range) {
        return *std::next(std::begin(range), between(0, static_cast<int>(std::size(range)) - 1));
    }

private:
    std::uint64_t state_;
};

}  // namespace mspglsl::tests
