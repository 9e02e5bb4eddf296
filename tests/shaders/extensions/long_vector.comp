// GL_EXT_long_vector.
// flags: --target-env=vulkan1.3
#extension GL_EXT_long_vector : require

// --- constants fold, and lengths of 2 to 4 are the ordinary vectors
// run: 7 15 5 3
const vector<uint, 5> five = vector<uint, 5>(uvec2(1, 2), 3, uvec2(4, 5)) + 2u;
o[0] = five[4];
o[1] = (five * five[0])[2];
o[2] = five.length();
uvec3 three = vector<uint, 3>(1, 2, 3);
o[3] = three.z;

// --- operators and functions
// needs: a validator that knows SPV_EXT_long_vector
// compare:
// check: OpTypeVector %float 7
// check: OpMemberDecorate %Data 1 Offset 32
layout(binding = 2) buffer Data { vector<float, 7> a, b, c; float d; } data;
@ data.c = max(data.a - data.b, data.d);
data.d = dot(data.a, data.b);

// --- a specialized length
// needs: a validator that knows SPV_EXT_long_vector
// check: OpTypeVectorIdEXT %float %n
// check: OpCompositeConstructReplicateEXT
layout(constant_id = 0) const uint n = 6;
@ vector<float, n> v = vector<float, n>(i[1]);
v[i[2]] = 1.0;
o[0] = uint(v[i[3]]) + v.length();

// --- lengths must agree
vector<float, 5> five;
vector<float, 6> six = five;  // error: cannot convert 'vector<float, 5>' to 'vector<float, 6>'
five[5] = 1.0;  // error: out of range
vector<float, 0> none;  // error: this is no valid length for a 'vector'

// --- buffers beside one have the newer storage class, whose small types need less of the device
// needs: a validator that knows SPV_EXT_long_vector
// flags: --target-env=vulkan1.0
// check: OpCapability StorageBuffer8BitAccess
// check-not: UniformAndStorageBuffer8BitAccess
#extension GL_EXT_shader_8bit_storage : require
layout(binding = 2) buffer Bytes { uint8_t bytes[]; };
@ o[0] = vector<uint, 5>(uint(bytes[0]))[i[1]];
