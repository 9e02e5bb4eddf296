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
constexpr Value word_characters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";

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
        request.module_per_input = request.options.environment != Environment::PlainGlsl;
    }
}

void choose_client(Request& request, Value value) {
    choose<ValueHandler>(value, "client", {{"vulkan100", target_vulkan}, {"opengl100", target_opengl}})(request, value);
}

void name_variable(Request& request, Value value) {
    constexpr Value digits = "0123456789";
    if (value.find_first_not_of(word_characters) != Value::npos || value.find_first_of(digits) == 0) {
        throw Failure("the variable name '" + std::string(value) + "' is not a C identifier");
    }
    request.variable_name = value;
    request.format = Format::Header;
}

void name_entry_point(Request& request, Value value) { request.options.entry_point = value; }

void check_source_entry_point(Request& /*request*/, Value value) {
    if (value != "main") throw Failure("the entry point of GLSL source is always 'main'");
}

void add_preamble(Request& request, Value value) { request.options.preamble += std::string(value) + '\n'; }

/// The form with registers concerns HLSL alone.
void choose_default_set(Request& request, Values values) {
    if (values.size() == 1) request.options.default_set = parse_slot(values[0]);
    if (values.size() == 2) request.options.stage_sets.push_back({parse_stage(values[0]), parse_slot(values[1])});
}

void locate_uniform(Request& request, Value value) {
    const std::size_t colon = value.find(':');
    if (colon == Value::npos)
        throw Failure("missing location in '-u" + std::string(value) + "'; expected -uNAME:LOCATION");
    request.options.uniform_locations.push_back(
        {std::string(value.substr(0, colon)), parse_slot(value.substr(colon + 1))});
}

void forgive_omissions(Request& request, Value /*value*/) { request.forgives_omissions = true; }

template <bool Options::*Member>
void turn_on(Request& request, Value /*value*/) {
    request.options.*Member = true;
}

template <bool DumpStyle::*Member>
void dump_with(Request& request, Value /*value*/) {
    request.dump.*Member = true;
}

