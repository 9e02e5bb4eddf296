#include "cli/flag_values.h"

#include <algorithm>
#include <charconv>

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
                                {"opengl4.5", Environment::OpenGL4_5}});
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

unsigned parse_number(Value value) {
    unsigned number = 0;
    const char* const end = value.data() + value.size();
    const auto [stop, error] = std::from_chars(value.data(), end, number);
    if (error != std::errc() || stop != end) throw Failure("invalid number '" + std::string(value) + "'");
    return number;
}

BindingBase parse_binding_base(Value value, ResourceKind kind) {
    const std::size_t space = value.find(' ');
    if (space == Value::npos) return {kind, parse_number(value)};
    return {kind, parse_number(value.substr(space + 1)), parse_stage(value.substr(0, space))};
}

void ask_for(Request& request, Action action) { request.action = std::max(request.action, action); }

void accept(Request& /*request*/, Value /*value*/) {}

void refuse_hlsl() { throw Failure("HLSL is not supported; this compiler reads GLSL only"); }

}  // namespace mspglsl::cli
