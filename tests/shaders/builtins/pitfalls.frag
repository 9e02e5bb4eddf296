// Built-in functions and images.

// --- mod
// pixel: 1 1 0 1
o.x = mod(a.x, a.y); o.yzw = mod(vec3(a.x, a.y, -a.z), a.y);

// --- scalar operands are spread, and dot takes scalars
// pixel: 6 2 2.5 2.5
o = clamp(a, 0.0, 2.5); o.x = dot(a.z, a.y);

// --- overloads for uint and bool
// pixel: 2 1 0
o.x = float(bitCount(u));
o.yz = vec2(equal(bvec2(a.x > 0.0), bvec2(true, false)));

// --- one-channel image formats
// check: OpCapability StorageImageExtendedFormats
// check: 2 R8$
// check: 2 R16$
// check: 2 R8Snorm$
// check: 2 R16Snorm$
layout(binding = 0, r8) uniform image2D m;
layout(binding = 1, r16) uniform image2D wide;
layout(binding = 2, r8_snorm) uniform image2D signedByte;
layout(binding = 3, r16_snorm) uniform image2D signedWide;
@ o = imageLoad(m, ivec2(0)) + imageLoad(wide, ivec2(0)) + imageLoad(signedByte, ivec2(0)) + imageLoad(signedWide, ivec2(0));

// --- the level is not a shadow sampler's reference; level 1 holds 0.25 here
// pixel: 1 0
layout(binding = 0) uniform sampler2DShadow s;
@ o.x = textureLod(s, vec3(0.01, 0.01, 0.24), a.x); o.y = textureLod(s, vec3(0.01, 0.01, 0.26), a.x);

// --- a bias moves the level
// pixel: _ _ 0 2
layout(binding = 0) uniform sampler2D s;
@ o = texture(s, uv, 2.0);

// --- texelFetch takes the image out of the sampler
// pixel: 1 3 0 1
layout(binding = 0) uniform sampler2D s;
@ o = texelFetch(s, ivec2(i, n), 1);

// --- a multisample texture's size has no level
// pixel: 8 8 4
layout(binding = 0) uniform sampler2DMS s;
@ o.xy = vec2(textureSize(s)); o.z = textureSamples(s);

// --- imageStore to one sample
// check: OpImageWrite * Sample %int_1
layout(binding = 0, rgba8) uniform image2DMS m;
@ imageStore(m, ivec2(0), 1, a);

// --- interpolateAt takes an element of an array
// pixel: 5 6 7 8
#version 450
layout(location = 0) in vec4 b[2];
layout(location = 0) out vec4 o;
@ o = interpolateAtCentroid(b[1]);
// stage: vert
#version 450
layout(location = 0) out vec4 b[2];
@
b = vec4[](vec4(1, 2, 3, 4), vec4(5, 6, 7, 8));
gl_Position = vec4(gl_VertexIndex == 1 ? 3 : -1, gl_VertexIndex == 2 ? 3 : -1, 0, 1);
