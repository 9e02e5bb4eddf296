// A module's words as the bytes of an output file, in each Format.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "cli/request/request.h"

namespace mspglsl::cli {

/// `variable_name` is for Format::Header.
std::string format_module(std::span<const std::uint32_t> words, Format format, std::string_view variable_name);

/// The file suffix of the stage of the first entry point, such as "frag".
std::string_view stage_suffix(std::span<const std::uint32_t> words);

}  // namespace mspglsl::cli
