// Rays along z, through squares at z = 2 and 5, or a box about (4, 0, 3).
// flags: --target-env=vulkan1.2
#extension GL_EXT_ray_query : require
layout(binding = 2) uniform accelerationStructureEXT world;
uint shown = 0;
void show(uint value) { o[shown++] = value; }
void show(float value) { show(floatBitsToUint(value)); }

// --- the nearest opaque hit
rayQueryEXT query;
rayQueryInitializeEXT(query, world, gl_RayFlagsOpaqueEXT, 0xff, vec3(-0.5, 0, 0), 0.25, vec3(0, 0, 2), 100.0);
while (rayQueryProceedEXT(query)) {}
show(rayQueryGetIntersectionTypeEXT(query, true));                         // run: 1
show(rayQueryGetIntersectionTEXT(query, true));                            // run: ~1.0
show(uint(rayQueryGetIntersectionInstanceCustomIndexEXT(query, true)));    // run: 10
show(uint(rayQueryGetIntersectionPrimitiveIndexEXT(query, true)));         // run: 0
show(rayQueryGetIntersectionBarycentricsEXT(query, true).x);               // run: ~0.25
show(rayQueryGetIntersectionBarycentricsEXT(query, true).y);               // run: ~0.5
show(rayQueryGetIntersectionObjectToWorldEXT(query, true)[3].z);           // run: 2.0
show(rayQueryGetIntersectionWorldToObjectEXT(query, true)[3].z);           // run: ~-2.0
show(rayQueryGetIntersectionObjectRayOriginEXT(query, true).z);            // run: ~-2.0
show(rayQueryGetWorldRayDirectionEXT(query).z);                            // run: 2.0
show(rayQueryGetRayTMinEXT(query));                                        // run: 0.25
show(rayQueryGetRayFlagsEXT(query));                                       // run: 1

// --- masks and ranges, with the query as a parameter
float trace(rayQueryEXT query, uint mask, float reach) {
    rayQueryInitializeEXT(query, world, gl_RayFlagsOpaqueEXT, mask, vec3(0.5, 0.25, 0), 0.0, vec3(0, 0, 1), reach);
    while (rayQueryProceedEXT(query)) {}
    bool missed = rayQueryGetIntersectionTypeEXT(query, true) == gl_RayQueryCommittedIntersectionNoneEXT;
    return missed ? -1.0 : rayQueryGetIntersectionTEXT(query, true);
}
@
rayQueryEXT query;
show(trace(query, 2, 100.0));   // run: ~5.0
show(trace(query, 2, 4.0));     // run: -1.0
show(trace(query, 3, 100.0));   // run: ~2.0

// --- a candidate counts only when it is confirmed
rayQueryEXT query;
rayQueryInitializeEXT(query, world, gl_RayFlagsNoneEXT, 0xff, vec3(0.5, 0.25, 0), 0.0, vec3(0, 0, 1), 100.0);
while (rayQueryProceedEXT(query)) {
    if (rayQueryGetIntersectionInstanceIdEXT(query, false) == 1) rayQueryConfirmIntersectionEXT(query);
}
show(rayQueryGetIntersectionTEXT(query, true));                      // run: ~5.0
show(uint(rayQueryGetIntersectionPrimitiveIndexEXT(query, true)));   // run: 1

// --- the shader finds the hit inside a box
rayQueryEXT query;
rayQueryInitializeEXT(query, world, gl_RayFlagsNoneEXT, 0xff, vec3(4.25, 0.25, 0), 0.0, vec3(0, 0, 1), 100.0);
while (rayQueryProceedEXT(query)) {
    if (rayQueryGetIntersectionTypeEXT(query, false) == gl_RayQueryCandidateIntersectionAABBEXT) {
        rayQueryGenerateIntersectionEXT(query, 2.5);
    }
}
show(rayQueryGetIntersectionTypeEXT(query, true));                                     // run: 2
show(rayQueryGetIntersectionTEXT(query, true));                                        // run: 2.5
show(rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT(query, true));   // run: 1
