// Spheres and clusters, outside the stages that trace rays.
#version 460
#extension GL_EXT_ray_query : require
#extension GL_NV_cluster_acceleration_structure : require
#extension GL_NV_linear_swept_spheres : require
#extension GL_NV_shader_invocation_reorder : enable

// --- they need SPIR-V 1.4
// flags: --target-env=vulkan1.1
void main() {
    rayQueryEXT query;
    rayQueryGetIntersectionClusterIdNV(query, true);  // error: 1.4
    rayQueryIsSphereHitNV(query, true);  // error: 1.4
}

// --- only a stage that traces may ask a hit object
// flags: --target-env=vulkan1.2 -fshader-stage=rint
void main() {
    hitObjectNV hit;
    hitObjectGetClusterIdNV(hit);  // error: intersection stage
    hitObjectIsLSSHitNV(hit);  // error: intersection stage
}
