// A ray-marched still life. What stands above the first stage belongs to both.
#version 460

// The renderer finds these by name, so their order and their binding are free to change.
layout(set = 0, binding = 0) uniform Frame {
    vec2 resolution;
    vec3 camera;
    vec3 sun_direction;
    vec3 sun_color;
};

#pragma MSP stage(vertex)

layout(location = 0) out vec3 view_ray;

void main() {
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4.0 - 1.0;
    vec3 forward = normalize(vec3(0.0, 0.85, 0.0) - camera);
    vec3 right = normalize(cross(forward, vec3(0.0, 1.0, 0.0)));
    view_ray = 3.6 * forward + corner.x * resolution.x / resolution.y * right + corner.y * cross(forward, right);
    gl_Position = vec4(corner, 0.0, 1.0);
}

#pragma MSP stage(fragment)

#include "shapes.inc"

layout(location = 0) in vec3 view_ray;
layout(location = 0) out vec4 color;

const float horizon = 60.0;

vec3 sky(vec3 direction) {
    vec3 gradient = mix(vec3(0.95, 0.48, 0.3), vec3(0.08, 0.17, 0.42), smoothstep(-0.1, 0.22, direction.y));
    return gradient + sun_color * 6.0 * pow(max(dot(direction, sun_direction), 0.0), 40.0);
}

float march(vec3 origin, vec3 direction) {
    float travelled = 0.0;
    for (int count = 0; count < 160 && travelled < horizon; ++count) {
        float clearance = scene(origin + travelled * direction).distance;
        if (clearance < 0.0005 * travelled) break;
        travelled += clearance;
    }
    return travelled;
}

vec3 normal_at(vec3 p) {
    vec3 slope = vec3(-scene(p).distance);
    for (int axis = 0; axis < 3; ++axis) slope[axis] += scene(p + mat3(0.002)[axis]).distance;
    return normalize(slope);
}

// The closer a ray to the sun passes by something, the deeper the shade.
float sunlight_at(vec3 p) {
    float light = 1.0;
    for (float travelled = 0.03; travelled < 6.0 && light > 0.01;) {
        float clearance = scene(p + travelled * sun_direction).distance;
        light = min(light, 10.0 * clearance / travelled);
        travelled += clamp(clearance, 0.02, 0.3);
    }
    return smoothstep(0.0, 1.0, light);
}

vec3 trace(vec3 p, vec3 direction) {
    vec3 seen = vec3(0.0);
    vec3 tint = vec3(1.0);
    for (int bounce = 0; bounce < 3; ++bounce) {
        float travelled = march(p, direction);
        float haze = smoothstep(8.0, 0.6 * horizon, travelled);
        seen += tint * haze * sky(direction);
        if (haze == 1.0) break;
        tint *= 1.0 - haze;

        p += travelled * direction;
        Surface surface = scene(p);
        vec3 normal = normal_at(p);
        float openness = clamp(0.3 + scene(p + 0.25 * normal).distance / 0.35, 0.0, 1.0);
        vec3 light = 3.5 * sun_color * max(dot(normal, sun_direction), 0.0) * sunlight_at(p + 0.01 * normal) +
                     vec3(0.3, 0.4, 0.65) * openness;
        seen += tint * surface.color * (1.0 - surface.metal) * light;

        float fresnel = pow(clamp(1.0 + dot(direction, normal), 0.0, 1.0), 5.0);
        tint *= mix(mix(vec3(0.05), surface.color, surface.metal), vec3(0.7), fresnel);
        direction = reflect(direction, normal);
        p += 0.02 * normal;
    }
    return seen;
}

void main() {
    mat2x3 pixel = mat2x3(dFdx(view_ray), dFdy(view_ray));
    vec3 sum = vec3(0.0);
    for (int index = 0; index < 4; ++index) {
        vec2 offset = turned(vec2(0.375, 0.125), radians(90.0) * index);
        sum += 1.0 - exp(-1.4 * trace(camera, normalize(view_ray + pixel * offset)));
    }
    color = vec4(sum / 4.0, 1.0);
}
