// Lifts the vertices of a split patch onto the height field.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "include/noise.inc"
#include "include/terrain.inc"

layout(quads, fractional_odd_spacing, ccw) in;

layout(location = 0) in vec2 cornerUv[];
layout(location = 1) patch in float detail;

layout(location = 0) out Ground {
    vec3 position;
    vec2 uv;
} ground;

#define BILINEAR(a, b, c, d) mix(mix(a, b, gl_TessCoord.x), mix(c, d, gl_TessCoord.x), gl_TessCoord.y)

void main() {
    ground.uv = BILINEAR(cornerUv[0], cornerUv[1], cornerUv[2], cornerUv[3]);
    vec4 position = BILINEAR(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_in[2].gl_Position, gl_in[3].gl_Position);

    // The bumps fade out towards the edges, where the neighbour may have another level of detail.
    vec2 inset = min(gl_TessCoord.xy, 1.0 - gl_TessCoord.xy);
    position.z = heightAt(ground.uv) + fractalNoise(vec3(position.xy * 8.0, 0.0), 3) * detail * inset.x * inset.y;

    ground.position = position.xyz;
    gl_Position = camera.viewProjection * position;
}
