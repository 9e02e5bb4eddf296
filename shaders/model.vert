// Places the instances of a rigid model.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "include/camera.inc"

#define VARYING out
#include "include/surface.inc"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec2 uv;

layout(set = 3, binding = 0, std430) readonly buffer Instances { mat4 transforms[]; };

invariant gl_Position;

void main() {
    mat4 model = transforms[gl_InstanceIndex];
    vec4 world = model * vec4(position, 1.0);
    surface.position = world.xyz;
    surface.normal = transpose(inverse(mat3(model))) * normal;
    surface.tangent = vec4(mat3(model) * tangent.xyz, tangent.w);
    surface.uv = uv;
    gl_Position = camera.viewProjection * world;
}
