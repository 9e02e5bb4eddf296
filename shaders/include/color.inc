// Colour spaces, grading and tone curves.
#ifndef COLOR_INC
#define COLOR_INC

#include "math.inc"

#define TONE_CLAMP 0
#define TONE_REINHARD 1
#define TONE_FILMIC 2
#define TONE_EXPONENTIAL 3

const mat3 RGB_TO_YCOCG = mat3(0.25, 0.5, -0.25, 0.5, 0.0, 0.5, 0.25, -0.5, -0.25);
const mat3 YCOCG_TO_RGB = mat3(1.0, 1.0, 1.0, 1.0, 0.0, -1.0, -1.0, 1.0, -1.0);

float luminance(vec3 color) { return dot(color, vec3(0.2126, 0.7152, 0.0722)); }

vec3 linearToSrgb(vec3 color) {
    vec3 curve = 1.055 * pow(max(color, EPSILON), vec3(1.0 / 2.4)) - 0.055;
    return mix(curve, color * 12.92, lessThan(color, vec3(0.0031308)));
}

vec3 srgbToLinear(vec3 color) {
    vec3 curve = pow((max(color, 0.0) + 0.055) / 1.055, vec3(2.4));
    return mix(curve, color / 12.92, lessThan(color, vec3(0.04045)));
}

vec3 hueToRgb(float hue) {
    return saturate(abs(mod(hue * 6.0 + vec3(0, 4, 2), 6.0) - 3.0) - 1.0);
}

struct Grade {
    vec3 lift;
    float saturation;
    vec3 gain;
    float contrast;
};

vec3 applyGrade(vec3 color, Grade grade) {
    const float middleGrey = 0.18;
    vec3 ycocg = RGB_TO_YCOCG * color;
    ycocg.yz *= grade.saturation;
    color = max(YCOCG_TO_RGB * ycocg, EPSILON);
    color = middleGrey * exp2(log2(color / middleGrey) * grade.contrast);
    return color * grade.gain + grade.lift;
}

vec3 toneMap(vec3 color, int curve) {
    switch (curve) {
    case TONE_REINHARD:
        return color / (1.0 + luminance(color));
    case TONE_FILMIC: {
        vec3 toe = color * color / (color + 0.04);
        return toe / (toe + 0.6);
    }
    case TONE_EXPONENTIAL:
        color = 1.0 - exp(-color);
        // fall through
    default:
        return saturate(color);
    }
}

// Breaks up the bands of an 8-bit target with an ordered pattern.
vec3 dither(vec3 color, ivec2 pixel) {
    const int pattern[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    return color + (pattern[pixel.y & 3][pixel.x & 3] - 7.5) / (16.0 * 255.0);
}

#endif
