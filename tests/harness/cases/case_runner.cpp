#include "harness/cases/case_runner.h"

#include <algorithm>

#include "harness/base/text.h"
#include "harness/base/tools.h"
#include "harness/cases/expectations.h"
#include "harness/modules/data_flow.h"
#include "harness/modules/spirv_tools.h"

namespace mspglsl::tests {
namespace {

// Covers the target, and feeds the fragment prelude.
constexpr const char* default_vertex_shader = R"(#version 450
layout(location = 0) out vec4 a;
layout(location = 1) out int i;
layout(location = 2) out int n;
layout(location = 3) out uint u;
layout(location = 4) out vec2 uv;
void main() {
    a = vec4(1, 2, 3, 4);
    i = 1;
    n = 3;
    u = 5u;
    uv = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 0.5, 1.0);
})";

bool is_output(const Directive& directive) {
    return directive.name == "run" || directive.name == "pixel" || directive.name == "depth";
}

bool is_specialization(const Directive& directive) { return directive.name == "specialize"; }

class CaseRunner {
public:
    CaseRunner(const ShaderCase& test, CompileFunction compile)
        : test_(test),
          compile_(compile),
          shaders_(shaders_of(test)),
          runs_(std::any_of(test.directives.begin(), test.directives.end(), is_output)) {}

    void run() const {
        const std::vector<Words> stated = check_diagnostics();
        if (stated.empty() || stated.front().empty()) return;
        if (test_.has("needs") && !has_current_tools()) throw Unsupported("needs " + test_.joined("needs"));
        if (test_.has("compare") && has_current_tools()) {
            const Result peers = compile_with_peer(shaders_.front());
            if (!peers.success) throw std::runtime_error("glslc refuses it: " + peers.diagnostics.front().message);
            require_same_data_flow(stated.front(), peers.spirv);
            if (!can_disassemble(peers.spirv)) return;
        }
        for (const Words& module : stated) validate(module, shaders_.front().options.environment);
        check_instructions(stated);
        if (runs_) run_pipeline(stated);

        run_variant("-g");
        // The scene tells a sampler that compares by its name.
        const auto needs_names = [](const Shader& shader) { return contains(shader.text, "shadow"); };
        run_variant(std::ranges::any_of(shaders_, needs_names) ? "-O -g" : "-O");
        if (!contains(test_.joined("flags"), "--target-")) {
            run_variant("--target-env=vulkan1.3");
            const bool takes_symbols = std::all_of(stated.begin(), stated.end(), can_validate_symbols);
            run_variant(takes_symbols ? "--target-env=vulkan1.3 -gVS" : "--target-env=vulkan1.3 -g");
            in_context("with -Os -gV: ",
                       [&] { std::ignore = build_with(takes_symbols ? "--target-env=vulkan1.3 -Os -gV" : "-Os"); });
        }
        if (runs_ && contains(test_.path, "/functions/")) run_variant("--keep-uncalled");
        if (runs_ && compile_ != compile_with_peer) compare_preprocessors(stated);
    }

private:
    // Returns the modules, or none if the case is meant to be refused.
    [[nodiscard]] std::vector<Words> check_diagnostics() const {
        std::vector<Words> modules;
        std::vector<Diagnostic> diagnostics;
        auto stage = test_.stages.begin();
        for (const Shader& shader : shaders_) {
            const Result result = compile_(shader);
            if (result.success) modules.push_back(result.spirv);
            for (Diagnostic diagnostic : result.diagnostics) {
                renumber(diagnostic, shader.name, stage->lines);
                for (std::size_t k = 0; k < shader.units.size(); ++k)
                    renumber(diagnostic, shader.units[k].name, stage[static_cast<std::ptrdiff_t>(k + 1)].lines);
                diagnostics.push_back(diagnostic);
            }
            stage += 1 + std::ssize(shader.units);
        }
        const bool refused = modules.size() < shaders_.size();
        const bool should_be_refused = test_.has("error") || test_.has("error-anywhere");
        if (compile_ != compile_with_peer || refused != should_be_refused) expect_diagnostics(test_, diagnostics);
        if (refused != should_be_refused) throw std::runtime_error("`success` contradicts the diagnostics");
        return refused ? std::vector<Words>() : modules;
    }

