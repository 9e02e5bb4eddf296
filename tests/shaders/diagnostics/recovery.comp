// One run reports every independent error, and none that follows from another.

// --- errors in the heads of statements do not hide those in their bodies
if (i[0] > ) {  // error: expected an expression
    o[0] = first;  // error: 'first' is not declared
} else {
    o[0] = second;  // error: 'second' is not declared
}
for (int k = 0; k < ; k++) {  // error: expected an expression
    o[k] = third;  // error: 'third' is not declared
    break;
}
switch (i[0] +) {  // error: expected an expression
case 1: o[0] = fourth; break;  // error: 'fourth' is not declared
}

// --- each function is judged by itself
int lost() { return 1 +; }  // error: expected an expression
int none() { o[0] = 1u; }  // error: 'none' has no 'return'
@ switch (lost()) { o[0] = 1u; }  // error: a 'switch' must start with a label

// --- the functions after an unclosed one are checked
void first() {
    if (i[0] == 0u) {
}
void second() { o[0] = nothing; }  // error: expected '}' before this function  // error: 'nothing' is not declared
@ first();

// --- a function inside another
float twice(float x) { return x * 2.0; }  // error: a function cannot be defined inside another
o[0] = uint(twice(1.0));

// --- a brace too many
void first() {}
}  // error: this '}' closes nothing
@ o[0] = nothing;  // error: 'nothing' is not declared

// --- a function without its '{'
void first()
    if (i[0] == 0u) { o[0] = 1u; }  // error: expected '{', but found the keyword 'if'
    o[1] = 1u;
}
@ first();

// --- a block without its '{'
layout(binding = 2) uniform Block
    uint first;  // error: expected ';', but found 'first'
    uint second;
} block;
@ o[0] = block.second;

// --- a block without its storage
layout(binding = 2, std430) readonly Block { uint items[]; };  // error: a block needs a storage qualifier
@ o[0] = items[1];

// --- a macro's ';' at the end of an operand
#define TWO 2u;
o[0] = TWO * 3u;  // error: this macro ends in a ';'
o[1] = nothing;  // error: 'nothing' is not declared

// --- the closest overloads come first, and each says why it fails
void put(vec2 a, vec2 b, vec2 c) {}  // note: 'void put(vec2, vec2, vec2)' does not fit: it takes 3 arguments, not 2
void put(out float a, bool b) { a = 0.0; }  // note: 'void put(out float, bool)' does not fit: argument 1 is 'int'
@ int k;
put(k, true);  // error: no overload of 'put' takes (int, bool)

// --- a texture without a sampler
layout(binding = 2) uniform texture2D t;
@ texture(t, vec2(0.0));  // error: no overload  // note: combine it with a sampler
