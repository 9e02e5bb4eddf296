// Growable arrays in the arena. They need no destructor, so a phase is built afresh for each compile at no cost.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <span>

#include "support/base/compiler_extras.h"
#include "support/containers/arena.h"

namespace mspglsl {

// Growing copies the bytes, and leaves the old storage intact, so spans taken earlier stay readable.
template <class T>
class Vector {
public:
    explicit Vector(Arena& arena) : arena_(&arena) {}
    Vector(const Vector&) = delete;
    Vector& operator=(const Vector&) = delete;
    Vector(Vector&&) noexcept = default;
    Vector& operator=(Vector&&) noexcept = default;
    ~Vector() = default;

    [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(size_); }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] T* data() const { return items_; }
    [[nodiscard]] T* begin() const { return items_; }
    [[nodiscard]] T* end() const { return items_ + size_; }
    [[nodiscard]] T& back() const { return (*this)[size_ - 1]; }
    [[nodiscard]] std::span<T> from(size_t start) const { return {items_ + start, size_ - start}; }
    [[nodiscard]] std::span<T> all() const { return {items_, size_}; }

    // With the room that is reserved after the items.
    [[nodiscard]] std::span<T> storage() const { return {items_, capacity_}; }

    T& operator[](size_t index) const {
        assert(index < size_);
        return items_[index];
    }

    T& push_back(const T& item) {
        if (size_ == capacity_) [[unlikely]] {
            grow(size_ + 1);
        }
        return *new (items_ + size_++) T(item);
    }

    void append(std::span<const T> items) { std::uninitialized_copy(items.begin(), items.end(), extend(items.size())); }

    // Adds `count` uninitialized items, and returns the first.
    T* extend(size_t count) {
        reserve(size_ + count);
        return items_ + std::exchange(size_, size_ + count);
    }

    // For side tables: the item at `index`, after value-initializing any that are missing up to it.
    T& grown_to(size_t index) {
        if (index >= size_) [[unlikely]] {
            fill_up_to(index);
        }
        return items_[index];
    }

    void reserve(size_t capacity) {
        if (capacity > capacity_) [[unlikely]] {
            grow(capacity);
        }
    }

    T pop_back() { return items_[--size_]; }
    void truncate(size_t size) { size_ = size; }
    void clear() { size_ = 0; }

    // For scratch stacks: moves the items from `start` on into an array of their own.
    std::span<T> take_from(size_t start) { return take_from(start, *arena_); }
    std::span<T> take_from(size_t start, Arena& target) {
        const std::span<T> items = target.copy(from(start));
        truncate(start);
        return items;
    }

private:
    MSPGLSL_OUTLINED void fill_up_to(size_t index) {
        // Indices mostly rise one by one.
        constexpr size_t step = 32;
        reserve(index + 1);
        const size_t size = std::min(index + step, capacity_);
        value_initialize(end(), size - size_);
        size_ = size;
    }

    MSPGLSL_OUTLINED void grow(size_t at_least) {
        constexpr size_t first_capacity = std::max<size_t>(4, 128 / sizeof(T));
        const size_t capacity = std::max({at_least, capacity_ * 2, first_capacity});
        if (capacity > UINT32_MAX) throw std::bad_alloc();
        T* items = arena_->allocate<T>(capacity);
        if (size_ != 0) std::memcpy(static_cast<void*>(items), items_, size_ * sizeof(T));
        items_ = items;
        capacity_ = capacity;
    }

    Arena* arena_;
    T* items_ = nullptr;
    // Wider than they need be, so that the compiler knows that storing a 32-bit item does not change them.
    size_t size_ = 0;
    size_t capacity_ = 0;
};

}  // namespace mspglsl
