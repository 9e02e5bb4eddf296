// URIs, and the names that the compiler knows files by.
#pragma once

#include <string>
#include <string_view>

namespace mspglsl::lsp {

/// One file has one name, however its URI is escaped. A URI that is no file's is its own name.
std::string path_of_uri(std::string_view uri);
std::string uri_of_path(std::string_view path);

/// With forward slashes, a drive in lower case, and no "." or "..".
std::string normal_path(std::string path);

}  // namespace mspglsl::lsp
