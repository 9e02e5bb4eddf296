// How a layered material reflects the light from one direction.
#ifndef BRDF_INC
#define BRDF_INC

#include "math.inc"

const uint MODEL_STANDARD = 0u;
const uint MODEL_CLOTH = 1u;
const uint MODEL_SUBSURFACE = 2u;
const uint MODEL_UNLIT = 3u;

struct Coat {
    float weight;
    float roughness;
    vec3 normal;
};

// A material, evaluated at one point.
struct Shading {
    uint model;
    vec3 position;
    vec3 toEye;
    mat3 frame;  // tangent, bitangent, normal
    vec3 diffuse;
    vec3 reflectance;
    vec3 sheen;
    vec3 emission;
    float roughness;
    float anisotropy;
    float thickness;
    float occlusion;
    Coat coat;
};

struct Reflected {
    vec3 diffuse;
    vec3 specular;
};

const Reflected NO_LIGHT = Reflected(vec3(0.0), vec3(0.0));

void accumulate(inout Reflected sum, Reflected term, vec3 weight) {
    sum.diffuse += term.diffuse * weight;
    sum.specular += term.specular * weight;
}

float distributionGgx(float nDotH, float alpha) {
    float alpha2 = alpha * alpha;
    return alpha2 * INVERSE_PI / square(square(nDotH) * (alpha2 - 1.0) + 1.0);
}

// `halfway` is in tangent space.
float distributionAnisotropic(vec3 halfway, vec2 alpha) {
    vec3 stretched = vec3(halfway.xy / alpha, halfway.z);
    return INVERSE_PI / (alpha.x * alpha.y * square(dot(stretched, stretched)));
}

float distributionCloth(float nDotH, float alpha) {
    float sine2 = max(1.0 - square(nDotH), EPSILON);
    return (2.0 + 1.0 / alpha) * pow(sine2, 0.5 / alpha) / TAU;
}

float visibilitySmith(float nDotV, float nDotL, float alpha) {
    vec2 cosines = vec2(nDotV, nDotL);
    vec2 terms = cosines.yx * sqrt(mix(square(cosines), vec2(1.0), alpha * alpha));
    return 0.5 / max(terms.x + terms.y, EPSILON);
}

float visibilityAnisotropic(vec3 toEye, vec3 toLight, vec2 alpha) {
    float eye = abs(toLight.z) * length(vec3(toEye.xy * alpha, toEye.z));
    float light = abs(toEye.z) * length(vec3(toLight.xy * alpha, toLight.z));
    return 0.5 / max(eye + light, EPSILON);
}

float visibilityCloth(float nDotV, float nDotL) { return 0.25 / max(nDotL + nDotV - nDotL * nDotV, EPSILON); }

vec3 fresnel(vec3 reflectance, float cosine) { return mix(reflectance, vec3(1.0), pow5(1.0 - cosine)); }
float fresnel(float reflectance, float cosine) { return mix(reflectance, 1.0, pow5(1.0 - cosine)); }

float roughDiffuse(float nDotV, float nDotL, float lDotH, float roughness) {
    float grazing = 0.5 + 2.0 * roughness * square(lDotH);
    return INVERSE_PI * mix(1.0, grazing, pow5(1.0 - nDotL)) * mix(1.0, grazing, pow5(1.0 - nDotV));
}

vec3 specularLobe(const in Shading point, vec3 toLight, vec3 halfway) {
    float alpha = square(point.roughness);
    vec3 tint = fresnel(point.reflectance, saturate(dot(toLight, halfway)));
#if ENABLE_ANISOTROPY
    if (point.anisotropy != 0.0) {
        vec2 alphas = max(alpha * (1.0 + vec2(point.anisotropy, -point.anisotropy)), 0.01);
        return tint * distributionAnisotropic(halfway * point.frame, alphas) *
               visibilityAnisotropic(point.toEye * point.frame, toLight * point.frame, alphas);
    }
#endif
    vec3 cosines = saturate(point.frame[2] * mat3(halfway, point.toEye, toLight));
    return tint * distributionGgx(cosines.x, alpha) * visibilitySmith(cosines.y, cosines.z, alpha);
}

void addCoat(inout Reflected base, Coat coat, vec3 toLight, vec3 halfway) {
    float lDotH = max(dot(toLight, halfway), 0.05);
    float reflected = fresnel(0.04, lDotH) * coat.weight;
    float lobe = distributionGgx(saturate(dot(coat.normal, halfway)), square(coat.roughness)) * 0.25 / square(lDotH);
    base.diffuse *= 1.0 - reflected;
    base.specular = mix(base.specular, vec3(lobe * saturate(dot(coat.normal, toLight))), reflected);
}

Reflected reflectLight(const in Shading point, vec3 toLight) {
    vec3 normal = point.frame[2];
    vec3 halfway = normalize(point.toEye + toLight);
    float facing = dot(normal, toLight);
    float nDotL = saturate(facing);
    float nDotV = clamp(dot(normal, point.toEye), EPSILON, 1.0);

    Reflected result = NO_LIGHT;
    switch (point.model) {
    case MODEL_UNLIT:
        return result;
    case MODEL_CLOTH:
        result.diffuse = point.diffuse * INVERSE_PI * saturate((facing + 0.5) / 2.25);
        result.specular = point.sheen * nDotL * visibilityCloth(nDotV, nDotL) *
                          distributionCloth(saturate(dot(normal, halfway)), square(point.roughness));
        break;
    case MODEL_SUBSURFACE: {
        float through = exp2(8.0 * (saturate(dot(point.toEye, -toLight)) - 1.0));
        result.diffuse = point.sheen * through * (1.0 - point.thickness) * INVERSE_PI;
    }
        // fall through: the surface also reflects as any other does
    default:
        if (facing <= 0.0) break;
        result.diffuse += point.diffuse * nDotL *
                          roughDiffuse(nDotV, nDotL, saturate(dot(toLight, halfway)), point.roughness);
        result.specular = specularLobe(point, toLight, halfway) * nDotL;
    }
#if ENABLE_CLEAR_COAT
    if (point.coat.weight > 0.0) addCoat(result, point.coat, toLight, halfway);
#endif
    return result;
}

#endif
