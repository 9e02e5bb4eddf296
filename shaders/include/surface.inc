// What the vertex shaders of models hand to the shaders that light them. VARYING is `in` or `out`.
layout(location = 0) VARYING Surface {
    vec3 position;
    vec3 normal;
    vec4 tangent;
    vec2 uv;
} surface;
