// Small helpers for every stage.
#ifndef MATH_INC
#define MATH_INC

const float PI = 3.14159265358979;
const float TAU = 2.0 * PI;
const float INVERSE_PI = 1.0 / PI;
const float GOLDEN_ANGLE = PI * (3.0 - sqrt(5.0));
const float EPSILON = 1e-4;

#define saturate(x) clamp(x, 0.0, 1.0)

#define DEFINE_POWERS(T)             \
    T square(T x) { return x * x; }  \
    T pow5(T x) {                    \
        T x2 = x * x;                \
        return x2 * x2 * x;          \
    }
DEFINE_POWERS(float)
DEFINE_POWERS(vec2)
DEFINE_POWERS(vec3)
#undef DEFINE_POWERS

float maxComponent(vec3 v) { return max(v.x, max(v.y, v.z)); }
float minComponent(vec3 v) { return min(v.x, min(v.y, v.z)); }

float remap(float value, vec2 from, vec2 to) {
    return mix(to.x, to.y, saturate((value - from.x) / (from.y - from.x)));
}

mat2 rotation(float angle) {
    float s = sin(angle), c = cos(angle);
    return mat2(c, s, -s, c);
}

vec3 rotate(vec4 quaternion, vec3 v) {
    return v + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, v) + quaternion.w * v);
}

// Some right-handed frame whose third axis is the unit vector `normal`.
mat3 frameAround(vec3 normal) {
    vec3 helper = abs(normal.z) < 0.999 ? vec3(0, 0, 1) : vec3(1, 0, 0);
    vec3 tangent = normalize(cross(helper, normal));
    return mat3(tangent, cross(normal, tangent), normal);
}

vec2 signNotZero(vec2 v) { return mix(vec2(-1.0), vec2(1.0), greaterThanEqual(v, vec2(0.0))); }

// Unit vectors as points of an unfolded octahedron.
vec2 encodeDirection(vec3 direction) {
    vec2 folded = direction.xy / dot(abs(direction), vec3(1.0));
    return direction.z >= 0.0 ? folded : (1.0 - abs(folded.yx)) * signNotZero(folded);
}

vec3 decodeDirection(vec2 folded) {
    vec3 direction = vec3(folded, 1.0 - abs(folded.x) - abs(folded.y));
    if (direction.z < 0.0) direction.xy = (1.0 - abs(direction.yx)) * signNotZero(direction.xy);
    return normalize(direction);
}

// Point `index` of `count` on a spiral that fills the unit disc evenly.
vec2 spiralPoint(int index, int count, float turn) {
    float angle = float(index) * GOLDEN_ANGLE + turn;
    return sqrt((float(index) + 0.5) / float(count)) * vec2(cos(angle), sin(angle));
}

// The distances at which a ray enters and leaves a sphere about the origin; false if it misses.
bool intersectSphere(vec3 origin, vec3 direction, float radius, out float enter, out float leave) {
    float middle = -dot(origin, direction);
    float halfChord2 = square(radius) - dot(origin, origin) + square(middle);
    float halfChord = sqrt(max(halfChord2, 0.0));
    enter = middle - halfChord;
    leave = middle + halfChord;
    return halfChord2 >= 0.0 && leave > 0.0;
}

#endif
