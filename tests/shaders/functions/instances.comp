layout(binding = 2, r32f) uniform image2D narrow;
layout(binding = 3, rgba32f) uniform image2D wide;
#define TWO(p, q, r, s, t, u, v) f(x, p, q, r, s, t, u, v, narrow); f(x, p, q, r, s, t, u, v, wide);
#define FOUR(p, q, r, s, t, u) TWO(p, q, r, s, t, u, narrow) TWO(p, q, r, s, t, u, wide)
#define EIGHT(p, q, r, s, t) FOUR(p, q, r, s, t, narrow) FOUR(p, q, r, s, t, wide)
#define SIXTEEN(p, q, r, s) EIGHT(p, q, r, s, narrow) EIGHT(p, q, r, s, wide)
#define SIXTY_FOUR(p, q) SIXTEEN(p, q, narrow, narrow) SIXTEEN(p, q, narrow, wide) SIXTEEN(p, q, wide, narrow) SIXTEEN(p, q, wide, wide)
#define ALL SIXTY_FOUR(narrow, narrow) SIXTY_FOUR(narrow, wide) SIXTY_FOUR(wide, narrow) SIXTY_FOUR(wide, wide)
#define PARAMETERS image2D, image2D, image2D, image2D, image2D, image2D, image2D, image2D, image2D

// --- a function may have 256 instances, each with a name of its own
// check 257: OpFunction %
// check: "f_255"
#define x narrow
void f(PARAMETERS) {}
@ ALL

// --- but no more
#define x narrow
void f(PARAMETERS) {}  // error: 'f' is called with more than 256 combinations of image formats
@ ALL
f(wide, wide, wide, wide, wide, wide, wide, wide, wide);
