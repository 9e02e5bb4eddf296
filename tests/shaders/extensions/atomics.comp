// flags: --target-env=vulkan1.2

// --- 32-bit atomics return the old value, and know the sign
layout(binding = 2) buffer Cells { uint unsignedCell; int signedCell; };
@
o[0] = atomicAdd(unsignedCell, 12u);          // run: 0
o[1] = atomicAnd(unsignedCell, 6u);           // run: 12
o[2] = atomicOr(unsignedCell, 1u);            // run: 4
o[3] = atomicXor(unsignedCell, 3u);           // run: 5
o[4] = atomicMax(unsignedCell, ~0u);          // run: 6
o[5] = atomicMin(unsignedCell, 9u);           // run: -1
o[6] = atomicCompSwap(unsignedCell, 8u, 1u);  // run: 9
o[7] = atomicCompSwap(unsignedCell, 9u, 2u);  // run: 9
o[8] = atomicExchange(unsignedCell, 7u);      // run: 2
o[9] = atomicMin(signedCell, -3);             // run: 1
o[10] = atomicMax(signedCell, 2);             // run: -3
o[11] = unsignedCell; o[12] = signedCell;     // run: 7 2

// --- many invocations meet in shared memory, and many workgroups in a buffer
// launch: 3
// run: 1488 31
layout(local_size_x = 32) in;
shared uvec2 sums;
@
if (gl_LocalInvocationIndex == 0) sums = uvec2(0);
barrier();
atomicAdd(sums.y, gl_LocalInvocationIndex);
atomicMax(o[1], gl_LocalInvocationIndex);
barrier();
if (gl_LocalInvocationIndex == 0) atomicAdd(o[0], sums.y);

// --- 64-bit atomics carry
#extension GL_EXT_shader_atomic_int64 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(local_size_x = 4) in;
layout(binding = 0) buffer Wide { uint64_t sum; int64_t least; };
@
atomicAdd(sum, 0x60000000ul);                                  // run: 0x80000000 1
atomicMin(least, -int64_t(gl_LocalInvocationIndex) << 32);     // run: 0 -3

// --- float atomics
#extension GL_EXT_shader_atomic_float : require
#extension GL_EXT_shader_atomic_float2 : require
layout(local_size_x = 4) in;
layout(binding = 0) buffer Floats { float sum, least, most, swapped; };
@
float value = float(gl_LocalInvocationIndex) - 1.25;
atomicAdd(sum, value);        // run: 1.0
atomicMin(least, value);      // run: -1.25
atomicMax(most, value);       // run: 1.75
atomicExchange(swapped, 2.5); // run: 2.5

// --- a release and an acquire under the Vulkan memory model
// check: OpMemoryModel Logical Vulkan
// run: 42 1
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
layout(local_size_x = 2) in;
layout(binding = 2) workgroupcoherent buffer Mail { uint letter; };
shared uint flag;
@
if (gl_LocalInvocationIndex == 0) {
    letter = i[42];
    atomicStore(flag, 1u, gl_ScopeWorkgroup, gl_StorageSemanticsBuffer, gl_SemanticsRelease);
}
controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsShared, gl_SemanticsAcquireRelease);
if (gl_LocalInvocationIndex == 1) {
    o[1] = atomicLoad(flag, gl_ScopeWorkgroup, gl_StorageSemanticsBuffer, gl_SemanticsAcquire);
    o[0] = letter;
}
