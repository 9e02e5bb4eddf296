// Culls terrain patches, and splits the rest by their size on the screen.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "include/terrain.inc"

layout(vertices = 4) out;

layout(location = 0) in vec2 uv[];
layout(location = 0) out vec2 cornerUv[];
layout(location = 1) patch out float detail;

bool isVisible() {
    vec3 low = gl_in[0].gl_Position.xyz, high = low;
    for (int k = 1; k < gl_PatchVerticesIn; ++k) {
        low = min(low, gl_in[k].gl_Position.xyz);
        high = max(high, gl_in[k].gl_Position.xyz);
    }
    high.z += terrain.heightScale;
    for (int k = 0; k < terrain.frustum.length(); ++k) {
        vec4 plane = terrain.frustum[k];
        vec3 farthest = mix(low, high, greaterThan(plane.xyz, vec3(0.0)));
        if (dot(plane, vec4(farthest, 1.0)) < 0.0) return false;
    }
    return true;
}

// Neighbours must agree on a shared edge to the last bit, or the terrain cracks.
float edgeLevel(vec4 from, vec4 to) {
    precise vec4 middle = camera.view * ((from + to) * 0.5);
    precise float pixels = distance(from, to) * camera.projection[1][1] * camera.viewport.y / length(middle.xyz);
    return clamp(pixels / terrain.pixelsPerEdge, 1.0, gl_MaxTessGenLevel);
}

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    cornerUv[gl_InvocationID] = uv[gl_InvocationID];

    const ivec2 edges[4] = {{0, 2}, {0, 1}, {1, 3}, {2, 3}};
    ivec2 edge = edges[gl_InvocationID];
    gl_TessLevelOuter[gl_InvocationID] =
        isVisible() ? edgeLevel(gl_in[edge.x].gl_Position, gl_in[edge.y].gl_Position) : 0.0;

    barrier();
    if (gl_InvocationID == 0) {
        gl_TessLevelInner[0] = max(gl_TessLevelOuter[1], gl_TessLevelOuter[3]);
        gl_TessLevelInner[1] = max(gl_TessLevelOuter[0], gl_TessLevelOuter[2]);
        detail = log2(max(gl_TessLevelInner[0], 1.0)) / 6.0;
    }
}
