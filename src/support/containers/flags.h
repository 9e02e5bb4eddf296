// A set of the enumerators of a small enumeration, in the smallest integer that has a bit for each.
#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <initializer_list>
#include <type_traits>

namespace mspglsl {

// `Last` is the greatest enumerator. A greater one in a constant fails the build, and at run time an assertion.
template <class Enum, Enum Last>
class Flags {
public:
    static constexpr unsigned capacity = static_cast<unsigned>(Last) + 1;
    static_assert(capacity <= 64, "no integer has a bit for each enumerator");
    using Bits = std::conditional_t<
        capacity <= 8, uint8_t,
        std::conditional_t<capacity <= 16, uint16_t, std::conditional_t<capacity <= 32, uint32_t, uint64_t>>>;

    // Visits the members from the least to the greatest.
    struct Iterator {
        Bits rest;

        constexpr Enum operator*() const { return static_cast<Enum>(std::countr_zero(rest)); }
        constexpr void operator++() { rest &= static_cast<Bits>(rest - 1); }
        constexpr bool operator==(const Iterator&) const = default;
    };

    constexpr Flags() = default;
    constexpr Flags(Enum flag) : bits_(bit(flag)) {}  // NOLINT(*-explicit-*): one flag is a set
    constexpr Flags(std::initializer_list<Enum> flags) {
        for (const Enum flag : flags) bits_ |= bit(flag);
    }

    static constexpr Flags all() { return from_bits(~uint64_t{0} >> (64 - capacity)); }

    [[nodiscard]] constexpr bool has(Enum flag) const { return (bits_ & bit(flag)) != 0; }
    [[nodiscard]] constexpr bool has_any(Flags other) const { return (bits_ & other.bits_) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr Bits bits() const { return bits_; }
    [[nodiscard]] constexpr Iterator begin() const { return {bits_}; }
    [[nodiscard]] constexpr Iterator end() const { return {0}; }

    constexpr Flags operator|(Flags other) const { return from_bits(bits_ | other.bits_); }
    constexpr Flags operator&(Flags other) const { return from_bits(bits_ & other.bits_); }
    constexpr Flags operator-(Flags other) const { return from_bits(bits_ & ~other.bits_); }
    constexpr Flags& operator|=(Flags other) { return *this = *this | other; }
    constexpr Flags& operator-=(Flags other) { return *this = *this - other; }
    constexpr bool operator==(const Flags&) const = default;

private:
    static constexpr Bits bit(Enum flag) {
        const auto number = static_cast<unsigned>(flag);
        if (std::is_constant_evaluated() && number >= capacity) report_that_last_is_not_the_greatest();
        assert(number < capacity);
        return static_cast<Bits>(Bits{1} << number);
    }

    // Not constexpr, so a call of it ends the evaluation of a constant with an error that shows this name.
    static void report_that_last_is_not_the_greatest() {}

    static constexpr Flags from_bits(uint64_t bits) {
        Flags flags;
        flags.bits_ = static_cast<Bits>(bits);
        return flags;
    }

    Bits bits_ = 0;
};

}  // namespace mspglsl
