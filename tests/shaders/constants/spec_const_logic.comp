// run: 1 0 12 4294967290 1
// Nested logical, select and conversion operators on specialization constants.
// glslc exits 0 with invalid SPIR-V (spirv-val: ID has not been defined); with -O, an internal error
#version 450
layout(local_size_x = 1) in;
layout(std430, binding=0) buffer Out { uint o[]; };
layout(std430, binding=1) buffer In { uint i[]; };

layout(constant_id = 3) const int  TAPS = 6;
layout(constant_id = 4) const bool WIDE = false;
const bool USABLE = WIDE || (TAPS * 2 > 10 && TAPS % 4 == 2);
const bool REJECT = !USABLE;
const int  TOTAL  = USABLE ? TAPS << 1 : 1;
const uint NEG    = uint(-TAPS);

void main() {
    o[0] = uint(USABLE);
    o[1] = uint(REJECT);
    o[2] = uint(TOTAL);
    o[3] = NEG;
    o[4] = uint(bool(TAPS) ^^ WIDE);
}
