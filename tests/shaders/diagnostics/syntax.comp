// --- a missing semicolon is reported once, and what follows is still checked
uint a = 1u  // error: expected ';' after '1u'
uint b = a + c;  // error: 'c' is not declared

// --- the names of a broken declaration cause no further errors
vec3 v = vec3(1.0, , 2.0);  // error: expected an expression, but found ','
o[0] = uint(v.x);

// --- reserved words and keywords are no names
float input;  // error: 'input' is a reserved word
float sample;  // error: 'sample' is a keyword; choose another name
float vec3;  // error: it is the name of a type
float gl_Mine;  // error: names that start with 'gl_' are reserved

// --- numbers
int a = 09;  // error: '09' is not a valid integer
int b = 4294967296;  // error: does not fit in 32 bits
float c = 1f;  // error: needs a decimal point
float d = 1.0q;  // error: not a valid floating-point number
float e = 1.0hf;  // error: a literal of type 'float16_t' needs '#extension

// --- literals in every base, and at the ends of their range
// run: 255 8 0x80000000 0x7f800000 0 1.5
o[0] = 0xFFu; o[1] = 010; o[2] = uint(-2147483648);
o[3] = floatBitsToUint(1e999); o[4] = floatBitsToUint(1e-999); o[5] = floatBitsToUint(.15e+1F);  // warning: infinite

// --- precedence and grouping
// run: 7 1 3 2 6
uint one = i[1], a, b;
o[0] = one + 2u * 3u;
o[1] = 8u >> one + 2u & 3u;
o[2] = 10u - 4u * one - 3u;
o[3] = one == 0u ? 1u : one == 1u ? 2u : 3u;
o[4] = (a = b = 3u * one, a + b);

// --- declarations that declare nothing
// run: 1
;
const float;
@ float; o[0] = 1u;

// --- a list of declarators may begin with a comma
// run: 3 4
shared uint, outer;
@ uint, inner = i[3];
outer = i[4];
o[0] = inner; o[1] = outer;

// --- so may one of a struct
// run: 3 4 5
struct S { uint m; };
shared S, outer;
@ S, inner = S(i[3]), more[] = {{i[5]}};
outer.m = i[4];
o[0] = inner.m, o[1] = outer.m;
inner, o[2] = more[0].m;

// --- a variable that hides a struct may stand before a comma
// run: 3 4
struct S { uint m; };
struct T { uint m; };
void f(uint T) { T, o[1] = T; }
@ uint S = i[3];
S, o[0] = S;
f(i[4]);

// --- a keyword of an extension is a name until that is enabled
// run: 5
uint demote = 2u, int64_t = 3u;
o[0] = demote + int64_t;

// --- a string ends at a zero
// check: OpString "ab"
#extension GL_EXT_debug_printf : require
@ debugPrintfEXT("a\142\0cdefgh");
