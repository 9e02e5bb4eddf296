// Calls, and the order of evaluation.

// --- out and inout parameters are copied back
// pixel: 1 6
void f(out float x) { x = 1.0; }
void triple(inout float x) { x *= 3.0; }
@ f(o.x); o.y = a.y; triple(o.y);

// --- assigning to a parameter leaves the argument alone
// pixel: 2 1
float f(float x) { x += 1.0; return x; }
@ float argument = a.x; o.x = f(argument); o.y = argument;

// --- && and || skip their right side
// pixel: 1 1 0 1
int k = 0, skipped = 0;
o.y = 0.0;
if (a.x > 0.0 && ++k > 0) o.y = 1.0;
if (a.x < 0.0 && ++skipped > 0) o.y = 2.0;
if (a.x > 0.0 || ++skipped > 0) o.w = 1.0;
o.xz = vec2(k, skipped);

// --- postfix operators yield the old value
// pixel: 1 2 2 1
int k = i; o.x = float(k++); o.y = float(k); o.z = float(k--); o.w = float(k);

// --- compound assignment and ++ evaluate their target once
// pixel: 2 3 3 2
vec4 v = a; int k = 0; v[k++] += 1.0; v[k++]++; o = vec4(v.xyz, k);

// --- a swizzle store follows the order of its components
// pixel: 4 3 3 4
vec4 v = a; v.yx = a.zw; o = v;

// --- a swizzle store to the high components
// pixel: 1 2 1 2
vec4 v = a; v.zw = a.xy; o = v;

// --- a swizzle store to memory
// pixel: 4 2 3 3
o = a; o.wx = a.zw;

// --- a swizzle assignment yields only what was assigned
// pixel: 3 4 3 4
vec4 v = a; vec2 p = (v.xy = a.zw); o = vec4(p, v.xy);

// --- a swizzle of an input can be indexed
// pixel: 2 3 2
o.x = a.zyx[1]; o.y = a.zyx[0]; o.z = a.wyx[i];
