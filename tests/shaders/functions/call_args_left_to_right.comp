// run: 112 256 394 2
// An in argument keeps the value it had before later arguments ran.
// glslc compiles to valid SPIR-V but gives 212 656 494 2: a plain variable passed to a user function is read after the later arguments ran
#version 450
layout(local_size_x = 1) in;
layout(std430, binding=0) buffer Out { uint o[]; };
layout(std430, binding=1) buffer In { uint i[]; };

uint level;
uint digits(uint h, uint t, uint u) { return h * 100u + t * 10u + u; }
uint climb() { level += 1u; return 9u; }

void main() {
    uint n = i[1];
    o[0] = digits(n, n++, n);             // 1, 1, 2
    o[1] = digits(n, n = i[5], ++n);      // 2, 5, 6
    level = i[3];
    o[2] = digits(level, climb(), level); // 3, 9, 4
    n = i[2];
    o[3] = min(n, n = i[7]);              // 2, 7
}
