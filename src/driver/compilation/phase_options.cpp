#include "driver/compilation/phase_options.h"

#include <algorithm>
#include <charconv>

#include "builtins/matching/limit_names.h"
#include "driver/compilation/stages.h"
#include "parser/macros/predefined_macros.h"

std::vector<mspglsl::Limit> mspglsl::default_limits() {
    std::vector<Limit> limits;
    for (auto& [name, value] : builtins::default_limits()) limits.push_back({std::move(name), value});
    return limits;
}

namespace mspglsl::driver {
namespace {

// Nothing for an empty spelling.
std::optional<ast::Version> parse_version(Workspace& workspace, std::string_view spelling) {
    if (spelling.empty()) return std::nullopt;
    uint16_t number = 0;
    const char* const end = spelling.data() + spelling.size();
    const char* const digits_end = std::from_chars(spelling.data(), end, number).ptr;
    const std::optional<ast::Profile> profile = parser::find_profile({digits_end, end});
    if (number == 0 || !profile) {
        workspace.diagnostics.fatal(Location::None,
                                    "invalid GLSL version '{}'; expected one such as 450, 460core or 310es", spelling);
    }
    return ast::Version{number, number < 150 ? ast::Profile::Unstated : *profile};
}

// The lines from which RenderDoc rebuilds a command line, in glslang's words.
std::span<const std::string_view> describe_processes(Arena& arena, const Options& options) {
    Vector<std::string_view> lines(arena);
    const auto add = [&](const std::string& line) { lines.push_back(arena.copy(std::string_view(line.c_str()))); };
    for (const Macro& macro : options.macros) {
        const bool has_text = macro.value && !macro.value->empty();
        add((macro.value ? "define-macro " : "undef-macro ") + macro.name + (has_text ? '=' + *macro.value : ""));
    }
    const ast::Target target = target_of(options);
    const bool is_vulkan = target.api == ast::Api::Vulkan;
    add(is_vulkan ? "client vulkan100" : "client opengl100");
    if (target.spirv_minor != 0) add("target-env spirv1." + std::to_string(target.spirv_minor));
    add(is_vulkan ? "target-env vulkan1." + std::to_string(target.vulkan_minor) : "target-env opengl");
    add("entry-point " + options.entry_point);
    if (options.auto_bind_uniforms) add("auto-map-bindings");
    if (options.auto_map_locations) add("auto-map-locations");
    return lines.all();
}

void check_name(Workspace& workspace, std::string_view name, std::string_view owner) {
    if (name.empty() || name.find('\0') != std::string::npos)
        workspace.diagnostics.fatal(Location::None, "the name of {} is empty or holds a zero byte", owner);
}

builtins::Descriptors descriptors_of(ResourceKind kind) {
    using enum builtins::Descriptor;
    switch (kind) {
    case ResourceKind::Sampler: return Sampler;
    case ResourceKind::Texture: return {SampledImage, UniformTexelBuffer, InputAttachment};
    case ResourceKind::Image: return {StorageImage, StorageTexelBuffer};
    case ResourceKind::UniformBuffer: return UniformBuffer;
    case ResourceKind::StorageBuffer: return StorageBuffer;
    case ResourceKind::CombinedSampler: return CombinedImageSampler;
    case ResourceKind::AccelerationStructure: break;
    }
    return AccelerationStructure;
}

std::span<const sema::BindingStart> binding_starts(Arena& arena, const Options& options, ast::Stage stage) {
    Vector<sema::BindingStart> starts(arena);
    for (const BindingBase& base : options.binding_bases) {
        if (base.stage && to_ast(*base.stage) != stage) continue;
        starts.push_back(
            {descriptors_of(base.kind), base.set.value_or(ast::unset), base.first_binding, base.shifts_stated});
    }
    return starts.all();
}

std::span<const sema::UniformLocation> uniform_locations(Arena& arena, const Options& options) {
    Vector<sema::UniformLocation> locations(arena);
    for (const UniformLocation& chosen : options.uniform_locations) locations.push_back({chosen.name, chosen.location});
    return locations.all();
}

bool asks_to_optimize(const Options& options) {
    return options.optimization == Optimization::Speed || options.optimization == Optimization::Size;
}

ast::Linkage linkage_of(const Options& options) {
    if (options.linkage == Linkage::Library) return ast::Linkage::Library;
    const bool keeps = options.linkage == Linkage::KeepUncalled && !asks_to_optimize(options);
    return keeps ? ast::Linkage::KeepUncalled : ast::Linkage::Program;
}

std::span<const sema::LimitSetting> limit_settings(Workspace& workspace, const std::vector<Limit>& limits) {
    if (limits.empty()) return {};
    const std::vector<Limit> known = default_limits();
    Vector<sema::LimitSetting> settings(workspace.arena);
    for (const Limit& limit : limits) {
        if (std::ranges::find(known, limit.name, &Limit::name) == known.end())
            workspace.diagnostics.fatal(Location::None, "there is no limit called '{}'", limit.name);
        settings.push_back({limit.name, limit.value});
    }
    return settings.all();
}

sema::RelaxedOptions relaxed_options(Workspace& workspace, const RelaxedRules& rules) {
    // In the order of the enumerators of Backing.
    constexpr std::array storages{ast::Storage::Uniform, ast::Storage::Buffer, ast::Storage::PushConstant};
    Vector<sema::BlockBacking> backings(workspace.arena);
    for (const BlockBacking& chosen : rules.backings)
        backings.push_back({chosen.block, storages[static_cast<size_t>(chosen.backing)]});
    check_name(workspace, rules.uniform_block, "the default uniform block");
    check_name(workspace, rules.counter_block, "the blocks of counters");
    return {rules.uniform_block, rules.uniform_set.value_or(ast::unset), rules.uniform_binding.value_or(ast::unset),
            rules.counter_block, rules.counter_set.value_or(ast::unset), backings.all()};
}

}  // namespace

ast::Target target_of(const Options& options) {
    const auto version = static_cast<uint32_t>(options.spirv_version.value_or(spirv_version_of(options.environment)));
    ast::Target target{.spirv_minor = static_cast<uint8_t>(version >> 8)};
    switch (options.environment) {
    case Environment::Vulkan1_0: break;
    case Environment::Vulkan1_1: target.vulkan_minor = 1; break;
    case Environment::Vulkan1_2: target.vulkan_minor = 2; break;
    case Environment::Vulkan1_3: target.vulkan_minor = 3; break;
    case Environment::Vulkan1_4: target.vulkan_minor = 4; break;
    case Environment::OpenGL4_5: target.api = ast::Api::OpenGl; break;
    case Environment::PlainGlsl: return {.api = ast::Api::OpenGl, .spirv_minor = 6, .is_plain = true};
    }
    target.has_relaxed_rules = options.relaxed_rules && target.api == ast::Api::Vulkan;
    target.combines_samplers = options.combine_samplers && target.api == ast::Api::Vulkan;
    return target;
}

parser::PreprocessorOptions preprocessor_options(Workspace& workspace, const Options& options) {
    const std::span<parser::MacroOption> macros = workspace.arena.array<parser::MacroOption>(options.macros.size());
    for (size_t index = 0; index < macros.size(); ++index) {
        macros[index] = {options.macros[index].name, options.macros[index].value};
    }
    return {.target = target_of(options),
            .forced_version = parse_version(workspace, options.glsl_version),
            .default_version = parse_version(workspace, options.default_glsl_version),
            .macros = macros,
            .preamble = options.preamble};
}

sema::ResolverOptions resolver_options(Workspace& workspace, const Options& options, ast::Stage stage) {
    const bool is_plain = options.environment == Environment::PlainGlsl;
    sema::ResolverOptions result{
        .linkage = linkage_of(options),
        .auto_map_locations = options.auto_map_locations || is_plain,
        .auto_bind_uniforms = options.auto_bind_uniforms || is_plain,
        .bindings_per_kind = options.bindings_per_kind,
        .hlsl_offsets = options.hlsl_offsets,
        .uniform_base = options.uniform_base,
        .uniform_locations = uniform_locations(workspace.arena, options),
        .default_set = options.default_set,
        .binding_starts = binding_starts(workspace.arena, options, stage),
        .limits = limit_settings(workspace, options.limits),
    };
    for (const StageSet& chosen : options.stage_sets) {
        if (to_ast(chosen.stage) == stage) result.default_set = chosen.set;
    }
    if (options.relaxed_rules) result.relaxed = relaxed_options(workspace, *options.relaxed_rules);
    return result;
}

spirv::EmitterOptions emitter_options(Workspace& workspace, const Options& options) {
    check_name(workspace, options.entry_point, "the entry point");
    const bool optimizes = asks_to_optimize(options) && options.linkage != Linkage::Library;
    const spirv::Goal goal = options.optimization == Optimization::Size ? spirv::Goal::Size : spirv::Goal::Speed;
    // Symbols describe variables, so they keep them under optimization too.
    return {.goal = optimizes ? goal : spirv::Goal::None,
            .keeps_locals = options.optimization == Optimization::KeepLocals ||
                            options.debug_info >= (optimizes ? DebugInfo::Symbols : DebugInfo::Source),
            .names = options.debug_info >= (optimizes ? DebugInfo::Source : DebugInfo::Names),
            .debug_info = options.debug_info >= DebugInfo::Source,
            .symbols = options.debug_info >= DebugInfo::Symbols,
            .source_text = options.debug_info == DebugInfo::Source || options.debug_info == DebugInfo::SymbolsAndSource,
            .invert_y = options.invert_y,
            .nan_clamp = options.nan_clamp,
            .discard_is_terminate = options.discard_is_terminate,
            .drop_unused_resources = optimizes && !options.preserve_bindings,
            .entry_point = options.entry_point,
            .processes = options.debug_info >= DebugInfo::Source ? describe_processes(workspace.arena, options)
                                                                 : std::span<const std::string_view>(),
            .generator_version = MSPGLSL_VERSION_NUMBER};
}

}  // namespace mspglsl::driver
