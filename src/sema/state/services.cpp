#include "sema/state/services.h"

namespace mspglsl::sema {

Services::Services(Workspace& workspace, ast::TypeTable& type_table)
    : arena(workspace.arena),
      names(workspace.names),
      diagnostics(workspace.diagnostics),
      types(type_table),
      memory_layout(*arena.make<ast::MemoryLayout>(arena)),
      member_index(*arena.make<MemberIndex>(arena)) {}

ast::Expression* Services::error_expression(Location location) const {
    auto* node = arena.make<ast::Constant>(location);
    node->type = &ast::error_type;
    return node;
}

ast::Constant* Services::constant(const ast::Type* type, const ast::Bits* bits, Location location) const {
    auto* node = arena.make<ast::Constant>(location, bits);
    node->type = type;
    node->constness = ast::Constness::Constant;
    return node;
}

ast::Constant* Services::scalar_constant(ast::Scalar scalar, ast::Bits bits, Location location) const {
    return constant(ast::basic_type(scalar), arena.make<ast::Bits>(bits), location);
}

ast::Layout& edit_layout(Arena& arena, ast::Qualifiers& qualifiers) {
    auto* layout = arena.make<ast::Layout>(*qualifiers.layout);
    qualifiers.layout = layout;
    return *layout;
}

}  // namespace mspglsl::sema
