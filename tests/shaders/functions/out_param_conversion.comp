// run: 4294967293 1084227584 3225419776 11 1 2
// Implicit conversion on copy-out, and overload choice.
#version 450
layout(local_size_x = 1) in;
layout(std430, binding=0) buffer Out { uint o[]; };
layout(std430, binding=1) buffer In { uint i[]; };

void giveInt(out int v) { v = -int(i[3]); }
uint giveUint(out uint v) { v = i[5]; return 11u; }
uint which(float x) { return 1u; }
uint which(ivec2 x) { return 2u; }

void main() {
    uint asUint;
    giveInt(asUint);             // int -> uint keeps the bits
    o[0] = asUint;
    vec2 asFloat;
    uint result = giveUint(asFloat.y);
    giveInt(asFloat.x);
    o[1] = floatBitsToUint(asFloat.y); // 5.0
    o[2] = floatBitsToUint(asFloat.x); // -3.0
    o[3] = result;
    o[4] = which(i[1]);
    o[5] = which(ivec2(i[1]));
}
