// flags: --target-env=vulkan1.2
// Each triangle picks its textures from one array that holds them all.
#version 460
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_GOOGLE_include_directive : require

#include "include/bindless.inc"

layout(location = 0) in vec2 uv;
layout(location = 1) flat in uint material;
layout(location = 0) out vec4 color;

layout(set = 1, binding = 0) uniform sampler trilinear;
layout(set = 1, binding = 1) uniform texture2D textures[];

vec4 sampleMap(uint map) { return texture(nonuniformEXT(sampler2D(textures[nonuniformEXT(map)], trilinear)), uv); }

void main() {
    Material chosen = model.materials.at[material];
    color = sampleMap(chosen.colorMap) * vec4(chosen.tint, 1.0);
    color.rgb += sampleMap(chosen.glowMap).rgb;
}
