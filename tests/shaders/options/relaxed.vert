// --- gl_VertexID and gl_InstanceID are Vulkan's indices
// flags: -R
// check 1: BuiltIn VertexIndex
// check 1: BuiltIn InstanceIndex
// check-not: BuiltIn VertexId
gl_Position = vec4(gl_VertexID, gl_VertexIndex, gl_InstanceID, 1);
