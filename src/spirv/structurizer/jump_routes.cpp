#include "spirv/structurizer/jump_routes.h"

namespace mspglsl::spirv {
namespace {

// Past this depth, a cycle within another of the same sequence is left out, and the outer one serves its jumps.
constexpr uint32_t max_cycle_depth = 8;

void raise_to(uint32_t& bound, uint32_t value) { bound = std::max(bound, value); }

// The cycle lies in the innermost sequence that holds both ends. A jump between the arms of an `if` needs one too.
void ask_for_cycle(const OutlineNode& jump) {
    const OutlineNode* from = &jump;
    while (from->parent->kind != OutlineNode::Kind::Sequence || !from->parent->holds(*jump.target)) from = from->parent;
    if (jump.target->first > from->last) return;
    OutlineNode* to = jump.target;
    while (to->parent != from->parent) to = to->parent;
    raise_to(to->cycle_end, from->last);
}

class CycleBuilder {
public:
    explicit CycleBuilder(Arena& arena) : arena_(arena), nodes_(arena) {}

    // `depth` counts the cycles around the node.
    void add_within(OutlineNode& node, uint32_t depth) {
        if (node.kind == OutlineNode::Kind::Sequence) {
            merge_crossing(node.children);
            node.adopt(wrap(node.children, depth, true));
        } else {
            for (OutlineNode* child : node.children) add_within(*child, depth);
        }
    }

private:
    // Afterwards any two cycles are apart, or one lies within the other.
    void merge_crossing(std::span<OutlineNode*> items) {
        const uint32_t start = nodes_.size();
        for (OutlineNode* item : items) {
            if (item->cycle_end == 0) continue;
            while (nodes_.size() > start && nodes_.back()->cycle_end < item->first) nodes_.pop_back();
            while (nodes_.size() > start && nodes_.back()->cycle_end < item->cycle_end) {
                nodes_.back()->cycle_end = std::exchange(item->cycle_end, 0);
                item = nodes_.pop_back();
            }
            nodes_.push_back(item);
        }
        nodes_.truncate(start);
    }

    std::span<OutlineNode*> wrap(std::span<OutlineNode*> items, uint32_t depth, bool is_outermost) {
        const uint32_t start = nodes_.size();
        while (!items.empty()) {
            OutlineNode* item = items.front();
            const uint32_t end = std::exchange(item->cycle_end, 0);
            size_t count = 1;
            if (end != 0 && (is_outermost || depth < max_cycle_depth)) {
                while (items[count - 1]->last < end) ++count;
                item = make_cycle(items.first(count), depth + 1);
            } else {
                add_within(*item, depth);
            }
            nodes_.push_back(item);
            items = items.subspan(count);
        }
        return nodes_.take_from(start);
    }

    OutlineNode* make_cycle(std::span<OutlineNode*> items, uint32_t depth) {
        auto* body =
            arena_.make<OutlineNode>(OutlineNode::Kind::Sequence, nullptr, items.front()->first, items.back()->last);
        auto* cycle = arena_.make<OutlineNode>(OutlineNode::Kind::Cycle, items.back()->source, body->first, body->last);
        body->adopt(wrap(items, depth, false));
        cycle->adopt(arena_.list({body}));
        return cycle;
    }

    Arena& arena_;
    Vector<OutlineNode*> nodes_;
};

// `break` or `continue`, if one of them does just what the jump does.
std::optional<ast::JumpKind> native_form(const OutlineNode& jump) {
    const auto arrives_at = [&](const OutlineNode* label) {
        return label != nullptr && label->place == jump.target->place;
    };
    bool can_break = true;
    for (const OutlineNode* node = jump.parent; node != nullptr && node->kind != OutlineNode::Kind::Cycle;
         node = node->parent) {
        if (node->kind != OutlineNode::Kind::Loop && node->kind != OutlineNode::Kind::Switch) continue;
        if (std::exchange(can_break, false) && arrives_at(node->target)) return ast::JumpKind::Break;
        if (node->kind == OutlineNode::Kind::Switch) continue;
        return arrives_at(node->place) ? std::optional(ast::JumpKind::Continue) : std::nullopt;
    }
    return std::nullopt;
}

// The jump leaves nodes until a sequence has its label further on, or a cycle has it anywhere. From there it enters.
void trace(OutlineNode& jump) {
    OutlineNode& label = *jump.target;
    OutlineNode* node = &jump;
    while (node->kind != OutlineNode::Kind::Cycle || !node->holds(label)) {
        const bool is_ahead =
            node->parent->kind == OutlineNode::Kind::Sequence && node->parent->holds(label) && label.first > node->last;
        raise_to(node->left_until, is_ahead ? label.first : OutlineNode::beyond_all);
        node = node->parent;
        if (is_ahead) break;
    }
    for (OutlineNode* entered = &label; entered != node; entered = entered->parent)
        raise_to(entered->entered_until, label.first);
}

}  // namespace

void route_jumps(Arena& arena, const Outline& outline) {
    for (const OutlineNode* jump : outline.jumps) ask_for_cycle(*jump);
    CycleBuilder(arena).add_within(*outline.root, 0);
    for (OutlineNode* jump : outline.jumps) {
        jump->native = native_form(*jump);
        if (!jump->native) trace(*jump);
    }
}

}  // namespace mspglsl::spirv
