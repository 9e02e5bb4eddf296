// --- an input is loaded once
// pixel: 3 7 4 0
// check 1: OpLoad
o = vec4(a.x + a.y, a.z + a.w, a.w, 0.0);

// --- swizzles and constants in a constructor are one shuffle
// pixel: 3 2 0 1
// check 1: OpVectorShuffle
// check-not: OpCompositeExtract
// check-not: OpCompositeConstruct
o = vec4(a.z, a.y, 0.0, 1.0);

// --- a swizzle of a constructor is its argument
// pixel: 1 2 3 4
// check-not: OpCompositeExtract * 3$
vec4 v = vec4(a.xyz, a.x * 4.0);
o = vec4(v.xyz, v.w);

// --- what nothing reads is not computed, but its effects happen
// pixel: 2
// check-not: Sin
int k = i;
float unused = sin(a.x);
float also = float(k++);
unused = sin(a.y);
o = vec4(k);

// --- cheap alternatives are selected
// pixel: 2 1
// check-not: OpBranch
o = vec4(a.x > 0.0 ? a.y : a.z * 2.0, a.x > 0.0 && a.y < 3.0, 0.0, 0.0);

// --- a guarded division or index is not evaluated ahead of its guard
// check 2: OpSelectionMerge
layout(binding = 0) uniform Block { float table[4]; };
@ o = vec4(i != 0 ? n / i : 0, i < 4 ? table[i] : 0.0, 0.0, 0.0);

// --- a table exists once
// pixel: 20 40 20
// check 1: OpVariable * Private
// check-not: OpVariable * Function
const float table[] = {10.0, 20.0, 30.0, 40.0};
float again(int k) { float copy[4] = table; return copy[k]; }
@ o = vec4(table[i], table[n], again(i), 0.0);

// --- a copy of a uniform struct loads only what is read
// check 1: OpLoad %float
// check-not: OpLoad %v4float
struct Light { vec4 position; float range; };
layout(binding = 0) uniform Block { Light lights[4]; };
@ Light light = lights[i];
o = vec4(light.range);

// --- out parameters need no memory
// pixel: 3 -1 2
// check-not: OpVariable * Function
float both(float x, inout float y, out float difference) { difference = x - y; y += x; return x + 1.0; }
@ float y = a.y, difference;
float result = both(a.x, y, difference);
o = vec4(y, difference, result, 0.0);

// --- a precise operation is not shared with one that is not
// check 2: OpFMul
// check 1: NoContraction
float loose = a.x * a.y;
precise float exact = a.x * a.y;
o = vec4(loose, exact, 0.0, 0.0);

// --- a local that holds an index out of range is valid where it is not reached
// pixel: 1
int k = 7;
o = a;
if (i > 5) o.x = a[k];

// --- a precise fma stays one operation
// pixel: 5
// check 1: NoContraction
precise float exact = fma(a.x, a.y, a.z);
o = vec4(exact);
