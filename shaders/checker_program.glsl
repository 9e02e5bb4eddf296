// A whole pipeline in one file: `mspglslc checker_program.glsl -o checker.spv` gives a module with both entry points.
#version 450

layout(constant_id = 0) const int SQUARES = 2;

#pragma MSP stage(vertex)

layout(location = 0) out vec2 board;

void main() {
    // One triangle that covers the target.
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0;
    board = corner * float(SQUARES);
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}

#pragma MSP stage(fragment)

layout(location = 0) in vec2 board;
layout(location = 0) out vec4 color;

void main() {
    ivec2 square = ivec2(board);
    color = vec4((square.x + square.y) % 2, vec2(square) / float(SQUARES), 1.0);
}
