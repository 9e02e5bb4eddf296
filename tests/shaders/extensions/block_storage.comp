// Layouts and pointers. A member that is read from binding 1 gives its own offset in words.
// flags: --target-env=vulkan1.2

// --- scalar layout packs vectors, arrays, matrices and structs
#extension GL_EXT_scalar_block_layout : require
struct Item { uvec3 tri; uint tail; uvec2 pair; };
layout(scalar, binding = 1) buffer Packed { uint head; uvec3 tris[2]; mat3 matrix; Item items[2]; double wide; uint last; } p;
@
o[0] = p.tris[0].x; o[1] = p.tris[i[1]].z;                // run: 1 6
o[2] = floatBitsToUint(p.matrix[1][0]);                   // run: 10
o[3] = p.items[0].tail;                                   // run: 19
Item copy = p.items[1];
o[4] = copy.pair.y; o[5] = p.last;                        // run: 27 30

// --- scalar and std430 layout in uniform blocks
#extension GL_EXT_scalar_block_layout : require
layout(scalar, binding = 2) uniform Scalar { uint head; uvec3 tri; uint list[3]; } s;
layout(std430, binding = 3) uniform Tight { uint head; uvec3 tri; uint list[3]; } t;
@ o[0] = s.tri.x; o[1] = s.list[2]; o[2] = t.tri.x; o[3] = t.list[2];   // run: 1 6 4 9

// --- the storage extensions alone allow loads, stores and conversions
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
layout(binding = 1) readonly buffer Bytes { uint8_t bytes[]; };
layout(binding = 0) buffer Shorts { uint16_t shorts[2]; float16_t halves[2]; };
@
shorts[1] = uint16_t(uint(bytes[28]) + 0x10000u);   // run: 0x00070000
halves[0] = float16_t(float(i[2]));                 // run: 0x4000
halves[1] = float16_t(0.0);

// --- loads and stores through references
#extension GL_EXT_buffer_reference : require
layout(buffer_reference, std430) buffer Words { uint at[]; };
layout(buffer_reference, std430) buffer Shaped { uint head; uvec4 quad; };
layout(push_constant) uniform Addresses { Words results; Words inputs; };
uint third(Words words) { return words.at[2]; }
@
results.at[0] = inputs.at[9];                             // run: 9
results.at[1] = Shaped(inputs).quad[i[2]];                // run: 6
Words chosen = i[1] == 1u ? inputs : results;
results.at[2] = third(chosen);                            // run: 2
atomicAdd(results.at[3], 5u);                             // run: 5
Shaped(results).quad.wy = uvec2(8, 7);                    // run: 0 7 0 8

// --- arithmetic on references, and conversion to integers
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(buffer_reference, buffer_reference_align = 4) buffer Triple { uint x, y, z; };
layout(push_constant) uniform Addresses { Triple results; Triple inputs; };
@
o[0] = (inputs + 2).y; o[1] = inputs[i[3]].z;             // run: 7 11
Triple walker = inputs;
for (uint k = 0; k < i[4]; ++k) walker += 1;
o[2] = walker.x; o[3] = uint(walker - inputs);            // run: 12 4
o[4] = Triple(uint64_t(inputs) + 20ul).x;                 // run: 5
o[5] = Triple(uvec2(inputs) + uvec2(8, 0)).y;             // run: 3

// --- a linked list, whose node type refers to itself
// run: 123
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(buffer_reference) buffer Node;
layout(buffer_reference, std430) buffer Node { Node next; uint digit; };
layout(push_constant) uniform Addresses { uint64_t results; };
@
Node head = Node(results);
for (uint k = i[3]; k > 0; --k) {
    Node node = Node(results + 16 * k);
    node.next = head;
    node.digit = k;
    head = node;
}
uint digits = 0;
for (Node node = head; uint64_t(node) != results; node = node.next) digits = digits * 10 + node.digit;
o[0] = digits;
