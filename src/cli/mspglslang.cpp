// mspglslang: the compiler behind glslangValidator's command line.
#include <algorithm>

#include "cli/dialect.h"
#include "cli/flags/flag_values.h"
#include "cli/flags/limits.h"
#include "cli/system/files.h"

namespace mspglsl::cli::glslang {
namespace {

constexpr int compile_error_status = 2;
constexpr int link_error_status = 3;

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
    choose<ValueHandler>(value, "client", {{"vulkan100", target_vulkan}, {"opengl100", target_opengl}})(request, value);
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

void invert_y(Request& request, Value /*value*/) { request.options.invert_y = true; }

void add_preamble(Request& request, Value value) { request.options.preamble += std::string(value) + '\n'; }

void choose_default_set(Request& request, Value value) { request.options.default_set = parse_slot(value); }

template <ResourceKind Kind>
constexpr Flag shift(std::string_view name, std::string_view help = {}) {
    return {name, Form::StageAndNumbers, "[STAGE] N [SET]", help, add_binding_base<Kind>};
}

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
    {"--auto-map-binding", Form::Switch, "", "", map_bindings},
    shift<ResourceKind::UniformBuffer>("--sub", "Add N to the bindings of uniform blocks"),
    shift<ResourceKind::UniformBuffer>("--scb"),
    shift<ResourceKind::UniformBuffer>("--shift-UBO-binding"),
    shift<ResourceKind::UniformBuffer>("--shift-ubo-binding"),
    shift<ResourceKind::UniformBuffer>("--shift-ubo-bindings"),
    shift<ResourceKind::UniformBuffer>("--shift-cbuffer-binding"),
    shift<ResourceKind::UniformBuffer>("--shift-cbuffer-bindings"),
    shift<ResourceKind::StorageBuffer>("--sbb", "The same for buffer blocks"),
    shift<ResourceKind::StorageBuffer>("--shift-ssbo-binding"),
    shift<ResourceKind::StorageBuffer>("--shift-ssbo-bindings"),
    shift<ResourceKind::Image>("--sib", "For images"),
    shift<ResourceKind::Image>("--shift-image-binding"),
    shift<ResourceKind::Image>("--shift-image-bindings"),
    shift<ResourceKind::Texture>("--stb", "For separate textures"),
    shift<ResourceKind::Texture>("--shift-texture-binding"),
    shift<ResourceKind::Texture>("--shift-texture-bindings"),
    shift<ResourceKind::Sampler>("--ssb", "For separate samplers"),
    shift<ResourceKind::Sampler>("--shift-sampler-binding"),
    shift<ResourceKind::Sampler>("--shift-sampler-bindings"),
    shift<ResourceKind::CombinedSampler>("--scsb", "For combined samplers"),
    shift<ResourceKind::CombinedSampler>("--shift-combined-sampler-binding"),
    shift<ResourceKind::CombinedSampler>("--shift-combined-sampler-bindings"),
    shift<ResourceKind::AccelerationStructure>("--sab", "For acceleration structures"),
    shift<ResourceKind::AccelerationStructure>("--shift-as-binding"),
    shift<ResourceKind::AccelerationStructure>("--shift-as-bindings"),
    {"--rsb", Form::Separate, "SET", "The descriptor set of the resources that state none", choose_default_set},
    {"--resource-set-binding", Form::Separate, "SET", "", choose_default_set},
    {"--resource-set-bindings", Form::Separate, "SET", "", choose_default_set},
    {"--hlsl-offsets", Form::Switch, "", "Pack the members of blocks as HLSL does", use_hlsl_offsets},
    {"--auto-sampled-textures", Form::Switch, "", "Bind each texture with its sampler, and no samplers",
     combine_samplers},
    {"-P", Form::Joined, "TEXT", "Read TEXT after the #version line", add_preamble},
    {"--P", Form::Separate, "TEXT", "", add_preamble},
    {"--preamble-text", Form::Separate, "TEXT", "", add_preamble},
    {"--D", Form::Separate, "NAME", "", define_macro},
    {"--define-macro", Form::Separate, "NAME", "", define_macro},
    {"--U", Form::Separate, "NAME", "", undefine_macro},
    {"--undef-macro", Form::Separate, "NAME", "", undefine_macro},
    {"-e", Form::Separate, "NAME", "The module's name for main", name_entry_point},
    {"--entry-point", Form::Separate, "NAME", "", name_entry_point},
    {"--source-entrypoint", Form::Separate, "main", "", check_source_entry_point},
    {"--sep", Form::Separate, "main", "", check_source_entry_point},
    {"--invert-y", Form::Switch, "", "Negate the y of gl_Position", invert_y},
    {"--iy", Form::Switch, "", "", invert_y},
    {"--nan-clamp", Form::Switch, "", "Make min, max and clamp prefer a number to a NaN",
     [](Request& request, Value) { request.options.nan_clamp = true; }},
    {"--discard-is-terminate", Form::Switch, "", "Make discard end the invocation from SPIR-V 1.6 on too",
     [](Request& request, Value) { request.options.discard_is_terminate = true; }},
    {"--vn", Form::Separate, "NAME", "Write a C header that defines the array NAME", name_variable},
    {"--variable-name", Form::Separate, "NAME", "", name_variable},
    {"-x", Form::Switch, "", "Write the words as hexadecimal text",
     [](Request& request, Value) { request.format = request.format.value_or(Format::CommentedNumbers); }},
    {"-H", Form::Switch, "", "Like -V, and print SPIR-V assembly",
     [](Request& request, Value) { request.module_per_input = request.print_assembly = true; }},
    {"--spirv-dis", Form::Switch, "", "", [](Request& request, Value) { request.print_assembly = true; }},
    {"-l", Form::Switch, "", "Check the inputs as one program; a target implies it",
     [](Request& request, Value) { request.links_inputs = true; }},
    {"-q", Form::Switch, "", "Print the program's uniforms, blocks, inputs and outputs",
     [](Request& request, Value) { request.print_reflection = request.options.reflect = true; }},
    {"-c", Form::Switch, "", "List the limits, which an input that ends in .conf can set", show_limits},
    {"-O", Form::Switch, "", "Optimize for speed: inline, unroll, fold and drop what is unused",
     [](Request& request, Value) { request.options.optimization = Optimization::Speed; }},
    {"--depfile", Form::Separate, "FILE", "Write the dependencies to FILE, as a Make rule",
     [](Request& request, Value value) { request.depfile.path = value; }},
    {"-Od", Form::Switch, "", "Keep every local as a named variable",
     [](Request& request, Value) { request.options.optimization = Optimization::KeepLocals; }},
    {"--quiet", Form::Switch, "", "Do not print the names of the inputs",
     [](Request& request, Value) { request.echo_input = false; }},
    {"-s", Form::Switch, "", "Print neither names nor diagnostics",
     [](Request& request, Value) { request.silent = true; }},
    {"-v", Form::Switch, "", "", [](Request& request, Value) { ask_for(request, Action::ShowVersion); }},
    {"-D", Form::Switch, "", "", [](Request&, Value) { refuse_hlsl(); }},
    {"--suppress-warnings", Form::Switch, "", "", ignore_warnings},
    {"--error-column", Form::Switch, "", "Give the column of each diagnostic too",
     [](Request& request, Value) { request.show_columns = true; }},
    // What we do anyway: use all cores, go on after an error, word it well, emit valid modules, list whole blocks.
    {"-t", Form::Switch, "", "", accept},
    {"-C", Form::Switch, "", "", accept},
    {"--enhanced-msgs", Form::Switch, "", "", accept},
    {"--spirv-val", Form::Switch, "", "", accept},
    {"--reflect-all-block-variables", Form::Switch, "", "", accept},
    // These concern HLSL input alone.
    {"--suavb", Form::StageAndNumbers, "", "", accept},
    {"--shift-uav-binding", Form::StageAndNumbers, "", "", accept},
    {"--shift-uav-bindings", Form::StageAndNumbers, "", "", accept},
    {"--hlsl-iomap", Form::Switch, "", "", accept},
    {"-fhlsl_functionality1", Form::Switch, "", "", accept},
};
// clang-format on

/// An input that ends in ".conf" is no shader, but a list of limits.
void read_configurations(Request& request) {
    const auto is_configuration = [](const Input& input) { return input.path.ends_with(".conf"); };
    for (const Input& input : request.inputs) {
        if (is_configuration(input)) parse_limits(read_text(input.path), request.options.limits);
    }
    std::erase_if(request.inputs, is_configuration);
    if (request.inputs.empty()) throw Failure("no input files");
}

void settle(Request& request) {
    read_configurations(request);
    request.options.include_search = IncludeSearch::Glslang;
    for (std::string& directory : request.include_directories) std::ranges::replace(directory, '\\', '/');
    for (Input& input : request.inputs) input.stage = request.stage;
    request.links_inputs = request.action == Action::Compile && (request.links_inputs || request.module_per_input);
    request.options.module_per_stage = request.links_inputs && request.inputs.size() > 1;
    if (request.print_reflection && !request.links_inputs) throw Failure("-q describes a program: add -l, -V or -G");
    if (request.action != Action::Compile || request.module_per_input) return;
    if (!request.output.empty()) throw Failure("no SPIR-V was asked for; add -V or -G");
    // Without a target, a shader is checked as GLSL for OpenGL, which leaves locations and bindings to the driver.
    request.action = Action::Check;
    request.options.environment = Environment::OpenGL4_5;
    request.options.auto_map_locations = request.options.auto_bind_uniforms = true;
}

Job plan(const Request& request, const Input& input) {
    Job job{.input = input, .output = request.output};
    if (request.action == Action::Compile) job.depfile = request.depfile.path;
    if (request.action == Action::Preprocess && job.output.empty()) job.output = standard_stream;
    return job;
}

bool is_error(const Diagnostic& diagnostic) { return diagnostic.severity == Severity::Error; }

bool is_compile_error(const Diagnostic& diagnostic) { return is_error(diagnostic) && !diagnostic.is_link_error; }

std::string word_diagnostics(const std::vector<Diagnostic>& diagnostics, bool show_columns) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        text += (is_error(diagnostic) ? "ERROR: " : "WARNING: ") + diagnostic.file;
        if (diagnostic.line != 0) text += ':' + std::to_string(diagnostic.line);
        if (diagnostic.column != 0 && show_columns) text += ':' + std::to_string(diagnostic.column);
        text += ": " + diagnostic.message + '\n';
    }
    if (const auto errors = std::ranges::count_if(diagnostics, is_compile_error); errors != 0) {
        text += "ERROR: " + std::to_string(errors) + " compilation errors.  No code generated.\n";
    }
    return text;
}

int exit_status_for(const std::vector<Diagnostic>& diagnostics) {
    if (std::ranges::any_of(diagnostics, is_compile_error)) return compile_error_status;
    return std::ranges::any_of(diagnostics, is_error) ? link_error_status : 0;
}

Report report(const Job& job, const Outcome& outcome) {
    const Request& request = *job.request;
    // An input that is not linked may be a mere part of a stage.
    std::vector<Diagnostic> diagnostics = outcome.diagnostics;
    if (!request.links_inputs) std::erase_if(diagnostics, [](const Diagnostic& each) { return each.is_link_error; });
    Report worded{.exit_status = exit_status_for(diagnostics)};
    if (request.silent) return worded;
    std::string& stream = request.action == Action::Check ? worded.standard_output : worded.standard_error;
    const bool compiles = request.action == Action::Compile;
    if (request.echo_input && (compiles || !diagnostics.empty())) {
        for (const Input& input : job.inputs()) stream += input.name() + '\n';
    }
    stream += word_diagnostics(diagnostics, request.show_columns);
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

int main(int argc, char** argv) { mspglsl::cli::run_program(mspglsl::cli::glslang::dialect, argc, argv); }
