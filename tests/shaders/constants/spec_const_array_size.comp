// run: 7 36 4 55
// Array size is an expression of specialization constants.
#version 450
layout(local_size_x = 1) in;
layout(std430, binding=0) buffer Out { uint o[]; };
layout(std430, binding=1) buffer In { uint i[]; };

layout(constant_id = 0) const int RADIUS = 3;
shared uint halo[RADIUS + 1];

void main() {
    uint window[2 * RADIUS + 1];
    for (int k = 0; k < window.length(); ++k) window[k] = i[k] * i[k];
    halo[3] = 55u;               // in range: the size is 4
    o[0] = uint(window.length());
    o[1] = window[6];
    o[2] = uint(halo.length());
    o[3] = halo[i[3]];
}
