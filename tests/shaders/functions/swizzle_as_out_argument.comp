// run: 21 2 3 14 8 7 3 9
// A swizzle passed to an out or inout parameter.
#version 450
layout(local_size_x = 1) in;
layout(std430, binding=0) buffer Out { uint o[]; };
layout(std430, binding=1) buffer In { uint i[]; };

void shift(inout uvec2 p) { p += uvec2(10u, 20u); }
void sevenToNine(out uvec3 p) { p = uvec3(7u, 8u, 9u); }

void main() {
    uvec4 q = uvec4(i[1], i[2], i[3], i[4]);
    shift(q.wx);
    o[0] = q.x; o[1] = q.y; o[2] = q.z; o[3] = q.w;
    sevenToNine(q.yxw);
    o[4] = q.x; o[5] = q.y; o[6] = q.z; o[7] = q.w;
}
