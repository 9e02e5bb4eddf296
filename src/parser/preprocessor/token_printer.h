// Writes preprocessed tokens out as text, for -E.
#pragma once

#include <span>
#include <string>

#include "parser/lexer/token.h"
#include "support/workspace.h"

namespace mspglsl::parser {

// An `#extension` or `#pragma`, which preprocessed text still needs.
struct KeptDirective {
    uint32_t next_token;
    Location location;
    std::string_view text;  // without the `#`
};

// Every token stays on its line of its file, by `#line` where need be. The text of one file is plain GLSL, which names
// no file.
std::string print_tokens(Workspace& workspace, const TokenStream& stream, std::span<const KeptDirective> directives);

}  // namespace mspglsl::parser
