// The names that the core allows in `layout(...)`.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::layout_names {

constexpr LayoutRow input_primitive(std::string_view name, ExecutionMode value, uint8_t vertices) {
    LayoutRow row = mode(name, always.in(Geometry), ModeSite::In, value, ModeGroup::InputPrimitive);
    row.vertices = vertices;
    return row;
}

constexpr Availability enhanced = since(440, never).or_with(ARB_enhanced_layouts);
constexpr Availability feedback = enhanced.in(ast::vertex_processing_stages);
constexpr Availability workgroup = always.in(ast::workgroup_stages);
constexpr Availability tessellator = always.in(TessEvaluation);
constexpr Availability geometry = always.in(Geometry);
constexpr Availability fragment = always.in(Fragment);
constexpr Availability depth = since(420, never).or_with(ARB_conservative_depth, EXT_conservative_depth).in(Fragment);

constexpr LayoutRow layouts[] = {
    number("location", LayoutKind::Location, &ast::Layout::location, always, 4094),
    number("component", LayoutKind::Component, &ast::Layout::component, enhanced, 3),
    number("index", LayoutKind::Index, &ast::Layout::index, fragment, 1),
    number("set", LayoutKind::Set, &ast::Layout::set, always),
    number("binding", LayoutKind::Binding, &ast::Layout::binding, always),
    number("offset", LayoutKind::Offset, &ast::Layout::offset, always),
    number("align", LayoutKind::Align, &ast::Layout::align, always),
    number("input_attachment_index", LayoutKind::InputAttachmentIndex, &ast::Layout::input_attachment_index, vulkan),
    number("constant_id", LayoutKind::ConstantId, &ast::Layout::constant_id, always),
    number("stream", LayoutKind::Stream, &ast::Layout::stream, desktop.in(Geometry)),
    number("xfb_buffer", LayoutKind::XfbBuffer, &ast::Layout::xfb_buffer, feedback, 3),
    number("xfb_offset", LayoutKind::XfbOffset, &ast::Layout::xfb_offset, feedback),
    number("xfb_stride", LayoutKind::XfbStride, &ast::Layout::xfb_stride, feedback),

    choice("std140", LayoutKind::Packing, ast::Packing::Std140),
    choice("std430", LayoutKind::Packing, ast::Packing::Std430),
    {"shared", LayoutKind::Unsupported, always},
    {"packed", LayoutKind::Unsupported, always},
    choice("row_major", LayoutKind::MatrixOrder, ast::MatrixOrder::RowMajor),
    choice("column_major", LayoutKind::MatrixOrder, ast::MatrixOrder::ColumnMajor),
    choice("push_constant", LayoutKind::Storage, Storage::PushConstant, vulkan),

    format("rgba32f", ImageFormatRgba32f, Float32, always),
    format("rgba16f", ImageFormatRgba16f, Float32, always),
    format("rg32f", ImageFormatRg32f, Float32, desktop),
    format("rg16f", ImageFormatRg16f, Float32, desktop),
    format("r11f_g11f_b10f", ImageFormatR11fG11fB10f, Float32, desktop),
    format("r32f", ImageFormatR32f, Float32, always),
    format("r16f", ImageFormatR16f, Float32, desktop),
    format("rgba16", ImageFormatRgba16, Float32, desktop),
    format("rgb10_a2", ImageFormatRgb10A2, Float32, desktop),
    format("rgba8", ImageFormatRgba8, Float32, always),
    format("rg16", ImageFormatRg16, Float32, desktop),
    format("rg8", ImageFormatRg8, Float32, desktop),
    format("r16", ImageFormatR16, Float32, desktop),
    format("r8", ImageFormatR8, Float32, desktop),
    format("rgba16_snorm", ImageFormatRgba16Snorm, Float32, desktop),
    format("rgba8_snorm", ImageFormatRgba8Snorm, Float32, always),
    format("rg16_snorm", ImageFormatRg16Snorm, Float32, desktop),
    format("rg8_snorm", ImageFormatRg8Snorm, Float32, desktop),
    format("r16_snorm", ImageFormatR16Snorm, Float32, desktop),
    format("r8_snorm", ImageFormatR8Snorm, Float32, desktop),
    format("rgba32i", ImageFormatRgba32i, Int32, always),
    format("rgba16i", ImageFormatRgba16i, Int32, always),
    format("rgba8i", ImageFormatRgba8i, Int32, always),
    format("rg32i", ImageFormatRg32i, Int32, desktop),
    format("rg16i", ImageFormatRg16i, Int32, desktop),
    format("rg8i", ImageFormatRg8i, Int32, desktop),
    format("r32i", ImageFormatR32i, Int32, always),
    format("r16i", ImageFormatR16i, Int32, desktop),
    format("r8i", ImageFormatR8i, Int32, desktop),
    format("rgba32ui", ImageFormatRgba32ui, Uint32, always),
    format("rgba16ui", ImageFormatRgba16ui, Uint32, always),
    format("rgb10_a2ui", ImageFormatRgb10a2ui, Uint32, desktop),
    format("rgba8ui", ImageFormatRgba8ui, Uint32, always),
    format("rg32ui", ImageFormatRg32ui, Uint32, desktop),
    format("rg16ui", ImageFormatRg16ui, Uint32, desktop),
    format("rg8ui", ImageFormatRg8ui, Uint32, desktop),
    format("r32ui", ImageFormatR32ui, Uint32, always),
    format("r16ui", ImageFormatR16ui, Uint32, desktop),
    format("r8ui", ImageFormatR8ui, Uint32, desktop),

    counted(choice("local_size_x", LayoutKind::LocalSize, 0, workgroup), 1),
    counted(choice("local_size_y", LayoutKind::LocalSize, 1, workgroup), 1),
    counted(choice("local_size_z", LayoutKind::LocalSize, 2, workgroup), 1),
    counted(choice("local_size_x_id", LayoutKind::LocalSizeId, 0, workgroup), 0),
    counted(choice("local_size_y_id", LayoutKind::LocalSizeId, 1, workgroup), 0),
    counted(choice("local_size_z_id", LayoutKind::LocalSizeId, 2, workgroup), 0),

    counted(
        mode("vertices", always.in(TessControl), ModeSite::Out, ExecutionModeOutputVertices, ModeGroup::OutputVertices),
        1),
    mode("quads", tessellator, ModeSite::In, ExecutionModeQuads, ModeGroup::InputPrimitive),
    mode("isolines", tessellator, ModeSite::In, ExecutionModeIsolines, ModeGroup::InputPrimitive),
    mode("triangles", tessellator, ModeSite::In, ExecutionModeTriangles, ModeGroup::InputPrimitive),
    input_primitive("triangles", ExecutionModeTriangles, 3),
    input_primitive("lines", ExecutionModeInputLines, 2),
    input_primitive("points", ExecutionModeInputPoints, 1),
    mode("points", always.in({Geometry, Mesh}), ModeSite::Out, ExecutionModeOutputPoints, ModeGroup::OutputPrimitive),
    input_primitive("lines_adjacency", ExecutionModeInputLinesAdjacency, 4),
    input_primitive("triangles_adjacency", ExecutionModeInputTrianglesAdjacency, 6),
    mode("line_strip", geometry, ModeSite::Out, ExecutionModeOutputLineStrip, ModeGroup::OutputPrimitive),
    mode("triangle_strip", geometry, ModeSite::Out, ExecutionModeOutputTriangleStrip, ModeGroup::OutputPrimitive),
    mode("equal_spacing", tessellator, ModeSite::In, ExecutionModeSpacingEqual, ModeGroup::Spacing),
    mode("fractional_even_spacing", tessellator, ModeSite::In, ExecutionModeSpacingFractionalEven, ModeGroup::Spacing),
    mode("fractional_odd_spacing", tessellator, ModeSite::In, ExecutionModeSpacingFractionalOdd, ModeGroup::Spacing),
    mode("cw", tessellator, ModeSite::In, ExecutionModeVertexOrderCw, ModeGroup::VertexOrder),
    mode("ccw", tessellator, ModeSite::In, ExecutionModeVertexOrderCcw, ModeGroup::VertexOrder),
    mode("point_mode", tessellator, ModeSite::In, ExecutionModePointMode),
    counted(mode("invocations", since(400, 310).or_with(ARB_gpu_shader5).in(Geometry), ModeSite::In,
                 ExecutionModeInvocations, ModeGroup::Invocations),
            1),
    counted(mode("max_vertices", always.in({Geometry, Mesh}), ModeSite::Out, ExecutionModeOutputVertices,
                 ModeGroup::OutputVertices),
            0),

    mode("origin_upper_left", desktop.in(Fragment), ModeSite::FragCoord, ExecutionModeOriginUpperLeft),
    mode("pixel_center_integer", desktop.in(Fragment).only_for(ast::Api::OpenGl), ModeSite::FragCoord,
         ExecutionModePixelCenterInteger),
    mode("depth_any", depth, ModeSite::FragDepth, ExecutionModeMax, ModeGroup::Depth),
    mode("depth_greater", depth, ModeSite::FragDepth, ExecutionModeDepthGreater, ModeGroup::Depth),
    mode("depth_less", depth, ModeSite::FragDepth, ExecutionModeDepthLess, ModeGroup::Depth),
    mode("depth_unchanged", depth, ModeSite::FragDepth, ExecutionModeDepthUnchanged, ModeGroup::Depth),
    mode("early_fragment_tests", since(420, 310).or_with(ARB_shader_image_load_store).in(Fragment), ModeSite::In,
         ExecutionModeEarlyFragmentTests),
};

constexpr Description description{.layouts = layouts};

}  // namespace mspglsl::builtins::tables::layout_names
