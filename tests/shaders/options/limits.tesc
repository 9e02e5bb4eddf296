// --- patches
// flags: -flimit='MaxPatchVertices 40'
// check: OutputVertices 40
layout(vertices = 40) out;
@ int must_be_40[gl_in.length() == 40 ? 1 : -1];

// --- distances and transform feedback
// flags: -flimit='MaxClipDistances 12 MaxCullDistances 2 MaxTransformFeedbackBuffers 1'
layout(vertices = 3) out;
out gl_PerVertex {
    float gl_ClipDistance[12];
    float gl_CullDistance[3];  // error: at most 2 elements
} gl_out[];
layout(xfb_buffer = 1) out;  // error: must be at most 0
@
