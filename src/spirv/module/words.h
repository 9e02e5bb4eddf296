// Ids, and lists of operand words.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <initializer_list>
#include <span>

#include "support/base/limits.h"

namespace mspglsl::spirv {

// Stands for the absence of any kind of id.
struct NoId {};
constexpr NoId no_id;

// An id becomes a plain word wherever it is an operand, but neither a word nor another kind of id becomes this kind.
template <class Self>
class IdOf {
public:
    IdOf() = default;
    constexpr IdOf(NoId /*none*/) : word_(0) {}  // NOLINT(*-explicit-*)
    constexpr explicit IdOf(uint32_t word) : word_(word) {}
    template <class Other>
    IdOf(const IdOf<Other>& other) = delete;  // NOLINT(*-explicit-*)

    constexpr operator uint32_t() const { return word_; }  // NOLINT(*-explicit-*)
    constexpr bool operator==(NoId /*none*/) const { return word_ == 0; }

private:
    uint32_t word_;
};

// Of a value, or of anything else that is neither a type nor a block.
struct Id : IdOf<Id> {
    using IdOf::IdOf;
};
struct TypeId : IdOf<TypeId> {
    using IdOf::IdOf;
};
struct Label : IdOf<Label> {
    using IdOf::IdOf;
};

// A short list that is built on the stack.
template <size_t Capacity>
class WordList {
public:
    WordList() {}  // NOLINT(*-equals-default): `{}` would then zero all of the words
    WordList(std::initializer_list<uint32_t> words) { append({words.begin(), words.size()}); }

    void push_back(uint32_t word) {
        assert(size_ < words_.size());
        words_[size_++] = word;
    }
    void append(std::span<const uint32_t> words) {
        for (const uint32_t word : words) push_back(word);
    }

    [[nodiscard]] uint32_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] const uint32_t* begin() const { return words_.data(); }
    [[nodiscard]] const uint32_t* end() const { return words_.data() + size_; }
    uint32_t& operator[](size_t index) { return words_[index]; }

private:
    std::array<uint32_t, Capacity> words_;
    uint32_t size_ = 0;
};

using Operands = WordList<23>;
// A few ids, and an index for each level of the deepest type.
using Path = WordList<limits::type_nesting + 8>;

// A parameter that takes `{a, b}`, Operands or a span. It owns nothing.
class Words : public std::span<const uint32_t> {
public:
    Words() = default;
    // NOLINTBEGIN(*-explicit-*)
    Words(std::initializer_list<uint32_t> words) : span(words.begin(), words.size()) {}
    Words(std::span<const uint32_t> words) : span(words) {}
    Words(std::span<uint32_t> words) : span(words) {}
    template <size_t Capacity>
    Words(const WordList<Capacity>& operands) : span(operands.begin(), operands.size()) {}
    // NOLINTEND(*-explicit-*)
};

}  // namespace mspglsl::spirv
