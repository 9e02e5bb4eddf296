// Collects errors, warnings and notes. A message is written once, where its rule is checked.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "support/base/compiler_extras.h"
#include "support/base/limits.h"
#include "support/text/location.h"
#include "support/text/names.h"

namespace mspglsl {

// Unwinds a compile that cannot go on. Its error has been reported, and the driver catches it.
struct CompileAborted {};

// What a message points at: one token, or an expression from its first token to its last.
struct SourceRange {
    SourceRange(Location token) : location(token), first(token), last(token) {}  // NOLINT(*-explicit-*)
    SourceRange(Location at, Location from, Location to) : location(at), first(from), last(to), is_expression(true) {}

    Location location;
    Location first;
    Location last;
    bool is_expression = false;
};

// One value for a `{}` in a message. Other kinds of value join in by having a function `describe`.
class MessageArgument {
public:
    // NOLINTBEGIN(*-explicit-*)
    MessageArgument(std::string_view text) : text_(text) {}
    MessageArgument(const char* text) : text_(text) {}
    MessageArgument(const std::string& text) : text_(text) {}
    MessageArgument(Name name) : name_(name) {}
    template <std::integral Integer>
    MessageArgument(Integer number) : number_(static_cast<int64_t>(number)), is_number_(true) {}
    template <class T>
    requires requires(const T& value) { describe(value); }
    MessageArgument(const T& value)
        : value_(&value), describe_([](const void* erased) -> std::string {
              return std::string(describe(*static_cast<const T*>(erased)));
          }) {}
    // NOLINTEND(*-explicit-*)

    [[nodiscard]] std::string text(const NameTable& names) const;

private:
    std::string_view text_;
    const void* value_ = nullptr;
    std::string (*describe_)(const void*) = nullptr;
    int64_t number_ = 0;
    bool is_number_ = false;
    Name name_ = Name::None;
};

// A message whose `{}` have been counted by the C++ compiler. A literal brace is doubled.
template <size_t Count>
struct MessageFormat {
    consteval MessageFormat(const char* format) : text(format) {  // NOLINT(*-explicit-*)
        size_t count = 0;
        for (const char* at = format; *at != '\0'; ++at) {
            if (*at == '{' && *++at == '}') ++count;
        }
        if (count != Count) throw CompileAborted{};
    }
    const char* text;
};

class Diagnostics {
public:
    enum class Level : uint8_t { Error, Warning, Note };

    struct Entry {
        Level level;  // a note belongs to the last entry that is not one
        SourceRange range;
        std::string message;
        std::string_view warning_name{};
        bool is_link_error = false;
    };

    explicit Diagnostics(const NameTable& names) : names_(names) {}

    // Throws CompileAborted once there are too many errors.
    template <class... Arguments>
    MSPGLSL_COLD void error(SourceRange range, MessageFormat<sizeof...(Arguments)> format,
                            const Arguments&... arguments) {
        report(Level::Error, range, format.text, {arguments...});
    }

    template <class... Arguments>
    [[noreturn]] MSPGLSL_COLD void fatal(SourceRange range, MessageFormat<sizeof...(Arguments)> format,
                                         const Arguments&... arguments) {
        report(Level::Error, range, format.text, {arguments...});
        throw CompileAborted{};
    }

    template <class... Arguments>
    MSPGLSL_COLD void warning(SourceRange range, MessageFormat<sizeof...(Arguments)> format,
                              const Arguments&... arguments) {
        report(Level::Warning, range, format.text, {arguments...});
    }

    template <class... Arguments>
    MSPGLSL_COLD void note(SourceRange range, MessageFormat<sizeof...(Arguments)> format,
                           const Arguments&... arguments) {
        report(Level::Note, range, format.text, {arguments...});
    }

    // One that the flag `-W` and this name asks for.
    template <class... Arguments>
    MSPGLSL_COLD void named_warning(std::string_view name, SourceRange range,
                                    MessageFormat<sizeof...(Arguments)> format, const Arguments&... arguments) {
        report(Level::Warning, range, format.text, {arguments...}, name);
    }

    // An extension that was enabled in vain may be why names are unknown, so the next error points back to it.
    void suspect_extension(Location location, Name name) {
        if (suspect_.second == Name::None) suspect_ = {location, name};
    }

    // Makes checks whose errors a compiler with separate translation units would find only when linking.
    template <class Checks>
    void while_linking(Checks checks) {
        const size_t first = entries_.size();
        checks();
        for (size_t index = first; index < entries_.size(); ++index)
            entries_[index].is_link_error = entries_[index].level == Level::Error;
    }

    void allow_errors(uint32_t count) { most_errors_ = count; }
    [[nodiscard]] uint32_t error_count() const { return error_count_; }
    [[nodiscard]] bool has_errors() const { return error_count_ != 0; }
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

private:
    void report(Level level, SourceRange range, const char* format, std::initializer_list<MessageArgument> arguments,
                std::string_view warning_name = {});

    const NameTable& names_;
    std::vector<Entry> entries_;
    std::pair<Location, Name> suspect_{};
    uint32_t most_errors_ = limits::errors;
    uint32_t error_count_ = 0;
    uint32_t warning_count_ = 0;
    bool is_dropping_ = false;  // the last warning was one too many, so its notes are too
};

}  // namespace mspglsl
