// Shares the work on headers among compiles.
//
//     options.include_cache = std::make_shared<mspglsl::IncludeCache>();
#pragma once

#include <cstddef>
#include <memory>

#include "mspglsl/export.h"

namespace mspglsl {

/// Keeps the tokens of each text that is read a second time, and where its conditionals end. It goes by a text's bytes
/// and not by its name, so it is never stale, and changes no result or message. Threads may share one.
class MSPGLSL_API IncludeCache {
public:
    /// To stay within `most_bytes`, it drops what has gone unused for longest.
    explicit IncludeCache(std::size_t most_bytes = std::size_t{32} << 20);
    ~IncludeCache();
    IncludeCache(const IncludeCache&) = delete;
    IncludeCache& operator=(const IncludeCache&) = delete;

    /// The memory that it holds now.
    [[nodiscard]] std::size_t bytes() const;

private:
    friend struct LexedTexts;

    std::unique_ptr<struct LexedTexts> texts_;
};

}  // namespace mspglsl
