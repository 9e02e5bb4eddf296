#version 460
#extension GL_MSP_goto : require
layout(vertices = 3) out;

void main() {
    if (gl_InvocationID == 0) goto end;
    barrier();  // error: cannot be called after a label or a 'goto'
end:;
}
