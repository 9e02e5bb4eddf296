// GL_NV_geometry_shader_passthrough.
#version 450
#extension GL_NV_geometry_shader_passthrough : require
layout(triangles) in;

// --- inputs that pass through need no dimension for their vertices
// check 3: OpDecorate * PassthroughNV
// check: OpDecorate %weight Location 2
// check: OutputTriangleStrip
// check: OutputVertices 3
layout(passthrough) in gl_PerVertex { vec4 gl_Position; };
layout(location = 0, passthrough) in Inputs { vec2 uv; vec4 colour; };
layout(location = 2, passthrough) in float weight;
void main() { gl_Layer = 1; }

// --- they may have it
// check: OpTypeArray %Inputs %uint_3
layout(passthrough) in gl_PerVertex { vec4 gl_Position; } gl_in[];
layout(location = 0, passthrough) in Inputs { vec2 uv; } inputs[];
void main() { gl_Layer = int(gl_in[2].gl_Position.x + inputs[1].uv.y); }

// --- other inputs still need it
layout(location = 0) in float weight;  // error: must be an array
void main() {}
