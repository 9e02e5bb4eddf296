// Errors about a whole file, its options, and stages that disagree.
// prelude: none
#version 460

// --- no stage
// error-anywhere: cannot tell which stage this shader is for
void main() {}

// --- a guessed stage
// warning-anywhere: taking this for a fragment shader
layout(location = 0) out vec4 color;
void main() { color = vec4(1.0); }

// --- no section
// flags: -fshader-stage=comp
// error-anywhere: this file has no section for the compute stage
#pragma MSP stage(vertex)
void main() {}

// --- a version that is none
// flags: -std=new
// error-anywhere: invalid GLSL version 'new'

// --- #error
#error not for this device  // error: #error not for this device

// --- resources
#pragma MSP stage(vertex)
layout(constant_id = 0) const int count = 1;  // note: the earlier stage declares it here
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) uniform Moved { float first; float second; };
layout(binding = 2) uniform Retyped { int third; };
void main() {}
#pragma MSP stage(fragment)
layout(constant_id = 0) const float count = 1.0;  // error: the 'constant_id' 0 has the type 'float' here, but 'int'
layout(binding = 0) buffer Data { int data; };  // error: binding 0 of set 0 is another kind of resource in an earlier stage
layout(binding = 1) uniform Moved { float second; };  // error: 'second' lies at offset 0 here, but at 4 in an earlier stage
layout(binding = 2) uniform Retyped { float third; };  // error: 'third' has the type 'float' here, but 'int'
void main() {}

// --- inputs and outputs
#pragma MSP stage(vertex)
layout(location = 0) out vec2 uv;  // note: the output 'uv' is at location 0
layout(location = 1) out int id;
void main() {}
#pragma MSP stage(fragment)
layout(location = 2) in vec2 uv;  // error: the vertex stage has no output at location 2 for the input 'uv'
layout(location = 1) in float id;  // error: the input 'id' has the type 'float', but the vertex stage writes 'int'
void main() { gl_FragDepth = uv.x + id; }

// --- rates
#pragma MSP stage(tesscontrol)
layout(vertices = 3) out;
layout(location = 0) patch out float level;
void main() {}
#pragma MSP stage(tesseval)
layout(triangles) in;
layout(location = 0) in float level[];  // error: only one of the input 'level' and its output is for each vertex
void main() { gl_PointSize = level[0]; }

// --- two workgroups
// flags: --target-env=vulkan1.2
#extension GL_EXT_mesh_shader : require
#pragma MSP stage(task)
layout(local_size_x_id = 0) in;
void main() {}  // error: beside another stage with a workgroup, a specialized size needs --target-env=vulkan1.3
#pragma MSP stage(mesh)
layout(local_size_x = 1) in;
layout(points, max_vertices = 1, max_primitives = 1) out;
void main() {}
