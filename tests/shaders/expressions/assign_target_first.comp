// run: 10 43 25 1 4 2
// Assignment target is evaluated first and only once.
#version 450
layout(local_size_x = 1) in;
layout(std430, binding=0) buffer Out { uint o[]; };
layout(std430, binding=1) buffer In { uint i[]; };

uint ticket;
uint draw() { return ticket++; }

void main() {
    uint slot[4] = uint[4](10u, 15u, 20u, 30u);
    uint k = i[1];
    slot[k] = (k = i[3]) + 40u;  // goes to slot[1]
    ticket = i[2];
    slot[draw()] += 5u;          // slot[2]; one draw
    slot[draw()] = draw() - 3u;  // slot[3] = 4 - 3
    o[0] = slot[0]; o[1] = slot[1]; o[2] = slot[2]; o[3] = slot[3];
    o[4] = ticket - 1u;
    uint p, q;
    p = q = i[2];
    o[5] = p * q / 2u;
}
