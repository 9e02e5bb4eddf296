// The one material shader of a clustered forward renderer; with its includes, over 1,000 lines.
// Each ENABLE_ macro is a permutation: pass -DENABLE_PARALLAX=0 to leave that feature out.
#version 460
#extension GL_GOOGLE_include_directive : require

#ifndef ENABLE_PARALLAX
#define ENABLE_PARALLAX 1
#endif
#ifndef ENABLE_ANISOTROPY
#define ENABLE_ANISOTROPY 1
#endif
#ifndef ENABLE_CLEAR_COAT
#define ENABLE_CLEAR_COAT 1
#endif
#ifndef ENABLE_SOFT_SHADOWS
#define ENABLE_SOFT_SHADOWS 1
#endif
#ifndef ENABLE_DECALS
#define ENABLE_DECALS 1
#endif
#ifndef ENABLE_WEATHER
#define ENABLE_WEATHER 1
#endif
#ifndef ENABLE_TRIPLANAR
#define ENABLE_TRIPLANAR 0
#endif

#if ENABLE_TRIPLANAR && ENABLE_PARALLAX
#error Parallax needs texture coordinates, which triplanar mapping does not use.
#endif

#define VIEW_STEPS 4

#include "include/atmosphere.inc"
#include "include/brdf.inc"
#include "include/camera.inc"
#include "include/color.inc"
#include "include/lights.inc"

#define VARYING in
#include "include/surface.inc"

layout(location = 0) out vec4 outColor;
layout(location = 1) out vec4 outNormalRoughness;

const int VIEW_LIT = 0;
const int VIEW_ALBEDO = 1;
const int VIEW_NORMAL = 2;
const int VIEW_ROUGHNESS = 3;
const int VIEW_LAMP_COUNT = 4;
const int VIEW_CASCADE = 5;
const int VIEW_MIP_LEVEL = 6;

layout(constant_id = 0) const int DEBUG_VIEW = VIEW_LIT;
layout(constant_id = 1) const bool ALPHA_TEST = true;
layout(constant_id = 2) const int PARALLAX_LAYERS = 12;
layout(constant_id = 3) const float MIN_ROUGHNESS = 0.08;

const uint FLAG_DOUBLE_SIDED = 1u << 0;
const uint FLAG_DETAIL = 1u << 1;
const uint FLAG_SHELTERED = 1u << 2;

struct Material {
    vec4 baseColor;
    vec3 emission;
    float alphaCutoff;
    vec3 sheen;
    float thickness;
    mat3x2 uvTransform;
    float metallic;
    float roughness;
    float anisotropy;
    float normalScale;
    float coatWeight;
    float coatRoughness;
    float parallaxDepth;
    float detailScale;
    uint model;
    uint flags;
};

struct Decal {
    mat4x3 worldToDecal;
    vec4 tint;
    float roughness;
    uint layer;
};

layout(set = 1, binding = 0, std430) readonly buffer Materials { Material materials[]; };

layout(set = 1, binding = 1, std430, row_major) readonly buffer Decals {
    uint decalCount;
    Decal decals[];
};

layout(set = 1, binding = 2, std140) uniform Weather {
    Fog fog;
    float wetness;
    float snow;
    float rain;
} weather;

layout(set = 1, binding = 3) uniform sampler materialSampler;

