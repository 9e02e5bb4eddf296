// flags: --target-env=vulkan1.2
// Soft shadows on a floor at z = 0, from rays towards a disc of light. Leaves let some of it through.
#version 460
#extension GL_EXT_ray_query : require
#extension GL_GOOGLE_include_directive : require

#include "include/noise.inc"

layout(local_size_x = 8, local_size_y = 8) in;
layout(constant_id = 0) const int RAYS = 8;

layout(binding = 0) uniform accelerationStructureEXT world;
layout(binding = 1) uniform sampler2D opacity;
layout(binding = 2, r32f) uniform writeonly image2D shadowMask;
layout(push_constant) uniform Light {
    vec2 center;
    float radius;
    float floorSize;
} light;

const float LIGHT_HEIGHT = 10.0;

float transmission(vec3 from, vec3 to) {
    rayQueryEXT query;
    rayQueryInitializeEXT(query, world, gl_RayFlagsTerminateOnFirstHitEXT, 0xff, from, 0.001, to - from, 1.0);
    float remaining = 1.0;
    while (rayQueryProceedEXT(query)) {
        if (rayQueryGetIntersectionTypeEXT(query, false) == gl_RayQueryCandidateIntersectionTriangleEXT) {
            remaining *= 1.0 - textureLod(opacity, rayQueryGetIntersectionBarycentricsEXT(query, false), 0.0).a;
            if (remaining < 0.05) rayQueryConfirmIntersectionEXT(query);
        }
    }
    return rayQueryGetIntersectionTypeEXT(query, true) == gl_RayQueryCommittedIntersectionNoneEXT ? remaining : 0.0;
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    vec2 point = ((vec2(pixel) + 0.5) / vec2(imageSize(shadowMask)) - 0.5) * (2.0 + light.floorSize);
    float turn = pixelNoise(vec2(pixel)) * TAU;
    float lit = 0.0;
    for (int ray = 0; ray < RAYS; ++ray) {
        lit += transmission(vec3(point, 0.0), vec3(light.center + spiralPoint(ray, RAYS, turn) * light.radius, LIGHT_HEIGHT));
    }
    imageStore(shadowMask, pixel, vec4(lit / RAYS));
}
