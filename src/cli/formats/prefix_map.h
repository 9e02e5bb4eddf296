// -ffile-prefix-map: the compiler sees files under their mapped names, so only those can reach a module.
// Messages and depfiles get the real names back.
#pragma once

#include <map>
#include <span>
#include <string>

#include "cli/request/request.h"

namespace mspglsl::cli {

class PrefixMap {
public:
    explicit PrefixMap(std::span<const PrefixRule> rules) : rules_(rules) {}

    /// The last rule that fits decides. Throws Failure if another file has that name already.
    std::string disguise(const std::string& path);

    /// The result refers to this object and to `includer`.
    Includer disguising(const Includer& includer);

    void restore_names(Result& result) const;

private:
    [[nodiscard]] std::string real_name(const std::string& name) const;

    std::span<const PrefixRule> rules_;
    std::map<std::string, std::string> real_names_;
};

}  // namespace mspglsl::cli