    // From the lines of the assembled shader to those of the file.
    void renumber(Diagnostic& diagnostic, const std::string& name, const Words& lines) const {
        if (diagnostic.file == name && diagnostic.line >= 1 && diagnostic.line <= lines.size()) {
            diagnostic.file = test_.path;
            diagnostic.line = lines[diagnostic.line - 1];
        }
        for (Diagnostic& note : diagnostic.notes) renumber(note, name, lines);
    }

    void check_instructions(const std::vector<Words>& modules) const {
        if (!test_.has("check") && !test_.has("check-not")) return;
        std::string disassembly;
        for (const Words& module : modules) disassembly += disassemble(module);
        expect_instructions(test_, disassembly);
    }

    [[nodiscard]] std::vector<Words> build_with(const std::string& flags) const {
        std::vector<Words> modules;
        for (Shader shader : shaders_) {
            shader.apply_flags(flags);
            modules.push_back(build(shader, compile_));
        }
        return modules;
    }

    void run_variant(const std::string& flags) const {
        in_context("with " + flags + ": ", [&] {
            const std::vector<Words> modules = build_with(flags);
            if (runs_) run_pipeline(modules);
        });
    }

    void compare_preprocessors([[maybe_unused]] const std::vector<Words>& stated) const {
#ifdef MSPGLSL_HAS_GLSLANG
        // Debug information holds columns, which glslang's preprocessor loses.
        const bool has_debug_info = shaders_.front().options.debug_info >= DebugInfo::Source;
        if (has_debug_info || contains(test_.joined("flags"), "--preprocessor=")) return;
        const std::string flags = "--preprocessor=glslang";
        in_context("with " + flags + ": ", [&] {
            if (build_with(flags) != stated) throw std::runtime_error("the module is another");
        });
#endif
    }

    void run_pipeline(const std::vector<Words>& stages) const {
        std::vector<Module> modules(stages.begin(), stages.end());
        if (modules.size() == 1 && modules[0].model() == spv::ExecutionModelFragment) {
            modules.emplace_back(build({"default.vert", default_vertex_shader}, compile_));
        }
        Scene scene = make_scene(modules, Data::Counting);
        for (const std::string& size : split_words(test_.joined("launch"))) scene.launch.push_back(parse_word(size));
        if (test_.has("samples")) scene.samples = parse_word(test_.joined("samples"));

        // Each `specialize` begins another launch, with the expectations that follow it.
        for (auto first = test_.directives.begin(); first != test_.directives.end();) {
            const auto last = std::find_if(first + 1, test_.directives.end(), is_specialization);
            scene.specialization.clear();
            for (const std::string& setting : split_words(is_specialization(*first) ? first->text : "")) {
                const std::vector<std::string> sides = split(setting, "=");
                scene.specialization[parse_word(sides.at(0))] = parse_word(sides.at(1));
            }
            if (std::any_of(first, last, is_output)) expect_outputs({first, last}, execute(modules, scene));
            first = last;
        }
    }

    const ShaderCase& test_;
    CompileFunction compile_;
    std::vector<Shader> shaders_;
    bool runs_;
};

}  // namespace

std::vector<Shader> shaders_of(const ShaderCase& test) {
    std::vector<Shader> shaders;
    for (const CaseStage& stage : test.stages) {
        if (stage.stage == "unit") {
            std::vector<IncludedFile>& units = shaders.back().units;
            units.push_back({std::to_string(units.size()) + '/' + test.path, stage.text});
            continue;
        }
        shaders.push_back({test.path, stage.text, stage_named(stage.stage)});
        shaders.back().apply_flags(test.joined("flags"));
    }
    return shaders;
}

void run_case(const ShaderCase& test, CompileFunction compile) { CaseRunner(test, compile).run(); }

}  // namespace mspglsl::tests
