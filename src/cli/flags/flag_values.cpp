#include "cli/flags/flag_values.h"

#include <algorithm>

namespace mspglsl::cli {

Stage parse_stage(Value value) {
    if (const std::optional<Stage> stage = stage_named(value)) return *stage;
    throw Failure("invalid stage '" + std::string(value) + "'; expected a name such as vert, frag or comp");
}

Environment parse_environment(Value value) {
    return choose<Environment>(value, "target environment",
                               {{"vulkan", Environment::Vulkan1_0},
                                {"vulkan1.0", Environment::Vulkan1_0},
                                {"vulkan1.1", Environment::Vulkan1_1},
                                {"vulkan1.2", Environment::Vulkan1_2},
                                {"vulkan1.3", Environment::Vulkan1_3},
                                {"vulkan1.4", Environment::Vulkan1_4},
                                {"opengl", Environment::OpenGL4_5},
                                {"opengl4.5", Environment::OpenGL4_5},
                                {"plain", Environment::PlainGlsl}});
}

SpirvVersion parse_spirv_version(Value value, std::string_view prefix) {
    const std::string major = std::string(prefix) + "1.";
    return choose<SpirvVersion>(value, "SPIR-V version",
                                {{major + '0', SpirvVersion::V1_0},
                                 {major + '1', SpirvVersion::V1_1},
                                 {major + '2', SpirvVersion::V1_2},
                                 {major + '3', SpirvVersion::V1_3},
                                 {major + '4', SpirvVersion::V1_4},
                                 {major + '5', SpirvVersion::V1_5},
                                 {major + '6', SpirvVersion::V1_6}});
}

std::uint32_t parse_slot(Value value) {
    const auto number = parse_number<std::int32_t>(value);
    if (number < 0) throw Failure("a set or binding cannot be negative: '" + std::string(value) + "'");
    return static_cast<std::uint32_t>(number);
}

void parse_binding_bases(Values given, ResourceKind kind, std::vector<BindingBase>& bases) {
    // A script may quote several as one argument.
    std::vector<std::string> words;
    for (const std::string& value : given) std::ranges::move(split_arguments(value), std::back_inserter(words));
    Values values = words.empty() ? given : Values(words);
    const std::optional<Stage> stage = stage_named(values.front());
    if (stage) values = values.subspan(1);
    const bool names_sets = values.size() > 1;
    for (std::size_t index = 0; index < values.size(); index += 2) {
        BindingBase base{
            .kind = kind, .first_binding = parse_slot(values[index]), .stage = stage, .shifts_stated = true};
        if (names_sets && index + 1 == values.size())
            throw Failure("missing descriptor set after the last shift of bindings");
        if (names_sets) base.set = parse_slot(values[index + 1]);
        bases.push_back(base);
    }
}

void define_macro(Request& request, Value value) {
    const std::size_t equals = value.find('=');
    const Value replacement = equals == Value::npos ? Value() : value.substr(equals + 1);
    request.options.macros.push_back({std::string(value.substr(0, equals)), std::string(replacement)});
}

void undefine_macro(Request& request, Value value) {
    request.options.macros.push_back({std::string(value), std::nullopt});
}

void ignore_warnings(Request& request, Value /*value*/) { request.options.warnings = Warnings::Ignore; }

void use_hlsl_offsets(Request& request, Value /*value*/) { request.options.hlsl_offsets = true; }

void combine_samplers(Request& request, Value /*value*/) { request.options.combine_samplers = true; }

void show_limits(Request& request, Value /*value*/) { ask_for(request, Action::ShowLimits); }

void ask_for(Request& request, Action action) { request.action = std::max(request.action, action); }

void accept(Request& /*request*/, Value /*value*/) {}

void refuse_hlsl() { throw Failure("HLSL is not supported; this compiler reads GLSL only"); }

}  // namespace mspglsl::cli
