#version 310 es
// Rotated, tinted sprites for phones.

layout(location = 0) in highp vec2 corner;
layout(location = 1) in mediump vec4 atlasRectangle;
layout(location = 2) in lowp vec4 tint;

layout(location = 0) out mediump vec2 uv;
layout(location = 1) flat out lowp vec4 color;

layout(push_constant) uniform Sprite {
    mat3x2 toScreen;
    float angle;
} sprite;

void main() {
    float s = sin(sprite.angle), c = cos(sprite.angle);
    uv = atlasRectangle.xy + (corner * 0.5 + 0.5) * atlasRectangle.zw;
    color = vec4(tint.rgb * tint.a, tint.a);
    gl_Position = vec4(sprite.toScreen * vec3(mat2(c, s, -s, c) * corner, 1.0), 0.0, 1.0);
}
