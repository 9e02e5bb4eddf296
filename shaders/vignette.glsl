// Darkens the corners of a picture. The use of gl_FragCoord makes this a fragment shader.
#version 450

layout(binding = 0) uniform sampler2D scene;
layout(push_constant) uniform Settings {
    float radius;
    float strength;
} settings;

layout(location = 0) out vec4 color;

void main() {
    vec2 uv = gl_FragCoord.xy / vec2(textureSize(scene, 0));
    float shade = smoothstep(settings.radius, settings.radius + 0.5, distance(uv, vec2(0.5)));
    color = vec4(texture(scene, uv).rgb * (1.0 - settings.strength * shade), 1.0);
}
