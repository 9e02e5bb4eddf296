// Blends grass, rock and snow by slope and height.
#version 450
#extension GL_GOOGLE_include_directive : require

#include "include/terrain.inc"

layout(location = 0) in Ground {
    vec3 position;
    vec2 uv;
} ground;

layout(location = 0) out vec4 color;

layout(set = 1, binding = 2) uniform sampler2DArray layers;

vec3 groundNormal() {
#define HEIGHT(x, y) textureOffset(heightMap, ground.uv, ivec2(x, y)).r
    vec2 slope = vec2(HEIGHT(1, 0) - HEIGHT(-1, 0), HEIGHT(0, 1) - HEIGHT(0, -1));
    return normalize(vec3(-slope * terrain.heightScale * vec2(textureSize(heightMap, 0)), 2.0));
}

void main() {
    vec3 normal = groundNormal();
    float rock = 1.0 - smoothstep(0.6, 0.85, normal.z);
    float snow = smoothstep(-0.05, 0.05, ground.position.z - terrain.snowLine) * (1.0 - rock);
    vec3 weights = vec3(1.0 - rock - snow, rock, snow);

    vec3 albedo = vec3(0.0);
    for (int layer = 0; layer < 3; ++layer) albedo += texture(layers, vec3(ground.uv * 4.0, layer)).rgb * weights[layer];

    float light = 0.15 + max(dot(normal, normalize(terrain.toSun)), 0.0);
    float haze = 1.0 - exp2(-0.05 * distance(camera.position, ground.position));
    color = vec4(mix(albedo * light, vec3(0.6, 0.7, 0.8), haze), 1.0);
}
