// --- one branch is taken
// run: 2 5
#define TWO 2
#if TWO == 1
o[0] = 1u;
#elif TWO == 2
o[0] = 2u;
#  ifdef TWO
#    ifndef TWO
o[1] = 4u;
#    else
o[1] = 5u;
#    endif
#  endif
#elif TWO > 1
o[0] = 3u;
#else
#  if 1
o[0] = 4u;
#  else
o[0] = 5u;
#  endif
#endif
#

// --- every operator, at its precedence
// run: 1
#if 1 + 2 * 3 == 7 && 7 - 2 - 1 == 4 && -7 / 2 == -3 && -7 % 2 == -1 && 1 << 1 + 1 == 4 && -8 >> 1 == -4
#if 1 < 2 == 1 && 2 > 1 && 2 <= 2 && 2 >= 2 && 1 != 2 && !(2 < 2) && !(2 > 2) && !(3 <= 2) && !(2 >= 3)
#if (1 | 6 ^ 3 & 2) == 5 && ~0 == -1 && +1 == !0 && (1 || 0 && 0) && 0x1F == 31 && 017 == 15
o[0] = 1u;
#endif
#endif
#endif

// --- defined, and names that are not
// run: 1
#define EMPTY
#if defined EMPTY && defined(EMPTY) && !defined(OTHER) && OTHER == 0
o[0] = 1u;
#endif

// --- arithmetic is that of C++, and what is passed over is not evaluated
// flags: --preprocessor=builtin
// run: 1
#if 1 << 40 > 0 && 0xFFFFFFFF > 0 && -1 > 0u && (1 || 1 / 0) && !(0 && 1 % 0) && (1 << 63) / -1 != 0 && 1 << 64 == 0
o[0] = 1u;
#elif 1 / 0
#endif

// --- a skipped branch may hold anything
// flags: --preprocessor=builtin
// run: 1
#if 0
#include <vector>
#what 09z 1e+
template <class T> char c = '"'; `$ é
const char* text = "/*";
/*
#else
*/
#if (
#else junk
#endif junk
#else
o[0] = 1u;
#endif

// --- unknown pragmas are passed over
// flags: --preprocessor=builtin
// run: 1
#pragma
#pragma optimize(off)
#pragma parameter GLOW "The lamp's glow, in é" 0.5
#pragma it's "open
#pragma stage lighting
o[0] = 1u;

// --- defined may come from a macro
// flags: --preprocessor=builtin
// run: 1
#define EMPTY
#define HAS(name) defined(name)
#define HAS_EMPTY defined EMPTY
#if HAS_EMPTY && !HAS(OTHER) && defined(__LINE__)
o[0] = 1u;
#endif
