#include "cli/jobs/job_runner.h"

#include <new>

#include "assembly/assembly.h"
#include "cli/flags/flag_values.h"
#include "cli/formats/depfile.h"
#include "cli/formats/module_text.h"
#include "cli/formats/prefix_map.h"
#include "cli/formats/reflection_dump.h"
#include "cli/formats/reflection_file.h"
#include "cli/formats/suggestions.h"
#include "cli/system/dependencies.h"
#include "cli/system/files.h"

namespace mspglsl::cli {
namespace {

using Module = std::vector<std::uint32_t>;

class JobRunner {
public:
    JobRunner(const Job& job, Outcome& outcome) : job_(job), request_(*job.request), outcome_(outcome) {}

    void run(Compiler& compiler) {
        result_ = translate(compiler);
        outcome_.diagnostics = std::move(result_.diagnostics);
        outcome_.compile_failed = !result_.success;

        if (result_.stage_modules.empty()) result_.stage_modules.push_back(std::move(result_.spirv));

        // The depfile comes first: a build that is stopped between the two must not find a new module beside an old
        // rule.
        if (!job_.depfile.empty() && (result_.success || job_.depfile_on_failure)) add_output(job_.depfile, rules());
        if (!result_.success) return;
        if (request_.options.reflect) {
            if (!result_.reflection) throw Failure("reflection needs GLSL, not SPIR-V assembly");
            if (request_.print_reflection)
                outcome_.standard_output += reflection_dump(*result_.reflection, request_.dump);
            if (!request_.reflection_path.empty())
                add_output(request_.reflection_path, reflection_file(*result_.reflection));
        }
        if (request_.action == Action::Preprocess) add_output(job_.output, std::move(result_.preprocessed));
        if (request_.action != Action::Compile) return;
        for (const Module& module : result_.stage_modules) add_output(output_for(module), finish(module));
    }

private:
    Result translate(Compiler& compiler) const {
        PrefixMap map(request_.prefix_rules);
        // The sources are views of these, which therefore must not move.
        std::vector<std::string> strings;
        strings.reserve(2 * job_.inputs().size());
        std::vector<Source> sources;
        for (const Input& input : job_.inputs()) {
            if (input.path.ends_with(".hlsl")) refuse_hlsl();
            sources.push_back({strings.emplace_back(map.disguise(input.name())),
                               strings.emplace_back(is_assembly() ? read_text(input.path) : read_source(input.path)),
                               input.stage});
        }
        if (request_.prefix_rules.empty()) return translate(compiler, sources, request_.options);

        Options options = request_.options;
        options.includer = map.disguising(request_.options.includer);
        Result result = translate(compiler, sources, options);
        map.restore_names(result);
        return result;
    }

    Result translate(Compiler& compiler, const std::vector<Source>& sources, const Options& options) const {
        if (options.preprocessor == Preprocessor::Glslang) initialize_dependencies();
        if (request_.action == Action::Preprocess || request_.action == Action::ListDependencies) {
            return compiler.preprocess(sources.front(), options);
        }
        if (is_assembly()) {
            initialize_dependencies();
            return assembly::assemble(sources.front(), options);
        }
        const auto compile = [&](const Options& chosen) {
            return request_.checks_headers ? compiler.check(sources, chosen)
                                           : compiler.compile_program(sources, chosen);
        };
        return request_.forgives_omissions ? with_omissions_supplied(compile, options) : compile(options);
    }

    [[nodiscard]] std::string text_of(const Module& module) const {
        initialize_dependencies();
        assembly::Disassembly disassembly = assembly::disassemble(module, job_.input.name());
        if (!disassembly.failure.empty()) throw Failure(disassembly.failure);
        return std::move(disassembly.text);
    }

    [[nodiscard]] bool is_assembly() const { return job_.inputs().size() == 1 && job_.input.path.ends_with(".spvasm"); }

    std::string finish(const Module& module) {
        if (request_.print_assembly) outcome_.standard_output += text_of(module);
        if (request_.assembly) return text_of(module);
        return format_module(module, request_.format.value_or(Format::Binary), request_.variable_name);
    }

    [[nodiscard]] std::string output_for(const Module& module) const {
        return job_.output.empty() ? std::string(stage_suffix(module)) + ".spv" : job_.output;
    }

    [[nodiscard]] std::string rules() const {
        if (!job_.output.empty()) return rule(job_.output);
        std::string text;
        for (const Module& module : result_.stage_modules) text += rule(output_for(module));
        return text;
    }

    [[nodiscard]] std::string rule(const std::string& output) const {
        const std::string target = job_.depfile_target.empty() ? escape_for_make(output) : job_.depfile_target;
        std::vector<std::string> sources;
        for (const Input& input : job_.inputs()) {
            if (input.path != standard_stream) sources.push_back(input.path);
        }
        return dependency_rule(target, sources, result_.included_files, request_.depfile.phony_targets);
    }

    void add_output(const std::string& path, std::string bytes) {
        if (path == standard_stream) {
            outcome_.standard_output += bytes;
        } else {
            outcome_.files.push_back({path, std::move(bytes)});
        }
    }

    const Job& job_;
    const Request& request_;
    Outcome& outcome_;
    Result result_;
};

}  // namespace

Outcome run_job(const Job& job, Compiler& compiler) {
    Outcome outcome{.failure = job.refusal};
    if (!job.refusal.empty()) return outcome;
    try {
        JobRunner(job, outcome).run(compiler);
    } catch (const Failure& failure) {
        outcome.failure = failure.what();
    } catch (const std::bad_alloc&) {
        outcome.failure = "out of memory on '" + job.input.name() + "'";
    }
    if (!outcome.failure.empty()) {
        outcome.files.clear();
        for (const Input& input : job.inputs()) count_as_input(input.path);
    }
    return outcome;
}

}  // namespace mspglsl::cli
