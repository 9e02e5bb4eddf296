// Punctual and area lights, sorted into clusters of the view frustum, and light from the environment.
#ifndef LIGHTS_INC
#define LIGHTS_INC

#include "brdf.inc"
#include "camera.inc"
#include "shadows.inc"

const uint LIGHT_POINT = 0u;
const uint LIGHT_SPOT = 1u;
const uint LIGHT_SPHERE = 2u;
const uint LIGHT_TUBE = 3u;

const uvec3 CLUSTER_GRID = uvec3(4, 4, 4);
const uint MASK_WORDS = 2u;

struct Light {
    vec3 position;
    float range;
    vec3 color;
    uint kind;
    vec3 axis;
    float radius;
    vec2 cone;  // the scale and offset that map the cosine to the axis onto [0, 1]
    int shadowMap;
};

layout(set = 0, binding = 5, std430) readonly buffer Lights { Light lights[]; };

// One bit for each light that touches the cluster.
layout(set = 0, binding = 6, std430) readonly buffer Clusters { uint masks[][MASK_WORDS]; } clusters;

layout(set = 0, binding = 7, std140) uniform Environment {
    vec4 irradiance[9];
    vec3 toSun;
    float intensity;
    vec3 sunColor;
    vec3 probeCenter;
    vec3 probeExtent;
} environment;

layout(set = 0, binding = 8) uniform samplerCube radianceMap;
layout(set = 0, binding = 9) uniform sampler2D reflectanceTable;

uint clusterIndex(vec2 pixel, float depth) {
    float slice = log2(max(depth / camera.nearPlane, 1.0)) / log2(farPlane() / camera.nearPlane);
    uvec3 cell = min(uvec3(vec3(pixel / camera.viewport, slice) * vec3(CLUSTER_GRID)), CLUSTER_GRID - 1u);
    return (cell.z * CLUSTER_GRID.y + cell.y) * CLUSTER_GRID.x + cell.x;
}

// Inverse-square falloff, windowed so that it reaches zero at the light's range.
float falloff(float distance2, float range) {
    return square(saturate(1.0 - square(distance2 / square(range)))) / max(distance2, 0.01);
}

// An area light shines from its point that is nearest to the mirror direction.
vec3 brightestPoint(Light light, vec3 toCenter, vec3 mirror) {
    if (light.kind == LIGHT_TUBE) {
        float slant = dot(mirror, light.axis);
        float along = (dot(mirror, toCenter) * slant - dot(toCenter, light.axis)) /
                      max(dot(light.axis, light.axis) - square(slant), EPSILON);
        toCenter += light.axis * clamp(along, -1.0, 1.0);
    }
    vec3 toRay = dot(toCenter, mirror) * mirror - toCenter;
    return toCenter + toRay * saturate(light.radius * inversesqrt(dot(toRay, toRay) + EPSILON));
}

void addLamp(inout Reflected sum, const in Shading point, Light light) {
    vec3 toLight = light.position - point.position;
    float strength = falloff(dot(toLight, toLight), light.range * 4.0);
    if (light.kind == LIGHT_SPOT) {
        strength *= square(saturate(dot(normalize(-toLight), light.axis) * light.cone.x + light.cone.y));
    }
    if (strength <= 0.0) return;

    strength *= lampShadow(light.shadowMap, -toLight, light.range * 4.0);
    if (light.kind >= LIGHT_SPHERE) toLight = brightestPoint(light, toLight, reflect(-point.toEye, point.frame[2]));
    accumulate(sum, reflectLight(point, normalize(toLight)), light.color * strength);
}

// Returns the number of lamps.
int addLamps(inout Reflected sum, const in Shading point, uint cluster) {
    int count = 0;
    for (uint word = 0u; word < MASK_WORDS; ++word) {
        uint mask = clusters.masks[cluster][word];
        count += bitCount(mask);
        for (; mask != 0u; mask &= mask - 1u) {
            uint index = word * 32u + findLSB(mask);
            if (index >= lights.length()) return count;
            addLamp(sum, point, lights[index]);
        }
    }
    return count;
}

// Second-order spherical harmonics, with the constant factors already in the coefficients.
vec3 irradiance(vec3 n) {
    float basis[] = float[](1.0, n.y, n.z, n.x, n.x * n.y, n.y * n.z, 3.0 * n.z * n.z - 1.0, n.z * n.x,
                            n.x * n.x - n.y * n.y);
    vec3 sum = vec3(0.0);
    for (int k = 0; k < basis.length(); ++k) sum += environment.irradiance[k].rgb * basis[k];
    return max(sum, 0.0);
}

// The direction, from the probe's centre, of the point where a ray leaves the probe's box.
vec3 correctForBox(vec3 position, vec3 direction) {
    vec3 local = position - environment.probeCenter;
    if (any(greaterThan(abs(local), environment.probeExtent))) return direction;
    vec3 toWalls = (environment.probeExtent - sign(direction) * local) / max(abs(direction), EPSILON);
    return local + direction * minComponent(toWalls);
}

vec3 radiance(vec3 position, vec3 direction, float roughness) {
    float level = roughness * (2.0 - roughness) * float(textureQueryLevels(radianceMap) - 1);
    return textureLod(radianceMap, correctForBox(position, direction), level).rgb;
}

void addEnvironment(inout Reflected sum, const in Shading point) {
    vec3 normal = point.frame[2];
    float nDotV = saturate(dot(normal, point.toEye));
    vec2 table = textureLod(reflectanceTable, vec2(nDotV, point.roughness), 0.0).xy;
    float specularOcclusion = saturate(square(nDotV + point.occlusion) - 1.0 + point.occlusion);

    Reflected ambient;
    ambient.diffuse = point.diffuse * irradiance(normal) * point.occlusion;
    ambient.specular = (point.reflectance * table.x + table.y) * specularOcclusion *
                       radiance(point.position, reflect(-point.toEye, normal), point.roughness);
#if ENABLE_CLEAR_COAT
    float coat = fresnel(0.04, saturate(dot(point.coat.normal, point.toEye))) * point.coat.weight;
    vec3 mirror = reflect(-point.toEye, point.coat.normal);
    ambient.diffuse *= 1.0 - coat;
    ambient.specular = mix(ambient.specular, radiance(point.position, mirror, point.coat.roughness), coat);
#endif
    accumulate(sum, ambient, vec3(environment.intensity));
}

#endif
