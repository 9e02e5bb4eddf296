// Shadow casters stay in world space; shadow.geom projects them.
#version 450

layout(location = 0) in vec3 position;
layout(location = 3) in vec2 uv;
layout(location = 0) out vec2 outUv;

layout(push_constant) uniform Caster { mat4 model; };

void main() {
    outUv = uv;
    gl_Position = model * vec4(position, 1.0);
}
