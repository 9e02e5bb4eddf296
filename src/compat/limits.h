// The limits that `shaderc_limit` numbers.
#pragma once

#include <string_view>

namespace mspglsl::compat {

/// As Options::limits spells it. Empty for an unknown number.
std::string_view limit_name(int number);

}  // namespace mspglsl::compat
