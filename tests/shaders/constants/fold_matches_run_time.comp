// run: 1 1 4294967292 4294967292 2147483648 2147483648 4294967294 4294967294 1 1
// A folded constant expression gives the run-time answer.
#version 450
layout(local_size_x = 1) in;
layout(std430, binding=0) buffer Out { uint o[]; };
layout(std430, binding=1) buffer In { uint i[]; };

void main() {
    int seven = int(i[7]);
    o[0] = uint(mod(-7.0, 4.0));        o[1] = uint(mod(-float(seven), 4.0) + 0.5);
    o[2] = uint(-7 >> 1);               o[3] = uint(-seven >> 1);
    o[4] = uint(0x7fffffff + 1);        o[5] = uint(0x7fffffff + int(i[1]));
    o[6] = uint(int(-2.75));            o[7] = uint(int(-0.75 - float(i[2])));
    o[8] = uint(-1 > 5u);               o[9] = uint(-int(i[1]) > i[5]);
}
