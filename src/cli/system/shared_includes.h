// What the jobs of one run have in common: each header is read once and looked for once, however many threads ask.
#pragma once

#include <map>
#include <mutex>
#include <tuple>

#include "mspglsl/compiler.h"

namespace mspglsl::cli {

class SharedIncludes : public std::enable_shared_from_this<SharedIncludes> {
public:
    /// Sets the includer and the cache.
    void serve(Options& options, const std::vector<std::string>& directories);

private:
    /// The parts of an IncludeRequest that the answer depends on.
    using Question = std::tuple<std::string, std::string, bool, bool>;

    /// With one list of directories.
    struct Search {
        Includer includer;
        std::map<Question, std::optional<IncludedFile>> answers;
    };

    std::optional<IncludedFile> find(Search& search, const IncludeRequest& request);
    std::optional<std::string> read(const std::string& path);

    std::shared_ptr<IncludeCache> cache_ = std::make_shared<IncludeCache>();
    std::mutex mutex_;
    std::map<std::vector<std::string>, Search> searches_;
    std::map<std::string, std::shared_ptr<const std::string>> texts_;
};

}  // namespace mspglsl::cli
