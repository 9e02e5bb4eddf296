// Readers for the values of flags, shared by the dialects. Each throws a Failure that says what would be valid.
#pragma once

#include <charconv>
#include <initializer_list>
#include <string>
#include <utility>

#include "cli/flags/flags.h"

namespace mspglsl::cli {

template <typename Meaning>
Meaning choose(Value value, std::string_view what, std::initializer_list<std::pair<Value, Meaning>> choices) {
    for (const auto& [spelling, meaning] : choices) {
        if (spelling == value) return meaning;
    }
    std::string message = "invalid " + std::string(what) + " '" + std::string(value) + "'; expected one of:";
    for (const auto& choice : choices) message += ' ' + std::string(choice.first);
    throw Failure(message);
}

Stage parse_stage(Value value);
Environment parse_environment(Value value);
/// Reads `prefix` followed by "1.N".
SpirvVersion parse_spirv_version(Value value, std::string_view prefix);

template <typename Number = unsigned>
Number parse_number(Value value) {
    Number number = 0;
    const char* const end = value.data() + value.size();
    const auto [stop, error] = std::from_chars(value.data(), end, number);
    if (error != std::errc() || stop != end) throw Failure("invalid number '" + std::string(value) + "'");
    return number;
}

/// A descriptor set or a binding, within the range that a shader could state.
std::uint32_t parse_slot(Value value);

/// Reads "[STAGE] N", or "[STAGE] N SET N SET...".
void parse_binding_bases(Values given, ResourceKind kind, std::vector<BindingBase>& bases);

template <ResourceKind Kind>
void add_binding_base(Request& request, Values values) {
    parse_binding_bases(values, Kind, request.options.binding_bases);
}

void define_macro(Request& request, Value value);
void undefine_macro(Request& request, Value value);
void ignore_warnings(Request& request, Value value);
void use_hlsl_offsets(Request& request, Value value);
void combine_samplers(Request& request, Value value);
void show_limits(Request& request, Value value);

void ask_for(Request& request, Action action);
/// For a flag that asks for what we do anyway.
void accept(Request& request, Value value);
[[noreturn]] void refuse_hlsl();

}  // namespace mspglsl::cli
