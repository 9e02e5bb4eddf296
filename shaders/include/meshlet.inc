// What the task and mesh stages share.
#extension GL_EXT_mesh_shader : require

#include "bindless.inc"

#define MESHLETS_PER_TASK 8
#define MAX_VERTICES 32
#define MAX_TRIANGLES (MAX_VERTICES - 2)

// A triangle strip, with the cone that holds its normals.
struct Meshlet {
    vec3 coneAxis;
    float coneCutoff;
    uint firstVertex;
    uint triangleCount;
};

layout(binding = 0, scalar) readonly buffer Meshlets { Meshlet meshlets[]; };

struct Survivors {
    uint meshlet[MESHLETS_PER_TASK];
};

taskPayloadSharedEXT Survivors survivors;
