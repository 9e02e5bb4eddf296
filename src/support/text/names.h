// Interned spellings. A name is hashed once, in the lexer; after that it is a small number.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "support/containers/hash_table.h"
#include "support/containers/vector.h"

namespace mspglsl {

// Names count up from 1 in each compile, so a phase keeps what it knows of them in a short array.
enum class Name : uint32_t { None };

constexpr uint32_t index_of(Name name) { return static_cast<uint32_t>(name); }

// Up to sixteen bytes of text, padded with zeros. Most names fit, and are then hashed and compared without a loop.
struct PackedText {
    static constexpr size_t capacity = 16;

    uint64_t low = 0;
    uint64_t high = 0;

    // From as many bytes as it holds.
    static constexpr PackedText load(const char* bytes) {
        if (std::is_constant_evaluated() || std::endian::native != std::endian::little) return of({bytes, capacity});
        PackedText packed;
        std::memcpy(&packed.low, bytes, sizeof low);
        std::memcpy(&packed.high, bytes + sizeof low, sizeof high);
        return packed;
    }

    static constexpr PackedText start_of(std::string_view text) {
        return text.size() >= capacity ? load(text.data()) : of(text);
    }

    static constexpr PackedText of(std::string_view text) {
        PackedText packed;
        for (size_t index = 0; index < text.size(); ++index) {
            (index < 8 ? packed.low : packed.high) |= uint64_t{static_cast<uint8_t>(text[index])} << index % 8 * 8;
        }
        return packed;
    }

    [[nodiscard]] constexpr uint64_t hash(uint64_t seed = 0) const {
        const uint64_t sum = (low ^ seed) * 0xff51afd7ed558ccdU + high * 0xc4ceb9fe1a85ec53U;
        // The top bits depend on every byte, and tables use the low ones.
        return sum ^ sum >> 32 ^ sum >> 54;
    }

    constexpr bool operator==(PackedText other) const { return ((low ^ other.low) | (high ^ other.high)) == 0; }
};

// Hashes alike at compile time and at run time, so that constexpr tables can be probed with the lexer's hash.
constexpr uint32_t hash_name(std::string_view text) {
    constexpr size_t step = PackedText::capacity;
    if (text.size() <= step) return static_cast<uint32_t>(PackedText::start_of(text).hash());
    uint64_t hash = text.size();
    for (size_t at = 0; at + step < text.size(); at += step) hash = PackedText::load(&text[at]).hash(hash);
    return static_cast<uint32_t>(PackedText::load(&text[text.size() - step]).hash(hash));
}

// A text, with what it takes to look it up. The text is not copied.
class Spelling {
public:
    constexpr Spelling() = default;
    constexpr explicit Spelling(std::string_view text) : Spelling(text, PackedText::start_of(text), hash_name(text)) {}
    constexpr Spelling(std::string_view text, PackedText packed, uint32_t hash)
        : packed_(packed), first_(text.data()), size_(static_cast<uint32_t>(text.size())), hash_(hash) {}

    [[nodiscard]] constexpr std::string_view text() const { return {first_, size_}; }
    // The first bytes of the text.
    [[nodiscard]] constexpr PackedText packed() const { return packed_; }
    [[nodiscard]] constexpr uint32_t hash() const { return hash_; }

    // These two spare a visit to the text, which has seldom stayed in the processor's cache. `prefix` has under 8
    // bytes.
    [[nodiscard]] constexpr bool starts_with(std::string_view prefix) const {
        return (packed_.low & ~(~uint64_t{0} << 8 * prefix.size())) == PackedText::of(prefix).low;
    }
    constexpr bool operator==(const Spelling& other) const {
        return packed_ == other.packed_ && size_ == other.size_ &&
               (size_ <= PackedText::capacity || (hash_ == other.hash_ && text() == other.text()));
    }

private:
    PackedText packed_;
    const char* first_ = nullptr;
    uint32_t size_ = 0;
    uint32_t hash_ = 0;
};

class NameTable {
public:
    explicit NameTable(Arena& arena);

    // Makes room for the names of so many bytes of source in all, which spares collisions and rehashing.
    void expect_text(size_t size);

    // `text` is not copied: it must last as long as the compile.
    Name intern(std::string_view text);

    Name intern(const Spelling& wanted) {
        for (uint32_t slot = wanted.hash() & mask_;; slot = (slot + 1) & mask_) {
            const Name name = slots_[slot];
            if (name == Name::None) return add(slot, wanted);
            if (wanted == spelling(name)) return name;
        }
    }

    // For text that fits a PackedText, and has as many readable bytes as would fill one.
    static Spelling spell_short(std::string_view text) {
        const PackedText bytes = PackedText::load(text.data());
        const PackedText mask = leading_bytes[text.size()];
        const PackedText packed{bytes.low & mask.low, bytes.high & mask.high};
        return {text, packed, static_cast<uint32_t>(packed.hash())};
    }

    [[nodiscard]] const Spelling& spelling(Name name) const { return spellings_[index_of(name)]; }
    [[nodiscard]] std::string_view text(Name name) const { return spelling(name).text(); }
    // One more than the largest name.
    [[nodiscard]] uint32_t size() const { return spellings_.size(); }

private:
    // By count: a mask for so many.
    static constexpr auto leading_bytes = [] {
        std::array<PackedText, PackedText::capacity + 1> masks;
        std::array<char, PackedText::capacity> ones{};
        ones.fill('\xff');
        for (size_t count = 0; count < masks.size(); ++count) masks[count] = PackedText::of({ones.data(), count});
        return masks;
    }();

    Name add(uint32_t slot, Spelling fresh) {
        const auto name = slots_[slot] = static_cast<Name>(spellings_.size());
        *spellings_.extend(1) = fresh;
        if (spellings_.size() == most_names_) [[unlikely]] {
            grow();
        }
        return name;
    }

    void grow();
    void rehash(uint32_t slot_count);

    Arena& arena_;
    Vector<Spelling> spellings_;
    Name* slots_ = nullptr;
    uint32_t mask_ = 0;
    uint32_t most_names_ = 0;  // for so many slots
};

}  // namespace mspglsl
