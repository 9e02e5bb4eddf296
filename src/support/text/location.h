// A place in the sources. Only `Sources` can turn it into a file, line and column.
#pragma once

#include <cstdint>

namespace mspglsl {

enum class Location : uint32_t { None };

}  // namespace mspglsl
