// --- further '#' before the directive that ends a skipped branch
// run: 2 4 5
#ifdef FANCY
o[0] = 1u;
##else  // warning: this is read as '#else'
o[0] = 2u;
#endif
#if 0
o[1] = 3u;
# # elif 1  // warning: this is read as '#elif'
o[1] = 4u;
#endif
#if 0
##ifdef INNER
#else
##endif
o[2] = 1u;
###endif  // warning: this is read as '#endif'
o[2] += 5u;

// --- the same text serves when the first branch is taken
// flags: --preprocessor=builtin
// run: 1
#if 1
o[0] = 1u;
##else  // warning: this is read as '#else'
o[0] = 2u;
#endif

// --- a predefined macro of GLSL may be replaced
// flags: --preprocessor=builtin
// run: 330
#define __VERSION__ 330  // warning: this replaces the predefined macro
o[0] = __VERSION__;
