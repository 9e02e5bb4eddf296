// Draws a triangle into every shadow cascade that it touches.
#version 450

#define CASCADE_COUNT 4

layout(triangles, invocations = CASCADE_COUNT) in;
layout(triangle_strip, max_vertices = 3) out;

layout(location = 0) in vec2 uv[];
layout(location = 0) out vec2 outUv;

layout(binding = 0) uniform Cascades { mat4 worldToShadow[CASCADE_COUNT]; };

// One bit for each side plane that the point lies beyond.
int outcode(vec4 clip) {
    ivec4 beyond = ivec4(greaterThan(vec4(clip.xy, -clip.xy), clip.wwww)) << ivec4(0, 1, 2, 3);
    return beyond.x | beyond.y | beyond.z | beyond.w;
}

void main() {
    vec4 corners[3];
    int outside = ~0;
    for (int k = 0; k < gl_in.length(); ++k) {
        corners[k] = worldToShadow[gl_InvocationID] * gl_in[k].gl_Position;
        outside &= outcode(corners[k]);
    }
    if (outside != 0) return;

    for (int k = 0; k < 3; ++k) {
        gl_Layer = gl_InvocationID;
        gl_Position = corners[k];
        // Casters behind the near plane still cast: flatten them onto it.
        gl_Position.z = max(gl_Position.z, 0.0);
        outUv = uv[k];
        EmitVertex();
    }
    EndPrimitive();
}
