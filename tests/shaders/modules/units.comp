// Several compilation units of one stage.

// --- a function is defined in another unit
// run: 7 9
uint add(uint a, uint b); void twice(inout uint x);
@ o[0] = add(i[3], i[4]); uint x = i[4]; twice(x); o[1] = x + 1u;
// stage: unit
#version 450
uint add(uint a, uint b) { return a + b; }
void twice(inout uint x) { x = add(x, x); }

// --- globals, structs and blocks of one name are one
// run: 5 12 3
// check 1: OpVariable * Private
struct Pair { uint a, b; };
Pair shared_pair;
Pair swapped(Pair p); void fill();
@ shared_pair = Pair(i[5], i[6]); fill(); o[2] = swapped(Pair(1u, i[3])).a;
// stage: unit
#version 450
struct Pair { uint a, b; };
Pair shared_pair;
buffer Out { uint o[]; } renamed;
Pair swapped(Pair p) { return Pair(p.b, p.a); }
void fill() { renamed.o[0] = shared_pair.a; renamed.o[1] = 2u * shared_pair.b; }

// --- a later unit gives the initializer and the size
// run: 4 3 8
uint start; uint table[]; uint count();
@ table[1] = i[8]; o[0] = start; o[1] = count(); o[2] = table[1];
// stage: unit
#version 450
uint start = 4u; uint table[3];
uint count() { return table.length(); }

// --- an initializer runs after those that it reads
// run: 6
uint late;
@ o[0] = late;
// stage: unit
#version 450
layout(binding = 1) buffer In { uint i[]; };
uint early = i[3];
uint late = early * 2u;

// --- names, macros and overloads are the unit's own
// run: 1 2 30
#define N 1u
const uint size = N;
uint which(float x) { return 30u; } uint which(bool x) { return 0u; }
uint other();
@ o[0] = size; o[1] = other(); o[2] = which(1);
// stage: unit
#version 450
#define N 2u
const uint size = N;
uint which(int x) { return 40u; }
uint other() { return size; }

// --- an overload of an earlier unit is not seen
// run: 30
uint which(int x) { return 40u; } uint other();
@ o[0] = other();
// stage: unit
#version 450
uint which(float x) { return 30u; } uint which(bool x) { return 0u; }
uint other() { return which(1); }

// --- a specialization constant is one
// run: 3 3
// specialize: 4=9
// run: 9 9
// check 1: SpecId
layout(constant_id = 4) const uint n = 3u; uint other();
@ o[0] = n; o[1] = other();
// stage: unit
#version 450
layout(constant_id = 4) const uint n = 3u;
uint other() { return n; }

// --- push constants and references are one
// flags: --target-env=vulkan1.2
// run: 2
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Words { uint at[]; };
layout(push_constant) uniform Push { Words first, second; };
uint read(Words words);
@ o[0] = read(second);
// stage: unit
#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Words { uint at[]; };
layout(push_constant) uniform Push { Words first, second; };
uint read(Words words) { return words.at[1] + second.at[1]; }

// --- a name of another unit must be declared
uint hidden;
@
// stage: unit
#version 450
uint f() { return hidden; }  // error: 'hidden' is not declared

// --- declarations must agree
uint a; uint b = 1u; shared uint c; layout(binding = 2) uniform sampler2D d; layout(binding = 3) uniform E { uint e; };
void f() {}
@
// stage: unit
#version 450
float a;                                   // error: 'a' has another type in an earlier source
uint b = 2u;                               // error: another initializer
uint c;                                    // error: another storage
layout(binding = 4) uniform sampler2D d;   // error: another qualifier
layout(binding = 3) uniform E { int e; };  // error: 'E' has another list of members
void f() {}                                // error: 'f' already has a definition

// --- the profiles must agree
// error-anywhere: one stage cannot have both ESSL and desktop GLSL
@
// stage: unit
#version 310 es
