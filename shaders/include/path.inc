// What the stages of the path tracer hand to one another.
#extension GL_EXT_ray_tracing : require

#include "noise.inc"

struct Bounce {
    vec3 emitted;
    vec3 albedo;
    vec3 position;
    vec3 normal;  // zero if the ray left the scene
};

struct Pattern {
    vec3 position;
    vec3 color;
};

const uint HIT_KIND_SPHERE = 1;
