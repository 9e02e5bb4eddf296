// flags: --target-env=vulkan1.2
// A ray that leaves the scene sees the sky.
#version 460
#extension GL_GOOGLE_include_directive : require

#include "include/path.inc"

layout(location = 0) rayPayloadInEXT Bounce bounce;

void main() {
    bounce.emitted = mix(vec3(1.0), vec3(0.4, 0.6, 1.0), gl_WorldRayDirectionEXT.y * 0.5 + 0.5);
    bounce.normal = vec3(0.0);
}
