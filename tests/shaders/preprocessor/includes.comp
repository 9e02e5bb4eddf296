// --- includes need no extension, and guards hold
// run: 5
#include "include/guarded.inc"
#include "include/nested.inc"
@ o[0] = five();

// --- angle brackets search the include path
// flags: -Iinclude
// run: 5
#extension GL_GOOGLE_include_directive : require
#include <nested.inc>
@ o[0] = five();

// --- #pragma once, and a name from a macro
// flags: --preprocessor=builtin
// run: 6
#define HEADER "include/once.inc"
#include HEADER
#include "include/../include/once.inc"
@ o[0] = six();

// --- angle brackets do not search beside the file
#include <include/once.inc>  // error 10: cannot find the included file <include/once.inc>

// --- the name needs delimiters
#include once.inc  // error: expected "file" or <file> after #include

// --- nothing may follow the name
#include "include/once.inc";  // error: unexpected ';' at the end of #include
@

// --- a conditional ends in the file that it begins in
// error-anywhere: unbalanced.inc:1:1: error: #endif without #if
// error-anywhere: unbalanced.inc:2:1: error: this conditional has no #endif
#if 1
#include "include/unbalanced.inc"
#endif
