// Metallic-roughness shading with a normal map, a shadowed sun, point lights and an environment map.
#version 450

#define MAX_LIGHTS 8
#define saturate(x) clamp(x, 0.0, 1.0)

layout(constant_id = 0) const int SHADOW_RADIUS = 1;
layout(constant_id = 1) const bool ALPHA_TEST = false;

const float PI = 3.14159265359;
const float MIN_ROUGHNESS = 0.045;
const vec3 DIELECTRIC_REFLECTANCE = vec3(0.04);

layout(location = 0) in Surface {
    vec3 position;
    vec3 normal;
    vec4 tangent;
    vec2 uv;
} surface;

layout(location = 0) out vec4 outColor;

struct PointLight {
    vec3 position;
    float range;
    vec3 color;
    float intensity;
};

layout(set = 1, binding = 0, std140) uniform Scene {
    mat4 worldToShadow;
    vec3 eye;
    float exposure;
    vec3 toSun;
    float ambient;
    vec3 sunColor;
    int lightCount;
    PointLight lights[MAX_LIGHTS];
} scene;

layout(set = 1, binding = 1) uniform sampler2DShadow shadowMap;
layout(set = 1, binding = 2) uniform samplerCube irradianceMap;
layout(set = 1, binding = 3) uniform samplerCube radianceMap;
layout(set = 1, binding = 4) uniform sampler2D reflectanceTable;

layout(set = 2, binding = 0) uniform sampler2D baseColorMap;
layout(set = 2, binding = 1) uniform sampler2D normalMap;
layout(set = 2, binding = 2) uniform sampler2D occlusionRoughnessMetalMap;
layout(set = 2, binding = 3) uniform sampler2D emissionMap;

layout(push_constant) uniform Material {
    vec4 baseColor;
    vec3 emission;
    float alphaCutoff;
    float metallic;
    float roughness;
    float normalScale;
} material;

struct Shading {
    vec3 normal;
    vec3 toEye;
    vec3 diffuse;
    vec3 reflectance;
    float roughness;
};

vec3 mappedNormal() {
    vec3 normal = normalize(surface.normal);
    vec3 tangent = normalize(surface.tangent.xyz - normal * dot(normal, surface.tangent.xyz));
    vec3 bitangent = cross(normal, tangent) * surface.tangent.w;
    vec3 local = texture(normalMap, surface.uv).xyz * 2.0 - 1.0;
    local.xy *= material.normalScale;
    normal = normalize(mat3(tangent, bitangent, normal) * local);
    return gl_FrontFacing ? normal : -normal;
}

// The share of microfacets that face the halfway vector (GGX).
float distribution(float nDotH, float alpha) {
    float alpha2 = alpha * alpha;
    float denominator = nDotH * nDotH * (alpha2 - 1.0) + 1.0;
    return alpha2 / (PI * denominator * denominator);
}

// Masking and shadowing (height-correlated Smith), divided by 4 (n.l) (n.v).
float visibility(float nDotV, float nDotL, float alpha) {
    float alpha2 = alpha * alpha;
    float eye = nDotL * sqrt(nDotV * nDotV * (1.0 - alpha2) + alpha2);
    float light = nDotV * sqrt(nDotL * nDotL * (1.0 - alpha2) + alpha2);
    return 0.5 / max(eye + light, 1e-5);
}

vec3 fresnel(vec3 reflectance, vec3 grazing, float cosine) {
    return reflectance + (grazing - reflectance) * pow(max(1.0 - cosine, 1e-5), 5.0);
}

vec3 reflectLight(Shading point, vec3 toLight) {
    float nDotL = dot(point.normal, toLight);
    if (nDotL <= 0.0) return vec3(0.0);

    vec3 halfway = normalize(point.toEye + toLight);
    float nDotV = max(dot(point.normal, point.toEye), 1e-4);
    float nDotH = saturate(dot(point.normal, halfway));
    float alpha = point.roughness * point.roughness;

    vec3 reflected = fresnel(point.reflectance, vec3(1.0), saturate(dot(toLight, halfway)));
    vec3 specular = reflected * distribution(nDotH, alpha) * visibility(nDotV, nDotL, alpha);
    return ((1.0 - reflected) * point.diffuse / PI + specular) * nDotL;
}

vec3 pointLight(Shading point, PointLight light) {
    vec3 toLight = light.position - surface.position;
    float distance2 = max(dot(toLight, toLight), 1e-4);
    float window = saturate(1.0 - pow(distance2 / (light.range * light.range), 2.0));
    return reflectLight(point, toLight * inversesqrt(distance2)) * light.color * light.intensity * window / distance2;
}

float sunShadow() {
    vec4 projected = scene.worldToShadow * vec4(surface.position, 1.0);
    vec3 coordinates = vec3(projected.xy / projected.w * 0.5 + 0.5, projected.z / projected.w);
    vec2 texel = 1.0 / vec2(textureSize(shadowMap, 0));
    float lit = 0.0;
    for (int y = -SHADOW_RADIUS; y <= SHADOW_RADIUS; ++y) {
        for (int x = -SHADOW_RADIUS; x <= SHADOW_RADIUS; ++x) {
            lit += texture(shadowMap, coordinates + vec3(vec2(x, y) * texel, 0.0));
        }
    }
    const int width = 2 * SHADOW_RADIUS + 1;
    return lit / float(width * width);
}

vec3 environmentLight(Shading point) {
    float nDotV = saturate(dot(point.normal, point.toEye));
    vec3 reflected = fresnel(point.reflectance, max(vec3(1.0 - point.roughness), point.reflectance), nDotV);
    float level = point.roughness * float(textureQueryLevels(radianceMap) - 1);
    vec3 radiance = textureLod(radianceMap, reflect(-point.toEye, point.normal), level).rgb;
    vec2 table = texture(reflectanceTable, vec2(nDotV, point.roughness)).rg;
    vec3 diffuse = texture(irradianceMap, point.normal).rgb * point.diffuse;
    return (1.0 - reflected) * diffuse + radiance * (reflected * table.x + table.y);
}

vec3 toDisplay(vec3 color) {
    color = max(color * scene.exposure, 1e-5);
    return pow(color / (color + 1.0), vec3(1.0 / 2.2));
}

void main() {
    vec4 baseColor = texture(baseColorMap, surface.uv) * material.baseColor;
    if (ALPHA_TEST && baseColor.a < material.alphaCutoff) discard;

    vec3 maps = texture(occlusionRoughnessMetalMap, surface.uv).rgb;
    float metallic = saturate(maps.b * material.metallic);

    Shading point;
    point.normal = mappedNormal();
    point.toEye = normalize(scene.eye - surface.position);
    point.diffuse = baseColor.rgb * (1.0 - metallic);
    point.reflectance = mix(DIELECTRIC_REFLECTANCE, baseColor.rgb, metallic);
    point.roughness = clamp(maps.g * material.roughness, MIN_ROUGHNESS, 1.0);

    vec3 color = reflectLight(point, normalize(scene.toSun)) * scene.sunColor * sunShadow();
    for (int k = 0; k < min(scene.lightCount, MAX_LIGHTS); ++k) color += pointLight(point, scene.lights[k]);
    color += environmentLight(point) * maps.r * scene.ambient;
    color += texture(emissionMap, surface.uv).rgb * material.emission;

    outColor = vec4(toDisplay(color), baseColor.a);
}
