#include "spirv/module/opcodes.h"

#include <array>

namespace mspglsl::spirv {

namespace {

constexpr IdWords describe_id_words(spv::Op opcode) {
    using namespace spv;
    switch (opcode) {
    case OpTypeInt:
    case OpTypeFloat:
    case OpSelectionMerge:
    case OpLine: return {.end = 2};
    case OpTypeVector:
    case OpTypeMatrix:
    case OpTypeImage:
    case OpConstant:
    case OpSpecConstant:
    case OpLoopMerge:
    case OpSwitch: return {.end = 3};
    case OpCompositeExtract:
    case OpArrayLength: return {.end = 4};
    case OpCompositeInsert:
    case OpVectorShuffle: return {.end = 5};
    case OpStore: return {.end = 3, .rest_is_literal = false};
    case OpLoad: return {.end = 4, .rest_is_literal = false};
    case OpTypePointer: return {.literal = 2};
    case OpVariable:
    case OpFunction: return {.literal = 3};
    case OpExtInst:
    case OpImageWrite: return {.literal = 4};
    case OpImageSampleImplicitLod:
    case OpImageSampleExplicitLod:
    case OpImageSampleProjImplicitLod:
    case OpImageSampleProjExplicitLod:
    case OpImageFetch:
    case OpImageRead: return {.literal = 5};
    case OpImageSampleDrefImplicitLod:
    case OpImageSampleDrefExplicitLod:
    case OpImageSampleProjDrefImplicitLod:
    case OpImageSampleProjDrefExplicitLod:
    case OpImageGather:
    case OpImageDrefGather: return {.literal = 6};
    case OpFunctionCall:
    case OpBranchConditional:
    case OpReturnValue: return {};
    default:
        if (has_no_effect(opcode) || is_between(opcode, OpAtomicLoad, OpAtomicXor)) return {};
        return {.end = 1, .rest_is_literal = false};
    }
}

// A switch on the opcode is mispredicted for most instructions.
constexpr auto id_words_by_opcode = [] {
    std::array<IdWords, spv::OpCopyLogical + 1> table;
    for (size_t opcode = 0; opcode < table.size(); ++opcode)
        table[opcode] = describe_id_words(static_cast<spv::Op>(opcode));
    return table;
}();

}  // namespace

IdWords id_words_of(spv::Op opcode) {
    return opcode < id_words_by_opcode.size() ? id_words_by_opcode[opcode] : describe_id_words(opcode);
}

}  // namespace mspglsl::spirv
