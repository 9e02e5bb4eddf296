// A set of the enumerators of a small enumeration.
#pragma once

#include <cstdint>
#include <initializer_list>

namespace mspglsl {

template <class Enum, class Bits = uint32_t>
class Flags {
public:
    constexpr Flags() = default;
    constexpr Flags(Enum flag) : bits_(bit(flag)) {}  // NOLINT(*-explicit-*): one flag is a set
    constexpr Flags(std::initializer_list<Enum> flags) {
        for (const Enum flag : flags) bits_ |= bit(flag);
    }

    [[nodiscard]] constexpr bool has(Enum flag) const { return (bits_ & bit(flag)) != 0; }
    [[nodiscard]] constexpr bool has_any(Flags other) const { return (bits_ & other.bits_) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr Bits bits() const { return bits_; }

    constexpr Flags operator|(Flags other) const { return from_bits(bits_ | other.bits_); }
    constexpr Flags operator&(Flags other) const { return from_bits(bits_ & other.bits_); }
    constexpr Flags operator-(Flags other) const { return from_bits(bits_ & ~other.bits_); }
    constexpr Flags& operator|=(Flags other) { return *this = *this | other; }
    constexpr Flags& operator-=(Flags other) { return *this = *this - other; }
    constexpr bool operator==(const Flags&) const = default;

private:
    static constexpr Bits bit(Enum flag) { return static_cast<Bits>(Bits{1} << static_cast<unsigned>(flag)); }
    static constexpr Flags from_bits(uint64_t bits) {
        Flags flags;
        flags.bits_ = static_cast<Bits>(bits);
        return flags;
    }

    Bits bits_ = 0;
};

}  // namespace mspglsl
