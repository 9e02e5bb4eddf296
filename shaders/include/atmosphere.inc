// Single scattering in a planet's atmosphere, and fog near the ground. Distances are in kilometres.
#ifndef ATMOSPHERE_INC
#define ATMOSPHERE_INC

#include "noise.inc"

#ifndef VIEW_STEPS
#define VIEW_STEPS 8
#endif
#ifndef SUN_STEPS
#define SUN_STEPS (VIEW_STEPS / 2)
#endif

struct Medium {
    vec3 scattering;
    vec3 extinction;
    float scaleHeight;
};

const float GROUND_RADIUS = 6360.0;
const float SKY_RADIUS = GROUND_RADIUS + 80.0;
const Medium AIR = Medium(vec3(5.8e-3, 13.5e-3, 33.1e-3), vec3(5.8e-3, 13.5e-3, 33.1e-3), 8.0);
const Medium HAZE = {vec3(4.0e-3), vec3(4.4e-3), 1.2};

float airPhase(float cosine) { return 3.0 / (16.0 * PI) * (1.0 + square(cosine)); }

float hazePhase(float cosine, float g) {
    float spread = 1.0 + g * g - 2.0 * g * cosine;
    return (1.0 - g * g) / (4.0 * PI * spread * sqrt(spread));
}

// The densities of air and haze.
vec2 density(vec3 position) {
    float height = max(length(position) - GROUND_RADIUS, 0.0);
    return exp(-height / vec2(AIR.scaleHeight, HAZE.scaleHeight));
}

vec3 transmittance(vec2 opticalDepth) { return exp(-(mat2x3(AIR.extinction, HAZE.extinction) * opticalDepth)); }

vec2 depthToSun(vec3 position, vec3 toSun) {
    float enter, leave;
    intersectSphere(position, toSun, SKY_RADIUS, enter, leave);
    float stride = leave / SUN_STEPS;
    vec2 depth = vec2(0.0);
    for (int k = 0; k < SUN_STEPS; k++) depth += density(position + toSun * stride * (k + 0.5)) * stride;
    return depth;
}

// The light that is scattered into a ray of at most `reach`, and what is left of the light from behind it.
vec3 scatter(float height, vec3 direction, float reach, vec3 toSun, out vec3 remaining) {
    vec3 origin = vec3(0.0, GROUND_RADIUS + max(height, 0.01), 0.0);
    float enter, leave;
    remaining = vec3(1.0);
    if (!intersectSphere(origin, direction, SKY_RADIUS, enter, leave)) return vec3(0.0);
    reach = min(reach, leave);
    if (intersectSphere(origin, direction, GROUND_RADIUS, enter, leave) && enter > 0.0) reach = min(reach, enter);

    float stride = reach / VIEW_STEPS;
    vec2 depth = vec2(0.0);
    mat2x3 gathered = mat2x3(0.0);
    for (int k = 0; k < VIEW_STEPS; k++) {
        vec3 position = origin + direction * stride * (k + 0.5);
        vec2 here = density(position) * stride;
        depth += here;
        gathered += outerProduct(transmittance(depth + depthToSun(position, toSun)), here);
    }
    remaining = transmittance(depth);
    float cosine = dot(direction, toSun);
    return matrixCompMult(gathered, mat2x3(AIR.scattering, HAZE.scattering)) *
           vec2(airPhase(cosine), hazePhase(cosine, 0.76));
}

struct Fog {
    vec3 color;
    float density;
    vec3 wind;
    float falloff;
};

// The fog thins out exponentially with height, so its integral along a ray has a closed form.
float fogAmount(Fog fog, vec3 eye, vec3 position, float time) {
    vec3 ray = position - eye;
    float rise = fog.falloff * ray.y;
    float thinning = abs(rise) > 0.01 ? (1.0 - exp(-rise)) / rise : 1.0;
    float patches = 0.5 + fractalNoise(position * 0.1 + fog.wind * time, 3);
    return 1.0 - exp(-fog.density * patches * exp(-fog.falloff * eye.y) * thinning * length(ray));
}

#endif
