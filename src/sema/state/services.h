// The tools that last for a whole compile, and the nodes that can be made with them alone.
#pragma once

#include "ast/queries/memory_layout.h"
#include "ast/queries/places.h"
#include "ast/queries/source_range.h"
#include "ast/tree/shader.h"
#include "ast/tree/type_table.h"
#include "sema/names/member_index.h"
#include "sema/state/observer.h"
#include "support/workspace.h"

namespace mspglsl::sema {

// It owns nothing, so each stage and unit starts from a copy.
struct Services {
    Services(Workspace& workspace, ast::TypeTable& type_table);

    Arena& arena;
    NameTable& names;
    Diagnostics& diagnostics;
    ast::TypeTable& types;
    ast::MemoryLayout& memory_layout;
    MemberIndex& member_index;
    Observer* observer = nullptr;  // null in an ordinary compile

    // Stands in for an expression that has been reported. Operations on it report nothing more.
    [[nodiscard]] ast::Expression* error_expression(Location location) const;
    // `bits` is kept, not copied.
    ast::Constant* constant(const ast::Type* type, const ast::Bits* bits, Location location) const;
    [[nodiscard]] ast::Constant* scalar_constant(ast::Scalar scalar, ast::Bits bits, Location location) const;
};

// Raises the node's constness, and adds to its traits, by those of an operand.
inline void inherit(ast::Expression& node, const ast::Expression& operand) {
    node.constness = std::max(node.constness, operand.constness);
    node.traits |= operand.traits - ast::Trait::Temporary;
}

// The layout, made the holder's own to change.
ast::Layout& edit_layout(Arena& arena, ast::Qualifiers& qualifiers);

}  // namespace mspglsl::sema
