// An execution mode follows from any write, so it must bring its capability even if no such write is emitted.

// --- the stencil reference is written after a discard
// check: OpCapability StencilExportEXT
#extension GL_ARB_shader_stencil_export : require
@ discard;
gl_FragStencilRefARB = 1;

// --- the stencil reference is written by a function that is never called
// check: OpCapability StencilExportEXT
#extension GL_ARB_shader_stencil_export : require
void unused() { gl_FragStencilRefARB = 1; }
@ o = a;
