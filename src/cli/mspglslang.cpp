// mspglslang: the compiler behind glslangValidator's command line.
#include <algorithm>

#include "cli/dialect.h"
#include "cli/flag_values.h"

namespace mspglsl::cli::glslang {
namespace {

constexpr int compile_error_status = 2;

/// Leaves the version of Vulkan to --target-env, whichever comes first.
void target_vulkan(Request& request, Value /*value*/) { request.module_per_input = true; }

void target_opengl(Request& request, Value /*value*/) {
    request.module_per_input = true;
    request.options.environment = Environment::OpenGL4_5;
}

void choose_target(Request& request, Value value) {
    if (value.starts_with("spirv")) {
        request.options.spirv_version = parse_spirv_version(value, "spirv");
    } else {
        request.options.environment = parse_environment(value);
        request.module_per_input = true;
    }
}

void choose_client(Request& request, Value value) {
    using Apply = decltype(Flag::apply);
    choose<Apply>(value, "client", {{"vulkan100", target_vulkan}, {"opengl100", target_opengl}})(request, value);
}

void name_variable(Request& request, Value value) {
    constexpr Value digits = "0123456789";
    constexpr Value characters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
    if (value.find_first_not_of(characters) != Value::npos || value.find_first_of(digits) == 0) {
        throw Failure("the variable name '" + std::string(value) + "' is not a C identifier");
    }
    request.variable_name = value;
    request.format = Format::Header;
}

void name_entry_point(Request& request, Value value) { request.options.entry_point = value; }

void check_source_entry_point(Request& /*request*/, Value value) {
    if (value != "main") throw Failure("the entry point of GLSL source is always 'main'");
}

void map_locations(Request& request, Value /*value*/) { request.options.auto_map_locations = true; }

void map_bindings(Request& request, Value /*value*/) { request.options.auto_bind_uniforms = true; }

// clang-format off
constexpr Flag flags[] = {
    {"-V", Form::Switch, "", "Make SPIR-V for Vulkan; without a target, only check", target_vulkan},
    {"-V100", Form::Switch, "", "", target_vulkan},
    {"-G", Form::Switch, "", "Make SPIR-V for OpenGL", target_opengl},
    {"-G100", Form::Switch, "", "", target_opengl},
    {"--client", Form::Separate, "API", "", choose_client},
    {"--target-env", Form::Separate, "TARGET", "vulkan1.0 to vulkan1.4, opengl, or spirv1.0 to spirv1.6",
     choose_target},
    {"-S", Form::Separate, "STAGE", "The stage of all inputs: vert, tesc, tese, geom, frag, comp",
     [](Request& request, Value value) { request.stage = parse_stage(value); }},
    {"--stdin", Form::Switch, "", "Read the shader from standard input",
     [](Request& request, Value) { request.inputs.push_back({std::string(standard_stream)}); }},
    {"--glsl-version", Form::Separate, "VERSION", "Stand in for #version: 450, 310es",
     [](Request& request, Value value) { request.options.glsl_version = value; }},
    {"--aml", Form::Switch, "", "Number the inputs and outputs that have no location", map_locations},
    {"--auto-map-locations", Form::Switch, "", "", map_locations},
    {"--amb", Form::Switch, "", "Number the resources that have no binding", map_bindings},
    {"--auto-map-bindings", Form::Switch, "", "", map_bindings},
    {"-e", Form::Separate, "NAME", "The module's name for main", name_entry_point},
    {"--entry-point", Form::Separate, "NAME", "", name_entry_point},
    {"--source-entrypoint", Form::Separate, "main", "", check_source_entry_point},
    {"--sep", Form::Separate, "main", "", check_source_entry_point},
    {"--invert-y", Form::Switch, "", "Negate the y of gl_Position",
     [](Request& request, Value) { request.options.invert_y = true; }},
    {"--nan-clamp", Form::Switch, "", "Make min, max and clamp prefer a number to a NaN",
     [](Request& request, Value) { request.options.nan_clamp = true; }},
    {"--vn", Form::Separate, "NAME", "Write a C header that defines the array NAME", name_variable},
    {"--variable-name", Form::Separate, "NAME", "", name_variable},
    {"-x", Form::Switch, "", "Write the words as hexadecimal text",
     [](Request& request, Value) { request.format = request.format.value_or(Format::CommentedNumbers); }},
    {"-H", Form::Switch, "", "Like -V, and print SPIR-V assembly",
     [](Request& request, Value) { request.module_per_input = request.print_assembly = true; }},
    {"--depfile", Form::Separate, "FILE", "Write the dependencies to FILE, as a Make rule",
     [](Request& request, Value value) { request.depfile.path = value; }},
    {"-Od", Form::Switch, "", "Do not optimize (the default)",
     [](Request& request, Value) { request.optimization = Optimization::None; }},
    {"--quiet", Form::Switch, "", "Do not print the names of the inputs",
     [](Request& request, Value) { request.echo_input = false; }},
    {"-s", Form::Switch, "", "Print neither names nor diagnostics",
     [](Request& request, Value) { request.silent = true; }},
    {"-v", Form::Switch, "", "", [](Request& request, Value) { ask_for(request, Action::ShowVersion); }},
    {"-D", Form::Switch, "", "", [](Request&, Value) { refuse_hlsl(); }},
    {"-l", Form::Switch, "", "", accept},  // each input is a whole stage, and is checked as one
    {"-t", Form::Switch, "", "", accept},  // several inputs use all cores
};
// clang-format on

void settle(Request& request) {
    if (request.action != Action::Compile || request.module_per_input) return;
    if (!request.output.empty()) throw Failure("no SPIR-V was asked for; add -V or -G");
    // Without a target, a shader is checked as GLSL for OpenGL, which leaves locations and bindings to the driver.
    request.action = Action::Check;
    request.options.environment = Environment::OpenGL4_5;
    request.options.auto_map_locations = request.options.auto_bind_uniforms = true;
}

Job plan(const Request& request, const Input& input) {
    Job job{.input = {input.path, request.stage}, .output = request.output};
    if (request.action == Action::Compile) job.depfile = request.depfile.path;
    if (request.action == Action::Preprocess && job.output.empty()) job.output = standard_stream;
    return job;
}

bool is_error(const Diagnostic& diagnostic) { return diagnostic.severity == Severity::Error; }

std::string word_diagnostics(const std::vector<Diagnostic>& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        text += (is_error(diagnostic) ? "ERROR: " : "WARNING: ") + diagnostic.file;
        if (diagnostic.line != 0) text += ':' + std::to_string(diagnostic.line);
        text += ": " + diagnostic.message + '\n';
    }
    if (const auto errors = std::ranges::count_if(diagnostics, is_error); errors != 0) {
        text += "ERROR: " + std::to_string(errors) + " compilation errors.  No code generated.\n";
    }
    return text;
}

Report report(const Job& job, const Outcome& outcome) {
    Report worded{.exit_status = outcome.compile_failed ? compile_error_status : 0};
    if (job.request->silent) return worded;
    std::string& stream = job.request->action == Action::Check ? worded.standard_output : worded.standard_error;
    const bool compiles = job.request->action == Action::Compile;
    if (job.request->echo_input && (compiles || !outcome.diagnostics.empty())) stream = job.input.name() + '\n';
    stream += word_diagnostics(outcome.diagnostics);
    if (compiles && outcome.compile_failed) {
        worded.standard_output = "SPIR-V is not generated for failed compile or link\n";
    }
    return worded;
}

// Build scripts compare what follows the last colon with the release of glslang that they need.
constexpr Dialect dialect{.program = "mspglslang",
                          .version = "mspglslang " MSPGLSL_VERSION ", with the flags of Glslang Version: 11:16.6.0",
                          .help_exit_status = 1,
                          .flags = flags,
                          .settle = settle,
                          .plan = plan,
                          .report = report,
                          .summarize = [](const Tally&) { return std::string(); }};

}  // namespace
}  // namespace mspglsl::cli::glslang

int main(int argc, char** argv) { return mspglsl::cli::run_program(mspglsl::cli::glslang::dialect, argc, argv); }
