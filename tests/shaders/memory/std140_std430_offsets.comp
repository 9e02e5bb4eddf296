// run: 4 7 12 16 20 24 32 4 7 9 10 11 12 24
// Member offsets under std140 and std430, with offset and align.
#version 450
layout(local_size_x = 1) in;
layout(std430, binding=0) buffer Out { uint o[]; };
layout(std430, binding=1) buffer In { uint i[]; };

// Each value read is the word offset of that member.
struct One { uint x; };
layout(std140, binding=1) readonly buffer A {
    uint head; uvec3 tri; uint tuck; uint pair[2]; One one; uint after;
    layout(align = 32) uint aligned; layout(offset = 128) uint placed;
} a;
layout(std430, binding=1) readonly buffer B {
    uint head; uvec3 tri; uint tuck; uint pair[2]; One one; uint after;
    uvec3 tris[3]; uint last;
} b;

void main() {
    o[0] = a.tri.x; o[1] = a.tuck; o[2] = a.pair[1]; o[3] = a.one.x;
    o[4] = a.after; o[5] = a.aligned; o[6] = a.placed;
    o[7] = b.tri.x; o[8] = b.tuck; o[9] = b.pair[1]; o[10] = b.one.x;
    o[11] = b.after; o[12] = b.tris[0].x; o[13] = b.last;
}
