// Shaders that run for a tile, and reach its attachments as images.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::tile_shading {

constexpr auto BuiltInTileOffsetQCOM = static_cast<BuiltIn>(4492);
constexpr auto BuiltInTileDimensionQCOM = static_cast<BuiltIn>(4493);
constexpr auto BuiltInTileApronSizeQCOM = static_cast<BuiltIn>(4494);
constexpr auto CapabilityTileShadingQCOM = static_cast<Capability>(4495);
constexpr auto ExecutionModeNonCoherentTileAttachmentReadQCOM = static_cast<ExecutionMode>(4489);
constexpr auto ExecutionModeTileShadingRateQCOM = static_cast<ExecutionMode>(4490);
constexpr auto StorageClassTileAttachmentQCOM = static_cast<StorageClass>(4491);

constexpr Availability tiles = with(QCOM_tile_shading).in({Fragment, Compute});

constexpr LayoutRow rate(std::string_view name, uint32_t axis) {
    LayoutRow row = counted(choice(name, LayoutKind::TileRate, axis, tiles.in(Compute)), 1);
    row.capability = CapabilityTileShadingQCOM;
    return row;
}

constexpr ExtensionRow extensions[] = {
    {"GL_QCOM_tile_shading", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityTileShadingQCOM, {"SPV_QCOM_tile_shading"}},
};

constexpr LayoutRow layouts[] = {
    {.name = "tile_attachmentQCOM",
     .kind = LayoutKind::Extra,
     .availability = tiles,
     .capability = CapabilityTileShadingQCOM,
     .storages = Storage::Uniform,
     .storage_class = StorageClassTileAttachmentQCOM},
    mode("non_coherent_attachment_readQCOM", tiles.in(Fragment), ModeSite::In,
         ExecutionModeNonCoherentTileAttachmentReadQCOM, ModeGroup::None, CapabilityTileShadingQCOM),
    rate("shading_rate_xQCOM", 0),
    rate("shading_rate_yQCOM", 1),
    rate("shading_rate_zQCOM", 2),
};

constexpr VariableRow variables[] = {
    {"gl_TileOffsetQCOM", "uvec2", in, BuiltInTileOffsetQCOM, tiles, CapabilityTileShadingQCOM},
    {"gl_TileDimensionQCOM", "uvec3", in, BuiltInTileDimensionQCOM, tiles, CapabilityTileShadingQCOM},
    {"gl_TileApronSizeQCOM", "uvec2", in, BuiltInTileApronSizeQCOM, tiles, CapabilityTileShadingQCOM},
};

constexpr Description description{
    .extensions = extensions, .capabilities = capabilities, .layouts = layouts, .variables = variables};

}  // namespace mspglsl::builtins::tables::tile_shading
