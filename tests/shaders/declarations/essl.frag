// --- blend equations in ESSL 3.20
// pixel: 1 1 1 1
#version 320 es
layout(blend_support_multiply, blend_support_hsl_hue) out;
layout(blend_support_all_equations) out;
layout(location = 0) out mediump vec4 color;
@ color = vec4(1);

// --- the functions of other stages leave their names free
// pixel: 2 3 0 1
#version 310 es
layout(location = 0) out mediump vec4 color;
mediump float barrier() { return 2.0; }
mediump float groupMemoryBarrier() { return 3.0; }
@ color = vec4(barrier(), groupMemoryBarrier(), 0, 1);

// --- blend equations by their extension
// check: OpEntryPoint Fragment
#version 310 es
#extension GL_KHR_blend_equation_advanced : require
layout(blend_support_screen) out;
@

// --- blend equations without it
#version 310 es
layout(blend_support_screen) out;  // error: GL_KHR_blend_equation_advanced
@

// --- a constructed sampler has the higher precision of its two parts
// check: OpDecorate %depth RelaxedPrecision
// check 2: RelaxedPrecision
#version 310 es
precision highp float;
layout(binding = 2) uniform lowp texture2D depth;
layout(binding = 3) uniform highp sampler s;
layout(location = 0) out vec4 color;
@ color = texture(sampler2D(depth, s), gl_FragCoord.xy) * 1000.0;

// --- an assignment is as precise as its value
// check 1: RelaxedPrecision
#version 310 es
precision highp float;
layout(location = 0) out vec4 color;
mediump float kept;
@ color = vec4((kept = gl_FragCoord.x) * 3.0);
