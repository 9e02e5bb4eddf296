// Culls instances against the frustum and a depth pyramid, picks a level of detail, and writes indirect draws.
#version 460
#extension GL_GOOGLE_include_directive : require

#include "include/camera.inc"
#include "include/math.inc"

layout(local_size_x = 64) in;

const uint MAX_LEVELS = 4;

struct Level {
    uint firstIndex;
    uint indexCount;
    float error;
};

struct Model {
    vec4 bounds;  // centre and radius
    int vertexOffset;
    uint levelCount;
    Level levels[MAX_LEVELS];
};

struct Instance {
    vec4 orientation;
    vec3 position;
    float scale;
    uint model;
};

struct DrawCommand {
    uint indexCount;
    uint instanceCount;
    uint firstIndex;
    int vertexOffset;
    uint firstInstance;
};

layout(set = 1, binding = 0) readonly buffer Models { Model models[]; };
layout(set = 1, binding = 1) readonly buffer Instances { Instance instances[]; };
layout(set = 1, binding = 2) buffer Draws {
    uint drawCount;
    DrawCommand draws[];
};
layout(set = 1, binding = 3) uniform sampler2D depthPyramid;
layout(push_constant) uniform Settings {
    vec4 planes[6];
    float allowedError;
} settings;

bool inFrustum(vec3 center, float radius) {
    bool inside = true;
    for (int k = 0; k < 6 && inside; k++) inside = dot(settings.planes[k], vec4(center, 1.0)) > -radius;
    return inside;
}

bool isHidden(vec3 center, float radius) {
    vec3 low = vec3(1.0), high = vec3(-1.0);
    for (uint corner = 0; corner < 8; corner++) {
        vec3 side = vec3(uvec3(corner) >> uvec3(0, 1, 2) & 1u) * 2.0 - 1.0;
        vec4 clip = camera.viewProjection * vec4(center + side * radius, 1.0);
        if (clip.w <= EPSILON) return false;
        low = min(low, clip.xyz / clip.w);
        high = max(high, clip.xyz / clip.w);
    }
    vec4 box = saturate(vec4(low.xy, high.xy) * 0.5 + 0.5);
    vec2 extent = (box.zw - box.xy) * vec2(textureSize(depthPyramid, 0));
    float level = ceil(log2(max(max(extent.x, extent.y), 1.0)));
    vec4 depths = vec4(textureLod(depthPyramid, box.xy, level).r, textureLod(depthPyramid, box.zy, level).r,
                       textureLod(depthPyramid, box.xw, level).r, textureLod(depthPyramid, box.zw, level).r);
    return all(lessThan(depths, low.zzzz));
}

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= instances.length()) return;

    Instance instance = instances[index];
    vec4 bounds = models[instance.model].bounds * instance.scale;
    vec3 center = instance.position + rotate(instance.orientation, bounds.xyz);
    if (!inFrustum(center, bounds.w) || isHidden(center, bounds.w)) return;

    float allowed = settings.allowedError * max(distance(center, camera.position) - bounds.w, 0.0) / instance.scale;
    uint chosen = 0;
    while (chosen + 1 < models[instance.model].levelCount && models[instance.model].levels[chosen + 1].error < allowed) {
        ++chosen;
    }

    Level level = models[instance.model].levels[chosen];
    uint slot = atomicAdd(drawCount, 1);
    if (slot < draws.length()) {
        draws[slot] = DrawCommand(level.indexCount, 1, level.firstIndex, models[instance.model].vertexOffset, index);
    }
}
