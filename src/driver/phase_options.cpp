#include "driver/phase_options.h"

#include <charconv>

#include "driver/stages.h"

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

sema::ResourceKind to_sema(ResourceKind kind) {
    switch (kind) {
    case ResourceKind::Sampler: return sema::ResourceKind::Sampler;
    case ResourceKind::Texture: return sema::ResourceKind::Texture;
    case ResourceKind::Image: return sema::ResourceKind::Image;
    case ResourceKind::UniformBuffer: return sema::ResourceKind::UniformBuffer;
    case ResourceKind::StorageBuffer: break;
    }
    return sema::ResourceKind::StorageBuffer;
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
    return target;
}

parser::PreprocessorOptions preprocessor_options(Workspace& workspace, const Options& options) {
    const std::span<parser::MacroOption> macros = workspace.arena.array<parser::MacroOption>(options.macros.size());
    for (size_t index = 0; index < macros.size(); ++index) {
        macros[index] = {options.macros[index].name, options.macros[index].value};
    }
    parser::PreprocessorOptions result{.target = target_of(options), .macros = macros};
    if (!options.glsl_version.empty()) force_version(workspace, options.glsl_version, result);
    return result;
}

sema::ResolverOptions resolver_options(const Options& options, const parser::TokenStream& stream, ast::Stage stage) {
    sema::ResolverOptions result{
        .auto_map_locations = options.auto_map_locations,
        .auto_bind_uniforms = options.auto_bind_uniforms,
        .all_outputs_invariant = stream.pragmas.has(parser::Pragma::InvariantAll),
        .uses_vulkan_memory_model = stream.pragmas.has(parser::Pragma::UseVulkanMemoryModel),
        .uses_storage_buffer = stream.pragmas.has(parser::Pragma::UseStorageBuffer),
        .uses_variable_pointers = stream.pragmas.has(parser::Pragma::UseVariablePointers),
    };
    for (const BindingBase& base : options.binding_bases) {
        if (base.stage && to_ast(*base.stage) != stage) continue;
        result.binding_bases[static_cast<size_t>(to_sema(base.kind))] = base.first_binding;
    }
    return result;
}

spirv::EmitterOptions emitter_options(Workspace& workspace, const Options& options) {
    if (options.entry_point.empty() || options.entry_point.find('\0') != std::string::npos) {
        workspace.diagnostics.fatal(Location::None, "the name of the entry point is empty or holds a zero byte");
    }
    return {.names = options.debug_info != DebugInfo::None,
            .debug_info = options.debug_info >= DebugInfo::Source,
            .symbols = options.debug_info >= DebugInfo::Symbols,
            .source_text = options.debug_info == DebugInfo::Source || options.debug_info == DebugInfo::SymbolsAndSource,
            .invert_y = options.invert_y,
            .nan_clamp = options.nan_clamp,
            .entry_point = options.entry_point};
}

}  // namespace mspglsl::driver
