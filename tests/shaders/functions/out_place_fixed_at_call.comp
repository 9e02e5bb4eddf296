// run: 0 50 0 2 0 8 3
// The place an out argument names is fixed at call time.
#version 450
layout(local_size_x = 1) in;
layout(std430, binding=0) buffer Out { uint o[]; };
layout(std430, binding=1) buffer In { uint i[]; };

uint cursor;
void fillAndMove(out uint cell) { cursor = 2u; cell = 50u; }
void twice(inout uint cell) { cell *= 2u; }

void main() {
    uint row[3] = uint[3](0u, 0u, 0u);
    cursor = i[1];
    fillAndMove(row[cursor]);
    o[0] = row[0]; o[1] = row[1]; o[2] = row[2]; o[3] = cursor;
    uvec4 lanes = uvec4(i[0], i[1], i[4], i[0]);
    twice(lanes[cursor++]);
    o[4] = lanes.w; o[5] = lanes.z; o[6] = cursor;
}
