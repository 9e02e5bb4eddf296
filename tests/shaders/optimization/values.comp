// Folding, forwarding and the sweep, under -O.
// flags: -O

// --- what turns out constant is folded
// run: 26 1.75 7
// check-not: OpIAdd
// check-not: OpFMul
// check-not: OpExtInst
// check-not: OpSwitch
@ uint a = 5u;
float half_ = 0.5;
o[0] = a * a + uint(a > 2u);
o[1] = floatBitsToUint(max(half_ * 3.0, 1.0) + half_ * half_);
switch (a) { case 4u: o[2] = 1u; case 5u: o[2] = 6u; default: { o[2] = 7u; break; } case 6u: o[2] = 8u; }

// --- no floating-point value changes
// check 1: OpFAdd
// check 1: OpFMul
// check 1: OpFDiv
// check 1: Sin
@ float zero = 0.0, one = 1.0, three = 3.0, x = uintBitsToFloat(i[1]);
o[0] = floatBitsToUint(x + zero);
o[1] = floatBitsToUint(x * zero);
o[2] = floatBitsToUint((x * one - zero) / three);
o[3] = floatBitsToUint(sin(one));

// --- what is undefined is left to the device
// check: OpUDiv
// check: OpShiftLeftLogical
// check: OpConvertFToU
@ uint zero = 0u, wide = 40u;
float negative = -2.0;
o[0] = 1u / zero; o[1] = 1u << wide; o[2] = uint(negative);

// --- specialization constants stay specializable
// run: 1
// specialize: 0=4
// run: 9
layout(constant_id = 0) const uint n = 3u;
uint choose(uint x) { return x == 3u ? 1u : x + 5u; }
@ o[0] = choose(n);

// --- a short branch becomes a selection, but not around a load that may be out of range
// run: 6 9
// check 1: OpSelectionMerge
@ uint x = i[2], y = 1u;
if (x > 1u) y = x * 3u;
o[0] = y;
if (x < 60u) y = i[x + 7u];
o[1] = y;

// --- a buffer is loaded once, until something is stored
// run: 4 0 4
// check 2: OpLoad
@ o[0] = i[2] * i[2];
o[2] = i[2] + i[2];

// --- volatile and coherent accesses stay, used or not
// check 4: OpLoad
layout(binding = 2) volatile buffer Changing { uint changing; };
layout(binding = 3) coherent buffer Common { uint common_; };
@ uint unused = changing + changing;
o[0] = common_ + common_ + 0u * unused;

// --- a store to private memory is forwarded only while it must hold
// run: 7 9
@ uint table[8];
uint k = i[1], other = i[1] * i[1];
table[k] = 7u;
o[0] = table[k];
table[other] = 9u;
o[1] = table[k];

// --- unused code goes, with its branches, resources, types and capabilities
// run: 1
// check-not: Float64
// check-not: OpLoopMerge
// check-not: Binding 2
layout(binding = 2) uniform sampler2D picture;
uint first(uint a, uint b) { return a; }
@ double sum = 0.0;
for (uint k = 0u; k < i[9]; ++k) if (k > 2u) sum += double(textureLod(picture, vec2(k), 0.0).x);
o[0] = first(1u, uint(sum));

// --- -fpreserve-bindings keeps the resources
// flags: -fpreserve-bindings
// check: Binding 2
layout(binding = 2) uniform sampler2D picture;
@ bool never = false;
if (never) o[0] = textureSize(picture, 0).x;

// --- a stated -O0 keeps every local as a named variable
// flags: -O0
// run: 4
// check: %unused = OpVariable * Function
// check: %doubled = OpVariable * Function
// check-not: OpLine
@ uint unused = 1u, doubled = i[2] * 2u;
o[0] = doubled;

// --- a texel that is not used is not read, unless its image is coherent or volatile
// run: 1
// check 2: OpImageRead
// check-not: Binding 2
layout(binding = 2, r32ui) uniform uimage2D plain;
layout(binding = 3, r32ui) coherent uniform uimage2D shared_with_others;
layout(binding = 4, r32ui) volatile uniform uimage2D changing;
@ uvec4 first = imageLoad(plain, ivec2(0));
uvec4 second = imageLoad(shared_with_others, ivec2(0));
uvec4 third = imageLoad(changing, ivec2(0));
uint none = 0u;
o[0] = none != 0u ? first.x + second.x + third.x : i[1];
