// A shader as a list of words, and the runs of them that a mutation moves. It is only roughly GLSL's grammar.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mspglsl::tests::fuzz {

/// Without comments. A directive is one token that ends in a newline.
using Tokens = std::vector<std::string_view>;

struct Run {
    size_t begin = 0;
    size_t end = 0;
};

Tokens tokenize(std::string_view text);

/// One statement a line.
std::string join(const Tokens& tokens, Run run);

bool is_name(std::string_view token);
bool is_number(std::string_view token);

/// The statement or declaration that holds the token.
Run statement_around(const Tokens& tokens, size_t index);

/// The first token of the function or global declaration that holds the token.
size_t start_of_global(const Tokens& tokens, size_t index);

/// The token, or the group that it opens, with the calls, indices and members that follow.
Run operand_at(const Tokens& tokens, size_t index);

}  // namespace mspglsl::tests::fuzz
