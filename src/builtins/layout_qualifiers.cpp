#include "builtins/layout_qualifiers.h"

#include <algorithm>

#include "builtins/vocabulary.h"
#include "support/row_index.h"

namespace mspglsl::builtins {
namespace {

using ast::Layout;
using ast::Scalar;
using enum ast::Extension;
using enum ast::Stage;
using enum ModeGroup;
using enum ModeSite;
using namespace spv;  // NOLINT(*-using-namespace): most rows name enumerants

constexpr LayoutRow number(std::string_view name, LayoutKind kind, uint32_t Layout::*field, Availability availability,
                           uint32_t most = INT32_MAX) {
    return {name, kind, availability, 0, field, true, 0, most};
}

template <class Value>
constexpr LayoutRow choice(std::string_view name, LayoutKind kind, Value value, Availability availability = always) {
    return {name, kind, availability, static_cast<uint32_t>(value)};
}

constexpr LayoutRow format(std::string_view name, ImageFormat value, Scalar texel, Availability availability) {
    LayoutRow row = choice(name, LayoutKind::Format, value, availability);
    row.texel = texel;
    return row;
}

constexpr LayoutRow mode(std::string_view name, Availability availability, ModeSite site, ExecutionMode value,
                         ModeGroup group = None, Capability capability = no_capability) {
    LayoutRow row = choice(name, LayoutKind::Mode, value, availability);
    row.site = site;
    row.group = group;
    row.capability = capability;
    return row;
}

constexpr LayoutRow counted(LayoutRow row, uint32_t least, uint32_t most = INT32_MAX) {
    row.takes_number = true;
    row.least = least;
    row.most = most;
    return row;
}

constexpr LayoutRow input_primitive(std::string_view name, ExecutionMode value, uint8_t vertices) {
    LayoutRow row = mode(name, always.in(Geometry), In, value, InputPrimitive);
    row.vertices = vertices;
    return row;
}

constexpr LayoutRow interlock(std::string_view name, ExecutionMode value, Capability capability) {
    return mode(name, with(ARB_fragment_shader_interlock).in(Fragment), In, value, Interlock, capability);
}

// SPIR-V has no mode for these: the pipeline chooses the equation.
constexpr LayoutRow blend_support(std::string_view name) {
    return mode(name, since(never, 320).or_with(KHR_blend_equation_advanced).in(Fragment), Out, ExecutionModeMax);
}

constexpr Availability desktop = since(140, never);
constexpr Availability vulkan = always.only_for(ast::Api::Vulkan);
constexpr Availability enhanced = since(440, never).or_with(ARB_enhanced_layouts);
constexpr Availability feedback = enhanced.in(ast::vertex_processing_stages);
constexpr Availability workgroup = always.in(ast::workgroup_stages);
constexpr Availability tessellator = always.in(TessEvaluation);
constexpr Availability geometry = always.in(Geometry);
constexpr Availability fragment = always.in(Fragment);
constexpr Availability mesh = always.in(Mesh);
constexpr Availability depth = since(420, never).or_with(ARB_conservative_depth).in(Fragment);
constexpr Availability derivatives = with(KHR_compute_shader_derivatives).in(ast::workgroup_stages);
constexpr Availability quad_control = with(EXT_shader_quad_control).in(Fragment);
constexpr Availability image_int64 = with(EXT_shader_image_int64);

constexpr LayoutRow rows[] = {
    number("location", LayoutKind::Location, &Layout::location, always, 4094),
    number("component", LayoutKind::Component, &Layout::component, enhanced, 3),
    number("index", LayoutKind::Index, &Layout::index, fragment, 1),
    number("set", LayoutKind::Set, &Layout::set, always),
    number("binding", LayoutKind::Binding, &Layout::binding, always),
    number("offset", LayoutKind::Offset, &Layout::offset, always),
    number("align", LayoutKind::Align, &Layout::align, always),
    number("input_attachment_index", LayoutKind::InputAttachmentIndex, &Layout::input_attachment_index, vulkan),
    number("constant_id", LayoutKind::ConstantId, &Layout::constant_id, always),
    number("stream", LayoutKind::Stream, &Layout::stream, desktop.in(Geometry)),
    number("xfb_buffer", LayoutKind::XfbBuffer, &Layout::xfb_buffer, feedback, 3),
    number("xfb_offset", LayoutKind::XfbOffset, &Layout::xfb_offset, feedback),
    number("xfb_stride", LayoutKind::XfbStride, &Layout::xfb_stride, feedback),
    number("buffer_reference_align", LayoutKind::ReferenceAlignment, &Layout::reference_alignment,
           with(EXT_buffer_reference)),

    choice("std140", LayoutKind::Packing, ast::Packing::Std140),
    choice("std430", LayoutKind::Packing, ast::Packing::Std430),
    choice("scalar", LayoutKind::Packing, ast::Packing::Scalar, with(EXT_scalar_block_layout)),
    {"shared", LayoutKind::Unsupported, always},
    {"packed", LayoutKind::Unsupported, always},
    choice("row_major", LayoutKind::MatrixOrder, ast::MatrixOrder::RowMajor),
    choice("column_major", LayoutKind::MatrixOrder, ast::MatrixOrder::ColumnMajor),
    choice("push_constant", LayoutKind::Storage, ast::Storage::PushConstant, vulkan),
    choice("shaderRecordEXT", LayoutKind::Storage, ast::Storage::ShaderRecord,
           with(EXT_ray_tracing).in(ast::ray_stages)),
    {"buffer_reference", LayoutKind::BufferReference, with(EXT_buffer_reference).only_for(ast::Api::Vulkan)},

    format("rgba32f", ImageFormatRgba32f, Scalar::Float32, always),
    format("rgba16f", ImageFormatRgba16f, Scalar::Float32, always),
    format("rg32f", ImageFormatRg32f, Scalar::Float32, desktop),
    format("rg16f", ImageFormatRg16f, Scalar::Float32, desktop),
    format("r11f_g11f_b10f", ImageFormatR11fG11fB10f, Scalar::Float32, desktop),
    format("r32f", ImageFormatR32f, Scalar::Float32, always),
    format("r16f", ImageFormatR16f, Scalar::Float32, desktop),
    format("rgba16", ImageFormatRgba16, Scalar::Float32, desktop),
    format("rgb10_a2", ImageFormatRgb10A2, Scalar::Float32, desktop),
    format("rgba8", ImageFormatRgba8, Scalar::Float32, always),
    format("rg16", ImageFormatRg16, Scalar::Float32, desktop),
    format("rg8", ImageFormatRg8, Scalar::Float32, desktop),
    format("r16", ImageFormatR16, Scalar::Float32, desktop),
    format("r8", ImageFormatR8, Scalar::Float32, desktop),
    format("rgba16_snorm", ImageFormatRgba16Snorm, Scalar::Float32, desktop),
    format("rgba8_snorm", ImageFormatRgba8Snorm, Scalar::Float32, always),
    format("rg16_snorm", ImageFormatRg16Snorm, Scalar::Float32, desktop),
    format("rg8_snorm", ImageFormatRg8Snorm, Scalar::Float32, desktop),
    format("r16_snorm", ImageFormatR16Snorm, Scalar::Float32, desktop),
    format("r8_snorm", ImageFormatR8Snorm, Scalar::Float32, desktop),
    format("rgba32i", ImageFormatRgba32i, Scalar::Int32, always),
    format("rgba16i", ImageFormatRgba16i, Scalar::Int32, always),
    format("rgba8i", ImageFormatRgba8i, Scalar::Int32, always),
    format("rg32i", ImageFormatRg32i, Scalar::Int32, desktop),
    format("rg16i", ImageFormatRg16i, Scalar::Int32, desktop),
    format("rg8i", ImageFormatRg8i, Scalar::Int32, desktop),
    format("r32i", ImageFormatR32i, Scalar::Int32, always),
    format("r16i", ImageFormatR16i, Scalar::Int32, desktop),
    format("r8i", ImageFormatR8i, Scalar::Int32, desktop),
    format("rgba32ui", ImageFormatRgba32ui, Scalar::Uint32, always),
    format("rgba16ui", ImageFormatRgba16ui, Scalar::Uint32, always),
    format("rgb10_a2ui", ImageFormatRgb10a2ui, Scalar::Uint32, desktop),
    format("rgba8ui", ImageFormatRgba8ui, Scalar::Uint32, always),
    format("rg32ui", ImageFormatRg32ui, Scalar::Uint32, desktop),
    format("rg16ui", ImageFormatRg16ui, Scalar::Uint32, desktop),
    format("rg8ui", ImageFormatRg8ui, Scalar::Uint32, desktop),
    format("r32ui", ImageFormatR32ui, Scalar::Uint32, always),
    format("r16ui", ImageFormatR16ui, Scalar::Uint32, desktop),
    format("r8ui", ImageFormatR8ui, Scalar::Uint32, desktop),
    format("r64i", ImageFormatR64i, Scalar::Int64, image_int64),
    format("r64ui", ImageFormatR64ui, Scalar::Uint64, image_int64),

    counted(choice("local_size_x", LayoutKind::LocalSize, 0, workgroup), 1),
    counted(choice("local_size_y", LayoutKind::LocalSize, 1, workgroup), 1),
    counted(choice("local_size_z", LayoutKind::LocalSize, 2, workgroup), 1),
    counted(choice("local_size_x_id", LayoutKind::LocalSizeId, 0, workgroup), 0),
    counted(choice("local_size_y_id", LayoutKind::LocalSizeId, 1, workgroup), 0),
    counted(choice("local_size_z_id", LayoutKind::LocalSizeId, 2, workgroup), 0),
    mode("derivative_group_quadsKHR", derivatives, In, ExecutionModeDerivativeGroupQuadsNV, DerivativeGroup,
         recent::CapabilityComputeDerivativeGroupQuadsKHR),
    mode("derivative_group_linearKHR", derivatives, In, ExecutionModeDerivativeGroupLinearNV, DerivativeGroup,
         recent::CapabilityComputeDerivativeGroupLinearKHR),

    counted(mode("vertices", always.in(TessControl), Out, ExecutionModeOutputVertices, OutputVertices), 1),
    mode("quads", tessellator, In, ExecutionModeQuads, InputPrimitive),
    mode("isolines", tessellator, In, ExecutionModeIsolines, InputPrimitive),
    mode("triangles", tessellator, In, ExecutionModeTriangles, InputPrimitive),
    input_primitive("triangles", ExecutionModeTriangles, 3),
    mode("triangles", mesh, Out, ExecutionModeOutputTrianglesEXT, OutputPrimitive),
    input_primitive("lines", ExecutionModeInputLines, 2),
    mode("lines", mesh, Out, ExecutionModeOutputLinesEXT, OutputPrimitive),
    input_primitive("points", ExecutionModeInputPoints, 1),
    mode("points", always.in({Geometry, Mesh}), Out, ExecutionModeOutputPoints, OutputPrimitive),
    input_primitive("lines_adjacency", ExecutionModeInputLinesAdjacency, 4),
    input_primitive("triangles_adjacency", ExecutionModeInputTrianglesAdjacency, 6),
    mode("line_strip", geometry, Out, ExecutionModeOutputLineStrip, OutputPrimitive),
    mode("triangle_strip", geometry, Out, ExecutionModeOutputTriangleStrip, OutputPrimitive),
    mode("equal_spacing", tessellator, In, ExecutionModeSpacingEqual, Spacing),
    mode("fractional_even_spacing", tessellator, In, ExecutionModeSpacingFractionalEven, Spacing),
    mode("fractional_odd_spacing", tessellator, In, ExecutionModeSpacingFractionalOdd, Spacing),
    mode("cw", tessellator, In, ExecutionModeVertexOrderCw, VertexOrder),
    mode("ccw", tessellator, In, ExecutionModeVertexOrderCcw, VertexOrder),
    mode("point_mode", tessellator, In, ExecutionModePointMode),
    counted(mode("invocations", since(400, 310).or_with(ARB_gpu_shader5).in(Geometry), In, ExecutionModeInvocations,
                 Invocations),
            1),
    counted(mode("max_vertices", always.in({Geometry, Mesh}), Out, ExecutionModeOutputVertices, OutputVertices), 0),
    counted(mode("max_primitives", mesh, Out, ExecutionModeOutputPrimitivesEXT, OutputPrimitives), 0),
    counted(mode("num_views", with(OVR_multiview).in(Vertex), In, ExecutionModeMax, Views), 1),

    mode("origin_upper_left", desktop.in(Fragment), FragCoord, ExecutionModeOriginUpperLeft),
    mode("pixel_center_integer", desktop.in(Fragment).only_for(ast::Api::OpenGl), FragCoord,
         ExecutionModePixelCenterInteger),
    mode("depth_any", depth, FragDepth, ExecutionModeMax, Depth),
    mode("depth_greater", depth, FragDepth, ExecutionModeDepthGreater, Depth),
    mode("depth_less", depth, FragDepth, ExecutionModeDepthLess, Depth),
    mode("depth_unchanged", depth, FragDepth, ExecutionModeDepthUnchanged, Depth),
    mode("early_fragment_tests", since(420, 310).or_with(ARB_shader_image_load_store).in(Fragment), In,
         ExecutionModeEarlyFragmentTests),
    mode("post_depth_coverage", with(ARB_post_depth_coverage, EXT_post_depth_coverage).in(Fragment), In,
         ExecutionModePostDepthCoverage, None, CapabilitySampleMaskPostDepthCoverage),
    interlock("pixel_interlock_ordered", ExecutionModePixelInterlockOrderedEXT,
              CapabilityFragmentShaderPixelInterlockEXT),
    interlock("pixel_interlock_unordered", ExecutionModePixelInterlockUnorderedEXT,
              CapabilityFragmentShaderPixelInterlockEXT),
    interlock("sample_interlock_ordered", ExecutionModeSampleInterlockOrderedEXT,
              CapabilityFragmentShaderSampleInterlockEXT),
    interlock("sample_interlock_unordered", ExecutionModeSampleInterlockUnorderedEXT,
              CapabilityFragmentShaderSampleInterlockEXT),
    mode("quad_derivatives", quad_control, In, recent::ExecutionModeQuadDerivativesKHR, None,
         recent::CapabilityQuadControlKHR),
    mode("full_quads", quad_control, In, recent::ExecutionModeRequireFullQuadsKHR, None,
         recent::CapabilityQuadControlKHR),
    blend_support("blend_support_multiply"),
    blend_support("blend_support_screen"),
    blend_support("blend_support_overlay"),
    blend_support("blend_support_darken"),
    blend_support("blend_support_lighten"),
    blend_support("blend_support_colordodge"),
    blend_support("blend_support_colorburn"),
    blend_support("blend_support_hardlight"),
    blend_support("blend_support_softlight"),
    blend_support("blend_support_difference"),
    blend_support("blend_support_exclusion"),
    blend_support("blend_support_hsl_hue"),
    blend_support("blend_support_hsl_saturation"),
    blend_support("blend_support_hsl_color"),
    blend_support("blend_support_hsl_luminosity"),
    blend_support("blend_support_all_equations"),
    mode("primitive_culling", with(EXT_ray_flags_primitive_culling), Alone, ExecutionModeMax, None,
         CapabilityRayTraversalPrimitiveCullingKHR),
};
constexpr auto index = index_rows(rows);

constexpr char lower(char character) {
    return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
}

}  // namespace

std::span<const LayoutRow> find_layout_qualifier(const Spelling& name) {
    if (const std::span<const LayoutRow> found = index.find(name); !found.empty()) return found;
    for (const LayoutRow& row : rows) {
        if (std::equal(row.name.begin(), row.name.end(), name.text().begin(), name.text().end(),
                       [](char left, char right) { return lower(left) == lower(right); })) {
            return index.find(Spelling(row.name));
        }
    }
    return {};
}

void offer_layout_qualifiers(ClosestSpelling& closest) { closest.offer_names_of(rows); }

}  // namespace mspglsl::builtins
