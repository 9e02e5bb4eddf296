// Readers for the values of flags, shared by the dialects. Each throws a Failure that says what would be valid.
#pragma once

#include <initializer_list>
#include <string>
#include <utility>

#include "cli/flags.h"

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
unsigned parse_number(Value value);

/// Reads the value of a Form::StageAndSeparate.
BindingBase parse_binding_base(Value value, ResourceKind kind);

template <ResourceKind Kind>
void add_binding_base(Request& request, Value value) {
    request.options.binding_bases.push_back(parse_binding_base(value, Kind));
}

void ask_for(Request& request, Action action);
/// For a flag that asks for what we do anyway.
void accept(Request& request, Value value);
[[noreturn]] void refuse_hlsl();

}  // namespace mspglsl::cli
