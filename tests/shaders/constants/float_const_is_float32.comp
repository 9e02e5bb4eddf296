// run: 1
// A const float must fold as the 32-bit value it is stored as.
// glslc compiles to valid SPIR-V but gives 0: it folds the comparison in double precision
#version 450
layout(local_size_x = 1) in;
layout(std430, binding=0) buffer Out { uint o[]; };
layout(std430, binding=1) buffer In { uint i[]; };

// Whichever way the literal is rounded, the two questions have the same answer.
const float ALMOST_ONE = 1.00000002;

void main() {
    float stored = i[0] == 0u ? ALMOST_ONE : 2.0;
    bool foldedSaysOne = ALMOST_ONE == 1.0;
    bool runTimeSaysOne = stored == float(i[1]);
    o[0] = uint(foldedSaysOne == runTimeSaysOne);
}
