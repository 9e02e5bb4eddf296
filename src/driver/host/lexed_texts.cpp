#include "driver/host/lexed_texts.h"

namespace mspglsl {
namespace {

// Lexing a shorter text is as quick as looking it up.
constexpr size_t shortest_kept = 256;

// Hashing all of a text would take longer than comparing it, which is needed anyway.
uint64_t key_of(std::string_view text) {
    constexpr size_t samples = 16;
    uint64_t key = text.size();
    for (size_t sample = 0; sample <= samples; ++sample)
        key = PackedText::load(&text[(text.size() - PackedText::capacity) * sample / samples]).hash(key);
    return key;
}

}  // namespace

IncludeCache::IncludeCache(size_t most_bytes) : texts_(std::make_unique<LexedTexts>(most_bytes)) {}
IncludeCache::~IncludeCache() = default;
size_t IncludeCache::bytes() const { return texts_->bytes(); }

size_t LexedTexts::Entry::bytes() const {
    constexpr size_t of_containers = 128;
    return of_containers + (lexed != nullptr ? sizeof *lexed + lexed->bytes() : 0);
}

size_t LexedTexts::bytes() const {
    const std::scoped_lock lock(mutex_);
    return bytes_;
}

// The lock is not held while a text is compared or lexed, so two threads may both lex one.
std::shared_ptr<const parser::LexedText> LexedTexts::find(std::string_view text) {
    if (text.size() < shortest_kept || text.size() > most_bytes_) return nullptr;
    const uint64_t key = key_of(text);
    std::optional<Entry> entry = look_up(key);
    if (!entry || (entry->lexed != nullptr && entry->lexed->text() != text)) {
        store({key, nullptr});
        return nullptr;
    }
    if (entry->lexed == nullptr && !entry->is_too_large) {
        entry->lexed = std::make_shared<const parser::LexedText>(text);
        store(entry->bytes() <= most_bytes_ ? *entry : Entry{key, nullptr, true});
    }
    return entry->lexed;
}

std::optional<LexedTexts::Entry> LexedTexts::look_up(uint64_t key) {
    const std::scoped_lock lock(mutex_);
    const auto found = by_key_.find(key);
    if (found == by_key_.end()) return std::nullopt;
    entries_.splice(entries_.begin(), entries_, found->second);
    return entries_.front();
}

// What may run out of memory comes before any change.
void LexedTexts::store(Entry entry) {
    std::list<Entry> fresh{std::move(entry)};
    const std::scoped_lock lock(mutex_);
    if (const auto found = by_key_.find(fresh.front().key); found != by_key_.end()) drop(found->second);
    by_key_.emplace(fresh.front().key, fresh.begin());
    bytes_ += fresh.front().bytes();
    entries_.splice(entries_.begin(), fresh);
    while (bytes_ > most_bytes_) drop(std::prev(entries_.end()));
}

void LexedTexts::drop(std::list<Entry>::iterator entry) {
    bytes_ -= entry->bytes();
    by_key_.erase(entry->key);
    entries_.erase(entry);
}

}  // namespace mspglsl
