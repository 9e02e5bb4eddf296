// GL_EXT_descriptor_heap, and its structured form.
// flags: --target-env=vulkan1.3
// needs: a validator that knows SPV_EXT_descriptor_heap
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_nonuniform_qualifier : require

// --- textures, samplers and buffers lie at an index of their heap
// check: BuiltIn ResourceHeapEXT
// check: BuiltIn SamplerHeapEXT
// check: OpBufferPointerEXT
// check: OpDecorate * ArrayStride 64
// check 2: Binding
layout(descriptor_heap) uniform texture2D textures[];
layout(descriptor_heap) uniform sampler samplers[];
layout(descriptor_heap, descriptor_stride = 64) buffer Data { uint value; } data[];
@ data[i[3]].value = uint(textureLod(sampler2D(textures[i[1]], samplers[2]), vec2(0), 0.0).x);
o[0] = 1u;

// --- an atomic on an image
// check: OpUntypedImageTexelPointerEXT
layout(descriptor_heap, r32ui) uniform uimage2D images[];
@ o[0] = imageAtomicAdd(images[i[1]], ivec2(0), 1u);

// --- a block in a heap holds data and descriptors
// check: OpConstantSizeOfEXT
#extension GL_EXT_structured_descriptor_heap : require
#extension GL_EXT_samplerless_texture_functions : require
layout(heap_offset = 256) resourceheap Material { vec4 tint; texture2D albedo; texture2D layers[4]; } material;
@ o[0] = uint((material.tint * texelFetch(material.albedo, ivec2(0), 0) + texelFetch(material.layers[i[1]], ivec2(0), 0)).x);

// --- data in a block of the sampler heap is read from that heap
// check: BuiltIn SamplerHeapEXT
// check-not: BuiltIn ResourceHeapEXT
#extension GL_EXT_structured_descriptor_heap : require
struct Filter { float bias; sampler state; };
layout(heap_offset = 64) samplerheap Filters { uvec2 counts; Filter filters[]; } heap;
@ o[0] = heap.counts.y + uint(heap.filters[i[1]].bias);

// --- and that in a block of the resource heap from that one
// check: BuiltIn ResourceHeapEXT
// check-not: BuiltIn SamplerHeapEXT
#extension GL_EXT_structured_descriptor_heap : require
resourceheap Counts { flat uvec2 counts; } heap;  // warning: 'flat' has no effect on a member of this block
@ o[0] = heap.counts.y;

// --- each heap holds its own kinds of descriptor
#extension GL_EXT_structured_descriptor_heap : require
layout(buffer_type) buffer Kind { uint value; };
struct Wrapped { Kind inner; };
samplerheap Samplers {
    texture2D picture;  // error: a block cannot hold 'texture2D'
    Kind direct;        // error: a block cannot hold
    Wrapped wrapped;    // error: a block cannot hold 'Wrapped'
} samplers;
resourceheap Resources { sampler state; } resources;  // error: a block cannot hold 'sampler'
@

// --- mistakes
layout(descriptor_heap) uniform texture2D lone;  // error: 'descriptor_heap' is for an array of blocks
layout(descriptor_heap, binding = 3) uniform texture2D bound[];  // error: a resource in a heap has no 'set' or 'binding'
layout(binding = 4, descriptor_stride = 64) uniform texture2D apart[2];  // error: 'descriptor_stride' needs
@

// --- descriptors are used one at a time
#extension GL_EXT_structured_descriptor_heap : require
layout(descriptor_heap) uniform texture2D all[4];
void take(texture2D four[4]) {}
layout(buffer_type) buffer Kind { uint value; };
Kind outside;  // error: can be only in a 'resourceheap' block
struct Plain { buffer { uint value; } inner; };  // error: a buffer without a name can be defined only in
@ take(all);  // error: the descriptors in a heap can be used only one at a time

// --- the size of a descriptor is an id, which SPIR-V 1.0 cannot take as a stride
// flags: --target-env=vulkan1.0
layout(descriptor_heap, r32ui) uniform uimage2D images[];
@ o[0] = imageLoad(images[i[1]], ivec2(0)).x;  // error: an array of descriptors in a heap needs --target-env=vulkan1.1

// --- textures in a heap cannot be combined with samplers
// flags: -fauto-combined-image-sampler
#extension GL_EXT_descriptor_heap : require
layout(descriptor_heap) uniform texture2D pictures[];  // error: a heap has no combined samplers
@
