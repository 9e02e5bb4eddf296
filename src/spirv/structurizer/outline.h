// A function's control flow in the few shapes that the structurizer tells apart.
//
// Blocks and the initializers of loops are dissolved into the sequence around them. Every `break`, `continue` and
// `goto` is a jump to a label, which is made up if the source has none. A switch that is not structured is a switch of
// jumps, followed by its body. Positions count up in source order, so those within any node form a range.
#pragma once

#include <optional>

#include "ast/tree/shader.h"
#include "support/containers/vector.h"

namespace mspglsl::spirv {

struct OutlineNode {
    enum class Kind : uint8_t {
        Plain,  // a statement that holds no jump and no target of one
        Label,
        Jump,
        Sequence,  // the children of the four below, and the root
        If,        // a sequence for each link of the else-if chain, and one for the last `else`
        Switch,    // a sequence for each case
        Loop,
        Cycle,  // a loop that is added to serve backward jumps
    };
    static constexpr uint32_t beyond_all = UINT32_MAX;

    Kind kind;
    // Of a sequence: the link of the chain or the case that it belongs to, if any.
    ast::Statement* source = nullptr;
    uint32_t first = 0;
    uint32_t last = 0;
    OutlineNode* parent = nullptr;
    std::span<OutlineNode*> children{};
    OutlineNode* target = nullptr;  // of a jump; where `break` goes in a loop or switch
    OutlineNode* place = nullptr;   // of a label: the first of the adjacent ones; where `continue` goes in a loop

    // Found by `route_jumps`. A jump is pending from where it is taken until its label is reached.
    std::optional<ast::JumpKind> native{};  // of a jump that is a plain `break` or `continue`, and so never pending
    uint32_t cycle_end = 0;                 // the last position of the cycle that starts here, or 0
    uint32_t entered_until = 0;             // the last label within it that may be pending at its start, or 0
    uint32_t left_until = 0;  // the last label that it may leave pending, or 0; `beyond_all` if not a later sibling's

    [[nodiscard]] bool holds(const OutlineNode& label) const { return first <= label.first && label.first <= last; }
    void adopt(std::span<OutlineNode*> nodes) {
        children = nodes;
        for (OutlineNode* child : nodes) child->parent = this;
    }
};

struct Outline {
    OutlineNode* root;
    std::span<OutlineNode*> jumps;
    std::span<ast::Variable*> writes;  // by position: the local that may be written there, or null
};

Outline outline_of(Arena& arena, const ast::Function& function);

}  // namespace mspglsl::spirv
