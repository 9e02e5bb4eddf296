// run: 123 23 3 4 23 204 1
// Default in the middle, fall-through, continue inside a switch, empty switch.
#version 450
layout(local_size_x = 1) in;
layout(std430, binding=0) buffer Out { uint o[]; };
layout(std430, binding=1) buffer In { uint i[]; };

uint trail(uint sel) {
    uint t = 0u;
    switch (sel) {
    case 5u: t = t * 10u + 1u;
    default: t = t * 10u + 2u;
    case 1u: t = t * 10u + 3u; break;
    case 2u:
    case 3u: t = 4u;
    }
    return t;
}

void main() {
    o[0] = trail(i[5]); o[1] = trail(i[9]); o[2] = trail(i[1]);
    o[3] = trail(i[2]); o[4] = trail(i[0]);
    uint acc = 0u;
    for (uint k = 0u; k < i[3]; ++k) {
        switch (k) {
        case 0u: continue;
        case 1u: if (acc == 0u) break; acc += 50u;
        default: acc += 4u;
        }
        acc += 100u;
    }
    o[5] = acc;
    uint ran = i[0];
    switch (ran++) { }
    o[6] = ran;
}
