// Variables that the condition of a loop declares.

// --- a loop's condition may declare a variable
// run: 3
uint n = 0u;
while (bool more = n < i[3]) n += uint(more);
o[0] = n;

// --- the variable of a condition may be const
// run: 3 2
uint n = 0u;
while (const bool more = n < i[3]) n += uint(more);
o[0] = n;
for (n = 0u; const bool always = true; n += uint(always)) {
    if (n == i[2]) break;
}
o[1] = n;

// --- the const variable of a condition cannot be written
while (const bool more = i[0] > 0u) more = false;  // error: const

// --- the initializer in a condition sees the outer variable of its name
// run: 3 1
bool more = i[1] == 1u;
uint n = 0u;
while (bool more = more && n < i[3]) ++n;
o[0] = n;
o[1] = uint(more);

// --- the initializer in a condition runs in each turn
// run: 4 3
uint tests = 0u, steps = 0u;
for (; bool more = tests++ < i[3]; steps += uint(more)) continue;
o[0] = tests;
o[1] = steps;

// --- the variable of a condition must be a bool
while (uint left = i[0]) break;  // error: bool

// --- a condition may hide that of an outer loop
// run: 6
uint rows = 0u;
while (bool more = rows++ < i[2]) {
    uint columns = 0u;
    while (bool more = more && columns++ < i[3]) o[0] += uint(more);
}

// --- a loop whose condition declares may be unrolled
// run: 3
#extension GL_EXT_control_flow_attributes : require
@ [[unroll]] for (int k = 0; bool more = k < 3; ++k) o[0] += uint(more);

// --- a goto may leave such a loop
// run: 2
#extension GL_MSP_goto : require
@ uint n = 0u;
while (bool more = n++ < i[3]) {
    if (more && n == 2u) goto done;
}
done: o[0] = n;
