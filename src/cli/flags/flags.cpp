#include "cli/flags/flags.h"

#include <algorithm>

#include "cli/system/files.h"

namespace mspglsl::cli {
namespace {

constexpr int max_response_file_depth = 16;
constexpr std::size_t max_response_files = 65536;

bool matches(const Flag& flag, std::string_view argument) {
    const bool takes_joined_value = flag.form == Form::Joined || flag.form == Form::JoinedOrSeparate;
    const std::string_view written = takes_joined_value ? argument.substr(0, flag.name.size()) : argument;
    if (!flag.name.starts_with("--")) return written == flag.name;
    const auto lower_case = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    return std::ranges::equal(written, flag.name, {}, lower_case, lower_case);
}

const Flag& find_flag(std::string_view argument, std::span<const Flag> dialect_flags) {
    const Flag* longest = nullptr;
    for (const std::span<const Flag> table : {dialect_flags, common_flags()}) {
        for (const Flag& flag : table) {
            if (matches(flag, argument) && (longest == nullptr || flag.name.size() > longest->name.size())) {
                longest = &flag;
            }
        }
    }
    if (longest == nullptr) throw Failure("unknown argument: '" + std::string(argument) + "'");
    return *longest;
}

/// Replaces each `@FILE` by the arguments in it.
class ResponseFiles {
public:
    void expand(std::span<const std::string> arguments, int depth, std::vector<std::string>& expanded) {
        for (const std::string& argument : arguments) {
            if (!argument.starts_with('@')) {
                expanded.push_back(argument);
            } else if (depth == max_response_file_depth) {
                throw Failure("response files nest too deeply at '" + argument + "'");
            } else {
                expand(split_arguments(read_counted(argument)), depth + 1, expanded);
            }
        }
    }

private:
    /// Files that each name the next one several times would otherwise multiply without end.
    std::string read_counted(const std::string& argument) {
        std::string text = read_text(argument.substr(1));
        bytes_ += text.size();
        if (++files_ > max_response_files || bytes_ > max_text_size) {
            throw Failure("more than " + std::to_string(max_response_files) + " response files, or " +
                          std::to_string(max_text_size) + " bytes of them, at '" + argument + "'");
        }
        return text;
    }

    std::size_t files_ = 0;
    std::size_t bytes_ = 0;
};

bool is_blank(char character) {
    return character == ' ' || character == '\t' || character == '\r' || character == '\n';
}

bool is_quote(char character) { return character == '"' || character == '\''; }

/// Takes the argument at the front of `text`.
std::string take_argument(std::string_view& text) {
    std::string argument;
    char open_quote = 0;
    for (; !text.empty() && (open_quote != 0 || !is_blank(text[0])); text.remove_prefix(1)) {
        if (text[0] == '\\' && text.size() > 1 && (is_quote(text[1]) || text[1] == '\\' || text[1] == ' ')) {
            text.remove_prefix(1);
            argument += text[0];
        } else if (is_quote(text[0]) && (open_quote == 0 || open_quote == text[0])) {
            open_quote = open_quote == 0 ? text[0] : '\0';
        } else {
            argument += text[0];
        }
    }
    if (open_quote != 0) throw Failure(std::string("missing closing ") + open_quote + " in a list of arguments");
    return argument;
}

bool is_numeral(const std::string& word) {
    return !word.empty() && word.find_first_not_of("0123456789") == std::string::npos;
}

/// How many of the words that follow a flag it wants.
std::size_t count_value_words(Form form, Values words) {
    const auto has_numeral_at = [&](std::size_t index) { return index < words.size() && is_numeral(words[index]); };
    std::size_t count = !words.empty() && stage_named(words.front()) ? 1 : 0;
    switch (form) {
    case Form::Switch:
    case Form::Joined: return 0;
    case Form::Separate:
    case Form::JoinedOrSeparate: return 1;
    case Form::TwoWords: return 2;
    case Form::ThreeWords: return 3;
    case Form::StageAndSeparate: return count + 1;
    case Form::StageAndNumbers:
        for (++count; has_numeral_at(count);) ++count;
        break;
    case Form::SetOrRegisters:
        if (count == 0 || has_numeral_at(count)) return count + 1;
        [[fallthrough]];
    case Form::StageAndRegisters:
        for (count += 3; has_numeral_at(count + 1) && has_numeral_at(count + 2) && !words[count].starts_with('-');)
            count += 3;
        break;
    }
    return count;
}

/// Applies the flag at the front of `words`, and returns how many of them it took.
std::size_t apply_flag(const Flag& flag, Values words, Request& request) {
    const Value joined = Value(words.front()).substr(flag.name.size());
    const Values following = words.subspan(1);
    const std::size_t count = joined.empty() ? count_value_words(flag.form, following) : 0;
    const Value first = count == 0 || count > following.size() ? joined : following.front();
    if (first.empty() && flag.form != Form::Switch) throw Failure("missing value for '" + std::string(flag.name) + "'");
    if (const ValueHandler* apply = std::get_if<ValueHandler>(&flag.apply)) {
        (*apply)(request, first);
    } else {
        std::get<ValuesHandler>(flag.apply)(request, following.first(count));
    }
    return 1 + count;
}

std::string describe_flag(const Flag& flag) {
    constexpr std::size_t help_column = 30;
    std::string line = "  " + std::string(flag.name);
    if (flag.form != Form::Joined && !flag.placeholder.empty()) line += ' ';
    line += flag.placeholder;
    line +=
        line.size() < help_column ? std::string(help_column - line.size(), ' ') : '\n' + std::string(help_column, ' ');
    return line + std::string(flag.help) + '\n';
}

}  // namespace

void parse_arguments(std::span<const std::string> arguments, std::span<const Flag> dialect_flags, Request& request) {
    std::vector<std::string> words;
    ResponseFiles().expand(arguments, 0, words);
    for (Values rest = words; !rest.empty();) {
        const std::string& word = rest.front();
        const bool is_input = !word.starts_with('-') || word == standard_stream;
        if (is_input) request.inputs.push_back({word, request.stage});
        rest = rest.subspan(is_input ? 1 : apply_flag(find_flag(word, dialect_flags), rest, request));
    }
    if (request.relaxes_rules) request.options.relaxed_rules = request.relaxed_rules;
}

std::vector<std::string> split_arguments(std::string_view text) {
    std::vector<std::string> arguments;
    while (!text.empty()) {
        if (is_blank(text[0])) {
            text.remove_prefix(1);
        } else {
            arguments.push_back(take_argument(text));
        }
    }
    return arguments;
}

std::string describe_flags(std::span<const Flag> dialect_flags) {
    std::string text;
    for (const std::span<const Flag> table : {dialect_flags, common_flags()}) {
        for (const Flag& flag : table) {
            if (!flag.help.empty()) text += describe_flag(flag);
        }
    }
    return text + describe_flag({"@", Form::Joined, "FILE", "Read more arguments from FILE"});
}

}  // namespace mspglsl::cli
