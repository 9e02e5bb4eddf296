// glslc's command line, which mspglslc speaks.
#include <algorithm>

#include "cli/dialect.h"
#include "cli/flags/flag_values.h"
#include "cli/flags/limits.h"
#include "cli/formats/depfile.h"
#include "cli/formats/diagnostic_output.h"
#include "cli/system/files.h"
#include "cli/system/platform.h"

namespace mspglsl::cli::glslc {
namespace {

void choose_format(Request& request, Value value) {
    request.format = choose<Format>(
        value, "format", {{"bin", Format::Binary}, {"c", Format::InitializerList}, {"num", Format::Numbers}});
}

void choose_language(Request& /*request*/, Value value) {
    if (choose<bool>(value, "language", {{"glsl", false}, {"hlsl", true}})) refuse_hlsl();
}

void choose_color(Request& request, Value value) {
    request.colored = choose<std::optional<bool>>(value, "choice of colour",
                                                  {{"auto", std::nullopt}, {"always", true}, {"never", false}});
}

void choose_diagnostics_format(Request& request, Value value) {
    request.json_diagnostics = choose<bool>(value, "format", {{"text", false}, {"json", true}});
}

void list_dependencies(Request& request, Value /*value*/) {
    ask_for(request, Action::ListDependencies);
    request.options.warnings = Warnings::Ignore;
}

void want_depfile(Request& request, Value /*value*/) { request.depfile.wanted = true; }

void add_depfile_target(Request& request, Value value) {
    if (!request.depfile.target.empty()) request.depfile.target += ' ';
    request.depfile.target += value;
}

// clang-format off
constexpr Flag flags[] = {
    {"-c", Form::Switch, "", "Compile each input to a file named after it",
     [](Request& request, Value) { request.module_per_input = true; }},
    {"-S", Form::Switch, "", "Like -c, but write SPIR-V assembly",
     [](Request& request, Value) { request.module_per_input = request.assembly = true; }},
    {"-fsyntax-only", Form::Switch, "", "Report errors and write nothing",
     [](Request& request, Value) { ask_for(request, Action::Check); }},
    {"-fdiagnostics-format=", Form::Joined, "FORMAT", "text (the default), or json for editors",
     choose_diagnostics_format},
    {"-fdiagnostics-color=", Form::Joined, "WHEN", "auto (the default), always or never", choose_color},
    {"-fcolor-diagnostics", Form::Switch, "", "", [](Request& request, Value) { request.colored = true; }},
    {"-fno-color-diagnostics", Form::Switch, "", "", [](Request& request, Value) { request.colored = false; }},
    {"-fshader-stage=", Form::Joined, "STAGE", "The stage of later inputs: vert, tesc, tese, geom, frag, comp",
     [](Request& request, Value value) { request.stage = parse_stage(value); }},
    {"-x", Form::JoinedOrSeparate, "glsl", "", choose_language},
    {"-std=", Form::Joined, "VERSION", "Stand in for #version: 450, 460core, 310es",
     [](Request& request, Value value) { request.options.glsl_version = value; }},
    {"--target-env=", Form::Joined, "API", "vulkan1.0 (the default) to vulkan1.4, opengl, or plain to only check",
     [](Request& request, Value value) { request.options.environment = parse_environment(value); }},
    {"--target-spv=", Form::Joined, "VERSION", "spv1.0 to spv1.6; the default follows from the API",
     [](Request& request, Value value) { request.options.spirv_version = parse_spirv_version(value, "spv"); }},
    {"-fauto-map-locations", Form::Switch, "", "Number the inputs and outputs that have no location",
     [](Request& request, Value) { request.options.auto_map_locations = true; }},
    {"-fauto-bind-uniforms", Form::Switch, "", "Number the resources that have no binding",
     [](Request& request, Value) { request.options.auto_bind_uniforms = true; }},
    {"-fubo-binding-base", Form::StageAndSeparate, "[STAGE] N", "Add N to the bindings of uniform blocks",
     add_binding_base<ResourceKind::UniformBuffer>},
    {"-fcbuffer-binding-base", Form::StageAndSeparate, "", "", add_binding_base<ResourceKind::UniformBuffer>},
    {"-fssbo-binding-base", Form::StageAndSeparate, "[STAGE] N", "Add N to the bindings of buffer blocks",
     add_binding_base<ResourceKind::StorageBuffer>},
    {"-fimage-binding-base", Form::StageAndSeparate, "[STAGE] N", "Add N to the bindings of images",
     add_binding_base<ResourceKind::Image>},
    {"-ftexture-binding-base", Form::StageAndSeparate, "[STAGE] N", "Add N to the bindings of separate textures",
     add_binding_base<ResourceKind::Texture>},
    {"-fsampler-binding-base", Form::StageAndSeparate, "[STAGE] N", "Add N to the bindings of separate samplers",
     add_binding_base<ResourceKind::Sampler>},
    {"-fentry-point=", Form::Joined, "NAME", "The module's name for main",
     [](Request& request, Value value) { request.options.entry_point = value; }},
    {"-finvert-y", Form::Switch, "", "Negate the y of gl_Position",
     [](Request& request, Value) { request.options.invert_y = true; }},
    {"-fnan-clamp", Form::Switch, "", "Make min, max and clamp prefer a number to a NaN",
     [](Request& request, Value) { request.options.nan_clamp = true; }},
    {"-fhlsl-offsets", Form::Switch, "", "Pack the members of blocks as HLSL does", use_hlsl_offsets},
    {"-fauto-combined-image-sampler", Form::Switch, "", "Bind each texture with its sampler, and no samplers",
     combine_samplers},
    {"-flimit=", Form::Joined, "'NAME N...'", "Set limits, such as MaxDrawBuffers for gl_MaxDrawBuffers",
     [](Request& request, Value value) { parse_limits(value, request.options.limits); }},
    {"-flimit-file", Form::Separate, "FILE", "Set the limits that FILE lists",
     [](Request& request, Value value) {
         parse_limits(read_text(std::string(value)), request.options.limits);
     }},
    {"--show-limits", Form::Switch, "", "List the limits and their defaults", show_limits},
    {"-O", Form::Switch, "", "Optimize for speed: inline, unroll, fold and drop what is unused",
     [](Request& request, Value) { request.options.optimization = Optimization::Speed; }},
    {"-O0", Form::Switch, "", "Keep every local as a named variable",
     [](Request& request, Value) { request.options.optimization = Optimization::KeepLocals; }},
    {"-fpreserve-bindings", Form::Switch, "", "Keep unused resources when optimizing",
     [](Request& request, Value) { request.options.preserve_bindings = true; }},
    {"-fmax-id-bound=", Form::Joined, "N", "", [](Request&, Value value) { parse_number(value); }},
    {"-mfmt=", Form::Joined, "FORMAT", "bin (the default), c for an initializer list, num for bare numbers",
     choose_format},
    {"--reflect", Form::Separate, "FILE", "Describe the module's interface in FILE, as JSON",
     [](Request& request, Value value) { request.reflection_path = value; }},
    {"-M", Form::Switch, "", "Only list the dependencies, as a Make rule", list_dependencies},
    {"-MM", Form::Switch, "", "", list_dependencies},
    {"-MD", Form::Switch, "", "Compile, and write the rule to OUTPUT.d", want_depfile},
    {"-MMD", Form::Switch, "", "", want_depfile},
    {"-MF", Form::JoinedOrSeparate, "FILE", "Write the rule to FILE",
     [](Request& request, Value value) { request.depfile.path = value; }},
    {"-MT", Form::JoinedOrSeparate, "TARGET", "The rule's target, as typed", add_depfile_target},
    {"-MQ", Form::JoinedOrSeparate, "TARGET", "The rule's target, escaped for Make",
     [](Request& request, Value value) { add_depfile_target(request, escape_for_make(value)); }},
    {"-MP", Form::Switch, "", "Add an empty rule for each included file",
     [](Request& request, Value) { request.depfile.phony_targets = true; }},
    // These concern HLSL input alone, and build scripts pass them for all their shaders.
    {"-fuav-binding-base", Form::StageAndSeparate, "", "", accept},
    {"-fresource-set-binding", Form::StageAndRegisters, "", "", accept},
    {"-fhlsl-iomap", Form::Switch, "", "", accept},
    {"-fhlsl-16bit-types", Form::Switch, "", "", accept},
    {"-fhlsl-functionality1", Form::Switch, "", "", accept},
    {"-fhlsl_functionality1", Form::Switch, "", "", accept},
};
// clang-format on

/// "dir/a.vert" gives "a.vert" and the suffix. Only these six of the input's own suffixes are kept.
std::string name_after(std::string_view input, std::string_view suffix) {
    constexpr std::string_view kept[] = {".vert", ".tesc", ".tese", ".geom", ".frag", ".comp"};
    std::string_view name = input.substr(input.find_last_of(path_separators) + 1);
    if (std::ranges::none_of(kept, [&](std::string_view ending) { return name.ends_with(ending); })) {
        name = name.substr(0, name.rfind('.'));
    }
    return std::string(name) + std::string(suffix);
}

void settle(Request& request) {
    if (request.options.environment == Environment::PlainGlsl) ask_for(request, Action::Check);
    const DepfileRequest& depfile = request.depfile;
    const bool names_rule = !depfile.path.empty() || !depfile.target.empty();
    if ((names_rule || depfile.phony_targets) && !depfile.wanted && request.action != Action::ListDependencies) {
        throw Failure("-MF, -MT, -MQ and -MP need -M or -MD");
    }
    if (request.format && (request.assembly || request.action == Action::Preprocess)) {
        throw Failure("-mfmt cannot be combined with -S or -E");
    }
    request.links_inputs = request.action == Action::Compile && !request.module_per_input;
    const bool makes_one_module = request.inputs.size() == 1 || request.links_inputs;
    request.options.reflect = !request.reflection_path.empty();
    if (request.options.reflect &&
        (!makes_one_module || (request.action != Action::Compile && request.action != Action::Check))) {
        throw Failure("--reflect describes one module: it cannot be used with -E, -M, or several outputs");
    }
    if (makes_one_module) return;
    if (!request.output.empty()) throw Failure("cannot specify -o when generating multiple output files");
    if (names_rule) throw Failure("-MF, -MT and -MQ cannot be used with several inputs");
}

Job plan(const Request& request, const Input& input) {
    Job job{.input = input, .output = request.output, .depfile_on_failure = true};
    const std::string own_name = name_after(input.path, request.assembly ? ".spvasm" : ".spv");
    if (job.output.empty()) {
        job.output = request.action != Action::Compile ? standard_stream
                     : request.module_per_input        ? Value(own_name)
                                                       : "a.spv";
    }
    if (request.action != Action::ListDependencies && !request.depfile.wanted) return job;

    const bool output_is_target = request.action != Action::ListDependencies && !request.output.empty();
    const std::string& target = output_is_target ? request.output : own_name;
    job.depfile_target = request.depfile.target.empty() ? escape_for_make(target) : request.depfile.target;
    job.depfile = request.depfile.path;
    if (job.depfile.empty()) job.depfile = request.action == Action::ListDependencies ? job.output : target + ".d";
    return job;
}

Report report(const Job& job, const Outcome& outcome) {
    Report worded{.exit_status = outcome.compile_failed ? 1 : 0};
    if (!job.request->json_diagnostics) worded.standard_error = diagnostics_text(outcome.diagnostics, *job.request);
    return worded;
}

std::string summarize(const Tally& tally) {
    std::string text;
    for (const auto& [count, noun] : {std::pair(tally.warnings, " warning"), std::pair(tally.errors, " error")}) {
        if (count == 0) continue;
        if (!text.empty()) text += " and ";
        text += std::to_string(count) + noun + (count == 1 ? "" : "s");
    }
    return text.empty() ? text : text + " generated.\n";
}

}  // namespace

constexpr Dialect dialect{.program = "mspglslc",
                          .version_text = "mspglslc " MSPGLSL_VERSION,
                          .version_number = MSPGLSL_VERSION,
                          .help_exit_status = 0,
                          .flags = flags,
                          .settle = settle,
                          .plan = plan,
                          .report = report,
                          .summarize = summarize};

}  // namespace mspglsl::cli::glslc
