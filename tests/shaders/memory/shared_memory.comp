// --- shared memory is read again after a barrier
// run: 5 12 5 12
layout(local_size_x = 2) in;
shared uint s;
@
uint lane = gl_LocalInvocationIndex;
if (lane == 0u) s = i[5];
barrier();
uint x = s;
barrier();
if (lane == 1u) s = i[7];
barrier();
o[2u * lane] = x;
o[2u * lane + 1u] = s + x;

// --- two blocks on one binding see each other's stores
// run: 9 4 9
layout(std430, binding = 0) buffer Alias { uint first; };
@
first = i[4];
uint before = first;
memoryBarrierBuffer();
o[0] = i[9];
memoryBarrierBuffer();
o[1] = before; o[2] = first;

// --- a workgroup size without x
// run: 1 8 1 7
// check: LocalSize 1 8 1
layout(local_size_y = 8) in;
@
uvec3 g = gl_WorkGroupSize;
if (gl_LocalInvocationID.y == 7u) { o[0] = g.x; o[1] = g.y; o[2] = g.z; o[3] = gl_LocalInvocationIndex; }
