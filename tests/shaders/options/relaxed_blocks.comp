// --- without a binding, the block of loose uniforms needs an automatic one
// flags: -R
uniform uint a;  // error: the block that gathers 'a' needs a binding
@

// --- automatic bindings go to the generated blocks, first to the one with a set
// flags: -R -fauto-bind-uniforms --sacb Counters 0
// run: 1 0
// check: OpName %gl_DefaultUniformBlock
// check: OpName %Counters_0
// check: OpDecorate %map Binding 4
uniform uvec2 a;
uniform sampler2D map;
layout(binding = 0) uniform atomic_uint counter;
@ o[0] = a.y; o[1] = atomicCounter(counter); o[2] = textureSize(map, 0).x;

// --- the loose uniforms can be push constants
// flags: -R --set-block-backing gl_DefaultUniformBlock push_constant
// run: 1 2
// check: OpVariable * PushConstant
uniform uint a[2], b;
@ o[0] = a[1]; o[1] = b;

// --- but not beside others
// flags: -R --set-block-backing gl_DefaultUniformBlock push_constant
uniform uint a;
layout(push_constant) uniform P { uint p; };  // error: the stage's push constants already
@

// --- a declared block changes its memory
// flags: -R --sbs U push_constant --sbs V buffer
// run: 1 9
// check: OpVariable * PushConstant
// check-not: Binding 2
layout(set = 0, binding = 2) uniform U { uint u[2]; };
layout(binding = 3) uniform V { uint v; };
@ v = 9u; o[0] = u[1]; o[1] = v;
