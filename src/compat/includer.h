// Puts a program's include callbacks behind an Includer, for one compile.
#pragma once

#include <map>
#include <string>

#include "compat/abi.h"
#include "mspglsl/compiler.h"

namespace mspglsl::compat {

class CallbackIncluder {
public:
    explicit CallbackIncluder(IncludeCallbacks callbacks) : callbacks_(callbacks) {}

    std::optional<IncludedFile> find(const IncludeRequest& request);
    /// The name that the callback gave to a file.
    [[nodiscard]] std::string given_name(const std::string& name) const;
    /// Why the last request failed, in libshaderc's words. Empty if it did not.
    [[nodiscard]] const std::string& failure() const { return failure_; }

private:
    std::optional<IncludedFile> ask(const IncludeRequest& request, IncludeType type);
    void make_name_unique(IncludedFile& file);

    IncludeCallbacks callbacks_;
    std::string failure_;
    std::map<std::string, std::vector<std::shared_ptr<const std::string>>> texts_by_name_;
    std::map<std::string, std::string> given_names_;
};

}  // namespace mspglsl::compat
