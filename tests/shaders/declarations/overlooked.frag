// What GLSL forbids, but glslc compiles, and whose meaning is clear.

// --- an integer in a block of inputs is flat
// check 1: OpMemberDecorate %Varyings * Flat
layout(location = 8) in Varyings {
    int material;  // warning: is taken as 'flat'
    float weight;
};
@ o = vec4(weight * material);

// --- so is a struct of integers there
// check 1: OpMemberDecorate %Varyings * Flat
struct Ids { int material; uint object[2]; };
layout(location = 8) in Varyings {
    Ids ids[2];  // warning: is taken as 'flat'
};
@ o = vec4(ids[1].material);

// --- a struct that also has floats keeps them interpolated
// check-not: OpMemberDecorate %Varyings * Flat
struct Surface { int material; vec4 colour; };
layout(location = 8) in Varyings {
    Surface surface;  // warning: only a part of 'Surface' can be interpolated
};
@ o = surface.colour;

// --- outside a block it needs its qualifier
struct Surface { int material; vec4 colour; };
layout(location = 8) in Surface surface;  // error: must be 'flat'
@

// --- layouts of built-in variables in the wrong place
// check-not: DepthGreater
layout(depth_greater) out;  // warning: has an effect only in a redeclaration of 'gl_FragDepth'
layout(location = 0) out float gl_FragDepth;  // warning: 'location' has no effect on a built-in variable
@ gl_FragDepth = 0.5;

// --- a sampler that is constructed for a function of the shader, however it is wrapped
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 2) uniform texture2D t[];
layout(binding = 3) uniform sampler s;
vec4 fetch(sampler2D q) { return texture(q, uv); }
@ o = fetch(nonuniformEXT(sampler2D(t[i], s)));  // error: only as an argument of a built-in function
o = fetch((o.x++, sampler2D(t[0], s)));          // error: only as an argument of a built-in function

// --- a plain uniform of OpenGL has no set, and is not interpolated
// flags: --target-env=opengl
// check-not: DescriptorSet
// check-not: OpDecorate %tint Flat
layout(location = 9, set = 1) uniform vec4 base;  // warning: 'set' has no effect on a uniform of this type
layout(location = 10) flat uniform vec4 tint;     // warning: 'flat' has no effect on a uniform of this type
@ o = base + tint;

// --- an output that is qualified as the next stage's input is
// check-not: ExplicitInterpAMD
// flags: -fshader-stage=vert
#version 460
#extension GL_AMD_shader_explicit_vertex_parameter : require
layout(location = 0) __explicitInterpAMD out vec4 corner;  // warning: has no effect on an output
@ corner = vec4(1.0);

// --- an integer in a block of inputs is flat whatever it says
// check 2: OpMemberDecorate %Varyings * Flat
// check-not: NoPerspective
layout(location = 8) in Varyings {
    smooth int material;         // warning: is taken as 'flat'
    noperspective uint object;   // warning: is taken as 'flat'
};
@ o = vec4(material + object);

// --- the old spelling of textureQueryLod without its extension
// check: OpImageQueryLod
layout(binding = 2) uniform sampler2D t;
@ o.xy = textureQueryLOD(t, uv);  // warning: needs '#extension GL_ARB_texture_query_lod

// --- a critical section without its extension
// check: PixelInterlockOrderedEXT
beginInvocationInterlockARB();  // warning: needs '#extension GL_ARB_fragment_shader_interlock
endInvocationInterlockARB();    // warning: needs '#extension GL_ARB_fragment_shader_interlock
