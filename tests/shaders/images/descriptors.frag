// --- a function has an instance for each format of its image
// check 3: OpFunction %
layout(binding = 0, rgba32f) uniform readonly image2D wide;
layout(binding = 1, r32f) uniform readonly image2D narrow;
ivec2 size_of(readonly image2D image) { return imageSize(image); }
@ o = vec4(size_of(wide) + size_of(wide), size_of(narrow));

// --- a combined sampler is made in the block that uses it, and is not uniform
// flags: --target-env=vulkan1.2
// check 4: OpDecorate * NonUniform
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 2) uniform texture2D textures[];
layout(binding = 3) uniform sampler nearest;
@ o = textureLod(sampler2D(textures[nonuniformEXT(i)], nearest), uv, i > 0 ? float(n / i) : 0.0);

// --- an acceleration structure is passed from a descriptor or from an address
// flags: --target-env=vulkan1.2
// check 3: OpFunction %
#extension GL_EXT_ray_query : require
#extension GL_EXT_ray_tracing : require
layout(binding = 0) uniform accelerationStructureEXT scenes[2];
bool hits(accelerationStructureEXT scene) {
    rayQueryEXT query;
    rayQueryInitializeEXT(query, scene, 0u, 0xffu, a.xyz, 0.0, a.wzy, 9.0);
    return rayQueryProceedEXT(query);
}
@ o = vec4(hits(scenes[i]), hits(accelerationStructureEXT(uvec2(u))), 0.0, 0.0);

// --- a texture that is compared is a depth image
// check: OpTypeImage %float 2D 1 0 0 1 Unknown
// check-not: OpTypeImage %float 2D 0
layout(binding = 0) uniform texture2D depths;
layout(binding = 1) uniform samplerShadow comparing;
@ o = vec4(texture(sampler2DShadow(depths, comparing), a.xyz));

// --- a built-in that only an uncalled function uses is not declared
// check-not: FrontFacing
bool uncalled() { return gl_FrontFacing; }
@ o = a;

// --- naming the sample's number is enough to shade each sample
// check: BuiltIn SampleId
int unused = gl_SampleID;

// --- the qualifiers of a reference apply to what it points to
// flags: --target-env=vulkan1.2
// check: OpStore * Aligned|MakePointerAvailable|NonPrivatePointer
// check: OpLoad * Volatile|Aligned
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Counter { uint count; };
layout(push_constant) uniform Addresses { Counter counter; };
@ coherent Counter target = counter;
volatile Counter source = counter;
target.count = source.count;

// --- a function writes an output through spirv_by_reference
// pixel: 0.5
#extension GL_EXT_spirv_intrinsics : require
void halve(spirv_by_reference float x) { x *= 0.5; }
@ o = a;
halve(o.x);

// --- nonuniformEXT keeps an image's memory qualifiers
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 10, r32f) uniform readonly image2D sources[4];
layout(binding = 11, r32f) uniform writeonly image2D targets[4];
@ imageStore(nonuniformEXT(sources[i]), ivec2(0), a);  // error: cannot write a 'readonly' image
o = imageLoad(nonuniformEXT(targets[i]), ivec2(0));    // error: cannot read a 'writeonly' image
