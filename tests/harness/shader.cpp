#include "harness/shader.h"

#include <stdexcept>

#include "harness/spirv_tools.h"
#include "harness/text.h"

namespace mspglsl::tests {
namespace {

bool consume(std::string& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.erase(0, prefix.size());
    return true;
}

Environment environment_named(std::string name) {
    if (name.starts_with("opengl")) return Environment::OpenGL4_5;
    if (!consume(name, "vulkan1.")) throw std::runtime_error("unknown environment " + name);
    return static_cast<Environment>(static_cast<int>(Environment::Vulkan1_0) + std::stoi(name));
}

Macro macro_definition(const std::string& text) {
    const std::size_t equals = text.find('=');
    return {text.substr(0, equals), equals == std::string::npos ? "" : text.substr(equals + 1)};
}

}  // namespace

void Shader::apply_flags(std::string_view flags) {
    std::vector<std::string> directories;
    for (std::string flag : split_words(flags)) {
        if (flag == "-g") {
            options.debug_info = DebugInfo::Source;
        } else if (flag == "-fauto-map-locations") {
            options.auto_map_locations = true;
        } else if (flag == "-fauto-bind-uniforms") {
            options.auto_bind_uniforms = true;
        } else if (consume(flag, "--preprocessor=")) {
            options.preprocessor = flag == "glslang" ? Preprocessor::Glslang : Preprocessor::Builtin;
        } else if (consume(flag, "--target-env=")) {
            options.environment = environment_named(flag);
        } else if (consume(flag, "--target-spv=spv1.")) {
            options.spirv_version = static_cast<SpirvVersion>(0x10000 + 0x100 * std::stoi(flag));
        } else if (consume(flag, "-fshader-stage=")) {
            stage = flag;
        } else if (consume(flag, "-std=")) {
            options.glsl_version = flag;
        } else if (consume(flag, "-D")) {
            options.macros.push_back(macro_definition(flag));
        } else if (consume(flag, "-U")) {
            options.macros.push_back({flag, std::nullopt});
        } else if (consume(flag, "-I")) {
            directories.push_back(name.substr(0, name.rfind('/') + 1) + flag);
        } else {
            throw std::runtime_error("the tests do not know the flag " + flag);
        }
    }
    options.includer = file_system_includer(directories);
}

Result compile_with_mspglsl(const Shader& shader) {
    // One compiler for all tests, so that they also show whatever leaks from one compile into the next.
    thread_local Compiler compiler;
    return compiler.compile({shader.name, shader.text, stage_named(shader.stage)}, shader.options);
}

Words build(const Shader& shader, CompileFunction compile) {
    const Result result = compile(shader);
    if (!result.success) {
        std::string message = compile == compile_with_peer ? "the peer refuses it" : "does not compile";
        for (const Diagnostic& diagnostic : result.diagnostics) message += "\n" + to_string(diagnostic);
        throw std::runtime_error(message);
    }
    validate(result.spirv, shader.options.environment);
    return result.spirv;
}

}  // namespace mspglsl::tests
