// A scene that is reached through pointers, with no descriptor for each buffer.
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_scalar_block_layout : require

struct Vertex {
    vec3 position;
    vec2 uv;
    uint material;
};

struct Material {
    vec3 tint;
    uint colorMap;
    uint glowMap;
};

layout(buffer_reference, scalar, buffer_reference_align = 4) readonly buffer Vertices { Vertex at[]; };
layout(buffer_reference, scalar, buffer_reference_align = 4) readonly buffer Materials { Material at[]; };
layout(buffer_reference, scalar) readonly buffer Model {
    mat4 transform;
    Vertices vertices;
    Materials materials;
};

layout(push_constant) uniform Draw { Model model; };
