// flags: -fauto-combined-image-sampler

// --- a texture is bound with its sampler, and samplers are left out
// pixel: 2 4 8 12
// check-not: OpTypeSampler$
// check-not: OpSampledImage
// check 2: Binding
#extension GL_EXT_samplerless_texture_functions : require
layout(binding = 2) uniform texture2D map;
layout(binding = 3) uniform texture2D maps[2];
uniform sampler plain, several[3];
vec4 sample_with(texture2D image, sampler how) { return textureLod(sampler2D(image, how), vec2(0.5), 0.0); }
@ o = vec4(texture(sampler2D(map, plain), vec2(0.3)).x, sample_with(map, several[i]).y, textureSize(map, 0).x,
         texelFetch(sampler2D(maps[i], plain), ivec2(0), 2).w);

// --- a comparison
// pixel: 1 0 8
layout(binding = 2) uniform texture2D shadow_map;
layout(binding = 3) uniform samplerShadow how;
@ o = vec4(texture(sampler2DShadow(shadow_map, how), vec3(0.5, 0.5, 0.0)),
         texture(sampler2DShadow(shadow_map, how), vec3(0.5, 0.5, 0.9)),
         textureSize(sampler2DShadow(shadow_map, how), 0).x, 0);
