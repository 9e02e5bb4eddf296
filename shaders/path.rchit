// flags: --target-env=vulkan1.2
// Finds the normal of a flat card or a sphere, and asks a callable shader for the colour.
#version 460
#extension GL_GOOGLE_include_directive : require

#include "include/path.inc"

layout(location = 0) rayPayloadInEXT Bounce bounce;
layout(location = 1) callableDataEXT Pattern pattern;

void main() {
    pattern.position = gl_ObjectRayOriginEXT + gl_ObjectRayDirectionEXT * gl_HitTEXT;
    pattern.color = unpackUnorm4x8(hash(uint(gl_InstanceCustomIndexEXT))).rgb;
    executeCallableEXT(0, 1);

    vec3 normal = gl_HitKindEXT == HIT_KIND_SPHERE ? pattern.position : vec3(0.0, 0.0, 1.0);
    normal = normalize(normal * mat3(gl_WorldToObjectEXT));
    bounce.emitted = vec3(0.0);
    bounce.albedo = pattern.color;
    bounce.position = gl_ObjectToWorldEXT * vec4(pattern.position, 1.0);
    bounce.normal = faceforward(normal, gl_WorldRayDirectionEXT, normal);
}
