// flags: --target-env=vulkan1.2
// Pulls its vertices from a buffer reference.
#version 460
#extension GL_GOOGLE_include_directive : require

#include "include/bindless.inc"

layout(location = 0) out vec2 uv;
layout(location = 1) flat out uint material;

void main() {
    Vertex vertex = model.vertices.at[gl_VertexIndex];
    uv = vertex.uv;
    material = vertex.material;
    gl_Position = model.transform * vec4(vertex.position.xy * 4.0 - 2.0, vertex.position.z * 0.5, 1.0);
}
