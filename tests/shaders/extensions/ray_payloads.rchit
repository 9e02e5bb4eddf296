// The two spellings of an incoming payload count together.
// flags: --target-env=vulkan1.2
#version 460
#extension GL_NV_ray_tracing : require
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadInNV vec3 colour;
layout(location = 1) rayPayloadInEXT uint depth;  // error: a stage may have only one variable of this storage
void main() { colour.x = depth; }
