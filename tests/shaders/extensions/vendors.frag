// The vendors' extensions for fragment shaders.
// flags: --target-env=vulkan1.3
// needs: a validator that knows these extensions
vec2 p, q;
uvec2 r, s, t;
float level, bias;

// --- filters and block matching
// compare:
// check: OpDecorate %weights WeightTextureQCOM
// check: OpDecorate %other BlockMatchTextureQCOM
#extension GL_QCOM_image_processing : require
#extension GL_QCOM_image_processing2 : require
layout(binding = 1) uniform sampler2D picture;
layout(binding = 2) uniform sampler2D one;
layout(binding = 3) uniform sampler2D other;
layout(binding = 4) uniform sampler2DArray weights;
@ o = textureWeightedQCOM(picture, p, weights);
o = textureBoxFilterQCOM(picture, p, q);
o = textureBlockMatchSADQCOM(one, r, other, s, t);
o = textureBlockMatchSSDQCOM(one, r, other, s, t);
o = textureBlockMatchWindowSADQCOM(one, r, other, s, t);
o = textureBlockMatchWindowSSDQCOM(one, r, other, s, t);
o = textureBlockMatchGatherSADQCOM(one, r, other, s, t);
o = textureBlockMatchGatherSSDQCOM(one, r, other, s, t);

// --- a texture that is made a combined sampler has the sampler's decoration too
// flags: -fauto-combined-image-sampler
// check: OpDecorate %picture BlockMatchSamplerQCOM
#extension GL_QCOM_image_processing : require
#extension GL_QCOM_image_processing2 : require
layout(binding = 1) uniform texture2D picture;
layout(binding = 2) uniform sampler nearest;
@ o = textureBlockMatchWindowSADQCOM(sampler2D(picture, nearest), r, sampler2D(picture, nearest), s, t);

// --- footprints
// compare:
#extension GL_NV_shader_texture_footprint : require
layout(binding = 1) uniform sampler2D picture;
layout(binding = 2) buffer Result { uvec2 anchor; } result;
vec2 dx;
int granularity;
bool coarse;
@ gl_TextureFootprint2DNV f;
textureFootprintNV(picture, p, granularity, coarse, f, bias);
textureFootprintClampNV(picture, p, level, granularity, coarse, f);
textureFootprintLodNV(picture, p, level, granularity, coarse, f);
textureFootprintGradNV(picture, p, dx, q, granularity, coarse, f);
textureFootprintGradClampNV(picture, p, dx, q, level, granularity, coarse, f);

// --- a critical section
// compare:
// check: ShadingRateInterlockOrderedEXT
#extension GL_ARB_fragment_shader_interlock : require
#extension GL_NV_shading_rate_image : require
layout(shading_rate_interlock_ordered) in;
@ beginInvocationInterlockARB();
endInvocationInterlockARB();

// --- tile images
// check: OpVariable * TileImageEXT
// check: NonCoherentColorAttachmentReadEXT
#extension GL_EXT_shader_tile_image : require
layout(non_coherent_color_attachment_readEXT) in;
layout(location = 0) tileImageEXT highp attachmentEXT colour;
@ o = colorAttachmentReadEXT(colour);

// --- mistakes
#extension GL_EXT_shader_tile_image : require
#extension GL_AMD_shader_explicit_vertex_parameter : require
layout(location = 1) tileImageEXT vec4 colour;  // error: a 'tileImageEXT' variable, and no other
@ o = interpolateAtVertexAMD(a, 0);  // error: 'interpolateAtVertexAMD', and no other function

// --- a qualifier of one built-in
#extension GL_NV_sample_mask_override_coverage : require
layout(location = 1, override_coverage) out vec4 second;  // error: 'override_coverage' does not apply
@

// --- a tile attachment has no size to ask for
#extension GL_QCOM_tile_shading : require
layout(binding = 2, tile_attachmentQCOM, rgba8) uniform image2D tile;
@ o.xy = imageSize(tile);  // error: 'imageSize' cannot take a tile attachment

// --- nor has a parameter that stands for one
#extension GL_QCOM_tile_shading : require
layout(binding = 2, tile_attachmentQCOM, rgba8) uniform image2D tile;
vec2 size_of(image2D image) { return imageSize(image); }  // error: 'imageSize' cannot take a tile attachment
@ o.xy = size_of(tile);

// --- a function has an instance for each tile attachment that it is given
// check 1: OpLoad * %first
// check 1: OpLoad * %second
// check 1: OpLoad * %plain_or_tile
// check 1: OpImageTexelPointer * %counts
// check 1: OpAccessChain * %layers
#extension GL_QCOM_tile_shading : require
layout(binding = 1) uniform sampler2D plain;
layout(binding = 2, tile_attachmentQCOM) uniform sampler2D first;
layout(binding = 3, tile_attachmentQCOM) uniform sampler2D second;
layout(binding = 4, tile_attachmentQCOM, r32ui) uniform uimage2D counts;
layout(binding = 5, tile_attachmentQCOM) uniform sampler2D layers[2];
vec4 fetch(int x, sampler2D plain_or_tile, int y) { return texelFetch(plain_or_tile, ivec2(x, y), 0); }
vec4 pass_on(sampler2D picture) { return fetch(i, picture, n); }
uint count(layout(r32ui) uimage2D image) { return imageAtomicAdd(image, ivec2(i), 1u); }
vec4 layer(sampler2D all[2]) { return texelFetch(all[1], ivec2(i), 0); }
@ o = pass_on(first) + pass_on(second) + pass_on(first) + pass_on(plain) + count(counts) + layer(layers);

// --- one of an array of tile attachments cannot be passed
#extension GL_QCOM_tile_shading : require
layout(binding = 2, tile_attachmentQCOM) uniform sampler2D layers[2];
vec4 fetch(sampler2D picture) { return texelFetch(picture, ivec2(i), 0); }  // error: 'fetch' cannot take a tile attachment out of its array
@ o = fetch(layers[1]);

// --- a tile attachment is 2D
#extension GL_QCOM_tile_shading : require
layout(binding = 2, tile_attachmentQCOM) uniform sampler3D volume;  // error: 'tile_attachmentQCOM' does not apply
@
