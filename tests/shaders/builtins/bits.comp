// The functions on bits, for the widths that Vulkan has no instruction for. `BOTH` stores a call's result at run time,
// where `z` is 0, and then its folded value.
#extension GL_EXT_shader_explicit_arithmetic_types : require
uint count = 0;
#define BOTH(call) { bool z = i[0] != 0; o[count++] = int(call); } \
                   { const bool z = false; const int folded = int(call); o[count++] = folded; }

// --- counting does not extend the sign
// run: 8 8  15 15  64 64  3 3
@ BOTH(bitCount(int8_t(z) - int8_t(1)))
BOTH(bitCount(i16vec2(z) - 2s).y)
BOTH(bitCount(int64_t(z) - 1))
BOTH(bitCount(u64vec3(z) + 0x8000000100000001ul).z)

// --- the lowest bit, in either half or in none
// run: 7 7  -1 -1  4 4  33 33  -1 -1
@ BOTH(findLSB(int8_t(z) - int8_t(128)))
BOTH(findLSB(uint16_t(z)))
BOTH(findLSB(uint64_t(z) + 0x100000010ul))
BOTH(findLSB(i64vec2(z) + 0x600000000l).y)
BOTH(findLSB(uint64_t(z)))

// --- the highest bit, or the highest that differs from the sign
// run: 15 15  1 1  63 63  31 31  2 2  34 34  -1 -1  -1 -1
@ BOTH(findMSB(uint16_t(z) + 0xffffus))
BOTH(findMSB(int8_t(z) - int8_t(3)))
BOTH(findMSB(uint64_t(z) - 1))
BOTH(findMSB(int64_t(z) + 0x80000000l))
BOTH(findMSB(i64vec2(z) - 5).x)
BOTH(findMSB(int64_t(z) - 0x500000000l))
BOTH(findMSB(int64_t(z) - 1))
BOTH(findMSB(uint64_t(z)))

// --- reversal keeps to the width
// run: 0xc0 0xc0  0x7fff 0x7fff  0xa0000000 0xa0000000  0x40000000 0x40000000
@ BOTH(bitfieldReverse(uint8_t(z) + uint8_t(3)))
BOTH(bitfieldReverse(i16vec2(z) - 2s).x)
BOTH(bitfieldReverse(uint64_t(z) + 0x500000002ul))
BOTH(bitfieldReverse(int64_t(z) + 0x500000002l) >> 32)

// --- fields
// run: -2 -2  0x1f3 0x1f3  0x9a 0x9a  -102 -102  0 0  0x17 0x17  5 5
@ BOTH(bitfieldExtract(int16_t(z) + 0xe0s, 4s, 4s))
BOTH(bitfieldInsert(uint16_t(z) + 0x123us, 0xffus, 4s, 4s))
BOTH(bitfieldExtract(u64vec2(z) + 0x19a1000000ul, 28, 8).y)
BOTH(bitfieldExtract(int64_t(z) + 0x9a0000000l, 28, 8))
BOTH(bitfieldExtract(int64_t(z) - 1, 64, 0))
BOTH(bitfieldInsert(i64vec2(z) + 0x1f00000000l, i64vec2(0xf70), 28, 8).x >> 32)
BOTH(bitfieldInsert(uint64_t(z) + 5, 0xfful, 0, 0))

// --- carries of 64 bits
// run: 1 1
@ uint64_t carry;
o[0] = uint(uaddCarry(~0ul, uint64_t(i[2]), carry));
o[1] = uint(carry);
