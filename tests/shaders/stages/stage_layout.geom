// --- the input primitive sizes the inputs, wherever it is declared
// check: OpTypeArray %float %uint_6
// check: Invocations 1
#version 450
layout(location = 0) in float before[];
layout(triangles_adjacency) in;
layout(points, max_vertices = 1) out;
@ gl_Position = gl_in[5].gl_Position * before[0]; EmitVertex();

// --- the block of built-in inputs without its instance name
// check: OpTypeArray %gl_PerVertex* %uint_2
#version 450
layout(lines) in;
layout(points, max_vertices = 1) out;
in gl_PerVertex { vec4 gl_Position; };  // warning: is taken as 'gl_in[]'
@ gl_Position = gl_in[1].gl_Position; EmitVertex();

// --- contradictions
#version 450
layout(lines) in;
layout(points) in;  // error: contradicts the earlier 'lines'
layout(points, max_vertices = 1) out;
layout(location = 0) in float three[3];  // error: but the stage has 2
layout(location = 1) in float single;  // error: must be an array
out gl_PerVertex { vec4 gl_Position; };
@ gl_PointSize = 1.0;  // error: left out of the redeclaration

// --- what is missing is named
// error-anywhere: such as 'layout(max_vertices = 3) out;'
#version 450
layout(points) in;
layout(points) out;
@

// --- a block's offset captures its members in order, and gives the stride
// check: OpMemberDecorate %Out 1 Offset 16
// check: XfbStride 24
// check: XfbBuffer 1
#version 450
layout(points) in;
layout(points, max_vertices = 1) out;
layout(location = 0, xfb_buffer = 1, xfb_offset = 4) out Out { vec3 first; vec2 second; };
@

// --- captures must not overlap
#version 450
layout(points) in;
layout(points, max_vertices = 1) out;
layout(location = 0, xfb_offset = 0) out vec2 first;
layout(location = 1, xfb_offset = 4) out float second;  // error: overlaps another
@

// --- an error inside a block takes its instance with it
#version 450
layout(points) in;
layout(points, max_vertices = 1) out;
in gl_PerVertex { vec4 0; } gl_in[];  // error: expected a name
@

// --- the instance of a built-in block is no function
#version 450
layout(points) in;
layout(points, max_vertices = 1) out;
@ gl_in();  // error: 'gl_in' is not declared

// --- `#extension all` asks nothing of the device
// check 1: OpCapability Geometry
// check-not: NV
#version 450
#extension all : warn
layout(points) in;
layout(points, max_vertices = 1) out;
@ gl_Position = gl_in[0].gl_Position;
EmitVertex();

// --- nor does it add to gl_PerVertex
#version 430
#extension all : warn
layout(points) in;
layout(points, max_vertices = 1) out;
@ gl_CullDistance[0] = 1.0;  // error: GL_ARB_cull_distance
