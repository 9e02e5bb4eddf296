#extension GL_MSP_goto : require

// --- an unknown label
goto nowhere;  // error: the function has no label 'nowhere'

// --- a label of another function
void other() { there: ; }
@ goto there;  // error: the function has no label 'there'

// --- a duplicate label, even in another scope
twice: ;
{ twice: ; }  // error: the function has a label 'twice' already

// --- a forward jump past an initializer
goto past;  // error: the jump enters the scope of 'x' past its initializer
uint x = 1u;
past: o[0] = x;

// --- a backward jump into such a scope
{ uint x = 1u; inside: o[0] = x; }
uint y = 2u;
goto inside;  // error: the jump enters the scope of 'x' past its initializer

// --- a jump into a loop that declares its counter
goto inside;  // error: the scope of 'n'
for (uint n = 0u; n < 2u; ++n) inside: ;

// --- a jump into a loop that declares its condition
goto inside;  // error: the scope of 'more'
while (bool more = i[0] > 0u) { inside: ; }

// --- a nested case past an initializer
switch (i[0]) {
case 0u: {
    uint x = 1u;
    case 1u: o[0] = x;  // error: the scope of 'x'
}
}

// --- a jump may pass a whole scope
// run: 2
goto past;
{ uint x = 1u; o[1] = x; }
past: o[0] = 2u;

// --- a nested case repeats another
switch (i[0]) {
case 0u: if (i[1] > 0u) case 0u: break;  // error: the 'switch' has this label already
}

// --- a case outside any switch
if (i[0] > 0u) default: ;  // error: this label must be inside a 'switch'

// --- break needs the label of a loop or switch around it
earlier: for (;;) break;
for (;;) break earlier;  // error: no loop or 'switch' around this 'break' has the label 'earlier'
for (;;) break unknown;  // error: no loop or 'switch' around this 'break' has the label 'unknown'
block: { for (;;) break block; }  // error: no loop or 'switch' around this 'break' has the label 'block'

// --- continue needs that of a loop
for (;;) {
    choice: switch (i[0]) {
    case 0u: continue choice;  // error: no loop around this 'continue' has the label 'choice'
    }
}

// --- goto needs a name
goto 1;  // error: expected a name

// --- a label in a broken statement is not reported as missing
goto inside;
if (i[0] >) { inside: ; }  // error: expected
