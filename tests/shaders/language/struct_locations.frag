// --- a struct leaves no component of its locations to others
struct Pair { float first[2]; float second; };
layout(location = 8) in Pair pair;
layout(location = 9, component = 1) in vec2 within;  // error: location 9 is already in use
layout(location = 10, component = 3) in float last;  // error: location 10 is already in use
layout(location = 11, component = 3) in float after;
@ o = a;
