// Reading what the attachments hold at a fragment's own place.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::tile_image {

constexpr auto CapabilityTileImageColorReadAccessEXT = static_cast<Capability>(4166);
constexpr auto CapabilityTileImageDepthReadAccessEXT = static_cast<Capability>(4167);
constexpr auto CapabilityTileImageStencilReadAccessEXT = static_cast<Capability>(4168);
constexpr auto DimTileImageDataEXT = static_cast<Dim>(4173);
constexpr auto ExecutionModeNonCoherentColorAttachmentReadEXT = static_cast<ExecutionMode>(4169);
constexpr auto ExecutionModeNonCoherentDepthAttachmentReadEXT = static_cast<ExecutionMode>(4170);
constexpr auto ExecutionModeNonCoherentStencilAttachmentReadEXT = static_cast<ExecutionMode>(4171);
constexpr auto OpColorAttachmentReadEXT = static_cast<Op>(4160);
constexpr auto OpDepthAttachmentReadEXT = static_cast<Op>(4161);
constexpr auto OpStencilAttachmentReadEXT = static_cast<Op>(4162);
constexpr auto StorageClassTileImageEXT = static_cast<StorageClass>(4172);

constexpr Availability tiles = with(EXT_shader_tile_image).in(Fragment);
constexpr ast::ImageShape attachment{ast::ImageKind::Attachment};

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_shader_tile_image", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityTileImageColorReadAccessEXT, {"SPV_EXT_shader_tile_image"}},
    {CapabilityTileImageDepthReadAccessEXT, {"SPV_EXT_shader_tile_image"}},
    {CapabilityTileImageStencilReadAccessEXT, {"SPV_EXT_shader_tile_image"}},
};

constexpr ImageRow images[] = {
    {"attachmentEXT", Float32, attachment, tiles},
    {"iattachmentEXT", Int32, attachment, tiles},
    {"uattachmentEXT", Uint32, attachment, tiles},
};

constexpr StorageRow storages[] = {
    {.noun = "an attachment",
     .storage_class = StorageClassTileImageEXT,
     .name = "tileImageEXT",
     .availability = tiles,
     .writers = {},
     .is_for_attachments = true},
};

constexpr LayoutRow layouts[] = {
    mode("non_coherent_color_attachment_readEXT", tiles, ModeSite::In, ExecutionModeNonCoherentColorAttachmentReadEXT,
         ModeGroup::None, CapabilityTileImageColorReadAccessEXT),
    mode("non_coherent_depth_attachment_readEXT", tiles, ModeSite::In, ExecutionModeNonCoherentDepthAttachmentReadEXT,
         ModeGroup::None, CapabilityTileImageDepthReadAccessEXT),
    mode("non_coherent_stencil_attachment_readEXT", tiles, ModeSite::In,
         ExecutionModeNonCoherentStencilAttachmentReadEXT, ModeGroup::None, CapabilityTileImageStencilReadAccessEXT),
};

constexpr WrittenFunction functions[] = {
    {"colorAttachmentReadEXT", "V4(attachment, [int])", integers32 | Float32, tiles, command(OpColorAttachmentReadEXT)},
    {"depthAttachmentReadEXT", "highp float([int])", fixed, tiles,
     command(OpDepthAttachmentReadEXT).needs(CapabilityTileImageDepthReadAccessEXT)},
    {"stencilAttachmentReadEXT", "lowp uint([int])", fixed, tiles,
     command(OpStencilAttachmentReadEXT).needs(CapabilityTileImageStencilReadAccessEXT)},
};

constexpr Description description{.extensions = extensions,
                                  .capabilities = capabilities,
                                  .images = images,
                                  .storages = storages,
                                  .layouts = layouts,
                                  .functions = functions};

}  // namespace mspglsl::builtins::tables::tile_image
