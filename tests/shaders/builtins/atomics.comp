// Atomics and barriers: results, scopes and semantics.

// --- each atomic returns the old value
// run: 9 0 5 3 7 6 14 11 4 4
o[1] = atomicAdd(o[0], 5);
o[2] = atomicMin(o[0], 3);
o[3] = atomicMax(o[0], 7);
o[4] = atomicAnd(o[0], 6);
o[5] = atomicOr(o[0], 8);
o[6] = atomicXor(o[0], 5);
o[7] = atomicExchange(o[0], 4);
o[8] = atomicCompSwap(o[0], 9, 1);
o[9] = atomicCompSwap(o[0], 4, 9);

// --- minima follow the sign, in a component of shared memory
// run: -2
shared ivec2 s;
@ s = ivec2(1); atomicMin(s.y, -2); o[0] = s.y;

// --- invocations count together
// run: 16
layout(local_size_x = 16) in;
shared uint count;
@ if (gl_LocalInvocationIndex == 0) count = 0;
barrier();
atomicAdd(count, 1);
barrier();
o[0] = count;

// --- 64-bit and float atomics declare their capabilities
// check: OpCapability Int64Atomics
// check: OpCapability AtomicFloat32AddEXT
// check: OpCapability AtomicFloat64MinMaxEXT
// check-not: AtomicFloat32MinMaxEXT
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#extension GL_EXT_shader_atomic_int64 : require
#extension GL_EXT_shader_atomic_float : require
#extension GL_EXT_shader_atomic_float2 : require
layout(binding = 2) buffer B { uint64_t wide; double real; float single; };
@ atomicOr(wide, 1); atomicAdd(single, 1); atomicMax(real, 1);

// --- the extension for scopes has 64-bit atomics of its own
// check: OpAtomicUMax %ulong
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 2) buffer B { uint64_t wide; };
@ atomicMax(wide, 7, gl_ScopeDevice, 0, 0);

// --- without either, the one for 64 bits is named
#extension GL_ARB_gpu_shader_int64 : require
layout(binding = 2) buffer B { uint64_t wide; };
@ atomicMax(wide, 7);  // error: GL_EXT_shader_atomic_int64

// --- stated scopes and semantics
// run: 4 4
// check: OpAtomicStore * %uint_2 %uint_68 %uint_4
// check: OpAtomicLoad * %uint_1 %uint_66
// check: OpControlBarrier %uint_2 %uint_2 %uint_264
#extension GL_KHR_memory_scope_semantics : require
@ atomicStore(o[0], 4u, gl_ScopeWorkgroup, gl_StorageSemanticsBuffer, gl_SemanticsRelease);
controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsShared, gl_SemanticsAcquireRelease);
o[1] = atomicLoad(o[0], gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsAcquire);

// --- semantics that order nothing are relaxed
// check 2: OpAtomicIAdd * %uint_1 %uint_0 %uint_7
// check-not: OpMemoryBarrier
#extension GL_KHR_memory_scope_semantics : require
@ atomicAdd(o[0], 7, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelaxed);
atomicAdd(o[0], 7, gl_ScopeDevice, gl_StorageSemanticsNone, gl_SemanticsAcquire);
memoryBarrier(gl_ScopeInvocation, gl_StorageSemanticsBuffer, gl_SemanticsAcquire);

// --- the Vulkan memory model's default scope is the queue family, and it spells out `volatile`
// flags: --target-env=vulkan1.1
// check: OpAtomicIAdd * %uint_5 %uint_32768
// check: OpMemoryBarrier %uint_5 %uint_72
// check: OpImageWrite * MakeTexelAvailable|NonPrivateTexel %uint_5
// check-not: VulkanMemoryModelDeviceScope
#pragma use_vulkan_memory_model
layout(binding = 2) volatile buffer B { uint count; };
layout(binding = 3, r32f) coherent uniform image2D picture;
@ atomicAdd(count, 1); imageStore(picture, ivec2(0), vec4(1)); memoryBarrierBuffer();

// --- semantics that only the Vulkan memory model has turn it on
// flags: --target-env=vulkan1.1
// check: OpMemoryModel Logical Vulkan
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 2) coherent buffer B { uint flag; };
@ atomicStore(flag, 1u, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer, gl_SemanticsRelease | gl_SemanticsMakeAvailable);

// --- which an old target lacks
// flags: --target-env=vulkan1.0
#extension GL_KHR_memory_scope_semantics : require
@ atomicLoad(o[0], gl_ScopeQueueFamily, 0, 0);  // error: is of the Vulkan memory model, which needs SPIR-V 1.3

