// The quick way through ordinary text: many tokens at once, and few branches that depend on what they are.
#pragma once

#include "parser/lexer/lexer.h"

namespace mspglsl::parser {

// Short enough to stay in the cache.
constexpr uint32_t longest_token_run = 320;

// Appends the tokens that repeated calls of Lexer::next() would give, perhaps also of later lines, but
// none of a directive. False if the lexer is at the end of a line.
bool append_token_run(Lexer& lexer, Vector<Token>& output);

}  // namespace mspglsl::parser