void refuse_internals(Request& /*request*/, Value /*value*/) {
    throw Failure("-i, -m and --dump-builtin-symbols show glslang's own data, which this compiler does not have");
}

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
    {"-d", Form::Switch, "", "Without #version, take GLSL 1.10 in place of ESSL 1.00",
     [](Request& request, Value) { request.options.default_glsl_version = "110"; }},
    {"-r", Form::Switch, "", "Only warn of a missing #extension or default precision", forgive_omissions},
    {"--relaxed-errors", Form::Switch, "", "", forgive_omissions},
    {"--aml", Form::Switch, "", "Number the inputs and outputs that have no location",
     turn_on<&Options::auto_map_locations>},
    {"--auto-map-locations", Form::Switch, "", "", turn_on<&Options::auto_map_locations>},
    {"--amb", Form::Switch, "", "Number the resources that have no binding", turn_on<&Options::auto_bind_uniforms>},
    {"--auto-map-bindings", Form::Switch, "", "", turn_on<&Options::auto_bind_uniforms>},
    {"--auto-map-binding", Form::Switch, "", "", turn_on<&Options::auto_bind_uniforms>},
    shift<ResourceKind::UniformBuffer>("--sub", "Add N to the bindings of uniform blocks"),
    shift<ResourceKind::UniformBuffer>("--scb"),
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
    {"--rsb", Form::SetOrRegisters, "[STAGE] SET", "The descriptor set of the resources that state none", choose_default_set},
    {"--resource-set-binding", Form::SetOrRegisters, "", "", choose_default_set},
    {"--resource-set-bindings", Form::SetOrRegisters, "", "", choose_default_set},
    {"--bindings-per-resource-type", Form::Switch, "", "With --amb: count each kind of resource apart",
     turn_on<&Options::bindings_per_kind>},
    {"--uniform-base", Form::Separate, "N", "With --aml: the first location of OpenGL's uniforms",
     [](Request& request, Value value) { request.options.uniform_base = parse_slot(value); }},
    {"-u", Form::Joined, "NAME:N", "With --aml: the location of one uniform", locate_uniform},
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
    {"--invert-y", Form::Switch, "", "Negate the y of gl_Position", turn_on<&Options::invert_y>},
    {"--iy", Form::Switch, "", "", turn_on<&Options::invert_y>},
    {"--nan-clamp", Form::Switch, "", "Make min, max and clamp prefer a number to a NaN",
     turn_on<&Options::nan_clamp>},
    {"--discard-is-terminate", Form::Switch, "", "Make discard end the invocation from SPIR-V 1.6 on too",
     turn_on<&Options::discard_is_terminate>},
    {"--vn", Form::Separate, "NAME", "Write a C header that defines the array NAME", name_variable},
    {"--variable-name", Form::Separate, "NAME", "", name_variable},
    {"-x", Form::Switch, "", "Write the words as hexadecimal text",
     [](Request& request, Value) { request.format = request.format.value_or(Format::CommentedNumbers); }},
    {"-H", Form::Switch, "", "Like -V, and print SPIR-V assembly",
     [](Request& request, Value) { request.module_per_input = request.print_assembly = true; }},
    {"--spirv-dis", Form::Switch, "", "", [](Request& request, Value) { request.print_assembly = true; }},
    {"-l", Form::Switch, "", "Check the inputs as one program; a target implies it",
     [](Request& request, Value) { request.links_inputs = true; }},
    {"--validate-io", Form::Switch, "", "An input that is read needs an output in the stage before",
     turn_on<&Options::match_stages>},
    {"--lto", Form::Switch, "", "Drop the outputs that the next stage does not read",
     turn_on<&Options::drop_unread_outputs>},
    {"-q", Form::Switch, "", "Print the program's uniforms, blocks, inputs and outputs",
     [](Request& request, Value) { request.print_reflection = request.options.reflect = true; }},
    {"--reflect-strict-array-suffix", Form::Switch, "", "With -q: one element of a buffer's outer arrays of structs",
     dump_with<&DumpStyle::one_element_in_buffers>},
    {"--reflect-basic-array-suffix", Form::Switch, "", "With -q: [0] after arrays of basic types",
     dump_with<&DumpStyle::suffixes_arrays>},
    {"--reflect-intermediate-io", Form::Switch, "", "With -q: the first stage's inputs and the last one's outputs",
     dump_with<&DumpStyle::lists_outer_stages>},
    {"--reflect-separate-buffers", Form::Switch, "", "With -q: buffers in sections of their own",
     dump_with<&DumpStyle::separates_buffers>},
    {"--reflect-unwrap-io-blocks", Form::Switch, "", "With -q: each member of inputs and outputs",
     dump_with<&DumpStyle::unwraps_varyings>},
    {"--reflect-shared-std140-ubo", Form::Switch, "", "", dump_with<&DumpStyle::lists_unused_uniform_blocks>},
    {"--reflect-shared-std140-ssbo", Form::Switch, "", "", dump_with<&DumpStyle::lists_unused_buffer_blocks>},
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
    {"-i", Form::Switch, "", "", refuse_internals},
    {"-m", Form::Switch, "", "", refuse_internals},
    {"--dump-builtin-symbols", Form::Switch, "", "", refuse_internals},
    {"--absolute-path", Form::Switch, "", "Give absolute paths in diagnostics",
     [](Request& request, Value) { request.show_absolute_paths = true; }},
    {"--suppress-warnings", Form::Switch, "", "", ignore_warnings},
    {"--error-column", Form::Switch, "", "Give the column of each diagnostic too",
     [](Request& request, Value) { request.show_columns = true; }},
    // What we do anyway: use all cores, go on after an error, word it well, emit valid modules, list whole blocks.
    {"-t", Form::Switch, "", "", accept},
    {"-C", Form::Switch, "", "", accept},
    {"--enhanced-msgs", Form::Switch, "", "", accept},
    {"--spirv-val", Form::Switch, "", "", accept},
    {"--reflect-all-block-variables", Form::Switch, "", "", accept},
    {"--reflect-all-io-variables", Form::Switch, "", "", accept},
    {"--relax-set-binding-limits", Form::Switch, "", "", accept},
    // These concern HLSL input alone.
    {"--no-storage-format", Form::Switch, "", "", accept},
    {"--nsf", Form::Switch, "", "", accept},
    {"--flatten-uniform-arrays", Form::Switch, "", "", accept},
    {"--flatten-uniform-array", Form::Switch, "", "", accept},
    {"--fua", Form::Switch, "", "", accept},
    {"--hlsl-dx-position-w", Form::Switch, "", "", accept},
    {"--hlsl-dx9-compatible", Form::Switch, "", "", accept},
    {"--hlsl-enable-16bit-types", Form::Switch, "", "", accept},
    {"--hlsl-iomapper", Form::Switch, "", "", accept},
    {"--hlsl-iomapping", Form::Switch, "", "", accept},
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
    const bool has_target = request.module_per_input;
    request.links_inputs = request.action == Action::Compile && (request.links_inputs || has_target) &&
                           request.options.linkage != Linkage::Library;
    request.options.module_per_stage = request.links_inputs && request.inputs.size() > 1;
    if (request.print_reflection && !request.links_inputs) throw Failure("-q describes a program: add -l, -V or -G");
    if (has_target) return;
    request.options.environment = Environment::PlainGlsl;
    if (request.action != Action::Compile) return;
    if (!request.output.empty()) throw Failure("no SPIR-V was asked for; add -V or -G");
    request.action = Action::Check;
}

