layout(binding = 2) volatile buffer Flags { uint flag; uvec2 pair; };

// --- a read stays though nothing uses the local that it initializes
// check 1: OpLoad * Volatile
uint unused = flag;

// --- or is assigned to, or indexes
// check 3: OpLoad * Volatile
uint unused, table[2];
unused = flag + 1u;
table[pair.x] = pair.y;

// --- or the global
// check 1: OpLoad * Volatile
uint unused = flag;
@

// --- in a statement, an empty branch and the left of a comma
// check 4: OpLoad * Volatile
flag * 2u;
if (flag == 0u) {}
o[0] = (flag + 1u, 2u);
i[0] == 0u ? min(flag, 1u) : 0u;

// --- each read says that it is volatile, or spirv-opt would merge those of a readonly buffer
// check 2: OpLoad * Volatile
// run: 0
layout(binding = 3) volatile readonly buffer Status { uint status; };
@ o[0] = status - status;

// --- one member may be volatile
// check 1: OpLoad
layout(binding = 3) buffer Mixed { uint plain; volatile uint watched; } mixed;
@ uint first = mixed.plain, second = mixed.watched;

// --- so may what a reference points to
// flags: --target-env=vulkan1.2
// check 2: OpLoad * Volatile
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) volatile buffer Watched { uint word; };
layout(buffer_reference) buffer Plain { uint word; };
layout(push_constant) uniform Addresses { Watched watched; Plain plain; };
@ volatile Plain also = plain;
uint first = watched.word, second = also.word;

// --- and an image, whose parameter says so too
// check 2: OpImageRead
// check: OpDecorate %image Volatile
layout(binding = 3, r32ui) volatile uniform uimage2D counts;
void peek(volatile uimage2D image) { imageLoad(image, ivec2(0)); }
@ uvec4 unused = imageLoad(counts, ivec2(0));
peek(counts);
