// Files and strings, for tests.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mspglsl::tests {

/// Throws if the file cannot be read.
std::string read_file(const std::string& path);

/// `path` itself if it is a file, or else every shader below it, sorted. Files that are only included are left out.
std::vector<std::string> shader_files(const std::string& path);

/// The first block of that language on a page of docs/.
std::string code_in_manual(const std::string& page, const std::string& language);

/// "frag" for "dir/x.frag".
std::string suffix_of(std::string_view path);

std::string_view trim(std::string_view text);
bool contains(std::string_view text, std::string_view part);
std::vector<std::string> split(std::string_view text, std::string_view separator);
std::vector<std::string> split_words(std::string_view text);

}  // namespace mspglsl::tests
