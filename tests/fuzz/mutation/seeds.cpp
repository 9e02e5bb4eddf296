#include "fuzz/mutation/seeds.h"

#include "harness/base/text.h"
#include "harness/cases/case_runner.h"

namespace mspglsl::tests::fuzz {
namespace {

Part self_contained(const Shader& shader, const std::string& suffix, std::string_view flags) {
    Part part{shader.text, {}};
    if (contains(shader.text, "#include") || !shader.options.macros.empty()) {
        const Result expanded = Compiler().preprocess({shader.name, shader.text, shader.stage}, shader.options);
        if (expanded.success) part.text = expanded.preprocessed;
    }
    part.set_flag("-fshader-stage=" + suffix);
    for (const std::string& flag : split_words(flags)) part.set_flag(flag);
    return part;
}

void add_cases(const std::string& path, std::vector<Input>& seeds) {
    for (const ShaderCase& test : parse_cases(path, read_file(path))) {
        // Filling the limit on code takes as long as a thousand other inputs.
        if (contains(test.joined("error"), "words of code")) continue;
        const std::vector<Shader> shaders = shaders_of(test);
        Input program;
        for (size_t k = 0; k < shaders.size(); ++k) {
            const std::string& stage = test.stages[k].stage;
            program.push_back(
                self_contained(shaders[k], stage.empty() ? suffix_of(path) : stage, test.joined("flags")));
            seeds.push_back({program.back()});
        }
        if (program.size() > 1) seeds.push_back(program);
    }
}

void add_shaders(const std::string& folder, std::string_view flags, std::vector<Input>& seeds) {
    for (const std::string& path : shader_files(folder)) {
        Shader shader{path, read_file(path)};
        shader.apply_flags(flags);
        seeds.push_back({self_contained(shader, suffix_of(path), flags)});
    }
}

}  // namespace

std::vector<Input> load_seeds(const std::vector<std::string>& folders) {
    std::vector<Input> seeds;
    for (const std::string& folder : folders) {
        add_shaders(folder, "--target-env=vulkan1.3 -fauto-map-locations -fauto-bind-uniforms", seeds);
    }
    if (!folders.empty()) return seeds;
    add_shaders(MSPGLSL_SOURCE_DIR "/shaders", "--target-env=vulkan1.3 -Iinclude", seeds);
    for (const std::string& path : shader_files(MSPGLSL_SOURCE_DIR "/tests/shaders")) add_cases(path, seeds);
    return seeds;
}

}  // namespace mspglsl::tests::fuzz
