// Writes the moments of a variance shadow map, leaving holes where the caster is transparent.
#version 450

layout(location = 0) in vec2 uv;
layout(location = 0) out vec2 moments;

layout(binding = 1) uniform sampler2D opacity;

void main() {
    float depth = gl_FragCoord.z;
    vec2 slope = vec2(dFdx(depth), dFdy(depth));
    if (texture(opacity, uv).r < 0.25) discard;
    moments = vec2(depth, depth * depth + 0.25 * dot(slope, slope));
}
