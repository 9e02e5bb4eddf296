// The operands of image instructions that no running test shows, and the rules for images and interpolants.

// --- sparse reads give a code and a texel
// check: OpImageSparseSampleImplicitLod * Bias|ConstOffset|MinLod
// check: OpImageSparseSampleDrefExplicitLod * Lod
// check: OpImageSparseFetch * Sample
// check: OpImageSparseGather * %int_2
// check: OpImageSparseRead
// check: OpImageSparseTexelsResident
#extension GL_ARB_sparse_texture2 : require
#extension GL_ARB_sparse_texture_clamp : require
layout(binding = 0) uniform sampler2D s;
layout(binding = 1) uniform sampler2DShadow shadow;
layout(binding = 2) uniform sampler2DMS samples;
layout(binding = 3, rgba8) uniform image2D picture;
@ int code = sparseTextureOffsetClampARB(s, uv, ivec2(1), a.x, o, a.y) | sparseTextureLodARB(shadow, a.xyz, a.w, o.x) |
           sparseTexelFetchARB(samples, ivec2(0), i, o) | sparseTextureGatherARB(s, uv, o, 2) |
           sparseImageLoadARB(picture, ivec2(0), o);
if (!sparseTexelsResidentARB(code)) discard;

// --- only a gather offset that varies needs a capability
// check-not: ImageGatherExtended
layout(binding = 0) uniform sampler2D s;
layout(constant_id = 0) const int shift = 1;
@ o = textureGatherOffset(s, uv, ivec2(1)) + textureOffset(s, uv, ivec2(shift));

// --- a formatless image declares only the access that is made
// check: StorageImageWriteWithoutFormat
// check-not: StorageImageReadWithoutFormat
layout(binding = 0) writeonly uniform image2D picture;
@ imageStore(picture, ivec2(0), a);

// --- a subpass input is read at the fragment
// check: OpImageRead * Sample
// check-not: WithoutFormat
layout(binding = 0, input_attachment_index = 0) uniform subpassInputMS earlier;
@ o = subpassLoad(earlier, i);

// --- the image out of a non-uniform sampler is non-uniform, and the texel is not
// check: OpImage %
// check 4: OpDecorate * NonUniform
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D s[4];
@ o = texelFetch(s[nonuniformEXT(i)], ivec2(0), 0) * a;

// --- a stage without derivatives samples the base level
// flags: -fshader-stage=vert
// check: OpImageSampleExplicitLod * Lod %float_0
// check: OpImageSampleProjDrefExplicitLod * Lod|ConstOffset %float_0
#version 460
layout(binding = 0) uniform sampler2D s;
layout(binding = 1) uniform sampler2DShadow shadow;
@ gl_Position = texture(s, vec2(0)) + textureProjOffset(shadow, vec4(1), ivec2(1));

// --- unless it asks for derivatives
// needs: a validator that knows SPV_KHR_compute_shader_derivatives
// flags: -fshader-stage=comp
// check: OpImageSampleImplicitLod
// check: OpDPdx
#version 460
#extension GL_KHR_compute_shader_derivatives : require
layout(local_size_x = 2, local_size_y = 2, derivative_group_quadsKHR) in;
layout(binding = 0) uniform sampler2D s;
shared vec4 result;
@ result = dFdx(texture(s, vec2(0)));

// --- a swizzled interpolant is interpolated whole
// pixel: 4 2 2 3
o = vec4(interpolateAtCentroid(a.wyy), interpolateAtOffset(a.z, vec2(0.25)));

// --- a 16-bit derivative is taken in 32 bits
// check: OpDPdx %float
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
@ o.x = dFdx(float16_t(uv.x));

// --- a constant has no slope
// pixel: 0
const float slope = fwidth(3.0);
@ o.x = slope;

// --- derivatives need a stage that has them
// flags: -fshader-stage=vert
#version 460
layout(binding = 0) uniform sampler2D s;
@ dFdx(gl_Position);            // error: 'dFdx'
texture(s, vec2(0), 1.0);       // error: 'bias'
textureQueryLod(s, vec2(0));    // error: 'textureQueryLod'

