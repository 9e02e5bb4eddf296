// Each of four invocations uses another descriptor of an array.
// flags: --target-env=vulkan1.2
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_samplerless_texture_functions : require
layout(local_size_x = 4) in;
#define lane gl_LocalInvocationIndex

// --- storage and uniform blocks
// run: 305 206 107 8
layout(binding = 2) buffer Storage { uint words[]; } storage[];
layout(binding = 3) uniform Uniform { uvec4 quad; } uniforms[4];
@ o[lane] = storage[nonuniformEXT(3 - lane)].words[5] + uniforms[nonuniformEXT(lane)].quad.x / 100;

// --- combined samplers, through a qualified variable
// run: 1 11 21 31
layout(binding = 2) uniform sampler2D maps[];
@ nonuniformEXT uint which = lane; o[lane] = uint(textureLod(maps[which], vec2(0.1), 1.0).w);

// --- a texture that is combined with a sampler after the indexing
// run: 0 10 20 30
layout(binding = 2) uniform texture2D maps[];
layout(binding = 3) uniform sampler nearest;
@ o[lane] = uint(textureLod(sampler2D(maps[nonuniformEXT(lane)], nearest), vec2(0.1), 0.0).w);

// --- fetches, storage images and texel buffers
// run: 0 10 20 30 0 10 20 30 0 10 20 30
layout(binding = 2) uniform utexture2D maps[];
layout(binding = 3, rgba32ui) uniform readonly uimage2D images[];
layout(binding = 4) uniform utextureBuffer rows[];
@
o[lane] = texelFetch(maps[nonuniformEXT(lane)], ivec2(0), 0).w;
o[lane + 4] = imageLoad(images[nonuniformEXT(lane)], ivec2(0)).w;
o[lane + 8] = texelFetch(rows[nonuniformEXT(lane)], 0).w;
