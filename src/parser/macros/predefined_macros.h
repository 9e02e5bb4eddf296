// The macros that every shader starts with. They are looked up when a name is first met, never listed.
#pragma once

#include <optional>
#include <string_view>

#include "ast/basics/dialect.h"
#include "support/text/names.h"

namespace mspglsl::parser {

struct Language {
    ast::Target target;
    ast::Version version;
};

// A quick test, by the first letters.
constexpr bool may_be_predefined(const Spelling& name) {
    return name.starts_with("GL_") || name.starts_with("__") || name.starts_with("VULKAN");
}

// All but __LINE__, __FILE__ and the stage's macro.
std::optional<uint32_t> predefined_value(const Spelling& name, Language language);

// As in GL_FRAGMENT_SHADER. ESSL has none of these.
std::string_view stage_macro(ast::Stage stage);

// An empty word states none.
std::optional<ast::Profile> find_profile(std::string_view word);

// The stage that a pragma means by `word`.
std::optional<ast::Stage> find_stage(std::string_view word);

}  // namespace mspglsl::parser