// --- an atomic load is a read
// check-not: NonReadable
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 2) writeonly buffer B { uint flag; };
@ atomicLoad(flag, gl_ScopeDevice, 0, 0);  // warning: breaks the 'writeonly' of its block

// --- a tessellation control barrier orders outputs
// flags: -fshader-stage=tesc
// check: OpControlBarrier %uint_2 %uint_4 %uint_0
#version 460
layout(vertices = 3) out;
@ barrier();

// --- decrementing a counter gives the new value
// flags: --target-env=opengl
// check: OpAtomicIDecrement
// check: OpISub
// check: OpCapability AtomicStorageOps
layout(binding = 0) uniform atomic_uint counter;
@ o[0] = atomicCounterDecrement(counter) + atomicCounterCompSwap(counter, 1, 2) + atomicCounter(counter);

// --- atomics need memory that invocations share
uint global;
void add(inout uint x) { atomicAdd(x, 1); }  // error: a parameter is a copy
@ uint local;
atomicAdd(local, 1);   // error: 'atomicAdd' works only on a member of a buffer or on a shared variable
atomicAdd(global, 1);  // error: works only on a member of a buffer

// --- scopes need their extension
atomicAdd(o[0], 1, 1, 0, 0);  // error: GL_KHR_memory_scope_semantics

// --- scopes and semantics are constants
#extension GL_KHR_memory_scope_semantics : require
layout(constant_id = 0) const int scope = 1;
@ atomicAdd(o[0], 1, int(i[1]), 0, 0);  // error: argument 3 of 'atomicAdd' must be a constant expression
atomicAdd(o[0], 1, scope, 0, 0);        // error: cannot depend on a specialization constant

// --- scopes and semantics that mean nothing
// flags: --target-env=vulkan1.1
#extension GL_KHR_memory_scope_semantics : require
const int device = gl_ScopeDevice, buffers = gl_StorageSemanticsBuffer;
const int acquire = gl_SemanticsAcquire, release = gl_SemanticsRelease;
@ atomicAdd(o[0], 1, 9, 0, 0);                                // error: a scope must be a gl_Scope* value
atomicAdd(o[0], 1, 6, 0, 0);                                  // error: only in the ray tracing stages
controlBarrier(device, device, 0, 0);                         // error: an execution scope must be
atomicAdd(o[0], 1, device, acquire, 0);                       // error: must be gl_StorageSemantics* values
atomicAdd(o[0], 1, device, buffers, buffers);                 // error: must be gl_Semantics* values
atomicAdd(o[0], 1, device, buffers, acquire | release);       // error: only one of acquire, release
atomicAdd(o[0], 1, device, buffers, acquire | gl_SemanticsMakeAvailable);  // error: needs release semantics
atomicAdd(o[0], 1, device, buffers, release | gl_SemanticsMakeVisible);    // error: needs acquire semantics
atomicLoad(o[0], device, buffers, release);                   // error: a load cannot have release semantics
atomicStore(o[0], 1, device, buffers, acquire);               // error: a store cannot have acquire semantics
memoryBarrier(device, buffers, acquire | gl_SemanticsVolatile);  // error: a barrier cannot have gl_SemanticsVolatile
memoryBarrier(device, buffers, 0);                            // error: a memory barrier needs acquire or release
memoryBarrier(device, 0, acquire);                            // error: needs a storage class
atomicCompSwap(o[0], 0, 1, device, buffers, release, buffers, release);  // error: a failed comparison cannot have release
atomicCompSwap(o[0], 0, 1, device, buffers, release, buffers, acquire);  // error: stronger semantics
atomicCompSwap(o[0], 0, 1, device, 0, gl_SemanticsVolatile, 0, 0);       // error: of both outcomes, or of neither

// --- a vertex shader has no workgroup
// flags: -fshader-stage=vert
#version 460
#extension GL_KHR_memory_scope_semantics : require
@ memoryBarrier(gl_ScopeWorkgroup, 0x40, gl_SemanticsAcquire);  // error: in a stage without workgroups

// --- a tessellation control barrier is reached by all
// flags: -fshader-stage=tesc
#version 460
layout(vertices = 3) out;
void wait() { barrier(); }  // error: in the tessellation control stage, 'barrier' cannot be called outside 'main'
@ if (gl_InvocationID == 0) barrier();  // error: within control flow
if (gl_InvocationID == 1) return;
barrier();  // error: after a 'return'
