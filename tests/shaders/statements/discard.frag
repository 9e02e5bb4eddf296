// --- before SPIR-V 1.6, discard ends the invocation
// flags: --target-env=vulkan1.2
// check: OpKill
// check-not: Demote
// pixel 0 0: -1
// pixel 7 0: 1 2 3 4
if (uv.x < 0.5) discard;
o = a;

// --- from SPIR-V 1.6 it demotes, so the neighbours keep their derivatives
// flags: --target-env=vulkan1.3
// check: OpDemoteToHelperInvocation
// check-not: OpTerminateInvocation
// check-not: OpExtension
// pixel 0 0: -1
// pixel 1 0: 0.25
if (int(gl_FragCoord.x) % 2 == 0) discard;
o = vec4(dFdx(uv.x * 2.0));

// --- what follows a discard still runs for the neighbours, in the same block too
// flags: --target-env=vulkan1.3
// pixel 0 0: -1
// pixel 1 0: -4
float x = 1.0;
if (int(gl_FragCoord.x) % 2 == 0) { discard; x = 5.0; }
o = vec4(dFdx(x));

// --- a function with a result may end in discard
// pixel 0 0: -1
// pixel 7 0: 3
float kept(float x, out float twice) { twice = 2.0 * x; if (uv.x > 0.5) return x; discard; }
@ float twice;
o = vec4(kept(a.x, twice));
o.x += twice;

// --- discard in a loop, a switch and a function that a loop's step calls
// pixel 0 0: -1
// pixel 1 0: -1
// pixel 2 0: -1
// pixel 3 0: 3
void test(int column) { if (column == 2) discard; }
@ int column = int(gl_FragCoord.x), k = 0;
for (; k < n; ++k, test(column)) {
    if (column == 0) discard;
    switch (column) { case 1: discard; default: break; }
}
o = vec4(k);

// --- a discarded invocation stores nothing
// run: 0 7
layout(binding = 0) buffer B { uint words[]; };
@ words[1] = 7u;
if (i == 1) discard;
words[0] = 5u;
