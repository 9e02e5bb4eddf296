// What every pass knows about the view.
#ifndef CAMERA_INC
#define CAMERA_INC

layout(set = 0, binding = 0, std140) uniform Camera {
    mat4 view;
    mat4 projection;
    mat4 viewProjection;
    mat4 inverseProjection;
    vec3 position;
    float time;
    vec2 viewport;
    float nearPlane;
    float depthRange;
} camera;

float farPlane() { return camera.nearPlane + camera.depthRange; }

float linearDepth(float depth) {
    return camera.nearPlane * farPlane() / (farPlane() - depth * camera.depthRange);
}

vec3 viewPosition(vec2 uv, float depth) {
    vec4 position = camera.inverseProjection * vec4(uv * 2.0 - 1.0, depth, 1.0);
    return position.xyz / position.w;
}

#endif
