#include "lsp/project/build_flags.h"

#include <algorithm>

#include "cli/dialect.h"
#include "cli/planner.h"
#include "cli/system/files.h"
#include "lsp/text/uri.h"

namespace mspglsl::lsp {
namespace {

BuildFlags flags_of(const cli::Request& request, std::optional<Stage> stage) {
    BuildFlags flags{stage, request.options, {}, request.links_inputs && request.inputs.size() > 1};
    flags.options.preprocessor = Preprocessor::Builtin;
    flags.options.reflect = false;
    for (const std::string& directory : request.include_directories)
        flags.include_directories.push_back(cli::absolute_path(directory));
    return flags;
}

}  // namespace

Build read_build(const Settings& settings) {
    Build build;
    cli::Request request;
    request.options.extra_warnings = ExtraWarnings::all();
    build.common.options = request.options;
    try {
        cli::parse_arguments(settings.flags, cli::glslc::dialect.flags, request);
        build.common = flags_of(request, request.stage);
        build.common.lacks_target = std::ranges::none_of(
            settings.flags, [](const std::string& flag) { return flag.starts_with("--target-") || flag == "-R"; });
        if (!cli::status_of(settings.batch_file)) return build;
        request.batch_file = settings.batch_file;
        for (const cli::Job& job : cli::plan_jobs(cli::glslc::dialect, request)) {
            if (!job.refusal.empty()) {
                build.problems.push_back(job.refusal);
                continue;
            }
            for (const cli::Input& input : job.inputs())
                build.listed.try_emplace(normal_path(cli::absolute_path(input.path)),
                                         flags_of(*job.request, input.stage));
        }
    } catch (const cli::Failure& failure) {
        build.problems.emplace_back(failure.what());
    }
    return build;
}

}  // namespace mspglsl::lsp
