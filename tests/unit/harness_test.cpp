// The runner of shader files notices each kind of wrong expectation.
#include "harness/base/text.h"
#include "harness/cases/case_runner.h"
#include "harness/fixtures/require.h"

namespace mspglsl::tests {
namespace {

std::string failure_of(const std::string& path, const std::string& text) {
    Report report;
    report.attempt("", [&] {
        for (const ShaderCase& test : parse_cases(path, text)) run_case(test);
    });
    return report.failures.empty() ? "" : report.failures.front();
}

}  // namespace

TEST_CASE("a case fails when it states what is not so") {
    const char* const cases[][3] = {
        {"x.comp", "o[1] = i[7];  // run: 0 8", "wrong at word 1"},
        {"x.comp", "o[0] = floatBitsToUint(1.01);  // run: ~1.0", "wrong at word 0"},
        {"x.comp", "layout(constant_id = 0) const uint N = 1; @ o[0] = N;\n// run: 1\n// specialize: 0=2\n// run: 1",
         "got 2"},
        {"x.frag", "o.x = float(gl_FragCoord.y > 7.0);  // pixel: 0", "pixel 0 7 is 1"},
        {"x.frag", "// depth 1 2: 0.25", "depth 1 2 is 0.5"},
        {"x.comp", "// check: OpKill", "0 instructions match"},
        {"x.comp", "// check 2: OpEntryPoint", "1 instructions match"},
        {"x.comp", "// check-not: OpEntry*main", "1 instructions match"},
        {"x.comp", "o[0] = 1u;  // error: anything", "missing error"},
        {"x.comp", "\no[0] = nothing;", "unexpected x.comp:2:"},
        {"x.comp", "// error: nothing\no[0] = nothing;", "missing error"},
        {"x.comp", "o[0] = nothing;  // warning: nothing", "missing warning"},
        {"x.comp", "// flags: -fwrong", "-fwrong"},
        {"x.comp", "// run: 1\n// --- case", "can expect nothing"},
    };
    for (const auto& [path, text, complaint] : cases) {
        const std::string failure = failure_of(path, text);
        INFO(text << "\n" << failure);
        CHECK(contains(failure, complaint));
    }
}

}  // namespace mspglsl::tests
