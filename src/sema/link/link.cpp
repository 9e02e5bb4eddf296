#include "sema/link/link.h"

#include <algorithm>
#include "sema/link/bindings.h"
#include "sema/link/locations.h"
#include "sema/link/loose_uniforms.h"
#include "sema/link/sharing.h"
#include "sema/link/stage_interfaces.h"

namespace mspglsl::sema {

namespace {

// Before SPIR-V 1.6 a specialized size is the WorkgroupSize built-in, which holds for every entry point.
void check_workgroup_sizes(FinishedStage& stage, std::span<const ast::Shader* const> shaders) {
    const auto has_size = [](const ast::Shader* shader) { return shader->workgroup_size != nullptr; };
    if (stage.shader.dialect.target.spirv_minor >= 6 || std::count_if(shaders.begin(), shaders.end(), has_size) < 2)
        return;
    for (const ast::Shader* shader : shaders) {
        if (!has_size(shader) || shader->workgroup_size->constness == ast::Constness::Constant) continue;
        stage.diagnostics.error(
            shader->location,
            "beside another stage with a workgroup, a specialized size needs --target-env=vulkan1.3 or later");
    }
}

}  // namespace

std::span<const ast::Shader* const> link(std::span<FinishedStage*> stages, LinkOptions options) {
    const Modules modules = options.modules;
    std::ranges::sort(stages, {}, [](const FinishedStage* stage) { return stage->shader.dialect.stage; });
    FinishedStage& first = *stages.front();
    Vector<const ast::Shader*> shaders(first.arena);
    for (const FinishedStage* stage : stages) shaders.push_back(&stage->shader);
    if (first.shader.dialect.target.has_relaxed_rules) place_loose_uniforms(stages);
    if (options.drops_unread_outputs && !first.diagnostics.has_errors()) drop_unread_outputs(stages);
    // The order of the uniforms' locations depends on the bindings that they state, so bindings come second.
    assign_locations(stages, modules);
    assign_bindings(stages);
    if (stages.size() > 1 && !first.diagnostics.has_errors()) {
        first.diagnostics.while_linking([&] {
            share_globals(stages, modules);
            check_stage_interfaces(stages, options.matches_stages ? Modules::One : modules);
            if (modules == Modules::One) check_workgroup_sizes(first, shaders.all());
        });
    }
    return shaders.all();
}

}  // namespace mspglsl::sema
