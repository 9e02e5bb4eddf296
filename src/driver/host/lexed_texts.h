// The inside of an IncludeCache.
#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "mspglsl/include_cache.h"
#include "parser/preprocessor/lexed_text.h"

namespace mspglsl {

struct LexedTexts {
public:
    explicit LexedTexts(size_t most_bytes) : most_bytes_(most_bytes) {}

    static LexedTexts& of(IncludeCache& cache) { return *cache.texts_; }

    // Null the first time: lexing all branches of a text pays only if it is read again.
    std::shared_ptr<const parser::LexedText> find(std::string_view text);
    [[nodiscard]] size_t bytes() const;

private:
    struct Entry {
        uint64_t key;
        std::shared_ptr<const parser::LexedText> lexed;
        bool is_too_large = false;

        [[nodiscard]] size_t bytes() const;
    };

    std::optional<Entry> look_up(uint64_t key);
    void store(Entry entry);
    void drop(std::list<Entry>::iterator entry);

    size_t most_bytes_;
    mutable std::mutex mutex_;
    size_t bytes_ = 0;
    std::list<Entry> entries_;  // the last used comes first
    std::unordered_map<uint64_t, std::list<Entry>::iterator> by_key_;
};

}  // namespace mspglsl
