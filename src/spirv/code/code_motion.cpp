// The questions that are asked of code which has been written, and the changes that are made to it.
#include <algorithm>

#include "spirv/code/code.h"
#include "spirv/code/late_loads.h"
#include "spirv/module/opcodes.h"

namespace mspglsl::spirv {
namespace {

// About what the branch would cost.
constexpr uint32_t most_flattened_operations = 8;
// Beyond this many instructions the answer is a careful yes.
constexpr uint32_t most_traced = 48;

}  // namespace

bool Code::is_computed_from_variable(Id value) const {
    WordList<most_traced> ahead{value};
    for (uint32_t next = 0; next < ahead.size(); ++next) {
        const auto [opcode, operands] = definition(Id(ahead[next]));
        const bool varies = opcode == spv::OpPhi || opcode == spv::OpFunctionCall ||
                            (opcode == spv::OpLoad && !module_.facts(ahead[next]).is_immutable);
        if (varies && (next != 0 || opcode == spv::OpFunctionCall)) return true;
        if (varies) continue;
        const IdWords ids = id_words_of(opcode);
        for (size_t index = 0; index < operands.size() && index + 3 < ids.end; ++index) {
            if (index + 3 == ids.literal || operands[index] >= module_.id_bound() ||
                module_.facts(operands[index]).origin != Origin::Code)
                continue;
            if (ahead.size() == most_traced) return true;
            ahead.push_back(operands[index]);
        }
    }
    return false;
}

bool Code::has_had_only_stores_since(Point since) {
    if (!region_is_live_[since.region] || last_call_or_loop_ > since.offset || module_.has_handwritten_core())
        return false;
    for (scanned_ = std::max(scanned_, body_start_); scanned_ < bodies_.size();) {
        const uint32_t* words = &bodies_[scanned_];
        const spv::Op opcode = opcode_at(words);
        scanned_ += size_at(words);
        const bool is_quiet = has_no_effect(opcode) ? !module_.facts(words[2]).is_kept
                                                    : opcode == spv::OpStore || only_directs_flow(opcode);
        if (!is_quiet) last_effect_ = scanned_;
    }
    return last_effect_ <= since.offset;
}

// Empty for an instruction that must stay behind its branch.
std::optional<uint32_t> Code::cost_of_speculating(const uint32_t* words) const {
    const spv::Op opcode = opcode_at(words);
    if (opcode == spv::OpLine) return 0;
    if (!has_no_effect(opcode) || module_.facts(words[2]).is_kept) return std::nullopt;
    if (only_moves_parts(opcode)) return 0;
    if (opcode == spv::OpLoad) return module_.facts(words[2]).is_harmless ? std::optional(1U) : std::nullopt;
    if (opcode == spv::OpExtInst)
        return module_.is_std450(words[3]) && words[4] < GLSLstd450InterpolateAtCentroid ? std::optional(1U)
                                                                                         : std::nullopt;
    // These are undefined for some operands.
    const bool may_fail = opcode == spv::OpVectorExtractDynamic || opcode == spv::OpVectorInsertDynamic ||
                          opcode == spv::OpUDiv || opcode == spv::OpSDiv ||
                          is_between(opcode, spv::OpUMod, spv::OpSMod);
    return is_arithmetic(opcode) && !may_fail ? std::optional(1U) : std::nullopt;
}

bool Code::try_flatten(Point header, Label merge) {
    if (module_.has_handwritten_core()) return false;
    const uint32_t* first = &bodies_[header.offset];
    const uint32_t arms = header.offset + size_at(first) + size_at(first + size_at(first));
    const auto is_of_selection = [&](const uint32_t* words) {
        return opcode_at(words) == spv::OpLabel || (opcode_at(words) == spv::OpBranch && words[1] == merge);
    };
    uint32_t cost = 0;
    for (uint32_t at = arms; at < bodies_.size(); at += size_at(&bodies_[at])) {
        if (is_of_selection(&bodies_[at])) continue;
        const std::optional<uint32_t> own = cost_of_speculating(&bodies_[at]);
        if (!own || (cost += *own) > most_flattened_operations) return false;
    }
    uint32_t end = header.offset;
    for (uint32_t at = arms; at < bodies_.size();) {
        const uint32_t* words = &bodies_[at];
        const uint32_t size = size_at(words);
        at += size;
        if (is_of_selection(words)) continue;
        if (opcode_at(words) != spv::OpLine) {
            module_.facts(words[2]).offset = end;
            module_.facts(words[2]).region = header.region;
        }
        std::copy(words, words + size, &bodies_[end]);
        end += size;
    }
    bodies_.truncate(end);
    scanned_ = std::min(scanned_, header.offset);
    block_ = header.block;
    block_start_ = header.block_start;
    return true;
}

// SPIRV-Cross sees through the copy of a buffer reference. It does keep a choice between references that is used twice.
Words Code::copy_instruction(Id copy, Id original) {
    const TypeId type = module_.facts(original).type;
    if (!module_.facts(type).is_reference)
        return arena_.list<uint32_t>({module_.first_word(spv::OpCopyObject, 4), type, copy, original});
    const Id always = module_.intern(spv::OpConstantTrue, types_.of(ast::bool_type()), {});
    const Id kept = module_.new_id({.type = type});
    const uint32_t select = module_.first_word(spv::OpSelect, 6);
    return arena_.list<uint32_t>(
        {select, type, kept, always, original, original, select, type, copy, always, kept, kept});
}

// Each value that SPIRV-Cross would read from memory too late becomes a copy of itself, which it keeps in a variable.
uint32_t Code::copy_endangered_values() {
    const WrittenCode code{&module_, bodies_.all()};
    Vector<Id> values(arena_);
    if (first_loop_ != no_loop) values.append(loop_inputs_.find(code, first_loop_, first_changing_load_));
    if (first_unwatched_load_ != no_id) find_late_loads(arena_, code, first_unwatched_load_, values);
    std::ranges::sort(values, {}, [&](Id value) { return module_.facts(value).offset; });

    uint32_t piece_start = body_start_;
    for (const Id value : std::span(values.begin(), std::unique(values.begin(), values.end()))) {
        const IdFacts facts = module_.facts(value);
        const Id original = module_.new_id({.type = facts.type});
        decorate(original, facts.marks - Mark::NoContraction);
        bodies_[facts.offset + 2] = original;
        const uint32_t end = facts.offset + size_at(&bodies_[facts.offset]);
        pieces_.push_back(bodies_.all().subspan(piece_start, end - piece_start));
        pieces_.push_back(copy_instruction(value, original));
        piece_start = end;
    }
    return piece_start;
}

}  // namespace mspglsl::spirv
