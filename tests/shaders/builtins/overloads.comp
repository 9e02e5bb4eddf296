// Which overload a call means, and what is said when there is none.

// --- integers become floats, not doubles
// run: 8.0 2.0
// check-not: Float64
o[0] = floatBitsToUint(round(pow(int(i[2]), 3)));
o[1] = floatBitsToUint(sqrt(i[4]));

// --- an int beside a uint becomes a uint
// run: 0xffffffff 3
// check: UMax
o[0] = max(-int(i[1]), i[2]);
o[1] = clamp(i[7], 0, 3);

// --- a float beside a double becomes a double
// check: OpExtInst %double * FMin
o[0] = uint(min(float(i[1]), double(i[2])));

// --- a uint becomes a float where there is no overload for it
// run: 5.0 1.0
o[0] = floatBitsToUint(abs(i[5]));
o[1] = floatBitsToUint(sign(i[5]));

// --- also beside the overloads for int64_t
// run: 5.0
// check-not: Int64
#extension GL_ARB_gpu_shader_int64 : require
@ o[0] = floatBitsToUint(abs(i[5]));

// --- a promotion outranks the conversion of another argument
// run: 3 2
// check: OpExtInst %double * FMax
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
uint pick(float a, float b) { return 1u; }
uint pick(double a, double b) { return 2u; }
@ o[0] = uint(max(float16_t(i[2]), int(i[3])));
o[1] = pick(float16_t(i[2]), 0);

// --- a scalar stands for a vector
// run: 2 2 3 3  1 0
uvec4 v = clamp(uvec4(i[1], i[2], i[3], i[4]), 2, i[3]);
o[0] = v.x; o[1] = v.y; o[2] = v.z; o[3] = v.w;
vec2 s = step(i[2], vec2(i[3], i[1]));
o[4] = uint(s.x); o[5] = uint(s.y);

// --- an out argument is converted on the way out
// run: 4.0 0.5
float exponent;
o[1] = floatBitsToUint(frexp(float(i[8]), exponent));
o[0] = floatBitsToUint(exponent);

// --- a short integer is promoted to suit the other arguments
// run: 0x500
#extension GL_EXT_shader_explicit_arithmetic_types : require
@ o[0] = bitfieldExtract(uint8_t(i[5]), 0, 4) << 8;

// --- the closest overloads are listed
// error-anywhere: no overload of 'clamp' takes (vec3, vec2, float)
clamp(vec3(1), vec2(0), 1.0);

// --- shapes are never converted
cross(vec2(1), vec2(1));     // error: no overload of 'cross' takes (vec2, vec2)
lessThan(1.0, 2.0);          // error: no overload of 'lessThan' takes (float, float)
inverse(mat2x3(1));          // error: no overload of 'inverse' takes (mat2x3)
sin(1.0lf);                  // error: no overload of 'sin' takes (double)
abs();                       // error: no overload of 'abs' takes ()

// --- the memory of an atomic is never converted
atomicAdd(o[0], 1.0);  // error: no overload of 'atomicAdd' takes (uint, float)

// --- a function that the sampler's type lacks
layout(binding = 2) uniform samplerCube cube;
layout(binding = 3) uniform texture2D picture;
@ texelFetch(cube, ivec3(0), 0);     // error: no overload of 'texelFetch' takes (samplerCube, ivec3, int)
textureLod(picture, vec2(0), 0.0);   // error: no overload of 'textureLod' takes (texture2D, vec2, float)

// --- a missing extension is named
subgroupAdd(1);  // error: GL_KHR_shader_subgroup_arithmetic

// --- so is one that only this overload needs
shared float sum;
@ atomicAdd(sum, 1.0);  // error: 'atomicAdd(float, float)' needs '#extension GL_EXT_shader_atomic_float

// --- a target that is too old is named
// flags: --target-env=vulkan1.0
#extension GL_KHR_shader_subgroup_basic : require
@ subgroupElect();  // error: --target-env=vulkan1.1

// --- the stage is named
EmitVertex();  // error: stage

// --- old texture functions name their successors
layout(binding = 2) uniform sampler2D s;
@ texture2D(s, vec2(0));             // error: the function 'texture2D' is not in this GLSL; use 'texture'
texture2DProjLod(s, vec3(1), 0.0);   // error: use 'textureProjLod'
shadow2D(s, vec3(0));                // error: use 'texture'

// --- the name of a function that is not enabled is free
// run: 7
uint min3(uint x) { return x + 4; }
@ o[0] = min3(i[3]);
