// Runs single files or cases of tests/shaders, for work on one of them.
#include <fmt/core.h>

#include <cstdio>

#include "harness/base/text.h"
#include "harness/cases/case_runner.h"
#include "harness/modules/spirv_tools.h"

namespace mspglsl::tests {
namespace {

constexpr const char* usage = R"(usage: shader_test [--peer] [--show] [--verbose] FILE[:LINE]|FOLDER...
  :LINE      only the case that holds this line
  --peer     compile with libshaderc, to check the test itself
  --show     print each shader as it is compiled, and its module
  --verbose  name each case before it runs, to find one that crashes
)";

struct Settings {
    CompileFunction compile = compile_with_mspglsl;
    bool show = false;
    bool verbose = false;
};

void show(const ShaderCase& test, CompileFunction compile) {
    for (const Shader& shader : shaders_of(test)) {
        const Result result = compile(shader);
        fmt::print("{}\n\n{}\n", shader.text, result.success ? disassemble(result.spirv) : "");
    }
}

void run_file(const std::string& path, unsigned long line, const Settings& settings, Report& report) {
    std::vector<ShaderCase> cases;
    Report reading;
    reading.attempt(path, [&] { cases = parse_cases(path, read_file(path)); });
    report.failures.insert(report.failures.end(), reading.failures.begin(), reading.failures.end());

    for (std::size_t k = 0; k < cases.size(); ++k) {
        const bool holds_line = cases[k].line <= line && (k + 1 == cases.size() || line < cases[k + 1].line);
        if (line != 0 && !holds_line) continue;
        if (settings.verbose) fmt::print(stderr, "{}\n", cases[k].title());
        report.attempt(cases[k].title(), [&] {
            if (settings.show) show(cases[k], settings.compile);
            run_case(cases[k], settings.compile);
        });
    }
}

int run(const std::vector<std::string>& arguments) {
    Settings settings;
    std::vector<std::string> paths;
    for (const std::string& argument : arguments) {
        if (argument == "--peer") {
            settings.compile = compile_with_peer;
        } else if (argument == "--show") {
            settings.show = true;
        } else if (argument == "--verbose") {
            settings.verbose = true;
        } else {
            paths.push_back(argument);
        }
    }
    if (paths.empty() || paths.front().starts_with('-')) {
        std::fputs(usage, stderr);
        return 2;
    }

    Report report;
    for (const std::string& path : paths) {
        const std::vector<std::string> parts = split(path, ":");
        const unsigned long line = parts.size() > 1 ? std::strtoul(parts[1].c_str(), nullptr, 10) : 0;
        for (const std::string& file : shader_files(parts[0])) run_file(file, line, settings, report);
    }
    return report.print();
}

}  // namespace
}  // namespace mspglsl::tests

int main(int count, char** arguments) { return mspglsl::tests::run({arguments + 1, arguments + count}); }
