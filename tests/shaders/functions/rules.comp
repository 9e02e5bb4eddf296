// --- the best conversion chooses the overload
// run: 1 2 3
uint which(float x) { return 1u; }
uint which(double x) { return 2u; }
uint max(bool x) { return 3u; }
@ o[0] = which(1); o[1] = which(1.0lf); o[2] = max(max(true), 2u);

// --- calls that fit nothing, or too much
void f(float a, int b) {}
void f(int a, float b) {}
@ f(1, 1);  // error: is ambiguous
f(true);  // error: no overload of 'f' takes (bool)
int g; g();  // error: 'g' is not a function here

// --- declarations must agree
int f(int a);
float f(int a);  // error: another return type
int f(out int a);  // error: other qualifiers on its parameters
void g() {}
void g() {}  // error: already has a definition
void h(const out int a);  // error: cannot be 'out'
void k(int a[]);  // error: a parameter cannot be of type 'int[]'
sampler2D m();  // error: a function cannot return 'sampler2D'
@

// --- recursion, also where main does not reach it
void a();
void b() { a(); }
void a() { b(); }  // error-anywhere: recursive
@

// --- a body is needed only for what main reaches
void used();
void unused();
void dead() { unused(); }
@ used();  // error: declared, but never defined

// --- a function with a result needs a return
int f() {}  // error: has no 'return'
@

// --- returns and jumps
int f() { return; }  // error: must return a value of type 'int'
void g() { return 1; }  // error: is void
@ break;  // error: 'break' must be inside
continue;  // error: 'continue' must be inside
discard;  // error: not available in the compute stage

// --- switches
switch (1.0) { default: break; }  // error: needs an integer
switch (i[0]) {
case 1: case 1u: break;  // error: has this label already
case i[1]: break;  // error: must be a constant integer
}

// --- a name's scope begins after its initializer, and a loop's body shares the loop's
// run: 3
uint x = 2u;
{ uint x = x + 1u; o[0] = x; }

// --- redeclarations
void f(int a) { int a; }  // error: already declared
@ for (int k = 0; k < 1; ++k) { int k; }  // error: already declared

// --- the entry point
// prelude: none
#version 450
int main() { return 0; }  // error: must be declared as 'void main()'

// --- a case may differ from its selector in sign, in ESSL too
// check: OpSwitch
#version 310 es
layout(binding = 0) buffer B { int n; };
@ switch (n) { case 1u: n = 2; }

// --- but must fit it
#extension GL_EXT_shader_explicit_arithmetic_types : require
@ switch (uint8_t(i[0])) { case 256: break; }  // error: cannot have this value
