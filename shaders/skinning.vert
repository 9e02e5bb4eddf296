// Morph targets, then linear blend skinning with four joints to a vertex.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "include/camera.inc"

#define VARYING out
#include "include/surface.inc"

layout(constant_id = 20) const uint MAX_MORPHS = 4;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec2 uv;
layout(location = 4) in uvec4 joints;
layout(location = 5) in vec4 weights;

struct Displacement {
    vec3 position;
    uint normal;  // four signed bytes
};

layout(set = 3, binding = 0, std430, row_major) readonly buffer Skeleton { mat4x3 bones[]; };
layout(set = 3, binding = 1, std430) readonly buffer Morphs { Displacement displacements[]; };
layout(set = 3, binding = 2, std140) uniform Animation {
    vec4 morphWeights[2];
    uint morphCount;
    uint vertexCount;
    uint firstBone;
} animation;

void morph(inout vec3 point, inout vec3 direction) {
    for (uint target = 0; target < min(animation.morphCount, MAX_MORPHS); target++) {
        float weight = animation.morphWeights[target / 4][target % 4];
        if (weight == 0.0) continue;
        Displacement displacement = displacements[target * animation.vertexCount + gl_VertexIndex];
        point += displacement.position * weight * 0.1;
        direction += unpackSnorm4x8(displacement.normal).xyz * weight;
    }
}

mat4x3 blendBones() {
    vec4 shares = weights / dot(weights, vec4(1.0));
    mat4x3 blend = mat4x3(0.0);
    for (int k = 0; k < 4; k++) blend += bones[animation.firstBone + joints[k]] * shares[k];
    return blend;
}

void main() {
    vec3 point = position, direction = normal;
    morph(point, direction);
    mat4x3 skin = blendBones();

    surface.position = skin * vec4(point, 1.0);
    surface.normal = normalize(mat3(skin) * direction);
    surface.tangent = vec4(normalize(mat3(skin) * tangent.xyz), tangent.w);
    surface.uv = uv;
    gl_Position = camera.viewProjection * vec4(surface.position, 1.0);
}
