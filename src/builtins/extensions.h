// Looks extensions up by name, and knows which ones bring others with them.
#pragma once

#include <optional>
#include <string_view>

#include "ast/extension.h"
#include "support/names.h"

namespace mspglsl::builtins {

// `name` includes the "GL_".
std::optional<ast::Extension> find_extension(const Spelling& name);
std::string_view extension_name(ast::Extension extension);

// Whether the extension's macro is predefined in that profile.
bool has_macro(ast::Extension extension, bool es);

// The extension and all that enabling it enables.
ast::Extensions with_implied(ast::Extension extension);

}  // namespace mspglsl::builtins
