// run: 13 456 8 2 9 1
// Side effects in the skipped operand of && || ?: and none skipped by ^^.
#version 450
layout(local_size_x = 1) in;
layout(std430, binding=0) buffer Out { uint o[]; };
layout(std430, binding=1) buffer In { uint i[]; };

uint trace;
bool note(uint digit, bool answer) { trace = trace * 10u + digit; return answer; }
void mark(uint digit) { trace = digit; }

void main() {
    bool yes = i[1] == 1u, no = i[1] == 0u;
    trace = 0u;
    bool r = note(1u, no) && note(2u, yes) || note(3u, yes);
    o[0] = trace;
    trace = 0u;
    r = (note(4u, yes) ^^ note(5u, no)) ? note(6u, no) : note(7u, no);
    o[1] = trace;
    no ? mark(7u) : mark(8u);
    o[2] = trace;
    uint n = i[2];
    r = yes || ++n > 0u;
    r = false && (n = 50u) > 0u;
    o[3] = n;
    r = note(0u, yes) && false;      // constant result, but the call still runs
    o[4] = trace / 10u + 1u;
    o[5] = uint(!r);
}
