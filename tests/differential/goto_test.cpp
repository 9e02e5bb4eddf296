#include <fmt/core.h>

#include "harness/base/small_stack.h"
#include "harness/fixtures/require.h"
#include "harness/generator/goto_program.h"
#include "harness/modules/shader.h"

namespace mspglsl::tests {
namespace {

Shader goto_shader(const std::string& body) {
    return {"goto.comp",
            "#version 460\n#extension GL_MSP_goto : require\nlayout(binding = 0) buffer Output { uint o[]; };\n"
            "void main() {\nuint h = o[0];\n" +
                body + "\no[1] = h;\n}\n"};
}

// In `form`, {0} is the number of the label, {1} that of the label as far from the end, and {2} a scattered one.
Shader with_labels(const char* form, std::size_t count) {
    std::string body;
    for (std::size_t label = 0; label < count; ++label)
        body += fmt::format(fmt::runtime(form), label, count - 1 - label, (label * 7919 + 13) % count);
    return goto_shader(body);
}

}  // namespace

TEST_CASE("random programs with jumps compute what they do in C", "[goto]") {
    constexpr int count = 300;
    constexpr int optimized_count = 100;
    Report report;
    generator::compare_with_c({}, 1, count, report);
    generator::compare_with_c({.optimizes = true}, 1001, optimized_count, report);
    require_success(report);
    CHECK(report.passed == count + optimized_count);
}

TEST_CASE("the module grows in proportion to the number of labels", "[goto]") {
    const char* form =
        GENERATE("l{0}: h = h * 3u + 1u; if (h > {0}u) goto l{2};\n",
                 "l{0}: h = h * 3u + 1u; if (h > {0}u) goto l{1};\n", "l{0}: h = h * 3u + 1u; if (h > {0}u) goto l0;\n",
                 "uint v{0}; l{0}: v{0} += h; h ^= v{0}; if (h > {0}u) goto l{2};\n",
                 "while (h > {0}u) {{ h /= 3u; l{0}: if (h == 5u) goto l{2}; h--; }}\n",
                 "if (h == {0}u) {{ l{0}: h += 2u; goto l{2}; }} else\n");
    CAPTURE(form);
    // The validator needs minutes for the larger ones.
    const std::size_t words_per_label = build(with_labels(form, 100)).size() / 100;
    CHECK(words_per_label < 250);
    for (const std::size_t count : {1000U, 10000U}) {
        Result result;
        run_on_small_stack([&] { result = compile_with_mspglsl(with_labels(form, count)); });
        REQUIRE(result.success);
        CHECK(result.spirv.size() > count * words_per_label / 2);
        CHECK(result.spirv.size() < count * words_per_label * 3 / 2);
    }
}

TEST_CASE("jumps into and out of the deepest statements fit a small stack", "[goto]") {
    const auto nested = [](const char* form, int depth) {
        std::string body = "if (h == 1u) goto innermost;\n";
        for (int level = 0; level < depth; ++level) body += fmt::format(fmt::runtime(form), level);
        return goto_shader(body + "innermost: if (h++ == 2u) goto end;\nend: h++;");
    };
    Result result;
    run_on_small_stack([&] { result = compile_with_mspglsl(nested("while (h < 9u) l{}:\n", 240)); });
    CHECK(result.success);

    // Here each level needs a guard, a cycle, a second guard and its own construct.
    std::string opening = "if (h == 1u) goto innermost;\n";
    std::string closing;
    for (int level = 0; level < 120; ++level) {
        opening += fmt::format("if (h == 2u) goto end{0}; top{0}: if (h == 3u) goto last{0}; if (h > 4u) {{\n", level);
        closing.insert(0, fmt::format("}} last{0}: if (h++ == 5u) goto top{0}; end{0}:;\n", level));
    }
    run_on_small_stack([&] { result = compile_with_mspglsl(goto_shader(opening + "innermost: h++;\n" + closing)); });
    CHECK(result.success);
}

TEST_CASE("labels that no jump names leave the module as it is", "[goto]") {
    const Words plain = build(goto_shader("for (;h < 9u; ++h) switch (h) { case 1u: h++; case 2u: continue; }"));
    CHECK(plain ==
          build(goto_shader("a: for (;h < 9u; ++h) b: switch (h) { case 1u: c: h++; case 2u: continue; d: }")));
}

}  // namespace mspglsl::tests