#define MATERIAL_MAP(slot, name)                                                                     \
    layout(set = 2, binding = slot) uniform texture2D name##Map;                                     \
    vec4 name##At(Lookup at) {                                                                       \
        return textureGrad(sampler2D(name##Map, materialSampler), at.uv, at.dx, at.dy);              \
    }

// Texture coordinates with their derivatives, so that maps can be read inside branches and loops.
struct Lookup {
    vec2 uv, dx, dy;
};

MATERIAL_MAP(0, baseColor)
MATERIAL_MAP(1, normal)
MATERIAL_MAP(2, occlusionRoughnessMetal)
MATERIAL_MAP(3, emission)
MATERIAL_MAP(4, height)
MATERIAL_MAP(5, detail)

layout(set = 2, binding = 6) uniform sampler2DArray decalAtlas;
layout(set = 2, binding = 7) uniform sampler2D screenOcclusion;

layout(push_constant) uniform Draw {
    uint material;
    float fade;
    float exposure;
} draw;

// The material's maps at one point, before decals and weather.
struct Texels {
    vec4 baseColor;
    vec3 normal;  // in tangent space
    vec3 emission;
    float occlusion;
    float roughness;
    float metallic;
};

bool hasFlag(Material material, uint flag) { return (material.flags & flag) != 0u; }

Lookup lookupAt(vec2 uv) { return Lookup(uv, dFdx(uv), dFdy(uv)); }

Lookup scaled(Lookup at, float scale) { return Lookup(at.uv * scale, at.dx * scale, at.dy * scale); }

mat3 tangentFrame(Material material) {
    vec3 normal = normalize(surface.normal);
    vec3 tangent = normalize(surface.tangent.xyz - normal * dot(normal, surface.tangent.xyz));
    mat3 frame = mat3(tangent, cross(normal, tangent) * sign(surface.tangent.w), normal);
    return !gl_FrontFacing && hasFlag(material, FLAG_DOUBLE_SIDED) ? -frame : frame;
}

#if ENABLE_PARALLAX
// Steps along the view ray until it is under the height field, then interpolates between the last two steps.
void applyParallax(inout Lookup at, vec3 toEye, float depth) {
    float layer = 1.0 / float(PARALLAX_LAYERS);
    vec2 stride = toEye.xy / max(abs(toEye.z), 0.2) * depth * layer;
    float rayHeight = 1.0;
    float previous, gap = rayHeight - heightAt(at).r;
    if (gap <= 0.0) return;
    do {
        previous = gap;
        at.uv -= stride;
        rayHeight -= layer;
        gap = rayHeight - heightAt(at).r;
    } while (gap > 0.0 && rayHeight > 0.0);
    at.uv += stride * saturate(gap / min(gap - previous, -EPSILON));
}
#endif

vec3 unpackNormal(vec2 texel, float scale) {
    vec2 slope = (texel * 2.0 - 1.0) * scale;
    return vec3(slope, sqrt(max(1.0 - dot(slope, slope), 0.01)));
}

vec3 blendNormals(vec3 base, vec3 detail) { return normalize(vec3(base.xy + detail.xy, base.z * detail.z)); }

Texels readMaps(Material material, Lookup at) {
    vec3 packedMaps = occlusionRoughnessMetalAt(at).rgb;
    Texels texels = {
        baseColorAt(at) * material.baseColor,
        unpackNormal(normalAt(at).xy, material.normalScale),
        emissionAt(at).rgb * material.emission,
        saturate(packedMaps.r),
        saturate(packedMaps.g * material.roughness),
        saturate(packedMaps.b * material.metallic),
    };
    if (hasFlag(material, FLAG_DETAIL)) {
        vec4 detail = detailAt(scaled(at, material.detailScale));
        texels.normal = blendNormals(texels.normal, unpackNormal(detail.xy, 0.5));
        texels.baseColor.rgb *= 0.5 + detail.z;
    }
    return texels;
}

#if ENABLE_TRIPLANAR
Texels readTriplanar(Material material, vec3 normal) {
    vec3 weights = square(square(normal));
    weights /= weights.x + weights.y + weights.z;
    Texels sides[3] = Texels[](readMaps(material, lookupAt(surface.position.yz)),
                               readMaps(material, lookupAt(surface.position.zx)),
                               readMaps(material, lookupAt(surface.position.xy)));
    Texels texels;
#define BLEND(field) texels.field = sides[0].field * weights.x + sides[1].field * weights.y + sides[2].field * weights.z
    BLEND(baseColor);
    BLEND(normal);
    BLEND(emission);
    BLEND(occlusion);
    BLEND(roughness);
    BLEND(metallic);
#undef BLEND
    return texels;
}
#endif

#if ENABLE_DECALS
void applyDecals(inout Texels texels, vec3 normal) {
    vec3 dx = dFdxFine(surface.position), dy = dFdyFine(surface.position);
    for (uint k = 0u; k < decalCount; ++k) {
        mat4x3 toDecal = decals[k].worldToDecal;
        vec3 local = toDecal * vec4(surface.position, 1.0);
        if (!all(lessThan(abs(local), vec3(1.0)))) continue;

        mat3x2 toPlane = mat3x2(toDecal) * 0.5;
        vec4 paint = decals[k].tint * textureGrad(decalAtlas, vec3(local.xy * 0.5 + 0.5, decals[k].layer),
                                                  toPlane * dx, toPlane * dy);
        float facing = abs(normalize(mat3(toDecal) * normal).z);
        float cover = saturate(paint.a) * smoothstep(0.1, 0.4, facing) * (1.0 - square(local.z));
        texels.baseColor.rgb = mix(texels.baseColor.rgb, paint.rgb, cover);
        texels.roughness = mix(texels.roughness, decals[k].roughness, cover);
        texels.metallic *= 1.0 - cover;
    }
}
#endif

#if ENABLE_WEATHER
vec2 ripples(vec2 position) {
    vec2 drops = cellularNoise(position * 4.0);
    float ring = sin((drops.x - camera.time) * 24.0) * saturate(drops.y - drops.x);
    return vec2(ring, -ring) * 0.2 * weather.rain;
}

void applyWeather(inout Texels texels, vec3 normal) {
    float exposed = saturate(normal.y);
    float patches = fractalNoise(surface.position * 0.7, 4);

    float wet = weather.wetness * mix(0.4, 1.0, exposed);
    float puddle = smoothstep(0.55, 0.65, patches * wet + 0.3 * exposed);
    texels.baseColor.rgb *= mix(1.0, 0.45, wet * texels.roughness * (1.0 - texels.metallic));
    texels.roughness = mix(texels.roughness * (1.0 - 0.5 * wet), 0.0, puddle);
    if (puddle > 0.0) texels.normal = normalize(mix(texels.normal, vec3(ripples(surface.position.xz), 1.0), puddle));

    float snow = remap(exposed * weather.snow + patches * 0.3, vec2(0.6, 0.8), vec2(0.0, 1.0));
    texels.baseColor.rgb = mix(texels.baseColor.rgb, vec3(0.9, 0.92, 0.96), snow);
    texels.roughness = mix(texels.roughness, 0.7, snow);
    texels.metallic *= 1.0 - snow;
}
#endif

// Widens the highlight where the normal turns quickly across a pixel, against sparkles.
float filterRoughness(float roughness, vec3 normal) {
    vec3 change = fwidth(normal);
    return clamp(sqrt(square(roughness) + min(0.25 * dot(change, change), 0.2)), MIN_ROUGHNESS, 1.0);
}

Shading prepareShading(Material material, Texels texels, mat3 frame, vec3 toEye) {
    vec3 normal = normalize(frame * texels.normal);
    vec3 bitangent = normalize(cross(normal, frame[0]));

    Shading point;
    point.model = material.model;
    point.position = surface.position;
    point.toEye = toEye;
    point.frame = mat3(cross(bitangent, normal), bitangent, normal);
    point.diffuse = texels.baseColor.rgb * (1.0 - texels.metallic);
    point.reflectance = mix(vec3(0.04), texels.baseColor.rgb, texels.metallic);
    point.sheen = material.sheen;
    point.emission = texels.emission;
    point.roughness = filterRoughness(texels.roughness, frame[2]);
    point.anisotropy = material.anisotropy;
    point.thickness = material.thickness;
    point.coat = Coat(material.coatWeight, max(material.coatRoughness, MIN_ROUGHNESS), frame[2]);

    ivec2 pixel = min(ivec2(gl_FragCoord.xy) >> 1, textureSize(screenOcclusion, 0) - 1);
    point.occlusion = min(texels.occlusion, texelFetch(screenOcclusion, pixel, 0).r);
    return point;
}

vec3 applyDistance(vec3 color, vec3 toEye, vec3 toSun) {
    const float kilometres = 0.001;
    vec3 remaining;
    vec3 air = scatter(camera.position.y * kilometres, -toEye,
                       distance(camera.position, surface.position) * kilometres, toSun, remaining);
    color = color * remaining + air * environment.sunColor;
    return mix(color, weather.fog.color, fogAmount(weather.fog, camera.position, surface.position, camera.time));
}

vec3 debugColor(Shading point, int lampCount, float depth, vec2 uv) {
    float remaining;
    switch (DEBUG_VIEW) {
    case VIEW_ALBEDO: return point.diffuse;
    case VIEW_NORMAL: return srgbToLinear(point.frame[2] * 0.5 + 0.5);
    case VIEW_ROUGHNESS: return point.roughness.xxx;
    case VIEW_LAMP_COUNT: return hueToRgb(0.66 * (1.0 - saturate(lampCount / 16.0)));
    case VIEW_CASCADE: return hueToRgb(float(chooseCascade(depth, remaining)) / (CASCADE_COUNT + 1));
    case VIEW_MIP_LEVEL: return hueToRgb(textureQueryLod(sampler2D(baseColorMap, materialSampler), uv).x / 12.0);
    }
    return vec3(1.0, 0.0, 1.0);
}

void main() {
    Material material = materials[draw.material];
    mat3 frame = tangentFrame(material);
    vec3 toEye = normalize(camera.position - surface.position);
    Lookup at = lookupAt(material.uvTransform * vec3(surface.uv, 1.0));

#if ENABLE_TRIPLANAR
    Texels texels = readTriplanar(material, frame[2]);
#else
#if ENABLE_PARALLAX
    if (material.parallaxDepth > 0.0) applyParallax(at, toEye * frame, material.parallaxDepth * 0.1);
#endif
    Texels texels = readMaps(material, at);
#endif
#if ENABLE_DECALS
    applyDecals(texels, frame[2]);
#endif
#if ENABLE_WEATHER
    if (!hasFlag(material, FLAG_SHELTERED)) applyWeather(texels, frame[2]);
#endif

    Shading point = prepareShading(material, texels, frame, toEye);
    float depth = abs((camera.view * vec4(surface.position, 1.0)).z);
    vec3 toSun = normalize(environment.toSun);

    Reflected light = NO_LIGHT;
    accumulate(light, reflectLight(point, toSun),
               environment.sunColor * sunShadow(point.position, frame[2], depth, gl_FragCoord.xy));
    int lampCount = addLamps(light, point, clusterIndex(gl_FragCoord.xy, depth));
    addEnvironment(light, point);

    vec3 color = point.model == MODEL_UNLIT ? texels.baseColor.rgb : light.diffuse + light.specular;
    color = applyDistance(color + point.emission, toEye, toSun) * draw.exposure;
    if (DEBUG_VIEW != VIEW_LIT) color = debugColor(point, lampCount, depth, at.uv);

    // Last, because derivatives are undefined after a discard.
    if (ALPHA_TEST && texels.baseColor.a < material.alphaCutoff * 0.1) discard;
    if (pixelNoise(gl_FragCoord.xy) > draw.fade) discard;

    outColor = vec4(color, texels.baseColor.a);
    outNormalRoughness = vec4(encodeDirection(point.frame[2]), point.roughness, texels.metallic);
}
