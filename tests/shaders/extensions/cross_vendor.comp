// Small extensions of several vendors.
// flags: --target-env=vulkan1.3

// --- a composite specialization constant
// run: 1 2 3
// specialize: 4=7 6=9
// run: 7 2 9
#extension GL_EXT_spec_constant_composites : require
layout(constant_id = 4) const uint x = 1;
layout(constant_id = 6) const uint z = 3;
const uvec3 all = uvec3(x, 2, z);
@ o[0] = all.x; o[1] = all.y; o[2] = all.z;

// --- nontemporal accesses
// run: 5
// check: OpLoad * Nontemporal
#extension GL_EXT_nontemporal_keyword : require
layout(binding = 2) nontemporal buffer Stream { uint values[]; };
@ o[0] = values[5];

// --- a uniform block may end in an array without a size
// needs: a validator that knows VK_EXT_shader_uniform_buffer_unsized_array
// check: OpTypeRuntimeArray %v4uint
#extension GL_EXT_uniform_buffer_unsized_array : require
layout(binding = 2) uniform Table { uvec4 rows[]; };
@ o[0] = rows[i[1]].x;

// --- constant indices give that array a length, which every device takes
// run: 9
// check-not: OpTypeRuntimeArray %v4uint
#extension GL_EXT_uniform_buffer_unsized_array : require
layout(binding = 2) uniform Table { uint first; uvec4 rows[]; };
@ o[0] = rows[1].y;

// --- offsets that are known only at run time
// check: OpImageFetch * Lod|Offset
// needs: a validator that allows them
#extension GL_EXT_texture_offset_non_const : require
layout(binding = 2) uniform usampler2D picture;
@ o[0] = texelFetchOffset(picture, ivec2(1), 0, ivec2(i[1], i[2])).x;

// --- attributes of functions
// run: 6
// check: OpFunction %uint DontInline
#extension GL_EXT_function_control_attributes : require
[[noinline]] uint twice(uint x) { return 2u * x; }
@ o[0] = twice(i[3]);

// --- indices of 64 bits
// needs: a validator that knows SPV_EXT_shader_64bit_indexing
// check: OpExecutionMode %main Shader64BitIndexingEXT
// check: OpArrayLength %ulong
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_64bit_indexing : require
#pragma shader_64bit_indexing
@ o[uint64_t(i[1]) << 32] = uint(i.length64());

// --- abort
// needs: a validator that knows SPV_KHR_abort
// check: OpAbortKHR
// check: OpConstantDataKHR
#extension GL_EXT_abort : require
@ if (i[1] > 2u) abortEXT("%u is too large", i[1]);
o[0] = 1u;

// --- its message is a string
#extension GL_EXT_abort : require
@ abortEXT(("a"), mat2(1));  // error: argument 2 of 'abortEXT' must be a scalar or a vector
abortEXT(("a", "b"));  // error: the message of 'abortEXT' must be a string in quotes

// --- the size of a tile decides that of the workgroup
// needs: a validator that knows SPV_QCOM_tile_shading
// check: TileShadingRateQCOM 2 4 1
// check-not: LocalSize
// warning-anywhere: 'local_size' has no effect beside a shading rate for tiles
#extension GL_QCOM_tile_shading : require
layout(shading_rate_xQCOM = 2, shading_rate_yQCOM = 4) in;
@ o[0] = gl_TileOffsetQCOM.x;

// --- and is a power of 2
// error-anywhere: the shading rate for tiles must be a power of 2
// warning-anywhere: 'local_size' has no effect
#extension GL_QCOM_tile_shading : require
layout(shading_rate_xQCOM = 5) in;
@

// --- an error after an unknown extension points back to it
#extension GL_ARB_bindless_texture : enable  // warning: extension not supported // note: this may be because GL_ARB_bindless_texture is not supported
layout(bindless_sampler) uniform;  // error: 'bindless_sampler' is not a layout qualifier
@
