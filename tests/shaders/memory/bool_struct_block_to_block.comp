// run: 0 0 0 1 1
// Struct holding bools copied straight from one block to another.
// glslc exits 0 with invalid SPIR-V for vulkan1.0 (OpSelect on a non-bool); with -O, an internal error; correct for vulkan1.3
#version 450
layout(local_size_x = 1) in;
layout(std430, binding=0) buffer Out { uint o[]; };
layout(std430, binding=1) buffer In { uint i[]; };

// Words 0 and 1 are written only through "dst", and end as false (0).
struct Switches { bool first; bool second; };
layout(std140, binding=1) readonly buffer Src { Switches s[2]; } src;  // words (0,1) and (4,5)
layout(std430, binding=0) buffer Dst { Switches s; } dst;

void main() {
    dst.s = src.s[0];
    o[2] = uint(dst.s.first);
    o[3] = uint(dst.s.second);
    dst.s = src.s[1];
    o[4] = uint(dst.s.first && dst.s.second);
    dst.s = Switches(false, false);
}
