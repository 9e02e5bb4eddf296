// The last pass of a frame: lens effects, bloom, grading and the tone curve.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "include/color.inc"
#include "include/noise.inc"

layout(constant_id = 0) const int CURVE = TONE_FILMIC;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 outColor;

layout(binding = 0) uniform sampler2D scene;
layout(binding = 1) uniform sampler2D bloom;
layout(binding = 2) uniform sampler3D lookTable;
layout(binding = 3, std140) uniform Settings {
    Grade grade;
    float exposure;
    float bloomStrength;
    float aberration;
    float grain;
    uint frame;
    bool useLookTable;
};

vec3 throughLens() {
    vec2 shift = (uv - 0.5) * aberration * 0.01;
    vec3 color;
    for (int channel = 0; channel < 3; channel++) color[channel] = texture(scene, uv + shift * (channel - 1))[channel];
    return color;
}

vec3 applyLook(vec3 color) {
    vec3 size = vec3(textureSize(lookTable, 0));
    return textureLod(lookTable, (saturate(color) * (size - 1.0) + 0.5) / size, 0.0).rgb;
}

void main() {
    vec3 color = mix(throughLens(), texture(bloom, uv, 1.0).rgb, bloomStrength) * exp2(exposure);
    color = linearToSrgb(toneMap(applyGrade(color, grade), CURVE));
    if (useLookTable) color = applyLook(color);
    color += (unitFloat(hash(uvec3(gl_FragCoord.xy, frame))) - 0.5) * grain * (1.0 - luminance(color));
    outColor = vec4(dither(color, ivec2(gl_FragCoord)), 1.0);
}
