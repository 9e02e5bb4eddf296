#include "harness/modules/shader.h"

#include <stdexcept>

#include "cli/dialect.h"
#include "harness/base/report.h"
#include "harness/modules/spirv_tools.h"

namespace mspglsl::tests {

void Shader::apply_flags(std::string_view flags) {
    cli::Request request;
    request.options = options;
    cli::parse_arguments(cli::split_arguments(flags), cli::glslc::dialect.flags, request);
    options = request.options;
    if (request.stage) stage = request.stage;
    for (std::string& directory : request.include_directories) directory.insert(0, name, 0, name.rfind('/') + 1);
    if (!options.includer) options.includer = file_system_includer(request.include_directories);
}

Result compile_with_mspglsl(const Shader& shader) {
    // One compiler for all tests, so that they also show whatever leaks from one compile into the next.
    thread_local Compiler compiler;
    std::vector<Source> sources{{shader.name, shader.text, shader.stage}};
    for (const IncludedFile& unit : shader.units) sources.push_back({unit.name, unit.text, shader.stage});
    return compiler.compile_program(sources, shader.options);
}

Words build(const Shader& shader, CompileFunction compile) {
    const std::string whose = compile == compile_with_peer ? "glslc's build " : "";
    const Result result = compile(shader);
    if (!result.success) {
        std::string message = whose + "does not compile";
        for (const Diagnostic& diagnostic : result.diagnostics) message += "\n" + to_string(diagnostic);
        throw std::runtime_error(message);
    }
    if (shader.options.environment == Environment::PlainGlsl) return {};
    in_context(whose, [&] { validate(result.spirv, shader.options.environment); });
    return result.spirv;
}

}  // namespace mspglsl::tests
