#include "spirv/code/loop_inputs.h"

#include <algorithm>

#include "spirv/module/opcodes.h"

namespace mspglsl::spirv {
namespace {

// Beyond this many instructions, a value counts as loaded from what the loop writes.
constexpr uint32_t most_followed = 24;

// The operands that are written out again with it.
Words repeated_operands(Instruction instruction) {
    if (instruction.opcode == spv::OpAccessChain) return instruction.operands;
    if (!may_be_repeated(instruction.opcode)) return {};
    return instruction.operands.first(instruction.opcode == spv::OpVectorShuffle ? 2 : 1);
}

}  // namespace

LoopInputs::LoopInputs(Arena& arena) : arena_(arena), last_store_(arena), open_(arena), found_(arena) {}

std::span<const Id> LoopInputs::find(WrittenCode code, uint32_t from, Id first_load) {
    code_ = code;
    first_load_ = first_load;
    found_.clear();
    uint32_t block_start = from;
    const Words words = code.words;
    for (uint32_t at = from; at < words.size(); at += size_at(&words[at])) {
        const spv::Op opcode = opcode_at(&words[at]);
        if (opcode == spv::OpLabel) {
            block_start = at;
            if (!open_.empty() && open_.back().merge == words[at + 1]) close_loop();
        } else if (opcode == spv::OpLoopMerge && (open_.empty() || open_.back().start != block_start)) {
            // The header is part of its loop, and is read again as such.
            open_.push_back({block_start, words[at + 1], nullptr});
            at = block_start;
        } else if (!open_.empty()) {
            read(at, block_start == open_.back().start);
        }
    }
    return found_.all();
}

void LoopInputs::read(uint32_t offset, bool is_in_header) {
    const Words words = code_.instruction_at(offset);
    const spv::Op opcode = opcode_at(words.data());
    // Ids rise with the code, so the results between that load and the loop have these.
    const uint32_t count_of_earlier = code_.words[open_.back().start + 1] - first_load_;
    // A phi of the header takes its first value only once.
    const size_t first = is_in_header && opcode == spv::OpPhi ? 5 : 1;
    for (size_t at = first; at < words.size(); ++at) {
        const bool is_earlier = words[at] - first_load_ < count_of_earlier;
        if (is_earlier && may_be_repeated(code_.definition(words[at]).opcode) && id_words_of(opcode).may_be_id(at))
            note_use(Id(words[at]));
    }
    if (opcode == spv::OpStore) {
        last_store_.grown_to(code_.memory_of(words[1])) = offset;
    } else if (!has_no_effect(opcode) && !only_directs_flow(opcode)) {
        last_other_effect_ = offset;
    }
}

void LoopInputs::note_use(Id value) {
    const Instruction used = code_.definition(value);
    if (used.opcode == spv::OpAccessChain) {
        for (const uint32_t operand : used.operands) note_use(Id(operand));
        return;
    }
    WordList<most_followed> ahead{value};
    for (uint32_t next = 0; next < ahead.size(); ++next) {
        const auto [opcode, operands] = code_.definition(ahead[next]);
        if (opcode == spv::OpLoad && !code_.facts(ahead[next]).is_immutable) watch(value, code_.memory_of(operands[0]));
        for (const uint32_t operand : repeated_operands({opcode, operands})) {
            if (code_.facts(operand).origin != Origin::Code) continue;
            if (ahead.size() == most_followed) {
                found_.push_back(value);
                return;
            }
            ahead.push_back(operand);
        }
    }
}

void LoopInputs::watch(Id value, uint32_t memory) {
    OpenLoop& outermost = *std::ranges::upper_bound(open_, code_.facts(value).offset, {}, &OpenLoop::start);
    outermost.last_use = arena_.make<Use>(outermost.last_use, value, memory);
}

void LoopInputs::close_loop() {
    const OpenLoop loop = open_.pop_back();
    for (const Use* use = loop.last_use; use != nullptr; use = use->previous) {
        if (std::max(last_other_effect_, last_store_.grown_to(use->memory)) > loop.start) found_.push_back(use->value);
    }
}

}  // namespace mspglsl::spirv
