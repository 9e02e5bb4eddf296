// --- goto
goto end;  // error: 'goto' needs '#extension GL_MSP_goto : require'
end: ;  // error: a label needs '#extension GL_MSP_goto : require'

// --- labelled break and continue
outer: for (;;) {  // error: a label needs
    if (i[0] > 0u) break outer;  // error: a label after 'break' needs '#extension GL_MSP_goto : require'
    continue outer;  // error: a label after 'continue' needs '#extension GL_MSP_goto : require'
}

// --- a nested case
switch (i[0]) {
case 0u: { case 1u: ; }  // error: to nest it needs '#extension GL_MSP_goto : require'
}

// --- a statement before the first case
switch (i[0]) {
o[0] = 1u;  // error: a 'switch' must start with a label
case 0u: break;
}

// --- goto is never a name
uint goto;  // error: 'goto'
