// --- limits set the constants, and the last word on one holds
// flags: -flimit='MaxDrawBuffers 2 MinProgramTexelOffset -20' -flimit='MaxComputeWorkGroupSizeY 7 MaxDrawBuffers 3'
// run: 3 -20 1024 7 16
o[0] = gl_MaxDrawBuffers; o[1] = gl_MinProgramTexelOffset;
o[2] = gl_MaxComputeWorkGroupSize.x; o[3] = gl_MaxComputeWorkGroupSize.y; o[4] = gl_MaxViewports;

// --- texel offsets
// flags: -flimit='MinProgramTexelOffset -2 MaxProgramTexelOffset 20'
layout(binding = 2) uniform sampler2D map;
@ texelFetchOffset(map, ivec2(0), 0, ivec2(20, -2));
texelFetchOffset(map, ivec2(0), 0, ivec2(-3));  // error: a texel offset

// --- the workgroup
// flags: -flimit='MaxComputeWorkGroupSizeX 64 MaxComputeWorkGroupSizeY 2'
layout(local_size_x = 64, local_size_y = 3) in;  // error: 'local_size_y' must be at most 2
@
