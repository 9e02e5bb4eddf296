#include "spirv/walk/entry_point.h"

#include "spirv/code/specializations.h"
#include "spirv/module/decorations.h"
#include "spirv/module/short_names.h"

namespace mspglsl::spirv {
namespace {

struct StageRow {
    spv::ExecutionModel model;
    spv::Capability capability = spv::CapabilityShader;
};

StageRow row_of(const ast::Dialect& dialect) {
    const bool has_older_meshes = !dialect.has(ast::Extension::EXT_mesh_shader);
    const spv::Capability rays =
        dialect.has(ast::Extension::NV_ray_tracing) ? spv::CapabilityRayTracingNV : spv::CapabilityRayTracingKHR;
    switch (dialect.stage) {
    case Stage::Vertex: return {spv::ExecutionModelVertex};
    case Stage::TessControl: return {spv::ExecutionModelTessellationControl, spv::CapabilityTessellation};
    case Stage::TessEvaluation: return {spv::ExecutionModelTessellationEvaluation, spv::CapabilityTessellation};
    case Stage::Geometry: return {spv::ExecutionModelGeometry, spv::CapabilityGeometry};
    case Stage::Task:
        return {has_older_meshes ? spv::ExecutionModelTaskNV : spv::ExecutionModelTaskEXT,
                spv::CapabilityMeshShadingEXT};
    case Stage::Mesh:
        return {has_older_meshes ? spv::ExecutionModelMeshNV : spv::ExecutionModelMeshEXT,
                spv::CapabilityMeshShadingEXT};
    case Stage::Fragment: return {spv::ExecutionModelFragment};
    case Stage::Compute: break;
    case Stage::RayGeneration: return {spv::ExecutionModelRayGenerationKHR, rays};
    case Stage::Intersection: return {spv::ExecutionModelIntersectionKHR, rays};
    case Stage::AnyHit: return {spv::ExecutionModelAnyHitKHR, rays};
    case Stage::ClosestHit: return {spv::ExecutionModelClosestHitKHR, rays};
    case Stage::Miss: return {spv::ExecutionModelMissKHR, rays};
    case Stage::Callable: return {spv::ExecutionModelCallableKHR, rays};
    }
    return {spv::ExecutionModelGLCompute};
}

// The size that a specialization constant has until the host sets it.
uint32_t default_of(const ast::Expression& size) {
    const auto* name = ast::try_as<ast::Identifier>(&size);
    return static_cast<uint32_t>(ast::as<ast::Constant>(name != nullptr ? *name->variable->initializer : size).at(0));
}

void declare_workgroup_size(ModuleWriter& module, Specializations& specializations, Id main,
                            const ast::Expression& size) {
    Operands operands{main, spv::ExecutionModeLocalSize};
    if (const auto* constant = ast::try_as<ast::Constant>(&size)) {
        for (size_t axis = 0; axis < 3; ++axis) operands.push_back(static_cast<uint32_t>(constant->at(axis)));
        module.add(Section::Modes, spv::OpExecutionMode, operands);
        return;
    }
    const std::span<ast::Expression*> axes = ast::as<ast::Construction>(size).arguments;
    // SPIR-V 1.6 deprecates the WorkgroupSize built-in.
    if (module.is_at_least(6)) {
        operands[1] = spv::ExecutionModeLocalSizeId;
        for (const ast::Expression* axis : axes) operands.push_back(specializations.value(*axis));
        module.add(Section::Modes, spv::OpExecutionModeId, operands);
        return;
    }
    for (const ast::Expression* axis : axes) operands.push_back(default_of(*axis));
    module.add(Section::Modes, spv::OpExecutionMode, operands);
    module.decorate(specializations.value(size), spv::DecorationBuiltIn, {spv::BuiltInWorkgroupSize});
}

}  // namespace

void require_stage(const ast::Shader& shader, ModuleWriter& module, Specializations& specializations) {
    module.adopt(shader.dialect.extensions);
    module.require(row_of(shader.dialect).capability);
    for (const ast::ExecutionMode& mode : shader.modes) {
        module.require(mode.capability);
        if (!mode.extension.empty()) module.require_extension(mode.extension);
    }
    for (const spv::Capability capability : shader.capabilities) module.require(capability);
    if (shader.dialect.has(ast::Pragma::UseVariablePointers)) module.require(spv::CapabilityVariablePointers);
    // A cooperative matrix that spans the workgroup may be declared only after the workgroup's size.
    if (shader.workgroup_size != nullptr && shader.workgroup_size->kind == ast::ExpressionKind::Construction) {
        for (const ast::Expression* axis : ast::as<ast::Construction>(*shader.workgroup_size).arguments)
            specializations.value(*axis);
        if (!module.is_at_least(6)) module.facts(specializations.value(*shader.workgroup_size)).marks |= Mark::BuiltIn;
    }
}

void declare_entry_point(const ast::Shader& shader, ModuleWriter& module, Id main, std::string_view name,
                         Words interface) {
    module.add(Section::EntryPoints, spv::OpEntryPoint, {row_of(shader.dialect).model, main}, name, interface);
}

void declare_modes(const ast::Shader& shader, ModuleWriter& module, Specializations& specializations,
                   Decorations& decorations, Id main) {
    for (const ast::ExecutionMode& mode : shader.modes) {
        if (mode.mode == spv::ExecutionModeMax) continue;
        Operands operands{main, mode.mode};
        if (mode.operand != ast::unset) operands.push_back(mode.operand);
        operands.append(mode.more_operands);
        module.add(Section::Modes, spv::OpExecutionMode, operands);
    }
    for (const ast::SpirvAnnotation& mode : shader.explicit_modes) decorations.annotate({main}, mode);
    if (shader.workgroup_size != nullptr) declare_workgroup_size(module, specializations, main, *shader.workgroup_size);
}

}  // namespace mspglsl::spirv
