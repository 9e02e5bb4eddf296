// run: 0 4 8 12 100 4 8 12
// Whole-struct copy std140 -> std430, and std140 -> local -> std430.
#version 450
layout(local_size_x = 1) in;
layout(std430, binding=0) buffer Out { uint o[]; };
layout(std430, binding=1) buffer In { uint i[]; };

// Extra views of the same two buffers. This shader writes only through "packed430".
struct Rec { uint id; uint part[2]; uint tail; };   // std140 words 0 4 8 12; std430 words 0 1 2 3
layout(std140, binding=1) readonly buffer Padded { Rec rec; } padded;
layout(std430, binding=0) buffer Packed { Rec rec[2]; } packed430;

void main() {
    packed430.rec[0] = padded.rec;
    Rec mine = padded.rec;
    mine.id += 100u;
    packed430.rec[1] = mine;
}
