#include "mspglsl/c_api.h"

#include <new>

#include "driver/api/c_options.h"
#include "mspglsl/compiler.h"

// NOLINTBEGIN(readability-identifier-naming): the C API names these
struct mspglsl_compiler : mspglsl::Compiler {};
struct mspglsl_result : mspglsl::Result {
    std::optional<mspglsl::reflection::Value> document{};
};
struct mspglsl_included_file : std::optional<mspglsl::IncludedFile> {};
// NOLINTEND(readability-identifier-naming)

namespace mspglsl::c_api {
namespace {

// The constants have the values of the C++ enumerators.
static_assert(MSPGLSL_STAGE_CALLABLE == static_cast<int>(Stage::Callable));
static_assert(MSPGLSL_ENVIRONMENT_PLAIN_GLSL == static_cast<int>(Environment::PlainGlsl));
static_assert(MSPGLSL_LINKAGE_LIBRARY == static_cast<int>(Linkage::Library));
static_assert(MSPGLSL_PREPROCESSOR_GLSLANG == static_cast<int>(Preprocessor::Glslang));
static_assert(MSPGLSL_DEBUG_INFO_SYMBOLS_AND_SOURCE == static_cast<int>(DebugInfo::SymbolsAndSource));
static_assert(MSPGLSL_WARNINGS_AS_ERRORS == static_cast<int>(Warnings::AsErrors));
static_assert(MSPGLSL_OPTIMIZATION_SIZE == static_cast<int>(Optimization::Size));
static_assert(MSPGLSL_INCLUDE_SEARCH_GLSLANG == static_cast<int>(IncludeSearch::Glslang));
static_assert(MSPGLSL_RESOURCE_ACCELERATION_STRUCTURE == static_cast<int>(ResourceKind::AccelerationStructure));
static_assert(MSPGLSL_BACKING_PUSH_CONSTANT == static_cast<int>(Backing::PushConstant));
static_assert(MSPGLSL_VALUE_OBJECT == static_cast<int>(reflection::Value::Kind::Object));
static_assert(MSPGLSL_SEVERITY_NOTE == static_cast<int>(Severity::Note));

template <class Target, class Choice>
bool assign_choice(Target& target, int32_t value, Choice last) {
    if (value < 0 || value > static_cast<int32_t>(last)) return false;
    target = static_cast<Choice>(value);
    return true;
}

bool assign_stage(std::optional<Stage>& target, int32_t value) {
    return value == MSPGLSL_STAGE_UNSTATED || assign_choice(target, value, Stage::Callable);
}

bool assign_spirv_version(std::optional<SpirvVersion>& target, int32_t value) {
    const bool is_well_formed = (value & ~0xFF00) == static_cast<int32_t>(SpirvVersion::V1_0);
    return is_well_formed && assign_choice(target, value, SpirvVersion::V1_6);
}

std::optional<uint32_t> unless_negative(int32_t value) {
    return value < 0 ? std::nullopt : std::optional(static_cast<uint32_t>(value));
}

RelaxedRules& relaxed_rules_of(Options& options) {
    return options.relaxed_rules ? *options.relaxed_rules : options.relaxed_rules.emplace();
}

// No exception may unwind through C.
template <class Step>
bool has_memory_for(Step step) {
    try {
        step();
        return true;
    } catch (const std::bad_alloc&) {
        return false;
    }
}

// The arrays of mspglsl_compile_program.
struct Texts {
    size_t count;
    const char* const* names;
    const char* const* texts;
    const size_t* sizes;
    const int32_t* stages;
};

template <class Goal>
mspglsl_result* run(const Texts& given, const Options* options, Goal goal) {
    const auto result_of = [&]() -> Result {
        std::vector<Source> sources;
        for (size_t index = 0; index < given.count; ++index) {
            Source& source = sources.emplace_back(Source{given.names[index], {given.texts[index], given.sizes[index]}});
            if (given.stages != nullptr && !assign_stage(source.stage, given.stages[index])) {
                return {.diagnostics = {{.file = std::string(source.name), .message = "unknown stage"}}};
            }
        }
        const Options defaults;
        return goal(sources, options != nullptr ? *options : defaults);
    };
    mspglsl_result* result = nullptr;
    has_memory_for([&] {
        mspglsl_result made{result_of()};
        if (made.reflection) made.document = to_document(*made.reflection);
        result = new mspglsl_result(std::move(made));
    });
    return result;
}

const mspglsl_diagnostic* handle_at(const std::vector<Diagnostic>& diagnostics, size_t index) {
    return index < diagnostics.size() ? reinterpret_cast<const mspglsl_diagnostic*>(&diagnostics[index]) : nullptr;
}

const Diagnostic& behind(const mspglsl_diagnostic* handle) { return *reinterpret_cast<const Diagnostic*>(handle); }

const mspglsl_value* handle_of(const reflection::Value& value) {
    return reinterpret_cast<const mspglsl_value*>(&value);
}

const reflection::Value* behind(const mspglsl_value* handle) {
    return reinterpret_cast<const reflection::Value*>(handle);
}

bool set_relaxed_rules(Options& options, int32_t value) {
    if (value == 0) options.relaxed_rules.reset();
    return value == 0 || (value == 1 && has_memory_for([&] { relaxed_rules_of(options); }));
}

}  // namespace
}  // namespace mspglsl::c_api