Job plan(const Request& request, const Input& input) {
    Job job{.input = input, .output = request.output};
    if (request.action == Action::Compile) job.depfile = request.depfile.path;
    if (request.action == Action::Preprocess && job.output.empty()) job.output = standard_stream;
    return job;
}

bool is_error(const Diagnostic& diagnostic) { return diagnostic.severity == Severity::Error; }

bool is_compile_error(const Diagnostic& diagnostic) { return is_error(diagnostic) && !diagnostic.is_link_error; }

/// The word at the diagnostic's column, or else its one character.
std::string token_at(const Diagnostic& diagnostic) {
    const Excerpt& excerpt = diagnostic.excerpt;
    if (diagnostic.column < excerpt.first_column || diagnostic.column - excerpt.first_column >= excerpt.text.size())
        return {};
    const std::string rest = excerpt.text.substr(diagnostic.column - excerpt.first_column);
    const bool is_visible = rest.front() > ' ' && rest.front() <= '~';
    return rest.substr(0, std::max<std::size_t>(rest.find_first_not_of(word_characters), is_visible ? 1 : 0));
}

/// glslang names its sources only when it links them. Otherwise it gives the number of the string, which is 0.
std::string file_in_message(const Job& job, const Diagnostic& diagnostic) {
    const Request& request = *job.request;
    if (request.show_absolute_paths) return absolute_path(diagnostic.file);
    const bool is_numbered = !request.links_inputs && !request.module_per_input && request.action == Action::Check;
    return is_numbered && diagnostic.line != 0 && diagnostic.file == job.input.name() ? "0" : diagnostic.file;
}

std::string word_diagnostics(const Job& job, const std::vector<Diagnostic>& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        text += (is_error(diagnostic) ? "ERROR: " : "WARNING: ") + file_in_message(job, diagnostic);
        if (diagnostic.line != 0) text += ':' + std::to_string(diagnostic.line);
        if (diagnostic.column != 0 && job.request->show_columns) text += ':' + std::to_string(diagnostic.column);
        text += (diagnostic.line != 0 ? ": '" + token_at(diagnostic) + "' : " : ": ") + diagnostic.message + '\n';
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
    if (!request.links_inputs && !request.module_per_input)
        std::erase_if(diagnostics, [](const Diagnostic& each) { return each.is_link_error; });
    Report worded{.exit_status = exit_status_for(diagnostics)};
    if (request.silent) return worded;
    std::string& stream = request.action == Action::Check ? worded.standard_output : worded.standard_error;
    const bool compiles = request.action == Action::Compile;
    if (request.echo_input && (compiles || !diagnostics.empty())) {
        for (const Input& input : job.inputs()) stream += input.name() + '\n';
    }
    stream += word_diagnostics(job, diagnostics);
    if (compiles && outcome.compile_failed) {
        worded.standard_output = "SPIR-V is not generated for failed compile or link\n";
    }
    return worded;
}

// Build scripts compare the first line with the release of glslang that they need.
constexpr Dialect dialect{.program = "mspglslang",
                          .version_text = "Glslang Version: 11:16.6.0\nThis is mspglslang " MSPGLSL_VERSION
                                          ", which has the flags of that release",
                          .version_number = "11:16.6.0",
                          .help_exit_status = 1,
                          .flags = flags,
                          .settle = settle,
                          .plan = plan,
                          .report = report,
                          .summarize = [](const Tally&) { return std::string(); }};

}  // namespace
}  // namespace mspglsl::cli::glslang

int main(int argc, char** argv) { mspglsl::cli::run_program(mspglsl::cli::glslang::dialect, argc, argv); }
