// The row that describes a name that may stand in `layout(...)`.
#pragma once

#include <string_view>

#include "ast/basics/qualifiers.h"
#include "ast/basics/scalar.h"
#include "builtins/rows/availability.h"

namespace mspglsl::builtins {

enum class LayoutKind : uint8_t {
    // These set `field` to their number.
    Location,
    Component,
    Index,
    Set,
    Binding,
    Offset,
    Align,
    InputAttachmentIndex,
    ConstantId,
    Stream,
    XfbBuffer,
    XfbOffset,
    XfbStride,
    ReferenceAlignment,
    DescriptorSize,
    // These are choices.
    Packing,      // value: a Packing
    MatrixOrder,  // value: a MatrixOrder
    Format,       // value: an ImageFormat
    Storage,      // value: the Storage of the block
    BufferReference,
    BufferType,
    Heap,
    HeapOffset,   // it takes any integer expression
    Extra,        // a declaration keeps it as an ast::ExtraQualifier
    Unsupported,  // GLSL has it, but not for SPIR-V
    // These concern the whole stage.
    Mode,         // value: an ExecutionMode, or ExecutionModeMax if it needs none
    TileRate,     // value: the axis
    LocalSize,    // value: the axis
    LocalSizeId,  // value: the axis
};
using LayoutKinds = Flags<LayoutKind, LayoutKind::LocalSizeId>;
constexpr LayoutKinds stage_layout{LayoutKind::Mode, LayoutKind::TileRate, LayoutKind::LocalSize,
                                   LayoutKind::LocalSizeId};

// What a qualifier of the whole stage is written on.
enum class ModeSite : uint8_t { In, Out, FragCoord, FragDepth, FragStencil, Alone };

// A stage has at most one mode, with one value, of each group.
enum class ModeGroup : uint8_t {
    None,
    InputPrimitive,
    OutputPrimitive,
    OutputVertices,
    OutputPrimitives,
    Invocations,
    Spacing,
    VertexOrder,
    Depth,
    FrontStencil,
    BackStencil,
    Interlock,
    DerivativeGroup,
    Views,
};

struct LayoutRow {
    std::string_view name;
    LayoutKind kind = LayoutKind::Unsupported;
    Availability availability;
    uint32_t value = 0;
    uint32_t ast::Layout::*field = nullptr;
    bool takes_number = false;
    uint32_t least = 0;  // of the number
    uint32_t most = INT32_MAX;
    ModeSite site = ModeSite::In;
    ModeGroup group = ModeGroup::None;
    uint8_t vertices = 0;                      // of a primitive
    ast::Scalar texel = ast::Scalar::Float32;  // of a format
    spv::Capability capability = no_capability;
    std::string_view extension{};  // of SPIR-V, for a mode that no capability brings

    // Of an Extra.
    ast::Storages storages{};  // of the declarations that may have it
    spv::Decoration decoration = spv::DecorationMax;
    bool decorates_variable = true;
    bool decorates_block = false;
    spv::BuiltIn builtin = spv::BuiltInMax;                  // the one that it is for
    spv::StorageClass storage_class = spv::StorageClassMax;  // in which it puts an image

    [[nodiscard]] bool concerns_stage() const { return stage_layout.has(kind); }
};

}  // namespace mspglsl::builtins