// MinGW exports only the definitions that stand in the namespace of their declarations.
using namespace mspglsl;
using namespace mspglsl::c_api;

extern "C" {

bool mspglsl_included_file_set(mspglsl_included_file* answer, const char* name, const char* text, size_t size) {
    return has_memory_for([&] { answer->emplace(IncludedFile{name, std::string(text, size)}); });
}

mspglsl_options* mspglsl_options_create() { return new (std::nothrow) mspglsl_options; }

void mspglsl_options_destroy(mspglsl_options* options) { delete options; }

bool mspglsl_options_set(mspglsl_options* options, int32_t option, int32_t value) {
    switch (option) {
    case MSPGLSL_OPTION_ENVIRONMENT: return assign_choice(options->environment, value, Environment::PlainGlsl);
    case MSPGLSL_OPTION_SPIRV_VERSION: return assign_spirv_version(options->spirv_version, value);
    case MSPGLSL_OPTION_PREPROCESSOR: return assign_choice(options->preprocessor, value, Preprocessor::Glslang);
    case MSPGLSL_OPTION_DEBUG_INFO: return assign_choice(options->debug_info, value, DebugInfo::SymbolsAndSource);
    case MSPGLSL_OPTION_WARNINGS: return assign_choice(options->warnings, value, Warnings::AsErrors);
    case MSPGLSL_OPTION_AUTO_MAP_LOCATIONS: return assign_choice(options->auto_map_locations, value, true);
    case MSPGLSL_OPTION_AUTO_BIND_UNIFORMS: return assign_choice(options->auto_bind_uniforms, value, true);
    case MSPGLSL_OPTION_INVERT_Y: return assign_choice(options->invert_y, value, true);
    case MSPGLSL_OPTION_NAN_CLAMP: return assign_choice(options->nan_clamp, value, true);
    case MSPGLSL_OPTION_WARN_UNINITIALIZED: return assign_choice(options->extra_warnings.uninitialized, value, true);
    case MSPGLSL_OPTION_WARN_RETURN_TYPE: return assign_choice(options->extra_warnings.return_type, value, true);
    case MSPGLSL_OPTION_WARN_UNUSED_VARIABLE:
        return assign_choice(options->extra_warnings.unused_variable, value, true);
    case MSPGLSL_OPTION_WARN_UNREACHABLE_CODE:
        return assign_choice(options->extra_warnings.unreachable_code, value, true);
    case MSPGLSL_OPTION_REFLECT: return assign_choice(options->reflect, value, true);
    case MSPGLSL_OPTION_HLSL_OFFSETS: return assign_choice(options->hlsl_offsets, value, true);
    case MSPGLSL_OPTION_COMBINE_SAMPLERS: return assign_choice(options->combine_samplers, value, true);
    case MSPGLSL_OPTION_MODULE_PER_STAGE: return assign_choice(options->module_per_stage, value, true);
    case MSPGLSL_OPTION_RELAXED_RULES: return set_relaxed_rules(*options, value);
    case MSPGLSL_OPTION_DEFAULT_SET: return assign_choice(options->default_set, value, uint32_t{INT32_MAX});
    case MSPGLSL_OPTION_DISCARD_IS_TERMINATE: return assign_choice(options->discard_is_terminate, value, true);
    case MSPGLSL_OPTION_OPTIMIZATION: return assign_choice(options->optimization, value, Optimization::KeepLocals);
    case MSPGLSL_OPTION_PRESERVE_BINDINGS: return assign_choice(options->preserve_bindings, value, true);
    case MSPGLSL_OPTION_INCLUDE_SEARCH: return assign_choice(options->include_search, value, IncludeSearch::Glslang);
    case MSPGLSL_OPTION_LINKAGE: return assign_choice(options->linkage, value, Linkage::Library);
    case MSPGLSL_OPTION_UNIFORM_BASE: return assign_choice(options->uniform_base, value, uint32_t{INT32_MAX});
    case MSPGLSL_OPTION_BINDINGS_PER_KIND: return assign_choice(options->bindings_per_kind, value, true);
    case MSPGLSL_OPTION_MATCH_STAGES: return assign_choice(options->match_stages, value, true);
    case MSPGLSL_OPTION_DROP_UNREAD_OUTPUTS: return assign_choice(options->drop_unread_outputs, value, true);
    default: return false;
    }
}

bool mspglsl_options_set_glsl_version(mspglsl_options* options, const char* version) {
    return has_memory_for([&] { options->glsl_version = version; });
}

bool mspglsl_options_set_default_glsl_version(mspglsl_options* options, const char* version) {
    return has_memory_for([&] { options->default_glsl_version = version; });
}

bool mspglsl_options_set_entry_point(mspglsl_options* options, const char* name) {
    return has_memory_for([&] { options->entry_point = name; });
}

bool mspglsl_options_add_macro(mspglsl_options* options, const char* name, const char* value) {
    return has_memory_for([&] {
        options->macros.push_back({name, value != nullptr ? std::optional<std::string>(value) : std::nullopt});
    });
}

bool mspglsl_options_add_binding_base(mspglsl_options* options, int32_t resource, uint32_t first_binding,
                                      int32_t stage) {
    return mspglsl_options_add_binding_base_in_set(options, resource, first_binding, stage, -1, false);
}

bool mspglsl_options_add_binding_base_in_set(mspglsl_options* options, int32_t resource, uint32_t first_binding,
                                             int32_t stage, int32_t set, bool shifts_stated) {
    BindingBase base{.first_binding = first_binding, .set = unless_negative(set), .shifts_stated = shifts_stated};
    return assign_choice(base.kind, resource, ResourceKind::AccelerationStructure) && assign_stage(base.stage, stage) &&
           has_memory_for([&] { options->binding_bases.push_back(base); });
}

bool mspglsl_options_add_stage_set(mspglsl_options* options, int32_t stage, uint32_t set) {
    StageSet chosen{.set = set};
    return assign_choice(chosen.stage, stage, Stage::Callable) &&
           has_memory_for([&] { options->stage_sets.push_back(chosen); });
}

bool mspglsl_options_add_uniform_location(mspglsl_options* options, const char* name, uint32_t location) {
    return has_memory_for([&] { options->uniform_locations.push_back({name, location}); });
}

bool mspglsl_options_set_preamble(mspglsl_options* options, const char* text) {
    return has_memory_for([&] { options->preamble = text; });
}

bool mspglsl_options_add_limit(mspglsl_options* options, const char* name, int32_t value) {
    return has_memory_for([&] { options->limits.push_back({name, value}); });
}

bool mspglsl_options_set_uniform_block(mspglsl_options* options, const char* name, int32_t set, int32_t binding) {
    return has_memory_for([&] {
        RelaxedRules& rules = relaxed_rules_of(*options);
        rules.uniform_block = name;
        rules.uniform_set = unless_negative(set);
        rules.uniform_binding = unless_negative(binding);
    });
}

bool mspglsl_options_set_counter_block(mspglsl_options* options, const char* name, int32_t set) {
    return has_memory_for([&] {
        RelaxedRules& rules = relaxed_rules_of(*options);
        rules.counter_block = name;
        rules.counter_set = unless_negative(set);
    });
}

bool mspglsl_options_add_block_backing(mspglsl_options* options, const char* block, int32_t backing) {
    Backing chosen{};
    return assign_choice(chosen, backing, Backing::PushConstant) && has_memory_for([&] {
               relaxed_rules_of(*options).backings.push_back({block, chosen});
           });
}

bool mspglsl_options_set_includer(mspglsl_options* options, mspglsl_includer includer, void* user_data) {
    const auto ask = [=](const IncludeRequest& request) -> std::optional<IncludedFile> {
        mspglsl_included_file answer;
        includer(user_data, std::string(request.name).c_str(), std::string(request.including_file).c_str(),
                 request.angled, &answer);
        return answer;
    };
    return has_memory_for([&] { options->includer = includer != nullptr ? ask : Includer(); });
}

bool mspglsl_options_set_file_system_includer(mspglsl_options* options, const char* const* directories, size_t count) {
    return has_memory_for(
        [&] { options->includer = file_system_includer(std::vector<std::string>(directories, directories + count)); });
}

bool mspglsl_options_set_include_cache(mspglsl_options* options, size_t most_bytes) {
    return has_memory_for(
        [&] { options->include_cache = most_bytes != 0 ? std::make_shared<IncludeCache>(most_bytes) : nullptr; });
}

mspglsl_compiler* mspglsl_compiler_create() { return new (std::nothrow) mspglsl_compiler; }

void mspglsl_compiler_destroy(mspglsl_compiler* compiler) { delete compiler; }

mspglsl_result* mspglsl_compile(mspglsl_compiler* compiler, const char* name, const char* text, size_t size,
                                int32_t stage, const mspglsl_options* options) {
    return mspglsl_compile_program(compiler, 1, &name, &text, &size, &stage, options);
}

mspglsl_result* mspglsl_compile_program(mspglsl_compiler* compiler, size_t count, const char* const* names,
                                        const char* const* texts, const size_t* sizes, const int32_t* stages,
                                        const mspglsl_options* options) {
    return run({count, names, texts, sizes, stages}, options,
               [&](const std::vector<Source>& sources, const Options& chosen) {
                   return compiler->compile_program(sources, chosen);
               });
}

mspglsl_result* mspglsl_check(mspglsl_compiler* compiler, size_t count, const char* const* names,
                              const char* const* texts, const size_t* sizes, const int32_t* stages,
                              const mspglsl_options* options) {
    return run(
        {count, names, texts, sizes, stages}, options,
        [&](const std::vector<Source>& sources, const Options& chosen) { return compiler->check(sources, chosen); });
}

mspglsl_result* mspglsl_preprocess(mspglsl_compiler* compiler, const char* name, const char* text, size_t size,
                                   int32_t stage, const mspglsl_options* options) {
    return run({1, &name, &text, &size, &stage}, options,
               [&](const std::vector<Source>& sources, const Options& chosen) {
                   return compiler->preprocess(sources.front(), chosen);
               });
}

void mspglsl_result_destroy(mspglsl_result* result) { delete result; }

bool mspglsl_result_success(const mspglsl_result* result) { return result->success; }

const uint32_t* mspglsl_result_spirv(const mspglsl_result* result) { return result->spirv.data(); }

size_t mspglsl_result_word_count(const mspglsl_result* result) { return result->spirv.size(); }

const char* mspglsl_result_preprocessed(const mspglsl_result* result) { return result->preprocessed.c_str(); }

const uint32_t* mspglsl_result_stage_module(const mspglsl_result* result, size_t index, size_t* word_count) {
    const bool exists = index < result->stage_modules.size();
    *word_count = exists ? result->stage_modules[index].size() : 0;
    return exists ? result->stage_modules[index].data() : nullptr;
}

const mspglsl_value* mspglsl_result_reflection(const mspglsl_result* result) {
    return result->document ? handle_of(*result->document) : nullptr;
}

const char* mspglsl_result_included_file(const mspglsl_result* result, size_t index) {
    return index < result->included_files.size() ? result->included_files[index].c_str() : nullptr;
}

const mspglsl_diagnostic* mspglsl_result_diagnostic(const mspglsl_result* result, size_t index) {
    return handle_at(result->diagnostics, index);
}

int32_t mspglsl_diagnostic_severity(const mspglsl_diagnostic* diagnostic) {
    return static_cast<int32_t>(behind(diagnostic).severity);
}

const char* mspglsl_diagnostic_file(const mspglsl_diagnostic* diagnostic) { return behind(diagnostic).file.c_str(); }

uint32_t mspglsl_diagnostic_line(const mspglsl_diagnostic* diagnostic) { return behind(diagnostic).line; }

uint32_t mspglsl_diagnostic_column(const mspglsl_diagnostic* diagnostic) { return behind(diagnostic).column; }

const char* mspglsl_diagnostic_message(const mspglsl_diagnostic* diagnostic) {
    return behind(diagnostic).message.c_str();
}

const mspglsl_diagnostic* mspglsl_diagnostic_note(const mspglsl_diagnostic* diagnostic, size_t index) {
    return handle_at(behind(diagnostic).notes, index);
}

const char* mspglsl_diagnostic_warning_name(const mspglsl_diagnostic* diagnostic) {
    return behind(diagnostic).warning_name.c_str();
}

const char* mspglsl_diagnostic_excerpt(const mspglsl_diagnostic* diagnostic, size_t* size, uint32_t* first_column,
                                       bool* continues) {
    const Excerpt& excerpt = behind(diagnostic).excerpt;
    if (size != nullptr) *size = excerpt.text.size();
    if (first_column != nullptr) *first_column = excerpt.first_column;
    if (continues != nullptr) *continues = excerpt.continues;
    return excerpt.text.c_str();
}

uint32_t mspglsl_diagnostic_range_begin(const mspglsl_diagnostic* diagnostic) {
    return behind(diagnostic).excerpt.range_begin;
}

uint32_t mspglsl_diagnostic_range_end(const mspglsl_diagnostic* diagnostic) {
    return behind(diagnostic).excerpt.range_end;
}

size_t mspglsl_diagnostic_render(const mspglsl_diagnostic* diagnostic, bool colored, char* buffer, size_t size) {
    std::string text;
    has_memory_for([&] { text = render(behind(diagnostic), colored); });
    if (size != 0) buffer[text.copy(buffer, size - 1)] = '\0';
    return text.size();
}

bool mspglsl_diagnostic_is_link_error(const mspglsl_diagnostic* diagnostic) { return behind(diagnostic).is_link_error; }

const mspglsl_value* mspglsl_value_member(const mspglsl_value* object, const char* key) {
    if (object == nullptr || mspglsl_value_kind(object) != MSPGLSL_VALUE_OBJECT) return nullptr;
    for (const reflection::Value& member : behind(object)->items) {
        if (member.key == key) return handle_of(member);
    }
    return nullptr;
}

const mspglsl_value* mspglsl_value_item(const mspglsl_value* list_or_object, size_t index) {
    return index < mspglsl_value_count(list_or_object) ? handle_of(behind(list_or_object)->items[index]) : nullptr;
}

size_t mspglsl_value_count(const mspglsl_value* list_or_object) {
    return list_or_object != nullptr ? behind(list_or_object)->items.size() : 0;
}

int32_t mspglsl_value_kind(const mspglsl_value* value) {
    return static_cast<int32_t>(value != nullptr ? behind(value)->kind : reflection::Value::Kind::Object);
}

const char* mspglsl_value_key(const mspglsl_value* value) { return value != nullptr ? behind(value)->key.c_str() : ""; }

uint64_t mspglsl_value_number(const mspglsl_value* value) { return value != nullptr ? behind(value)->number : 0; }

const char* mspglsl_value_string(const mspglsl_value* value) {
    return value != nullptr ? behind(value)->string.c_str() : "";
}

}  // extern "C"
