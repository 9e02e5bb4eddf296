// --- definitions
#define  // error: expected a macro name after #define
#define 1  // error 9: expected a macro name after #define
#undef  // error: expected a macro name after #undef
#undef A B  // error 10: unexpected 'B' at the end of #undef
#define GL_MINE  // error: names that begin with 'GL_' are reserved
#undef GL_core_profile  // error: names that begin with 'GL_' are reserved
#define defined  // error: cannot #define 'defined'
#define B(1)  // error: expected the name of a macro parameter
#define C(a,)  // error: expected the name of a macro parameter
#define D(a b)  // error: expected ')' after the parameters of macro 'D'
#define E(..., a)  // error: expected ')' after the parameters of macro 'E'
#define F(a, a)  // error 14: duplicate macro parameter 'a'

// --- redefinitions
#define A 1
#define A 2  // error 9: macro 'A' is redefined differently
#define B(a) a
#define B(b) b  // error: redefined differently
#define C 1+2
#define C 1 + 2  // error: redefined differently
#define D
#define D()  // error: redefined differently
#define VULKAN 1  // error: redefined differently
#define __LINE__ 1  // warning: replaces the predefined macro

// --- the operators of a body
#define A ## a
#define B(a) a ##
#define C(a) #b
#define GLUE(a, b) a##b
// error-anywhere: '##' needs a token on either side
// error-anywhere: '##' needs a token on either side
// error-anywhere: '#' must be followed by a macro parameter
A B(1) C(1)
GLUE(a, +)  // error: pasting 'a' and '+' does not give one token
GLUE(/, *)  // error: pasting '/' and '*' does not give one token
GLUE(/, /)  // error: pasting '/' and '/' does not give one token

// --- the number of arguments
#define NONE()
#define ONE(a)
#define MANY(a, b, ...)
NONE(1)  // error: macro 'NONE' takes 0 arguments, not 1
ONE(1, 2)  // error: macro 'ONE' takes 1 argument, not 2
MANY()  // error: macro 'MANY' takes at least 2 arguments, not 0

// --- an open call
#define F(a) a
F(1  // error 1: the call of macro 'F' has no closing ')'

// --- an error in an expansion is at the use
#define WRONG unknown
o[0] = WRONG;  // error 8: unknown

// --- conditions
#define EMPTY
#if EMPTY  // error: expected a value before the end of the line
#elif 1 +  // error: expected a value before the end of the line
#elif * 1  // error: expected a value, not '*'
#elif (1  // error: expected ')' in a preprocessor expression
#elif 1 2  // error 9: unexpected '2' in #elif
#elif 1 ? 2 : 3  // error: unexpected '?' in #elif
#elif 1 / 0  // error 9: division by zero
#elif 1 % 0  // error: division by zero
#elif 1.0  // error: takes integers only, and '1.0' is not one
#elif 08  // error: takes integers only
#elif 99999999999999999999  // error: does not fit in 64 bits
#elif defined  // error: expected a macro name after 'defined'
#elif defined(A  // error: expected ')'
#elif HAS(1)  // error: 'HAS' is not a macro with parameters
#endif

// --- the shape of conditionals
#else  // error: #else without #if
#elif 1  // error: #elif without #if
#endif  // error: #endif without #if
#ifdef  // error: expected a macro name after #ifdef
#endif
#ifndef A B  // error: unexpected 'B' at the end of #ifndef
#else A  // error: unexpected 'A' at the end of #else
#else  // error: #else after #else
#elif 1  // error: #elif after #else
#endif A  // error: unexpected 'A' at the end of #endif
#if 0  // error: this conditional has no #endif

// --- other directives
#error stop,  /* c */ it's "here"  // error 1: #error stop, it's "here"
#warning no  // error: unknown directive '#warning'
#line  // error: expected a value
#line -1  // error: #line takes numbers from 0 to 2147483647
#line 1 2 3  // error: unexpected '3' in #line
#pragma shader_stage(pixel)  // error: expected a stage in parentheses
#pragma MSP stage vertex  // error: expected a stage in parentheses
#pragma shader_stage(compute)
#pragma shader_stage(vertex)  // error: an earlier '#pragma shader_stage' names the compute stage

// --- #line moves errors
// error-anywhere: generated.glsl:71:1: error: #error moved
#line 70 "generated.glsl"

#error moved

// --- an open comment
/*  // error 1: this comment has no closing
