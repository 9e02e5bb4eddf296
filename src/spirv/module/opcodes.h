// What the optimizer must know of the instructions of core SPIR-V. Of any other it assumes the worst.
#pragma once

#include <span>

#include "ast/basics/qualifiers.h"

namespace mspglsl::spirv {

constexpr uint32_t first_opcode_of_extensions = 4096;

inline spv::Op opcode_at(const uint32_t* words) { return static_cast<spv::Op>(words[0] & spv::OpCodeMask); }
inline uint32_t size_at(const uint32_t* words) { return words[0] >> spv::WordCountShift; }

constexpr bool is_between(spv::Op opcode, spv::Op first, spv::Op last) { return opcode >= first && opcode <= last; }

// Takes values apart or puts them together, which costs a device nothing.
constexpr bool only_moves_parts(spv::Op opcode) {
    return is_between(opcode, spv::OpVectorShuffle, spv::OpCompositeInsert) || opcode == spv::OpBitcast ||
           opcode == spv::OpAccessChain || opcode == spv::OpCopyLogical;
}

// Its result depends on its operands alone. So does that of most OpExtInst, which the opcode does not tell.
constexpr bool is_arithmetic(spv::Op opcode) {
    return only_moves_parts(opcode) || is_between(opcode, spv::OpVectorExtractDynamic, spv::OpTranspose) ||
           is_between(opcode, spv::OpConvertFToU, spv::OpBitcast) ||
           is_between(opcode, spv::OpSNegate, spv::OpBitCount);
}

// It may be left out if its result is not used, unless its id is marked as kept.
constexpr bool has_no_effect(spv::Op opcode) {
    return is_arithmetic(opcode) || opcode == spv::OpLoad || opcode == spv::OpPhi || opcode == spv::OpExtInst ||
           opcode == spv::OpArrayLength || opcode == spv::OpVariable ||
           is_between(opcode, spv::OpSampledImage, spv::OpImageRead) ||
           is_between(opcode, spv::OpImage, spv::OpImageQuerySamples) ||
           is_between(opcode, spv::OpDPdx, spv::OpFwidthCoarse);
}

// SPIRV-Cross writes out loads, their addresses and their parts at each use. Other results it keeps in a variable.
constexpr bool may_be_repeated(spv::Op opcode) {
    return opcode == spv::OpLoad || opcode == spv::OpAccessChain || opcode == spv::OpCompositeExtract ||
           opcode == spv::OpVectorShuffle;
}

// Labels, merges, branches and line marks.
constexpr bool only_directs_flow(spv::Op opcode) {
    return opcode == spv::OpLine || is_between(opcode, spv::OpLoopMerge, spv::OpUnreachable);
}

// The passes over written code follow its operands.
constexpr bool is_traced(spv::Op opcode) {
    return may_be_repeated(opcode) || opcode == spv::OpStore || only_directs_flow(opcode);
}

// Which words of an instruction are ids, counted from its opcode's word as 0.
struct IdWords {
    static constexpr uint16_t all = UINT16_MAX;

    uint16_t end = all;           // those before it are,
    uint16_t literal = 0;         // but for this one;
    bool rest_is_literal = true;  // and those from it on are not, or may be

    [[nodiscard]] bool may_be_id(size_t word) const { return word < end ? word != literal : !rest_is_literal; }
};

IdWords id_words_of(spv::Op opcode);

}  // namespace mspglsl::spirv
