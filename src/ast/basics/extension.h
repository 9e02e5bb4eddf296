// The extensions that the compiler supports, and sets of them.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>

// cmake/Descriptions.cmake lists the names that the files of builtins/extensions declare, in alphabetical order.
#include "generated/extension_names.h"

namespace mspglsl::ast {

enum class Extension : uint16_t {
#define MSPGLSL_ENUMERATOR(name) name,
    MSPGLSL_EXTENSIONS(MSPGLSL_ENUMERATOR)
#undef MSPGLSL_ENUMERATOR
        Count
};

constexpr size_t extension_count = static_cast<size_t>(Extension::Count);

class Extensions {
public:
    constexpr Extensions() = default;
    constexpr Extensions(std::initializer_list<Extension> extensions) {
        for (const Extension extension : extensions) add(extension);
    }

    [[nodiscard]] constexpr bool has(Extension extension) const {
        return (words_[word_of(extension)] & bit_of(extension)) != 0;
    }
    [[nodiscard]] constexpr bool has_any(const Extensions& other) const {
        uint64_t common = 0;
        for (size_t word = 0; word < words_.size(); ++word) common |= words_[word] & other.words_[word];
        return common != 0;
    }
    [[nodiscard]] constexpr bool empty() const { return !has_any(*this); }

    template <class Visit>
    void for_each(Visit visit) const {
        for (size_t word = 0; word < words_.size(); ++word) {
            for (uint64_t bits = words_[word]; bits != 0; bits &= bits - 1) {
                visit(static_cast<Extension>(word * 64 + static_cast<size_t>(std::countr_zero(bits))));
            }
        }
    }

    constexpr void add(Extension extension) { words_[word_of(extension)] |= bit_of(extension); }
    constexpr void remove(Extension extension) { words_[word_of(extension)] &= ~bit_of(extension); }
    constexpr Extensions operator|(Extensions other) const {
        for (size_t word = 0; word < words_.size(); ++word) other.words_[word] |= words_[word];
        return other;
    }
    constexpr Extensions operator-(Extensions other) const {
        for (size_t word = 0; word < words_.size(); ++word) other.words_[word] = words_[word] & ~other.words_[word];
        return other;
    }

private:
    static constexpr size_t word_of(Extension extension) { return static_cast<size_t>(extension) / 64; }
    static constexpr uint64_t bit_of(Extension extension) { return uint64_t{1} << static_cast<size_t>(extension) % 64; }

    std::array<uint64_t, (extension_count + 63) / 64> words_{};
};

}  // namespace mspglsl::ast
