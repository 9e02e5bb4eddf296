// flags: -fhlsl-offsets

// --- a vector follows a scalar unless it would cross 16 bytes
// run: 1 5 8 13 20
struct Inner { uint a; uvec3 b; };
layout(binding = 2) buffer B { uint a; uvec3 b; uint c; uvec2 d; uvec2 e; Inner inner; uint after; };
@ o[0] = b.x; o[1] = d.x; o[2] = e.x; o[3] = inner.b.x; o[4] = after;

// --- a member uses the rest of an array's last vector
// needs: a validator that lets a member lie in the padding of an array
// run: 5
layout(binding = 2) uniform U { uint a[2]; uint b; };
@ o[0] = b;
