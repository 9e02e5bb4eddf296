// --- gl_PrimitiveID needs geometry shaders
// check: OpCapability Geometry
o = vec4(gl_PrimitiveID);

// --- or else mesh shaders, if the module needs those anyway
// flags: --target-env=vulkan1.3
// check: OpCapability MeshShadingEXT
// check-not: OpCapability Geometry
#extension GL_EXT_mesh_shader : require
layout(location = 5) perprimitiveEXT in vec3 normal;
@ o = vec4(normal, gl_PrimitiveID + gl_Layer);

// --- enabling mesh shaders does not ask for them
// flags: --target-env=vulkan1.3
// check: OpCapability Geometry
// check-not: MeshShading
#extension GL_EXT_mesh_shader : enable
@ o = vec4(gl_Layer);

// --- enabling references asks for nothing
// check-not: OpExtension
#extension GL_EXT_buffer_reference : enable
layout(binding = 0) buffer B { vec4 tint; };
@ o = tint;

// --- declaring a reference puts buffers in their own storage class
// check: OpCapability StorageBuffer8BitAccess
// check-not: UniformAndStorageBuffer8BitAccess
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shader_8bit_storage : require
layout(buffer_reference) buffer Unused { uint word; };
layout(binding = 0) buffer B { uint8_t level; };
@ o = vec4(uint(level));

// --- a function that is not called does not turn on sample shading
// check-not: Sample
vec2 uncalled() { return gl_SamplePosition * float(gl_SampleID); }
@ o = a;

// --- one that is called does, whatever becomes of the value
// check: BuiltIn SamplePosition
void called() { if (false) gl_SamplePosition; }
@ called();

// --- for OpenGL a resource has a set and a binding, which reflection tools need
// flags: --target-env=opengl
// check: %picture DescriptorSet 0
// check: %picture Binding 2
// check: %block DescriptorSet 0
// check-not: %tint DescriptorSet
layout(binding = 2) uniform sampler2D picture;
layout(binding = 1) uniform Block { vec4 bias; } block;
layout(location = 0) uniform vec4 tint;
@ o = texture(picture, uv) * tint + block.bias;

// --- with -O, of what no code uses only the outputs stay
// flags: -O
// check 3: OpVariable
// check-not: SpecId
// pixel: 1 2 3 4
layout(constant_id = 0) const int unused_constant = 1;
layout(binding = 2) uniform sampler2D unused_picture;
layout(push_constant) uniform Push { float unused_member; };
layout(location = 1) out vec4 unused_output;
@ o = a;

// --- with -O, naming the sample's number still shades each sample
// flags: -O
// check: BuiltIn SampleId
int unused = gl_SampleID;
