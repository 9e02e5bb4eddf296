#include "harness/base/text.h"
#include "harness/cases/case_runner.h"
#include "harness/fixtures/require.h"

namespace mspglsl::tests {

TEST_CASE("every file in tests/shaders does what it states", "[files]") {
    Report report;
    for (const std::string& path : shader_files(MSPGLSL_SOURCE_DIR "/tests/shaders")) {
        INFO(path);
        for (const ShaderCase& test : parse_cases(path, read_file(path))) {
            INFO(test.title());
            report.attempt(test.title(), [&] { run_case(test); });
        }
    }
    require_success(report);
}

}  // namespace mspglsl::tests
