#include "sema/interface/resource_limits.h"

#include "ast/queries/locations.h"
#include "builtins/matching/limit_names.h"

namespace mspglsl::sema {
namespace {

struct LimitedQualifier {
    std::string_view qualifier;
    ast::Stages stages;
    std::string_view limit;
    int32_t margin = 0;  // 1 for a number that counts from 0
};

// Devices go beyond the defaults of these, so they hold only once the options state them.
constexpr LimitedQualifier limited_qualifiers[] = {
    {"local_size_x", ast::Stage::Compute, "MaxComputeWorkGroupSizeX"},
    {"local_size_y", ast::Stage::Compute, "MaxComputeWorkGroupSizeY"},
    {"local_size_z", ast::Stage::Compute, "MaxComputeWorkGroupSizeZ"},
    {"local_size_x", ast::Stage::Mesh, "MaxMeshWorkGroupSizeX_EXT"},
    {"local_size_y", ast::Stage::Mesh, "MaxMeshWorkGroupSizeY_EXT"},
    {"local_size_z", ast::Stage::Mesh, "MaxMeshWorkGroupSizeZ_EXT"},
    {"local_size_x", ast::Stage::Task, "MaxTaskWorkGroupSizeX_EXT"},
    {"local_size_y", ast::Stage::Task, "MaxTaskWorkGroupSizeY_EXT"},
    {"local_size_z", ast::Stage::Task, "MaxTaskWorkGroupSizeZ_EXT"},
    {"max_vertices", ast::Stage::Geometry, "MaxGeometryOutputVertices"},
    {"max_vertices", ast::Stage::Mesh, "MaxMeshOutputVerticesEXT"},
    {"max_primitives", ast::Stage::Mesh, "MaxMeshOutputPrimitivesEXT"},
    {"vertices", ast::Stage::TessControl, "MaxPatchVertices"},
    {"xfb_buffer", ast::all_stages, "MaxTransformFeedbackBuffers", 1},
};

std::optional<int32_t> stated_limit(const StageState& stage, std::string_view name) {
    std::optional<int32_t> value;
    for (const LimitSetting& setting : stage.options.limits) {
        if (setting.name == name) value = setting.value;
    }
    return value;
}

}  // namespace

int32_t value_of_constant(const StageState& stage, const builtins::ConstantRow& row, size_t component) {
    if (stage.options.limits.empty()) return row.values[component];
    return stated_limit(stage, builtins::limit_name(row, component)).value_or(row.values[component]);
}

int32_t value_of_constant(const StageState& stage, std::string_view name) {
    return value_of_constant(stage, *builtins::find_constant(Spelling(name)), 0);
}

uint32_t greatest_number(const StageState& stage, const builtins::LayoutRow& row) {
    if (stage.options.limits.empty()) return row.most;
    for (const LimitedQualifier& limited : limited_qualifiers) {
        if (limited.qualifier != row.name || !limited.stages.has(stage.dialect.stage)) continue;
        const std::optional<int32_t> limit = stated_limit(stage, limited.limit);
        if (!limit) break;
        const auto most = static_cast<uint32_t>(std::max(*limit, limited.margin) - limited.margin);
        // Transform feedback has room for no more buffers than its row allows.
        return row.concerns_stage() ? most : std::min(most, row.most);
    }
    return row.most;
}

void check_draw_buffers(StageState& stage, const ast::Variable& output) {
    const std::optional<int32_t> limit = stated_limit(stage, "MaxDrawBuffers");
    const uint32_t location = output.layout().location;
    if (!limit || location == ast::unset || static_cast<int64_t>(location + locations_taken(*output.type)) <= *limit)
        return;
    stage.diagnostics.error(output.location, "'{}' lies beyond the last location: 'gl_MaxDrawBuffers' is {}",
                            output.name, *limit);
}

}  // namespace mspglsl::sema
