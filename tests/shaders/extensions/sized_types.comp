// Arithmetic in 8, 16 and 64 bits.
// flags: --target-env=vulkan1.2
#extension GL_EXT_shader_explicit_arithmetic_types : require

// --- small integers wrap at their own width
uint8_t byte = uint8_t(i[50]) * uint8_t(6);
int8_t tiny = int8_t(i[63]) + int8_t(100);
uint16_t word = uint16_t(i[1]) - 2us;
int16_t half16 = int16_t(i[40]) * 1000s;
o[0] = byte; o[1] = tiny; o[2] = word; o[3] = half16;      // run: 44 -93 65535 -25536
o[4] = tiny >> 2; o[5] = uint8_t(tiny) >> 2;               // run: -24 40
o[6] = uint(tiny < int8_t(0)); o[7] = uint(word > 1us);    // run: 1 1
o[8] = tiny / int8_t(i[4]); o[9] = ~byte;                  // run: -23 211

// --- folded constants wrap in the same way
const uint8_t byte = uint8_t(50) * uint8_t(6);
const int8_t tiny = int8_t(63) + int8_t(100);
o[0] = byte; o[1] = tiny; o[2] = 1us - 2us; o[3] = 40s * 1000s;   // run: 44 -93 65535 -25536
o[4] = uint(int8_t(-3) + int8_t(i[1]));                           // run: -2

// --- widening follows the sign of the source
int8_t negative = -int8_t(i[2]);
uint8_t large = uint8_t(negative);
u32vec2 wide = unpack32(uint64_t(negative)), narrow = unpack32(uint64_t(large));
o[0] = wide.x; o[1] = wide.y; o[2] = narrow.x; o[3] = narrow.y;   // run: -2 -1 254 0
o[4] = uint16_t(negative); o[5] = int16_t(large);                 // run: 65534 254
o[6] = floatBitsToUint(float(negative)); o[7] = floatBitsToUint(large);   // run: -2.0 254.0

// --- 64-bit integers
void show(uint at, uint64_t value) { o[at] = uint(value); o[at + 1] = uint(value >> 32); }
@
uint64_t big = uint64_t(i[3]) << 40 | 0xfffffffful;
int64_t negative = -int64_t(big);
show(0, big + i[1]);                         // run: 0 0x301
show(2, big * i[16]);                        // run: 0xfffffff0 0x300f
show(4, negative >> 36);                     // run: -49 -1
show(6, uint64_t(negative) >> 36);           // run: 0x0fffffcf 0
show(8, big / 0x100000000ul);                // run: 0x300 0
show(10, min(negative, 5l));                 // run: 1 0xfffffcff
show(12, min(uint64_t(negative), 5ul));      // run: 5 0
show(14, uint64_t(double(big)));             // run: 0xffffffff 0x300
show(16, doubleBitsToUint64(double(i[1])));  // run: 0 0x3ff00000

// --- halves round to 11 bits
float16_t large = float16_t(i[32] * 64u), third = 1.0hf / float16_t(i[3]);
o[0] = float16BitsToUint16(float16_t(float(i[3] + 2048u)));    // run: 0x6802
o[1] = float16BitsToUint16(large);                             // run: 0x6800
o[2] = floatBitsToUint(third);                                 // run: ~0.33325
o[3] = packFloat2x16(f16vec2(i[1], -2.0hf));                   // run: 0xc0003c00
o[4] = uint(dot(f16vec3(i[1], i[2], i[3]), f16vec3(4.0hf)));   // run: 24
o[5] = uint((f16mat2(i[1], i[2], i[3], i[4]) * f16vec2(1.0hf, 2.0hf)).y);   // run: 10
o[6] = uint(float(2049.0hf));                                  // run: 2048

// --- packing puts the first component lowest
u8vec4 bytes = unpack8(0x04030200u + i[1]);
o[0] = pack32(bytes.wzyx);                      // run: 0x01020304
o[1] = pack16(bytes.yw);                        // run: 0x0402
o[2] = unpack16(0x00070000u + i[9]).y;          // run: 7
o[3] = uint(pack64(u32vec2(i[5], i[6])) >> 32); // run: 6
o[4] = unpack8(int(i[1]) - 3).x;                // run: -2

// --- small members of blocks are stored alone, and loaded with their sign
layout(std430, binding = 0) buffer Small { uint8_t bytes[4]; int16_t shorts[2]; f16vec2 halves; i8vec4 lanes; } small;
@
small.bytes[1] = uint8_t(i[17]); small.bytes[3] = uint8_t(0xf0);   // run: 0xf0001100
small.shorts[1] = -int16_t(i[2]);                                  // run: 0xfffe0000
small.halves.y = float16_t(i[1]);                                  // run: 0x3c000000
small.lanes.zx = i8vec2(-1, i[5]);                                 // run: 0x00ff0005
o[4] = small.shorts[1] + small.lanes.z + small.bytes[3];           // run: 237