// --- offsets and components are constant, and in range
layout(binding = 0) uniform sampler2D s;
@ textureOffset(s, uv, ivec2(i));         // error: argument 3 of 'textureOffset' must be a constant expression
textureOffset(s, uv, ivec2(0, 8));        // error: a texel offset must be from -8 to 7, not 8
textureGather(s, uv, 4);                  // error: a gathered component must be from 0 to 3, not 4
textureGather(s, uv, i);                  // error: must be a constant expression
ivec2 offsets[4];
textureGatherOffsets(s, uv, offsets);     // error: must be a constant expression

// --- ESSL 3.10 gathers at constant offsets only
#version 310 es
layout(binding = 0) uniform sampler2D s;
@ textureGatherOffset(s, gl_FragCoord.xy, ivec2(gl_FragCoord));  // error: an offset that is not constant needs

// --- some overloads come with an extension
layout(binding = 0) uniform texture2D picture;
layout(binding = 1) uniform sampler2DArrayShadow layers;
layout(binding = 2) uniform samplerCubeShadow cube;
@ textureSize(picture, 0);     // error: GL_EXT_samplerless_texture_functions
texture(layers, a, 1.0);       // error: a bias for 'sampler2DArrayShadow' needs '#extension GL_EXT_texture_shadow_lod
textureLod(cube, a, 1.0);      // error: a level of detail for 'samplerCubeShadow' needs

// --- memory qualifiers and formats limit what is done with an image
layout(binding = 0, r32i) readonly uniform iimage2D source;
layout(binding = 1, r32i) writeonly uniform iimage2D target;
layout(binding = 2, rgba8i) uniform iimage2D colours[2];
@ imageStore(source, ivec2(0), ivec4(0));    // error: 'imageStore' cannot write a 'readonly' image
imageAtomicAdd(source, ivec2(0), 1);         // error: cannot write a 'readonly' image
imageLoad(target, ivec2(0));                 // error: 'imageLoad' cannot read a 'writeonly' image
imageAtomicAdd(colours[1], ivec2(0), 1);     // error: atomics on this image need the format 'r32i'
imageSize(target);

// --- nonuniformEXT does not hide an image's format
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0, rgba8ui) uniform uimage2D colours[2];
void add(uimage2D target) { imageAtomicAdd(nonuniformEXT(target), ivec2(0), 1u); }
@ imageAtomicAdd(nonuniformEXT(colours[i]), ivec2(0), 1u);  // error: need the format 'r32ui'
add(nonuniformEXT(colours[i]));  // error: need the format 'r32ui'

// --- nor that it is volatile
// flags: -O
// check: OpImageRead
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0, r32ui) volatile uniform uimage2D counts[2];
@ imageLoad(nonuniformEXT(counts[i]), ivec2(0));

// --- the format for atomics is asked of whatever reaches a parameter
layout(binding = 0, r32ui) uniform uimage2D counts;
layout(binding = 1, rgba8ui) uniform uimage2D colours[2];
void add(uimage2D source, uimage2D target);
void forward(uimage2D targets[2]) { add(colours[0], targets[1]); }
void add(uimage2D source, uimage2D target) { imageAtomicAdd(target, ivec2(0), imageLoad(source, ivec2(0)).x); }
@ add(colours[1], counts);
forward(colours);  // error: atomics on this image need the format 'r32ui'

// --- a workgroup has derivatives only once it says how its invocations pair up
// flags: -fshader-stage=comp
#version 460
#extension GL_KHR_compute_shader_derivatives : require
shared float x;
@ x = dFdx(x);  // error: derivatives in this stage need 'layout(derivative_group_quadsKHR) in;'

// --- only inputs are interpolated
#extension GL_EXT_fragment_shader_barycentric : require
layout(location = 8) pervertexEXT in float corners[3];
@ vec4 copy = a;
interpolateAtCentroid(copy);        // error: the first argument of 'interpolateAtCentroid' must be an input
interpolateAtCentroid(a + 1.0);     // error: must be an input
interpolateAtCentroid(corners[0]);  // error: a 'pervertexEXT' input cannot be interpolated

// --- and in ESSL only whole ones
#version 320 es
layout(location = 0) in highp vec2 v;
@ interpolateAtCentroid(v.x);  // error: cannot take a component
