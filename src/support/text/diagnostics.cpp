#include "support/text/diagnostics.h"

#include <fmt/args.h>
#include <fmt/format.h>

#include "support/base/limits.h"

namespace mspglsl {
namespace {

// Names come from the user, and may be of any length.
constexpr size_t longest_argument = 400;

}  // namespace

std::string MessageArgument::text(const NameTable& names) const {
    if (is_number_) return std::to_string(number_);
    if (describe_ != nullptr) return describe_(value_);
    return std::string(name_ == Name::None ? text_ : names.text(name_));
}

void Diagnostics::report(Level level, SourceRange range, const char* format,
                         std::initializer_list<MessageArgument> arguments, std::string_view warning_name) {
    if (level == Level::Error && ++error_count_ > most_errors_) {
        entries_.push_back({Level::Error, range, "too many errors; stopping here"});
        throw CompileAborted{};
    }
    if (level == Level::Warning && ++warning_count_ == limits::warnings + 1)
        entries_.push_back({Level::Warning, range, "too many warnings; no more are shown"});
    if (level != Level::Note) is_dropping_ = level == Level::Warning && warning_count_ > limits::warnings;
    if (is_dropping_) return;
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const MessageArgument& argument : arguments) {
        const std::string text = argument.text(names_);
        store.push_back(text.size() > longest_argument ? text.substr(0, longest_argument) + "..." : text);
    }
    entries_.push_back({level, range, fmt::vformat(format, store), warning_name});
    if (level != Level::Error || suspect_.second == Name::None) return;
    const auto [line, extension] = std::exchange(suspect_, {});
    (*this).note(line, "this may be because {} is not supported", extension);
}

}  // namespace mspglsl
