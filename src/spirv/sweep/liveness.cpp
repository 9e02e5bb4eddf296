#include "spirv/sweep/liveness.h"

#include "builtins/extensions/descriptor_heap.h"

namespace mspglsl::spirv {

Liveness::Liveness(Arena& arena, const ModuleWriter& module, std::span<uint32_t> words)
    : module_(module),
      words_(words),
      nodes_(arena),
      constructs_(arena),
      uses_(arena.array<Use>(module.id_bound())),
      phis_(arena),
      exits_(arena),
      unvisited_(arena) {
    nodes_.reserve(words.size() / 3);
    nodes_.push_back({});
    constructs_.push_back({.is_live = true});
    bool is_in_code = false;
    for (uint32_t offset = ModuleWriter::header_size; offset < words.size(); offset += size_at(&words[offset])) {
        is_in_code = opcode_of(nodes_.push_back({offset, open_})) == spv::OpFunction || is_in_code;
        is_in_code ? read_code(nodes_.size() - 1) : read_global(nodes_.size() - 1);
    }
    for (const uint32_t number : exits_) mark_node(number);
    replace_trivial_phis();
    while (!unvisited_.empty()) mark_operands(nodes_[unvisited_.pop_back()]);
    rename_dead_merges();
}

bool Liveness::is_kept(const Node& node) const {
    if (node.kind == Kind::Follower) return constructs_[node.construct].is_live;
    return node.kind == Kind::Note ? uses_[words_[node.offset + 1]].is_live : node.is_marked;
}

// Only the instructions of GLSL's own set are sure to have neither effects nor literals.
bool Liveness::is_foreign(const Node& node) const {
    return opcode_of(node) == spv::OpExtInst && !module_.is_std450(words_of(node)[3]);
}

void Liveness::wait(uint32_t& first_waiting, uint32_t number) {
    nodes_[number].next_waiting = std::exchange(first_waiting, number);
}

void Liveness::read_global(uint32_t number) {
    Node& node = nodes_[number];
    const std::span<const uint32_t> words = words_of(node);
    switch (uint32_t{opcode_of(node)}) {
    case spv::OpCapability:
    case spv::OpExtension:
    case spv::OpMemoryModel:
    case spv::OpEntryPoint:
    case spv::OpExecutionMode:
    case spv::OpSource:
    case spv::OpSourceContinued:
    case spv::OpSourceExtension:
    case spv::OpModuleProcessed:
    case spv::OpString: node.kind = Kind::Follower; return;
    case spv::OpDecorate:
        if (words[2] == spv::DecorationBuiltIn && words[3] == spv::BuiltInWorkgroupSize) mark_node(number);
        [[fallthrough]];
    case spv::OpExtInstImport:
    case spv::OpName:
    case spv::OpMemberName:
    case spv::OpMemberDecorate:
    case spv::OpDecorateString:
    case spv::OpMemberDecorateString:
    case spv::OpTypeForwardPointer: node.kind = Kind::Note; return;
    case spv::OpDecorateId:
    case builtins::tables::descriptor_heap::OpMemberDecorateIdEXT: return wait(uses_[words[1]].first_waiting, number);
    case spv::OpExecutionModeId:
    case spv::OpExtInst: return mark_node(number);
    default: break;
    }
    // The first operand is a type either way: this one, or an earlier one that a constant or a variable is of.
    const uint32_t result = uses_[words[1]].definition == none ? words[1] : words[2];
    uses_[result].definition = number;
    if (module_.facts(result).is_kept) mark_node(number);
}

void Liveness::read_code(uint32_t number) {
    Node& node = nodes_[number];
    const spv::Op opcode = opcode_of(node);
    const std::span<const uint32_t> words = words_of(node);
    switch (opcode) {
    case spv::OpLabel:
        node.kind = Kind::Follower;
        block_before_ = std::exchange(block_, words[1]);
        label_node_ = number;
        just_closed_ = constructs_[open_].merge == block_ ? std::exchange(open_, constructs_[open_].parent) : none;
        // What never comes to its end must stay.
        if (just_closed_ != none && !constructs_[just_closed_].is_left) mark_node(number);
        return;
    case spv::OpLine: node.kind = Kind::Follower; return;
    case spv::OpSelectionMerge:
    case spv::OpLoopMerge: return open_construct(number);
    case spv::OpBranch:
    case spv::OpBranchConditional:
    case spv::OpSwitch: return read_branch(number);
    case spv::OpPhi:
        // Its value depends on the branches that lead to it.
        if (just_closed_ != none) node.construct = just_closed_;
        phis_.push_back(number);
        break;
    case spv::OpCompositeInsert: uses_[words[4]].is_inserted_into = true; break;
    case spv::OpStore:
        if (const uint32_t variable = private_variable_of(words[1]); variable != 0)
            return wait(uses_[variable].first_waiting, number);
        break;
    default: break;
    }
    if (!has_no_effect(opcode) || is_foreign(node)) return mark_node(number);
    uses_[words[2]].definition = number;
    if (module_.facts(words[2]).is_kept) mark_node(number);
}

void Liveness::open_construct(uint32_t number) {
    const bool is_loop = opcode_of(nodes_[number]) == spv::OpLoopMerge;
    constructs_.push_back({.parent = open_,
                           .merge = words_of(nodes_[number])[1],
                           .block_before = is_loop ? block_before_ : block_,
                           .is_loop = is_loop});
    open_ = constructs_.size() - 1;
    // A loop begins with the branch to its header.
    if (is_loop && !exits_.empty() && exits_.back() == label_node_ - 1) exits_.pop_back();
    for (uint32_t each = is_loop ? label_node_ - 1 : number; each <= number; ++each) nodes_[each].construct = open_;
    nodes_[number].kind = Kind::Follower;
}

void Liveness::read_branch(uint32_t number) {
    Node& node = nodes_[number];
    Construct& construct = constructs_[open_];
    const std::span<const uint32_t> words = words_of(node);
    node.kind = Kind::Follower;
    const bool is_plain = opcode_of(node) == spv::OpBranch;
    const bool begins = opcode_of(nodes_[number - 1]) == spv::OpSelectionMerge;
    const bool leaves = words.back() == construct.merge || (!is_plain && words[2] == construct.merge);
    construct.is_left |= leaves;
    if (!is_plain) wait(construct.first_waiting, number);
    // From a selection, any other branch falls through or is a `break` or a `continue`, unless a loop turns out to
    // follow.
    if (!construct.is_loop && !begins && !(is_plain && leaves)) exits_.push_back(number);
}

uint32_t Liveness::private_variable_of(uint32_t pointer) const {
    while (uses_[pointer].definition != none) {
        const Node& node = nodes_[uses_[pointer].definition];
        const uint32_t operand = words_of(node).size() > 3 ? words_of(node)[3] : 0;
        if (opcode_of(node) == spv::OpVariable)
            return operand == spv::StorageClassFunction || operand == spv::StorageClassPrivate ? pointer : 0;
        if (opcode_of(node) != spv::OpAccessChain) break;
        pointer = operand;
    }
    return 0;
}

uint32_t Liveness::replacement_of(uint32_t id) const {
    if (id >= uses_.size()) return id;
    uint32_t last = id;
    while (uses_[last].replacement != 0) last = uses_[last].replacement;
    // Shortening the path keeps long chains linear.
    while (id != last) id = std::exchange(uses_[id].replacement, last);
    return last;
}

// A constant one makes a module invalid, even where it is never used.
bool Liveness::may_be_negative_index(uint32_t id) const {
    const Node& node = nodes_[uses_[id].definition];
    return uses_[id].definition != none && opcode_of(node) == spv::OpConstant &&
           static_cast<int32_t>(words_of(node).back()) < 0 &&
           opcode_of(nodes_[uses_[words_of(node)[1]].definition]) == spv::OpTypeInt;
}

// SPIRV-Cross gives a phi a variable of its own. The shapes that were emitted for its sake rely on that.
bool Liveness::must_stay_phi(uint32_t phi, uint32_t value) const {
    const uint32_t definition = uses_[value].definition;
    return uses_[phi].is_inserted_into || (definition != none && may_be_repeated(opcode_of(nodes_[definition]))) ||
           may_be_negative_index(value);
}

// A loop has a phi for all that it may write, and some of that turns out unchanged. Each round settles one more level
// of nested loops.
void Liveness::replace_trivial_phis() {
    constexpr int most_rounds = 8;
    bool has_changed = true;
    for (int round = 0; has_changed && round < most_rounds; ++round) {
        has_changed = false;
        for (const uint32_t number : phis_) {
            const std::span<const uint32_t> words = words_of(nodes_[number]);
            const uint32_t self = words[2];
            uint32_t only = 0;
            bool is_trivial = uses_[self].replacement == 0;
            for (size_t at = 3; is_trivial && at < words.size(); at += 2) {
                const uint32_t value = replacement_of(words[at]);
                if (value == self) continue;
                is_trivial = only == 0 || only == value;
                only = value;
            }
            if (!is_trivial || only == 0 || must_stay_phi(self, only)) continue;
            uses_[self].replacement = only;
            has_changed = true;
        }
    }
}

// The block before a construct that has gone goes on with what its merge block held.
void Liveness::rename_dead_merges() {
    for (const Construct& construct : constructs_) {
        if (!construct.is_live) uses_[construct.merge].replacement = construct.block_before;
    }
    for (const uint32_t number : phis_) {
        const std::span<uint32_t> words = words_of(nodes_[number]);
        for (size_t at = 4; nodes_[number].is_marked && at < words.size(); at += 2)
            words[at] = replacement_of(words[at]);
    }
}

void Liveness::mark_node(uint32_t number) {
    if (!std::exchange(nodes_[number].is_marked, true)) unvisited_.push_back(number);
}

void Liveness::mark_waiting(uint32_t first) {
    for (uint32_t number = first; number != none; number = nodes_[number].next_waiting) mark_node(number);
}

void Liveness::mark_id(uint32_t id) {
    if (id >= uses_.size() || std::exchange(uses_[id].is_live, true)) return;
    if (uses_[id].definition != none) mark_node(uses_[id].definition);
    mark_waiting(uses_[id].first_waiting);
}

void Liveness::mark_construct(uint32_t number) {
    for (; !std::exchange(constructs_[number].is_live, true); number = constructs_[number].parent)
        mark_waiting(constructs_[number].first_waiting);
}

MSPGLSL_FLATTENED void Liveness::mark_operands(const Node& node) {
    mark_construct(node.construct);
    const std::span<uint32_t> words = words_of(node);
    const spv::Op opcode = opcode_of(node);
    const IdWords ids = is_foreign(node) ? IdWords{.end = 4, .rest_is_literal = false} : id_words_of(opcode);
    const size_t end = std::min<size_t>(ids.end, words.size());
    for (size_t at = 1; at < end; ++at) {
        // A phi that is itself marked keeps its result.
        if (at != ids.literal)
            mark_id(opcode == spv::OpPhi && at == 2 ? words[at] : words[at] = replacement_of(words[at]));
    }
    for (size_t at = end; !ids.rest_is_literal && at < words.size(); ++at) mark_id(words[at]);
}

}  // namespace mspglsl::spirv
