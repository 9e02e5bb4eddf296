// Shaders whose plain translation the validator would reject.

// --- counts above a mesh's maximum
// flags: --target-env=vulkan1.3
// stage: mesh
#extension GL_EXT_mesh_shader : require
layout(triangles, max_vertices = 3, max_primitives = 1) out;
@ uint primitives = 2u;
SetMeshOutputsEXT(4u, primitives);

// --- a mesh without room
// flags: --target-env=vulkan1.3
// stage: mesh
#extension GL_EXT_mesh_shader : require
layout(triangles, max_vertices = 0, max_primitives = 0) out;
@ SetMeshOutputsEXT(0u, 0u);

// --- a shader record that ends in an array without a size
// flags: --target-env=vulkan1.2
// needs: a driver with ray tracing
// run: 0 3 5
// stage: rgen
#extension GL_EXT_ray_tracing : require
layout(binding = 0) buffer Out { uint o[]; };
layout(shaderRecordEXT) buffer Record { uint first; uint rest[]; };
@ o[0] = first; o[1] = rest[2]; o[2] = rest[first + 4u];

// --- a depth that is only read does not replace the fragment's
// check-not: BuiltIn FragDepth
// stage: frag
o = vec4(gl_FragDepth);

// --- the target of += on a reference is evaluated once
// run: 2 5 2
#extension GL_EXT_buffer_reference2 : require
layout(buffer_reference, buffer_reference_align = 4) buffer Word { uint value; };
layout(push_constant) uniform Addresses { Word first, second; };
@ Word words[2] = {second, second};
uint k = i[0];
words[k++] += 5;
words[k++] += 3u;
words[1] -= i[1];
o[0] = k; o[1] = words[0].value; o[2] = words[1].value;

// --- lengths that are computed from one another
// run: 3 6 3
// specialize: 0=4
// run: 5 10 5
layout(constant_id = 0) const int n = 2;
shared uint a[n + 1], b[a.length() + a.length()], c[a.length()];
@ c = a;
o[0] = a.length(); o[1] = b.length(); o[2] = c.length();

// --- the largest int may index a run-time array
o[0x7fffffff] = 1u;

// --- indices that SPIR-V would read as negative
#extension GL_ARB_gpu_shader_int64 : require
@ int64_t k = -1l;
o[0xffffffffu] = i[k];

// --- primitive culling where no ray is traced
// check-not: RayTraversalPrimitiveCulling
#extension GL_EXT_ray_flags_primitive_culling : require
@ o[0] = 1u;

// --- a scope that the target lacks is widened
// check: OpAtomicIAdd * %uint_1 %uint_0 %uint_7
#extension GL_KHR_memory_scope_semantics : require
@ atomicAdd(o[0], 7u, gl_ScopeSubgroup, 0, 0);

// --- and so is one that the stage lacks
// flags: --target-env=vulkan1.2
// check: OpStore * MakePointerAvailable|NonPrivatePointer %uint_5
// stage: frag
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) workgroupcoherent buffer B { uint word; };
@ word = 1u;

// --- ray flags of extensions that the shader does not use
// flags: --target-env=vulkan1.2
#extension GL_EXT_ray_query : require
layout(binding = 2) uniform accelerationStructureEXT world;
@ rayQueryEXT query;
rayQueryInitializeEXT(query, world, 0xffffffffu, 0xffu, vec3(0), 0.0, vec3(1), 1.0);

// --- a specialized length that folds to less than 1 is 1
// check 1: OpSpecConstantOp %int BitwiseOr %int_1 %int_1
layout(constant_id = 0) const int size = 4;
shared float none[ivec2(size, 0).y], negative[ivec2(size, -1).y];
@

// --- the workgroup's size is declared before a cooperative matrix that spans it
// flags: --target-env=vulkan1.3
// check: LocalSizeId
#version 450
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x_id = 0) in;
layout(binding = 0) buffer Tile { float cells[]; };
coopmat<float, gl_ScopeWorkgroup, 16, 16, gl_MatrixUseAccumulator> tile;
@ tile = coopmat<float, gl_ScopeWorkgroup, 16, 16, gl_MatrixUseAccumulator>(2.0);
coopMatStore(tile, cells, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
