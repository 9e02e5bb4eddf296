// The height field that all terrain stages read.
#include "camera.inc"

layout(set = 1, binding = 0) uniform sampler2D heightMap;
layout(set = 1, binding = 1, std140) uniform Terrain {
    vec4 frustum[6];
    float heightScale;
    float pixelsPerEdge;
    float snowLine;
    vec3 toSun;
} terrain;

float heightAt(vec2 uv) { return textureLod(heightMap, uv, 0.0).r * terrain.heightScale; }
