// run: 3 8 2 5 1
// Statements after return, break and continue; loops with no path to their end.
#version 450
layout(local_size_x = 1) in;
layout(std430, binding=0) buffer Out { uint o[]; };
layout(std430, binding=1) buffer In { uint i[]; };

uint bothArms(uint v) { if (v > 0u) return 3u; else return 4u; v = 0u; }
uint endless(uint v) { for (;;) { if (v >= 8u) return v; v *= 2u; } }
uint allCases(uint v) { switch (v) { case 0u: return 1u; default: return 2u; } }
uint neverRepeats(uint v) { do { return v; if (v > 1u) continue; } while (++v < 9u); return 0u; }

void main() {
    o[0] = bothArms(i[1]);
    o[1] = endless(i[1]);
    o[2] = allCases(i[6]);
    o[3] = neverRepeats(i[5]);
    uint laps = 0u;
    for (uint k = 0u; k < i[4]; k++, laps += 100u) {
        laps++;
        break;
        while (laps < 50u) { laps += 7u; if (laps > 20u) break; }
    }
    o[4] = laps;
    return;
    o[4] = 99u;
}
