// GL_NV_push_constant_bank.
// flags: --target-env=vulkan1.3
// needs: a validator that knows these extensions
#extension GL_NV_push_constant_bank : require

// --- a block in a bank of its own
// check: OpCapability PushConstantBanksNV
// check: BankNV 1
layout(push_constant) uniform First { uint a; };
layout(push_constant, bank = 1) uniform Second { uint b; };
@ o[0] = a + b;

// --- a second block needs the capability, even if it names no bank
// check: OpCapability PushConstantBanksNV
layout(push_constant) uniform First { uint a; };
layout(push_constant) uniform Second { uint b; };
@ o[0] = a + b;

// --- of two values, the last counts
// check 1: MemberOffsetNV
// check: MemberOffsetNV 64
layout(push_constant, member_offset = 16, member_offset = 64) uniform First { uint a; };
@ o[0] = a;
