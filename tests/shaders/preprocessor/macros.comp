// Cases without a --preprocessor flag must also give the same module through glslang's preprocessor.

// --- object-like and function-like macros
// run: 7 12 5
#define SEVEN (3u + i[4])
#define TIMES(a, b) ((a) * (b))
#define NOTHING()
o[0] = SEVEN;
o[1] = TIMES(max(i[1], i[2]),
             TIMES(i[2], i[3])) NOTHING();
uint TIMES = i[5];
o[2] = TIMES;

// --- a space before the parenthesis makes a macro object-like
// run: 3
#define VALUE (x)
uint x = i[3];
o[0] = VALUE;

// --- a macro does not expand within itself
// run: 4
uint x = i[3];
#define x (x + 1u)
o[0] = x;

// --- a body means what its names mean at the use
// run: 1 2
#define INDIRECT VALUE
#define VALUE 1u
o[0] = INDIRECT;
#undef VALUE
#undef NEVER_DEFINED
#define VALUE 2u
o[1] = INDIRECT;

// --- a macro may be defined again alike
// run: 3
#define SUM(a, b) a + b
#define SUM( a,b )   a  /* c */ + b  // c
#define VULKAN 100
o[0] = SUM(i[1], i[2]);

// --- pasting names
// run: 9
#define ELEMENT(name, number) name##number
uint value2 = i[9];
o[0] = ELEMENT(value, 2);

// --- pasting numbers and operators
// flags: --preprocessor=builtin
// run: 12 8 1.5
#define GLUE(a, b) a##b
o[0] = GLUE(1, 2u);
o[1] = 2u;
o[1] GLUE(<<, =) 2;
o[2] = floatBitsToUint(GLUE(1, .5));

// --- variadic macros
// flags: --preprocessor=builtin
// run: 2 5
#define CALL(function, ...) function(__VA_ARGS__)
#define VECTOR(first, ...) uvec2(first, ##__VA_ARGS__)
o[0] = CALL(clamp, i[9], 1u, 2u);
o[1] = VECTOR(i[1]).y + VECTOR(0, i[4]).y;

// --- a number ends where a literal does
// run: 15 2.0
o[0] = 0xE+1;
o[1] = floatBitsToUint(2.0.xx.y);

// --- continued lines and comments
// run: 6 0
#define SIX \
    2u *    \
    3u
o[0] = SI\
X; /* /* // */
// still a comment: \
o[1] = 1u;
/*/ o[1] = 2u; /*/

// --- predefined macros
// run: 460 100 1 1 1 1 0
o[0] = __VERSION__;
o[1] = VULKAN;
o[2] = GL_core_profile;
o[3] = GL_FRAGMENT_PRECISION_HIGH;
o[4] = GL_COMPUTE_SHADER;
o[5] = GL_EXT_integer_dot_product;
#if defined(GL_SPIRV) || defined(GL_ES) || defined(GL_VERTEX_SHADER) || defined(GL_ARB_bindless_texture) || defined(GL_OES_gpu_shader5)
o[6] = 1u;
#endif

// --- #line sets __LINE__ and __FILE__
// run: 0 41 7 3
#define HERE __LINE__
#define SEVEN 7
o[0] = __FILE__;
#line 40

o[1] = HERE;
#line SEVEN 3
o[2] = __LINE__;
o[3] = __FILE__;

// --- macros from the command line
// flags: -DCOUNT=1 -DCOUNT=4 -DEMPTY -DGONE -UGONE -DTWICE(x)=2*x
// run: 8
#ifndef GONE
o[0] = TWICE(COUNT) EMPTY;
#endif

// --- GL_EXT_spirv_intrinsics frees the reserved names
// run: 1
#extension GL_EXT_spirv_intrinsics : require
#define GL_EXT_mine 1
@ o[0] = GL_EXT_mine;
