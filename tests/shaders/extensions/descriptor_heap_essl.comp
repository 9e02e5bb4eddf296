// An int is an offset in a heap, though ESSL has no implicit conversions.
// flags: --target-env=vulkan1.3
// needs: a validator that knows SPV_EXT_descriptor_heap
// check: OpConstant %uint 256
#version 310 es
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Result { vec4 tint; } result;
layout(heap_offset = 256) resourceheap Material { vec4 tint; } material;
void main() { result.tint = material.tint; }
