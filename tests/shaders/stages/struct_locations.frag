// --- a struct leaves no component of its locations to others
struct Pair { float first[2]; float second; };
layout(location = 8) in Pair pair;
layout(location = 9, component = 1) in vec2 within;  // error: location 9 is already in use
layout(location = 10, component = 3) in float last;  // error: location 10 is already in use
layout(location = 11, component = 3) in float after;
@ o = a;

// --- nor does a block, unless its members have locations
layout(location = 8) in Whole { float first; float second; };
in Parts { layout(location = 10) float third; };
layout(location = 9, component = 1) in float within;  // error: location 9 is already in use
layout(location = 10, component = 1) in float beside;
@ o = a;

// --- a matrix takes whole locations
layout(location = 8) in mat3 basis;
layout(location = 9, component = 3) in float within;  // error: location 9 is already in use
@ o = a;
