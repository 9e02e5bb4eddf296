// Interned spellings. A name is hashed once, in the lexer; after that it is a small number.
#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

#include "support/hash_table.h"
#include "support/vector.h"

namespace mspglsl {

// Names count up from 1 in each compile, so a phase keeps what it knows of them in a short array.
enum class Name : uint32_t { None };

constexpr uint32_t index_of(Name name) { return static_cast<uint32_t>(name); }

// Hashes alike at compile time and at run time, so that constexpr tables can be probed with the lexer's hash.
constexpr uint32_t hash_name(std::string_view text) {
    // Compilers turn each of these into one load.
    const auto four_bytes = [](const char* bytes) {
        return uint32_t{static_cast<uint8_t>(bytes[0])} | uint32_t{static_cast<uint8_t>(bytes[1])} << 8 |
               uint32_t{static_cast<uint8_t>(bytes[2])} << 16 | uint32_t{static_cast<uint8_t>(bytes[3])} << 24;
    };
    const char* bytes = text.data();
    size_t size = text.size();
    uint64_t hash = size;
    if (size < 4) {
        for (size_t index = 0; index < size; ++index) hash = hash << 8 | static_cast<uint8_t>(bytes[index]);
        return static_cast<uint32_t>(mix_hash(hash, 0));
    }
    for (; size > 8; size -= 8, bytes += 8) {
        hash = mix_hash(hash, four_bytes(bytes) | uint64_t{four_bytes(bytes + 4)} << 32);
    }
    const char* last = bytes + size - 4;
    hash = mix_hash(hash, four_bytes(size < 4 ? last : bytes) | uint64_t{four_bytes(last)} << 32);
    return static_cast<uint32_t>(mix_hash(hash, 0));
}

struct Spelling {
    std::string_view text;
    uint32_t hash = 0;
};

class NameTable {
public:
    explicit NameTable(Arena& arena) : spellings_(arena), names_(arena, 512) {
        spellings_.reserve(256);
        spellings_.push_back({});
    }

    // `text` is not copied: it must last as long as the compile.
    Name intern(std::string_view text) {
        const uint32_t hash = hash_name(text);
        Name& name = names_.find(hash, [&](Name candidate) { return this->text(candidate) == text; });
        if (name == Name::None) {
            name = static_cast<Name>(spellings_.size());
            spellings_.push_back({text, hash});
        }
        return name;
    }

    [[nodiscard]] const Spelling& spelling(Name name) const { return spellings_[index_of(name)]; }
    [[nodiscard]] std::string_view text(Name name) const { return spelling(name).text; }
    // One more than the largest name.
    [[nodiscard]] uint32_t size() const { return spellings_.size(); }

private:
    Vector<Spelling> spellings_;
    HashTable<Name> names_;
};

}  // namespace mspglsl
