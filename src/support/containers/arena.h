// The bump allocator that holds everything a compile makes. Nothing in it is ever destroyed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <new>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

namespace mspglsl {

template <class T>
void value_initialize(T* items, size_t count) {
    if constexpr (std::is_trivially_default_constructible_v<T>) {
        // The standard library would copy the first to the others, one by one.
        if (count != 0) std::memset(static_cast<void*>(items), 0, count * sizeof(T));
    } else {
        std::uninitialized_value_construct_n(items, count);
    }
}

class Arena {
public:
    Arena() = default;
    // Takes no memory of its own until this is full.
    explicit Arena(std::span<std::byte> borrowed);
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;
    ~Arena();

    // Uninitialized room for `count` objects.
    template <class T>
    T* allocate(size_t count) {
        static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= alignment);
        const size_t size = (sizeof(T) * count + alignment - 1) & ~(alignment - 1);
        if (size > static_cast<size_t>(end_ - next_)) [[unlikely]] {
            make_room(size);
        }
        return reinterpret_cast<T*>(std::exchange(next_, next_ + size));
    }

    template <class T, class... Arguments>
    T* make(Arguments&&... arguments) {
        return new (allocate<T>(1)) T{std::forward<Arguments>(arguments)...};
    }

    // `count` value-initialized objects.
    template <class T>
    std::span<T> array(size_t count) {
        T* items = allocate<T>(count);
        value_initialize(items, count);
        return {items, count};
    }

    template <class T>
    std::span<std::remove_const_t<T>> copy(std::span<T> items) {
        auto* target = allocate<std::remove_const_t<T>>(items.size());
        // Lists are short, and this loop is quicker for them than a call of memcpy.
        for (size_t index = 0; index < items.size(); ++index) new (target + index) auto(items[index]);
        return {target, items.size()};
    }

    template <class T>
    std::span<T> list(std::initializer_list<T> items) {
        return copy(std::span(items.begin(), items.size()));
    }

    std::string_view copy(std::string_view text) {
        char* target = allocate<char>(text.size());
        return {target, text.copy(target, text.size())};
    }

    // The items are no longer needed. Their room is used next, since it is mapped already, and in the cache.
    template <class T>
    void recycle(std::span<T> items) {
        recycle_bytes(std::as_writable_bytes(items));
    }

    // Forgets every object, and keeps memory for the next ones.
    void rewind();

private:
    static constexpr size_t alignment = 8;

    struct Chunk {
        Chunk* previous;
        size_t size;

        std::span<std::byte> room() { return {reinterpret_cast<std::byte*>(this + 1), size}; }
    };

    void go_on_in(std::span<std::byte> room);
    void make_room(size_t size);
    void start_chunk(size_t at_least);
    void recycle_bytes(std::span<std::byte> bytes);
    void release();

    std::byte* next_ = nullptr;
    std::byte* end_ = nullptr;
    std::span<std::byte> borrowed_;
    std::span<std::byte> set_aside_;  // what was free before the last `recycle`
    Chunk* newest_ = nullptr;
    size_t capacity_ = 0;    // of all chunks
    size_t remembered_ = 0;  // what the last compile needed, so that the next one fits in one chunk
};

}  // namespace mspglsl
