// Hashes, and the noises that are built on them.
#ifndef NOISE_INC
#define NOISE_INC

#include "math.inc"

uint hash(uint x) {
    x = (x ^ (x >> 15)) * 0x2c1b3c6du;
    x = (x ^ (x >> 12)) * 0x297a2d39u;
    return x ^ (x >> 15);
}

uint hash(uvec2 v) { return hash(v.x ^ hash(v.y)); }
uint hash(uvec3 v) { return hash(v.x ^ hash(v.yz)); }

// The high bits become the mantissa of a number in [1, 2).
float unitFloat(uint bits) { return uintBitsToFloat(0x3f800000u | bits >> 9) - 1.0; }

float nextRandom(inout uint state) {
    state = hash(state + 0x9e3779b9u);
    return unitFloat(state);
}

vec3 randomDirection(inout uint state) {
    float z = nextRandom(state) * 2.0 - 1.0;
    float angle = nextRandom(state) * TAU;
    return vec3(sqrt(1.0 - z * z) * vec2(cos(angle), sin(angle)), z);
}

float pixelNoise(vec2 pixel) { return unitFloat(hash(uvec2(pixel))); }

float valueNoise(vec3 position) {
    ivec3 cell = ivec3(floor(position));
    vec3 t = smoothstep(0.0, 1.0, fract(position));
#define CORNER(x, y, z) unitFloat(hash(uvec3(cell + ivec3(x, y, z))))
    vec4 below = vec4(CORNER(0, 0, 0), CORNER(1, 0, 0), CORNER(0, 1, 0), CORNER(1, 1, 0));
    vec4 above = vec4(CORNER(0, 0, 1), CORNER(1, 0, 1), CORNER(0, 1, 1), CORNER(1, 1, 1));
#undef CORNER
    vec4 plane = mix(below, above, t.z);
    vec2 line = mix(plane.xy, plane.zw, t.y);
    return mix(line.x, line.y, t.x);
}

float fractalNoise(vec3 position, int octaves) {
    float sum = 0.0, amplitude = 0.5;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += amplitude * valueNoise(position);
        position.xy = rotation(0.6) * position.xy;
        position *= 2.03;
        amplitude *= 0.5;
    }
    return sum;
}

// The distances to the nearest and the second nearest of points that are scattered one to a cell.
vec2 cellularNoise(vec2 position) {
    ivec2 home = ivec2(floor(position));
    vec2 nearest = vec2(8.0);
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            ivec2 cell = home + ivec2(x, y);
            float gap = distance(position, vec2(cell) + unpackUnorm2x16(hash(uvec2(cell))));
            if (gap < nearest.x) {
                nearest = vec2(gap, nearest.x);
            } else if (gap < nearest.y) {
                nearest.y = gap;
            }
        }
    }
    return nearest;
}

#endif
