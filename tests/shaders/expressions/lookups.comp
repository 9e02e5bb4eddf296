// Structs with many members, and names with several overloads, are searched through tables.

// --- a member of a large struct, and its namesake in another
// run: 5 6 7
#define EIGHT(m) uint m##0, m##1, m##2, m##3, m##4, m##5, m##6, m##7;
struct First { EIGHT(a) EIGHT(b) EIGHT(c) EIGHT(d) EIGHT(e) };
struct Second { EIGHT(e) EIGHT(d) EIGHT(c) EIGHT(b) EIGHT(a) };
// check: OpCompositeInsert * 39$
// check: OpCompositeInsert * 7$
@ First first; Second second;
first.a0 = i[5]; first.e7 = i[6]; second.e7 = i[7];
o[0] = first.a0; o[1] = first.e7; o[2] = second.e7;

// --- a large struct lacks a member
#define EIGHT(m) uint m##0, m##1, m##2, m##3, m##4, m##5, m##6, m##7;
struct Large { EIGHT(a) EIGHT(b) EIGHT(c) EIGHT(d) EIGHT(e) };
@ Large large;
large.missing = 1u;  // error: has no member 'missing'

// --- an overload that is declared after a converting call counts for the next
// run: 1 3 2 4
struct S { uint m; };
uint pick(double x) { return 1u; }
uint pick(vec2 x) { return 2u; }
uint early() { return pick(1); }
uint pick(float x) { return 3u; }
uint pick(S s, float x) { return 4u; }
@ o[0] = early(); o[1] = pick(1); o[2] = pick(ivec2(1)); o[3] = pick(S(1u), 1);
