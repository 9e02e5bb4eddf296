// --- draw buffers
// flags: -flimit='MaxDrawBuffers 3'
layout(location = 1) out vec4 fits;
layout(location = 2) out vec4 beyond[2];  // error: 'gl_MaxDrawBuffers' is 3
@
