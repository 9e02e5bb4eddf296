// run: 0 1 1 1 0 1 1
// Any non-zero word in a block reads as true, also in comparisons.
// glslc exits 0 with invalid SPIR-V (OpIEqual on bool) for o[6]; without that line it is valid but o[5] is 0
#version 450
layout(local_size_x = 1) in;
layout(std430, binding=0) buffer Out { uint o[]; };
layout(std430, binding=1) buffer In { uint i[]; };

struct Pair { bool a; bool b; };
layout(std430, binding=1) readonly buffer Flags {
    bvec4 quad;    // words 0..3
    bool list[2];  // words 4, 5
    Pair left;     // words 6, 7
    Pair right;    // words 8, 9
} f;

void main() {
    o[0] = uint(f.quad.x);
    o[1] = uint(f.quad[i[2]]);
    o[2] = uint(f.list[0] == f.list[1]);
    o[3] = uint(all(f.quad.wzy));
    o[4] = uint(f.quad.z ^^ f.quad.w);
    o[5] = uint(f.left == f.right);        // (true, true) on both sides
    o[6] = uint(f.left == Pair(true, true));
}
