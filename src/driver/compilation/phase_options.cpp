#include "driver/compilation/phase_options.h"

#include <algorithm>
#include <charconv>

#include "builtins/matching/limit_names.h"
#include "driver/compilation/stages.h"

std::vector<mspglsl::Limit> mspglsl::default_limits() {
    std::vector<Limit> limits;
    for (auto& [name, value] : builtins::default_limits()) limits.push_back({std::move(name), value});
    return limits;
}

namespace mspglsl::driver {
namespace {

void force_version(Workspace& workspace, std::string_view spelling, parser::PreprocessorOptions& options) {
    const char* const end = spelling.data() + spelling.size();
    const char* const digits_end = std::from_chars(spelling.data(), end, options.forced_version).ptr;
    const std::string_view profile(digits_end, static_cast<size_t>(end - digits_end));
    options.forced_es = profile == "es";
    if (options.forced_version == 0 || !(profile.empty() || profile == "core" || options.forced_es)) {
        workspace.diagnostics.fatal(Location::None,
                                    "invalid GLSL version '{}'; expected one such as 450, 460core or 310es", spelling);
    }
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
    parser::PreprocessorOptions result{.target = target_of(options), .macros = macros, .preamble = options.preamble};
    if (!options.glsl_version.empty()) force_version(workspace, options.glsl_version, result);
    return result;
}

sema::ResolverOptions resolver_options(Workspace& workspace, const Options& options, const parser::TokenStream& stream,
                                       ast::Stage stage) {
    sema::ResolverOptions result{
        .auto_map_locations = options.auto_map_locations,
        .auto_bind_uniforms = options.auto_bind_uniforms,
        .hlsl_offsets = options.hlsl_offsets,
        .all_outputs_invariant = stream.pragmas.has(parser::Pragma::InvariantAll),
        .uses_vulkan_memory_model = stream.pragmas.has(parser::Pragma::UseVulkanMemoryModel),
        .uses_storage_buffer = stream.pragmas.has(parser::Pragma::UseStorageBuffer),
        .uses_variable_pointers = stream.pragmas.has(parser::Pragma::UseVariablePointers),
        .has_long_indices = stream.pragmas.has(parser::Pragma::LongIndices),
        .promotes_indices = stream.pragmas.has(parser::Pragma::PromoteIndices),
        .default_set = options.default_set,
        .binding_starts = binding_starts(workspace.arena, options, stage),
        .limits = limit_settings(workspace, options.limits),
    };
    if (options.relaxed_rules) result.relaxed = relaxed_options(workspace, *options.relaxed_rules);
    return result;
}

spirv::EmitterOptions emitter_options(Workspace& workspace, const Options& options) {
    check_name(workspace, options.entry_point, "the entry point");
    const bool optimizes = options.optimization == Optimization::Speed || options.optimization == Optimization::Size;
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
            .entry_point = options.entry_point};
}

}  // namespace mspglsl::driver
