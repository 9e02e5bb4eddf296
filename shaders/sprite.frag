#version 310 es
// Draws outlined glyphs and icons from a multi-channel distance field.
precision mediump float;

layout(location = 0) in vec2 uv;
layout(location = 1) flat in lowp vec4 color;
layout(location = 0) out lowp vec4 fragment;

layout(binding = 0) uniform mediump sampler2D atlas;
layout(binding = 1, std140) uniform Outline {
    lowp vec4 color;
    float width;
} outline;

float median(vec3 v) { return max(min(v.r, v.g), min(max(v.r, v.g), v.b)); }

void main() {
    float inside = median(texture(atlas, uv).rgb) - 0.5;
    float softness = max(fwidth(inside), 0.01);
    lowp vec2 cover = smoothstep(-softness, softness, inside + vec2(0.0, outline.width));
    fragment = mix(outline.color * cover.y, color, cover.x);
}
