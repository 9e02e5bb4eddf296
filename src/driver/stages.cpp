#include "driver/stages.h"

#include <bit>

#include "parser/predefined_macros.h"

namespace mspglsl {

std::optional<Stage> stage_named(std::string_view name) {
    const std::optional<ast::Stage> stage = parser::find_stage(name);
    return stage ? std::optional(static_cast<Stage>(*stage)) : std::nullopt;
}

}  // namespace mspglsl

namespace mspglsl::driver {
namespace {

using ast::Stages;
using parser::TokenKind;
using enum ast::Stage;

// Words, with a space after each, that occur only in some stages.
struct Clue {
    Stages stages;
    std::string_view words;
};

constexpr Stages tessellation_stages{TessControl, TessEvaluation};

constexpr Clue layout_clues[] = {
    {TessControl, "vertices "},
    {TessEvaluation, "quads isolines equal_spacing fractional_even_spacing fractional_odd_spacing cw ccw point_mode "},
    {{TessEvaluation, Geometry, Mesh}, "triangles "},
    {{Geometry, Mesh}, "points lines max_vertices "},
    {Geometry, "lines_adjacency triangles_adjacency line_strip triangle_strip invocations stream "},
    {Mesh, "max_primitives "},
    {Fragment, "early_fragment_tests post_depth_coverage input_attachment_index index "},
    {ast::workgroup_stages, "local_size_x local_size_y local_size_z local_size_x_id local_size_y_id local_size_z_id "},
};

constexpr Clue code_clues[] = {
    {Vertex, "gl_VertexIndex gl_InstanceIndex gl_VertexID gl_BaseVertex gl_BaseInstance "},
    {ast::vertex_processing_stages | Mesh, "gl_Position gl_PointSize gl_PerVertex "},
    {tessellation_stages, "gl_TessLevelOuter gl_TessLevelInner gl_PatchVerticesIn "},
    {tessellation_stages | Geometry, "gl_in "},
    {TessControl, "gl_out "},
    {TessEvaluation, "gl_TessCoord "},
    {Geometry, "EmitVertex EndPrimitive EmitStreamVertex EndStreamPrimitive gl_PrimitiveIDIn "},
    {Task, "EmitMeshTasksEXT gl_TaskCountNV "},
    {Mesh, "SetMeshOutputsEXT gl_MeshVerticesEXT "},
    {Fragment,
     "discard gl_FragCoord gl_FragDepth gl_FragColor gl_FrontFacing gl_PointCoord gl_SampleID gl_SamplePosition "
     "gl_SampleMask gl_SampleMaskIn gl_HelperInvocation gl_BaryCoordEXT interpolateAtCentroid interpolateAtSample "
     "interpolateAtOffset subpassLoad "},
    {ast::workgroup_stages | Fragment,
     "dFdx dFdy fwidth dFdxFine dFdyFine fwidthFine dFdxCoarse dFdyCoarse fwidthCoarse textureQueryLod "},
    {ast::workgroup_stages,
     "shared gl_GlobalInvocationID gl_LocalInvocationID gl_LocalInvocationIndex gl_WorkGroupID gl_NumWorkGroups "
     "gl_WorkGroupSize "},
    {ast::ray_stages, "gl_LaunchIDEXT gl_LaunchSizeEXT rayPayloadEXT rayPayloadInEXT hitAttributeEXT "},
    {Intersection, "reportIntersectionEXT "},
    {AnyHit, "ignoreIntersectionEXT terminateRayEXT "},
    {Callable, "callableDataInEXT "},
};

// Each stage here is taken where the clues also allow later ones, since those would have had to declare more:
// a geometry shader its primitives, a mesh shader its limits.
constexpr ast::Stage plainest_first[] = {Vertex, Fragment, Compute, TessEvaluation, Geometry, Task};

// By name: the stages that the name rules out.
Vector<Stages> index_clues(Workspace& workspace, std::span<const Clue> clues) {
    Vector<Stages> excluded(workspace.arena);
    for (const Clue& clue : clues) {
        for (std::string_view rest = clue.words; !rest.empty(); rest.remove_prefix(rest.find(' ') + 1)) {
            const Name name = workspace.names.intern(rest.substr(0, rest.find(' ')));
            excluded.grown_to(index_of(name)) = ast::all_stages - clue.stages;
        }
    }
    return excluded;
}

struct Evidence {
    Stages possible = ast::all_stages;
    bool has_outputs = false;
};

Evidence gather_evidence(Workspace& workspace, std::span<const parser::Token> tokens) {
    Vector<Stages> excluded_by_layout = index_clues(workspace, layout_clues);
    Vector<Stages> excluded_by_code = index_clues(workspace, code_clues);
    const Name layout = workspace.names.intern("layout");
    const Name out = workspace.names.intern("out");

    Evidence evidence;
    int parentheses = 0;
    bool in_layout = false;
    TokenKind previous = TokenKind::End;
    for (const parser::Token& token : tokens) {
        if (token.kind == TokenKind::LeftParen) ++parentheses;
        if (token.kind == TokenKind::RightParen && --parentheses == 0) in_layout = false;
        if (token.kind == TokenKind::Identifier) {
            const bool starts_item = previous == TokenKind::LeftParen || previous == TokenKind::Comma;
            const bool is_layout_name = in_layout && parentheses == 1 && starts_item;
            evidence.possible -=
                (is_layout_name ? excluded_by_layout : excluded_by_code).grown_to(index_of(token.name));
            in_layout = in_layout || token.name == layout;
            evidence.has_outputs = evidence.has_outputs || (token.name == out && parentheses == 0);
        }
        previous = token.kind;
    }
    return evidence;
}

std::optional<ast::Stage> only_stage(Stages stages) {
    if (!std::has_single_bit(stages.bits())) return std::nullopt;
    return static_cast<ast::Stage>(std::countr_zero(stages.bits()));
}

}  // namespace

std::optional<ast::Stage> stage_of_file_name(std::string_view name) {
    constexpr std::string_view neutral_suffix = ".glsl";
    if (name.ends_with(neutral_suffix)) name.remove_suffix(neutral_suffix.size());
    const size_t dot = name.rfind('.');
    return dot == std::string_view::npos ? std::nullopt : parser::find_stage(name.substr(dot + 1));
}

InferredStage infer_stage(Workspace& workspace, const parser::TokenStream& stream) {
    if (stream.stage) return {stream.stage};
    if (!stream.sections.empty()) return {only_stage(stream.sections)};

    const auto [possible, has_outputs] = gather_evidence(workspace, stream.tokens);
    if (possible == ast::all_stages) return has_outputs ? InferredStage{Fragment, true} : InferredStage{};
    for (const ast::Stage stage : plainest_first) {
        if (possible.has(stage)) return {stage};
    }
    return {only_stage(possible)};
}

}  // namespace mspglsl::driver
