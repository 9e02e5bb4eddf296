#include "fuzz/mutation/tokens.h"

#include <algorithm>

namespace mspglsl::tests::fuzz {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool is_word_letter(char letter) {
    return ((letter | ' ') >= 'a' && (letter | ' ') <= 'z') || is_digit(letter) || letter == '_';
}

size_t length_through(std::string_view text, std::string_view closer) {
    const size_t found = text.find(closer, 1);
    return found == std::string_view::npos ? text.size() : found + closer.size();
}

size_t directive_length(std::string_view text) {
    size_t length = length_through(text, "\n");
    while (length < text.size() && text[length - 2] == '\\') length += length_through(text.substr(length), "\n");
    return length;
}

size_t token_length(std::string_view text) {
    if (text[0] == '/' && text.starts_with("//")) return length_through(text, "\n");
    if (text[0] == '/' && text.starts_with("/*")) return length_through(text, "*/");
    if (text[0] == '"') return length_through(text, "\"");
    if (text[0] == '#') return directive_length(text);
    size_t length = 0;
    const bool numeric = is_number(text);
    const auto continues_number = [&] {
        return text[length] == '.' || ((text[length] == '-' || text[length] == '+') && (text[length - 1] | ' ') == 'e');
    };
    while (length < text.size() && (is_word_letter(text[length]) || (numeric && continues_number()))) ++length;
    if (length != 0) return length;
    if (text.size() == 1 || (text[1] != text[0] && text[1] != '=')) return 1;
    for (const std::string_view sign : {"<<=", ">>=", "<<", ">>", "++", "--", "&&", "||", "^^"}) {
        if (text.starts_with(sign)) return sign.size();
    }
    return text[1] == '=' && std::string_view("+-*/%&|^<>=!").find(text[0]) != text.npos ? 2 : 1;
}

bool opens(std::string_view token) { return token[0] == '(' || token[0] == '[' || token[0] == '{'; }
bool closes(std::string_view token) { return token[0] == ')' || token[0] == ']' || token[0] == '}'; }
bool ends_line(std::string_view token) {
    return token[0] == ';' || token[0] == '{' || token[0] == '}' || token[0] == '#';
}

// One past the token, or past the group that it opens.
size_t skip_group(const Tokens& tokens, size_t index) {
    int depth = 0;
    do {
        depth += opens(tokens[index]) ? 1 : closes(tokens[index]) ? -1 : 0;
    } while (++index < tokens.size() && depth > 0);
    return index;
}

}  // namespace

bool is_name(std::string_view token) { return is_word_letter(token[0]) && !is_number(token); }

bool is_number(std::string_view token) { return is_digit(token[token[0] == '.' && token.size() > 1 ? 1 : 0]); }

Tokens tokenize(std::string_view text) {
    Tokens tokens;
    for (size_t length = 0; !text.empty(); text.remove_prefix(length)) {
        const bool is_space = text[0] == ' ' || (text[0] >= '\t' && text[0] <= '\r');
        length = is_space ? 1 : token_length(text);
        const bool is_comment = text[0] == '/' && length > 1 && text[1] != '=';
        if (!is_space && !is_comment) tokens.push_back(text.substr(0, length));
    }
    return tokens;
}

std::string join(const Tokens& tokens, Run run) {
    std::string text;
    for (size_t index = run.begin; index < run.end; ++index) {
        const std::string_view token = tokens[index];
        if (token[0] == '#' && text.ends_with(' ')) text += '\n';
        text += token;
        if (!token.ends_with('\n')) text += ends_line(token) ? '\n' : ' ';
    }
    return text;
}

Run statement_around(const Tokens& tokens, size_t index) {
    if (tokens[index][0] == '#') return {index, index + 1};
    while (index > 0 && !ends_line(tokens[index - 1])) --index;
    size_t end = index;
    for (bool has_parameters = false; end < tokens.size() && tokens[end] != "}";) {
        const std::string_view first = tokens[end];
        const bool is_body = first == "{" && (has_parameters || end == index || tokens[end - 1] == "else");
        end = skip_group(tokens, end);
        if ((first == ";" || is_body) && (end == tokens.size() || tokens[end] != "else")) break;
        has_parameters = first == "(";
    }
    return {index, end};
}

size_t start_of_global(const Tokens& tokens, size_t index) {
    size_t start = 0;
    for (size_t next = 0; next <= index && next < tokens.size();) {
        start = next;
        next = std::max(statement_around(tokens, next).end, next + 1);
    }
    return start;
}

Run operand_at(const Tokens& tokens, size_t index) {
    size_t end = skip_group(tokens, index);
    while (end + 1 < tokens.size() && (tokens[end] == "(" || tokens[end] == "[" || tokens[end] == ".")) {
        end = tokens[end] == "." ? end + 2 : skip_group(tokens, end);
    }
    return {index, end};
}

}  // namespace mspglsl::tests::fuzz
