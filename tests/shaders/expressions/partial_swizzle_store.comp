// run: 5 33 6 4 2 11 20 1 2
// A partial swizzle store touches only the named components.
#version 450
layout(local_size_x = 1) in;
layout(std430, binding=0) buffer Out { uint o[]; };
layout(std430, binding=1) buffer In { uint i[]; };

shared uvec4 tile;
uvec2 meddle() { tile.y = 33u; return uvec2(i[5], i[6]); }

void main() {
    tile = uvec4(i[1], i[2], i[3], i[4]);
    tile.xz = meddle();
    o[0] = tile.x; o[1] = tile.y; o[2] = tile.z; o[3] = tile.w;

    uvec3 pairs[2] = uvec3[2](uvec3(0u), uvec3(i[1], i[2], i[3]));
    uvec3 sum = uvec3(i[2], i[8], i[18]);
    sum.zy += pairs[i[1]].yz--;      // adds (2, 3), leaves (1, 2)
    o[4] = sum.x; o[5] = sum.y; o[6] = sum.z;
    o[7] = pairs[1].y; o[8] = pairs[1].z;
}
