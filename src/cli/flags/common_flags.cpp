#include "cli/flags/flag_values.h"
#include "mspglsl/glslang.h"

namespace mspglsl::cli {
namespace {

void name_uniform_block(Request& request, Values values) {
    request.relaxed_rules.uniform_block = values[0];
    request.relaxed_rules.uniform_set = parse_slot(values[1]);
    request.relaxed_rules.uniform_binding = parse_slot(values[2]);
}

void name_counter_blocks(Request& request, Values values) {
    request.relaxed_rules.counter_block = values[0];
    request.relaxed_rules.counter_set = parse_slot(values[1]);
}

void choose_backing(Request& request, Values values) {
    request.relaxed_rules.backings.push_back({values[0], choose<Backing>(values[1], "backing",
                                                                         {{"uniform", Backing::UniformBuffer},
                                                                          {"buffer", Backing::StorageBuffer},
                                                                          {"push_constant", Backing::PushConstant}})});
}

void choose_preprocessor(Request& request, Value value) {
    request.options.preprocessor = choose<Preprocessor>(
        value, "preprocessor", {{"builtin", Preprocessor::Builtin}, {"glslang", Preprocessor::Glslang}});
#ifdef MSPGLSL_HAS_GLSLANG
    if (request.options.preprocessor == Preprocessor::Glslang) use_glslang_preprocessor(request.options);
#endif
}

void make_warnings_errors(Request& request, Value /*value*/) {
    if (request.options.warnings != Warnings::Ignore) request.options.warnings = Warnings::AsErrors;
}

void choose_warning(Request& request, Value value) {
    const bool is_on = !value.starts_with("no-");
    const auto warning = choose<bool ExtraWarnings::*>(value.substr(is_on ? 0 : 3), "warning",
                                                       {{"all", nullptr},
                                                        {"uninitialized", &ExtraWarnings::uninitialized},
                                                        {"return-type", &ExtraWarnings::return_type},
                                                        {"unused-variable", &ExtraWarnings::unused_variable},
                                                        {"unreachable-code", &ExtraWarnings::unreachable_code}});
    if (warning != nullptr) {
        request.options.extra_warnings.*warning = is_on;
    } else {
        request.options.extra_warnings = is_on ? ExtraWarnings::all() : ExtraWarnings();
    }
}

void map_prefix(Request& request, Value value) {
    const std::size_t equals = value.rfind('=');
    if (equals == Value::npos) throw Failure("invalid prefix map '" + std::string(value) + "'; expected OLD=NEW");
    request.prefix_rules.push_back({std::string(value.substr(0, equals)), std::string(value.substr(equals + 1))});
}

// These flags add up, in any order: -g with -gV is -gVS.
void add_debug_info(Request& request, DebugInfo level) {
    DebugInfo& kept = request.options.debug_info;
    kept = kept < DebugInfo::Source || kept == level ? level : DebugInfo::SymbolsAndSource;
}

void check_headers(Request& request, Value /*value*/) {
    ask_for(request, Action::Check);
    request.checks_headers = true;
    request.options.linkage = Linkage::Library;
}

void keep_uncalled(Request& request, Value /*value*/) {
    if (request.options.linkage == Linkage::Program) request.options.linkage = Linkage::KeepUncalled;
}

void show_version_number(Request& request, Value /*value*/) { ask_for(request, Action::ShowVersionNumber); }

void show_help(Request& request, Value /*value*/) { ask_for(request, Action::ShowHelp); }

// clang-format off
constexpr Flag flags_of_every_dialect[] = {
    {"-o", Form::JoinedOrSeparate, "FILE", "Write to FILE; '-' is standard output",
     [](Request& request, Value value) { request.output = value; }},
    {"-E", Form::Switch, "", "Only preprocess",
     [](Request& request, Value) { ask_for(request, Action::Preprocess); }},
    {"--header", Form::Switch, "", "Only check inputs that may have no main, #version or stage", check_headers},
    {"--stdin-name", Form::Separate, "PATH", "Take standard input for PATH, in messages, includes and the stage",
     [](Request& request, Value value) { request.stdin_name = value; }},
    {"-D", Form::JoinedOrSeparate, "NAME[=TEXT]", "Define a macro; without TEXT it is empty", define_macro},
    {"-U", Form::JoinedOrSeparate, "NAME", "Undefine a macro", undefine_macro},
    {"-I", Form::JoinedOrSeparate, "DIR", "Look for included files in DIR",
     [](Request& request, Value value) { request.include_directories.emplace_back(value); }},
    {"-R", Form::Switch, "", "For Vulkan, take OpenGL's loose uniforms, counters and gl_VertexID",
     [](Request& request, Value) { request.relaxes_rules = true; }},
    {"--set-default-uniform-block", Form::ThreeWords, "NAME SET BINDING", "With -R: the block of the loose uniforms",
     name_uniform_block},
    {"--sdub", Form::ThreeWords, "", "", name_uniform_block},
    {"--set-atomic-counter-block", Form::TwoWords, "NAME SET", "With -R: the blocks of the counters",
     name_counter_blocks},
    {"--sacb", Form::TwoWords, "", "", name_counter_blocks},
    {"--set-block-backing", Form::TwoWords, "NAME KIND", "With -R: make a block uniform, buffer or push_constant",
     choose_backing},
    {"--set-block-storage", Form::TwoWords, "", "", choose_backing},
    {"--sbs", Form::TwoWords, "", "", choose_backing},
    {"--keep-uncalled", Form::Switch, "", "Keep the functions that main does not reach", keep_uncalled},
    {"--ku", Form::Switch, "", "", keep_uncalled},
    {"--no-link", Form::Switch, "", "Make a library, which exports its functions and has no entry point",
     [](Request& request, Value) { request.options.linkage = Linkage::Library; }},
    {"--preprocessor=", Form::Joined, "NAME", "builtin (the default) or glslang", choose_preprocessor},
    {"-g", Form::Switch, "", "Keep the source text, lines and variables for debuggers",
     [](Request& request, Value) { add_debug_info(request, DebugInfo::Source); }},
    {"-gV", Form::Switch, "", "Describe lines, functions, scopes, types and variables for RenderDoc and Nsight",
     [](Request& request, Value) { add_debug_info(request, DebugInfo::Symbols); }},
    {"-gVS", Form::Switch, "", "The same, with the source text",
     [](Request& request, Value) { add_debug_info(request, DebugInfo::SymbolsAndSource); }},
    {"-g0", Form::Switch, "", "Leave out the names too",
     [](Request& request, Value) { request.options.debug_info = DebugInfo::None; }},
    {"-ffile-prefix-map=", Form::Joined, "OLD=NEW", "In the module, spell paths that start with OLD with NEW",
     map_prefix},
    {"-Os", Form::Switch, "", "Optimize for size",
     [](Request& request, Value) { request.options.optimization = Optimization::Size; }},
    {"-w", Form::Switch, "", "Show no warnings", ignore_warnings},
    {"-Wall", Form::Switch, "", "Warn of uninitialized, return-type, unused-variable and unreachable-code",
     [](Request& request, Value) { choose_warning(request, "all"); }},
    {"-W", Form::Joined, "NAME", "Warn of one of those; -Wno-NAME does not", choose_warning},
    {"-Werror", Form::Switch, "", "Turn warnings into errors", make_warnings_errors},
    {"--batch", Form::Separate, "FILE", "Run a job for each line of arguments in FILE",
     [](Request& request, Value value) { request.batch_file = value; }},
    {"-j", Form::JoinedOrSeparate, "N", "Run N jobs at once; the default is one for each core",
     [](Request& request, Value value) { request.threads = parse_number(value); }},
    {"--version", Form::Switch, "", "Show the version",
     [](Request& request, Value) { ask_for(request, Action::ShowVersion); }},
    {"-dumpversion", Form::Switch, "", "Show only its number", show_version_number},
    {"-dumpfullversion", Form::Switch, "", "", show_version_number},
    {"--help", Form::Switch, "", "Show this text", show_help},
    {"-h", Form::Switch, "", "", show_help},
};
// clang-format on

}  // namespace

std::span<const Flag> common_flags() { return flags_of_every_dialect; }

}  // namespace mspglsl::cli
