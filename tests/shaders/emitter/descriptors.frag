// --- a function has an instance for each format of its image
// check 3: OpFunction %
layout(binding = 0, rgba32f) uniform readonly image2D wide;
layout(binding = 1, r32f) uniform readonly image2D narrow;
ivec2 size_of(readonly image2D image) { return imageSize(image); }
@ o = vec4(size_of(wide) + size_of(wide), size_of(narrow));

// --- a combined sampler is made in the block that uses it, and is not uniform
// flags: --target-env=vulkan1.2
// check 4: NonUniform$
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 2) uniform texture2D textures[];
layout(binding = 3) uniform sampler nearest;
@ o = textureLod(sampler2D(textures[nonuniformEXT(i)], nearest), uv, i > 0 ? float(n / i) : 0.0);
