#extension GL_MSP_goto : require

// --- a derivative after a label is one instruction, and sees the whole quad
// pixel: 0.125
// check 1: OpDPdx
float side = 0.0;
if ((int(gl_FragCoord.x) & 1) == 0) goto meet;
for (int k = 0; k < n; ++k) {
    if (k == i) goto meet;
    side += 1.0;
}
meet:
o = vec4(dFdx(uv.x), side, 0.0, 1.0);

// --- a jump passes a discard
// pixel 1 0: 1 2 3 4
// pixel 6 0: -1 -1 -1 -1
if (uv.x < 0.5) goto keep;
float unused;
discard;
keep: o = a;
