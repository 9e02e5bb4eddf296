// Errors in the inputs and outputs of one stage.

// --- locations
layout(component = 1) out float a;  // error: 'component' and 'index' need a 'location'  // error: 'a' needs 'layout(location
layout(location = 0) out B { layout(location = 1) vec4 b; } array[2];  // error: cannot have locations of their own
@

// --- members with and without locations
out C { layout(location = 8) vec4 c; vec4 d; };  // error: either the block or all of its members must have a location
@

// --- the last location
layout(location = 4000) out vec4 far[100000];  // error: this needs locations beyond the last one
@

// --- invariance comes first
layout(location = 0) out vec4 color;
void paint() { color = vec4(1.0); }
invariant color;  // error: 'color' must be made invariant before it is used
@

// --- gl_PerVertex, twice
out gl_PerVertex { vec4 gl_Position; };
out gl_PerVertex { float gl_PointSize; };  // error: 'gl_PerVertex' can be redeclared only once
@

// --- gl_PerVertex, with a component
out gl_PerVertex { layout(component = 1) vec4 gl_Position; };  // error: 'component' is not allowed on a member of this block
@

// --- gl_PerVertex, for a patch
// stage: tese
layout(quads) in;
patch in gl_PerVertex { vec4 gl_Position; } gl_in[];  // error: 'patch' is not allowed on this block
@

// --- gl_PerVertex, with other names
out gl_PerVertex {  // error: this redeclaration of 'gl_PerVertex' must have no instance name
    vec4 gl_Position;
    vec4 gl_Colour;  // error: 'gl_Colour' is not a member of 'gl_PerVertex'
    vec4 gl_FrontColor;  // error: 'gl_FrontColor' is not a member of 'gl_PerVertex'
} vertex;
@

// --- transform feedback
layout(xfb_buffer = 0, xfb_stride = 16) out;
layout(xfb_buffer = 0, xfb_stride = 32) out;  // error: buffer 0 already has the 'xfb_stride' 16
layout(location = 0, xfb_offset = 2) out float a;  // error: the 'xfb_offset' of 'float' must be a multiple of 4
layout(location = 1) out B { layout(xfb_buffer = 1) float b; };  // error: must have the 'stream' and 'xfb_buffer' of its
layout(location = 2, xfb_buffer = 2, xfb_offset = 0, xfb_stride = 8) out vec4 c;  // error: 'xfb_stride' must be at least 16
@

// --- gl_FragCoord and gl_FragDepth
// stage: frag
#version 450
vec4 where() { return gl_FragCoord; }
in vec4 gl_FragCoord;  // error: 'gl_FragCoord' must be redeclared before it is used
layout(depth_less) out float gl_FragDepth;
out float gl_FragDepth;  // error: 'gl_FragDepth' was redeclared with another layout before
in float gl_FragDepth;  // error: 'gl_FragDepth' can be redeclared only as an 'out', without an initializer
@

// --- another invocation's vertex
// stage: tesc
layout(vertices = 3) out;
@ gl_out[0].gl_Position = vec4(0.0);  // error: 'gl_out' can be written only at the index 'gl_InvocationID'

// --- bfloat16_t cannot pass between stages
#version 460
#extension GL_EXT_bfloat16 : require
layout(location = 0) out bfloat16_t single;  // error: of a type that is only for memory
layout(location = 1) out Varyings { bf16vec2 pair; };  // error: of a type that is only for memory
@
