// libshaderc's functions for options.
#include "compat/options.h"

#include <algorithm>
#include <charconv>
#include <new>

#include "compat/limits.h"

namespace mspglsl::compat {
namespace {

constexpr std::string_view profile_words[] = {"", "core", "compatibility", "es"};  // by Profile
constexpr int known_versions[] = {100, 110, 120, 130, 140, 150, 300, 310, 320, 330, 400, 410, 420, 430, 440, 450, 460};

/// The version is spelt as VK_MAKE_VERSION does.
Environment environment_of(Api api, std::uint32_t version) {
    constexpr Environment by_minor[] = {Environment::Vulkan1_0, Environment::Vulkan1_1, Environment::Vulkan1_2,
                                        Environment::Vulkan1_3, Environment::Vulkan1_4};
    if (api != Api::Vulkan) return Environment::OpenGL4_5;
    const std::uint32_t minor = (version - (1U << 22)) >> 12;
    return by_minor[minor < std::size(by_minor) ? minor : 0];
}

void set_binding_base(Options& options, std::optional<Stage> stage, UniformKind kind, std::uint32_t base) {
    // By UniformKind. The one that is left out concerns HLSL.
    constexpr ResourceKind kinds[] = {ResourceKind::Image, ResourceKind::Sampler, ResourceKind::Texture,
                                      ResourceKind::UniformBuffer, ResourceKind::StorageBuffer};
    if (static_cast<std::size_t>(kind) >= std::size(kinds)) return;
    options.binding_bases.push_back(
        {.kind = kinds[static_cast<std::size_t>(kind)], .first_binding = base, .stage = stage, .shifts_stated = true});
}

}  // namespace

extern "C" {

Settings* shaderc_compile_options_initialize() { return new (std::nothrow) Settings; }

Settings* shaderc_compile_options_clone(const Settings* settings) {
    return settings != nullptr ? new (std::nothrow) Settings(*settings) : shaderc_compile_options_initialize();
}

void shaderc_compile_options_release(Settings* settings) { delete settings; }

void shaderc_compile_options_add_macro_definition(Settings* settings, const char* name, std::size_t name_size,
                                                  const char* value, std::size_t value_size) {
    Macro macro{{name, name_size}, value != nullptr ? std::string(value, value_size) : std::string()};
    // Programs keep one set of options, and define a name again for each variant.
    std::erase_if(settings->options.macros, [&](const Macro& earlier) { return earlier.name == macro.name; });
    settings->options.macros.push_back(std::move(macro));
}

void shaderc_compile_options_set_source_language(Settings* settings, Language language) {
    settings->language = language;
}

void shaderc_compile_options_set_generate_debug_info(Settings* settings) {
    settings->options.debug_info = DebugInfo::Source;
}

void shaderc_compile_options_set_optimization_level(Settings* settings, Level level) {
    settings->options.optimization = level == Level::Performance ? Optimization::Speed
                                     : level == Level::Size      ? Optimization::Size
                                                                 : Optimization::None;
}

void shaderc_compile_options_set_forced_version_profile(Settings* settings, int version, Profile profile) {
    if (static_cast<std::size_t>(profile) >= std::size(profile_words)) return;
    // These three can only be ESSL's, and libshaderc takes them without a profile.
    if (profile == Profile::None && (version == 300 || version == 310 || version == 320)) profile = Profile::Es;
    settings->options.glsl_version =
        std::to_string(version) + std::string(profile_words[static_cast<std::size_t>(profile)]);
}

void shaderc_compile_options_set_include_callbacks(Settings* settings, decltype(IncludeCallbacks::resolve) resolve,
                                                   decltype(IncludeCallbacks::release) release, void* user_data) {
    settings->includes = {resolve, release, user_data};
}

void shaderc_compile_options_set_suppress_warnings(Settings* settings) {
    settings->options.warnings = Warnings::Ignore;
}

void shaderc_compile_options_set_warnings_as_errors(Settings* settings) {
    if (settings->options.warnings != Warnings::Ignore) settings->options.warnings = Warnings::AsErrors;
}

void shaderc_compile_options_set_target_env(Settings* settings, Api api, std::uint32_t version) {
    settings->api = api;
    settings->options.environment = environment_of(api, version);
}

void shaderc_compile_options_set_target_spirv(Settings* settings, SpirvVersion version) {
    settings->options.spirv_version = version;
}

void shaderc_compile_options_set_limit(Settings* settings, int limit, int value) {
    const std::string_view name = limit_name(limit);
    if (name.empty()) return;
    std::erase_if(settings->options.limits, [&](const Limit& earlier) { return earlier.name == name; });
    settings->options.limits.push_back({std::string(name), value});
}

void shaderc_compile_options_set_binding_base(Settings* settings, UniformKind kind, std::uint32_t base) {
    set_binding_base(settings->options, std::nullopt, kind, base);
}

void shaderc_compile_options_set_binding_base_for_stage(Settings* settings, int shader_kind, UniformKind kind,
                                                        std::uint32_t base) {
    if (const std::optional<Stage> stage = kind_of(shader_kind).stage)
        set_binding_base(settings->options, stage, kind, base);
}

void shaderc_compile_options_set_vulkan_rules_relaxed(Settings* settings, bool is_on) {
    settings->options.relaxed_rules = is_on ? std::optional(RelaxedRules()) : std::nullopt;
}

void shaderc_compile_options_set_auto_bind_uniforms(Settings* settings, bool is_on) {
    settings->options.auto_bind_uniforms = is_on;
}

void shaderc_compile_options_set_auto_combined_image_sampler(Settings* settings, bool is_on) {
    settings->options.combine_samplers = is_on;
}

void shaderc_compile_options_set_auto_map_locations(Settings* settings, bool is_on) {
    settings->options.auto_map_locations = is_on;
}

void shaderc_compile_options_set_hlsl_offsets(Settings* settings, bool is_on) {
    settings->options.hlsl_offsets = is_on;
}

void shaderc_compile_options_set_preserve_bindings(Settings* settings, bool is_on) {
    settings->options.preserve_bindings = is_on;
}

void shaderc_compile_options_set_invert_y(Settings* settings, bool is_on) { settings->options.invert_y = is_on; }

void shaderc_compile_options_set_nan_clamp(Settings* settings, bool is_on) { settings->options.nan_clamp = is_on; }

// Our optimizer makes no more ids than it needs, so it has no bound to raise.
void shaderc_compile_options_set_max_id_bound(Settings* /*settings*/, std::uint32_t /*bound*/) {}

// These concern HLSL alone.
void shaderc_compile_options_set_hlsl_io_mapping(Settings* /*settings*/, bool /*is_on*/) {}
void shaderc_compile_options_set_hlsl_functionality1(Settings* /*settings*/, bool /*is_on*/) {}
void shaderc_compile_options_set_hlsl_16bit_types(Settings* /*settings*/, bool /*is_on*/) {}
void shaderc_compile_options_set_hlsl_register_set_and_binding(Settings* /*settings*/, const char* /*name*/,
                                                               const char* /*set*/, const char* /*binding*/) {}
void shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(Settings* /*settings*/, int /*shader_kind*/,
                                                                         const char* /*name*/, const char* /*set*/,
                                                                         const char* /*binding*/) {}

void shaderc_get_spv_version(unsigned* version, unsigned* revision) {
    *version = static_cast<unsigned>(SpirvVersion::V1_6);
    *revision = 1;
}

bool shaderc_parse_version_profile(const char* spelling, int* version, Profile* profile) {
    const std::string_view text = spelling;
    int number = 0;
    const std::string_view word(std::from_chars(spelling, spelling + text.size(), number).ptr);
    const auto* const found = std::ranges::find(profile_words, word);
    if (std::ranges::count(known_versions, number) == 0 || found == std::end(profile_words)) return false;
    *version = number;
    *profile = static_cast<Profile>(found - std::begin(profile_words));
    return true;
}

}  // extern "C"

}  // namespace mspglsl::compat
