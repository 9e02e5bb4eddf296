// The scopes and semantics of atomics and barriers.
// flags: --target-env=vulkan1.2
#extension GL_KHR_memory_scope_semantics : require
#define BUFFER gl_StorageSemanticsBuffer
#define DEVICE gl_ScopeDevice

// --- scopes
atomicLoad(o[0], 99, 0, 0);  // error: a scope must be a gl_Scope* value
controlBarrier(DEVICE, DEVICE, 0, 0);  // error: an execution scope must be gl_ScopeWorkgroup or gl_ScopeSubgroup
atomicLoad(o[0], 6, 0, 0);  // error: gl_ScopeShaderCallEXT can be used only in the ray tracing stages

// --- no workgroup
// stage: vert
memoryBarrier(gl_ScopeWorkgroup, BUFFER, gl_SemanticsAcquire);  // error: cannot be used in a stage without workgroups

// --- atomics
atomicLoad(o[0], DEVICE, 1, 0);  // error: storage classes must be gl_StorageSemantics* values
atomicLoad(o[0], DEVICE, BUFFER, 1);  // error: semantics must be gl_Semantics* values
atomicAdd(o[0], 1u, DEVICE, BUFFER, gl_SemanticsAcquire | gl_SemanticsRelease);  // error: only one of acquire, release
atomicAdd(o[0], 1u, DEVICE, BUFFER, gl_SemanticsMakeAvailable);  // error: gl_SemanticsMakeAvailable needs release
atomicAdd(o[0], 1u, DEVICE, BUFFER, gl_SemanticsMakeVisible);  // error: gl_SemanticsMakeVisible needs acquire
atomicLoad(o[0], DEVICE, BUFFER, gl_SemanticsRelease);  // error: a load cannot have release semantics
atomicStore(o[0], 1u, DEVICE, BUFFER, gl_SemanticsAcquire);  // error: a store cannot have acquire semantics

// --- barriers
memoryBarrier(DEVICE, BUFFER, gl_SemanticsAcquire | gl_SemanticsVolatile);  // error: cannot have gl_SemanticsVolatile
memoryBarrier(DEVICE, BUFFER, 0);  // error: a memory barrier needs acquire or release semantics
memoryBarrier(DEVICE, 0, gl_SemanticsAcquire);  // error: a barrier with semantics needs a storage class

// --- comparisons
atomicCompSwap(o[0], 0u, 1u, DEVICE, 0, 0, BUFFER, gl_SemanticsRelease);  // error: cannot have release semantics
atomicCompSwap(o[0], 0u, 1u, DEVICE, 0, 0, 0, gl_SemanticsVolatile);  // error: in the semantics of both outcomes
atomicCompSwap(o[0], 0u, 1u, DEVICE, 0, 0, BUFFER, gl_SemanticsAcquire);  // error: cannot have stronger semantics
