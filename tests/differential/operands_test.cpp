// Most drivers for the extensions are out of reach, and operands in the wrong order are often valid. So each built-in
// function is held against the instruction that glslc makes of it.
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "builtins/rows/lookup.h"
#include "harness/base/text.h"
#include "harness/base/tools.h"
#include "harness/cases/shader_case.h"
#include "harness/fixtures/require.h"
#include "harness/generator/row_calls.h"
#include "harness/modules/data_flow.h"
#include "harness/modules/spirv_tools.h"

namespace mspglsl::tests {
namespace {

// The text of the cases that are compared with glslc's build, or run.
std::string hand_written_calls() {
    std::string text;
    for (const std::string& path : shader_files(MSPGLSL_SOURCE_DIR "/tests/shaders")) {
        for (const ShaderCase& test : parse_cases(path, read_file(path))) {
            if (!test.has("compare") && !test.has("run") && !test.has("pixel")) continue;
            for (const CaseStage& stage : test.stages) text += stage.text;
        }
    }
    return text;
}

// glslc's library does for a few calls, so a process of its own tries each first.
bool crashes_peer(const Shader& shader) {
    const pid_t child = fork();
    if (child == 0) {
        for (const int fault : {SIGSEGV, SIGABRT}) std::ignore = std::signal(fault, SIG_DFL);
        compile_with_peer(shader);
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return WIFSIGNALED(status);
}

bool is_valid(const Words& module, const Shader& shader) {
    Report report;
    report.attempt("", [&] { validate(module, shader.options.environment); });
    return report.passed == 1;
}

bool differs_on_purpose(const builtins::FunctionRow& row, const Shader& shader) {
    // glslc drops the bias, multiplies scalars that have no arithmetic, and takes the ballot apart word by word.
    return (row.name == "texture" && contains(shader.text, "samplerCubeArrayShadow")) ||
           (row.name == "dot" && contains(shader.text, "bfloat16_t")) || row.name == "ballotARB";
}

}  // namespace

TEST_CASE("each built-in function has the instruction and the operands of glslc's", "[operands]") {
    if (!has_current_tools()) {
        WARN("skipped: this glslc lacks most of the extensions");
        return;
    }
    const std::string hand_written = hand_written_calls();
    Report report;
    for (const builtins::FunctionRow& row : builtins::function_rows()) {
        // glslc makes no module with a function that is only for plain GLSL.
        if (row.availability.in_plain_glsl && row.availability.apis.empty()) continue;
        bool is_covered = false;
        for (const Shader& shader : calls_of(row)) {
            if (differs_on_purpose(row, shader) || crashes_peer(shader)) continue;
            const Result peers = compile_with_peer(shader);
            if (!peers.success) continue;
            is_covered = true;
            report.attempt(shader.text.substr(shader.text.rfind("enable\n") + 7), [&] {
                const Result ours = compile_with_mspglsl(shader);
                if (!ours.success) throw std::runtime_error(to_string(ours.diagnostics.front()));
                require_same_data_flow(ours.spirv, peers.spirv);
                if (is_valid(peers.spirv, shader)) validate(ours.spirv, shader.options.environment);
            });
        }
        if (!is_covered && !contains(hand_written, row.name))
            report.failures.push_back(std::string(row.name) + " needs a case with `// compare:` in tests/shaders");
    }
    require_success(report);
}

}  // namespace mspglsl::tests
