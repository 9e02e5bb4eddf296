#include "spirv/code/specializations.h"

#include "builtins/rows/lookup.h"
#include "spirv/module/short_names.h"

namespace mspglsl::spirv {

Specializations::Specializations(Workspace& workspace, ModuleWriter& module, Types& types, Constants& constants)
    : names_(workspace.names),
      module_(module),
      types_(types),
      constants_(constants),
      code_(workspace.arena, module, types, Code::Scope::Module),
      values_(module, types, constants, code_),
      operators_(constants, code_, values_),
      declared_(workspace.arena),
      chain_(workspace.arena),
      arguments_(workspace.arena) {}

Specializations::Declared& Specializations::look_up(const ast::Variable& variable) {
    return declared_.find(mix_hash(variable.index, 0),
                          [&](const Declared& known) { return known.variable == &variable; });
}

Id Specializations::value(const ast::Variable& declared) {
    const ast::Variable& variable = declared.original();
    if (const Id known = look_up(variable).id; known != no_id) return known;
    const uint32_t first_new_id = module_.id_bound();
    Id id = no_id;
    if (const uint32_t constant_id = variable.layout().constant_id; constant_id != ast::unset) {
        id = constants_.specializable(variable.type->scalar, as<ast::Constant>(*variable.initializer).at(0));
        module_.decorate(id, spv::DecorationSpecId, {constant_id});
    } else {
        id = value(*variable.initializer);
    }
    if (variable.layout().is_builtin()) module_.decorate(id, spv::DecorationBuiltIn, {variable.layout().builtin});
    if (id >= first_new_id && variable.name != Name::None) module_.name(id, names_.text(variable.name));
    look_up(variable) = {&variable, id};
    return id;
}

Id Specializations::value(const ast::Expression& expression) {
    const ast::Type* type = expression.type;
    switch (expression.kind) {
    case ExpressionKind::Constant: return constants_.of(as<ast::Constant>(expression));
    case ExpressionKind::String: return module_.string(as<ast::String>(expression).text);
    case ExpressionKind::Identifier: return value(*as<ast::Identifier>(expression).variable);
    case ExpressionKind::Unary: {
        const auto& node = as<ast::Unary>(expression);
        const Id operand = value(*node.operand);
        return node.op == ast::UnaryOperator::NonUniform ? operand : operators_.unary(node.op, {operand, type}, {});
    }
    case ExpressionKind::Binary: return binary(as<ast::Binary>(expression));
    case ExpressionKind::Conditional: return conditional(as<ast::Conditional>(expression));
    case ExpressionKind::Index: {
        const auto& node = as<ast::Index>(expression);
        return values_.extract(type, value(*node.base), static_cast<uint32_t>(as<ast::Constant>(*node.index).at(0)));
    }
    case ExpressionKind::Field: {
        const auto& node = as<ast::Field>(expression);
        return values_.extract(type, value(*node.base), node.member);
    }
    case ExpressionKind::Swizzle: {
        const auto& node = as<ast::Swizzle>(expression);
        return values_.swizzle(type, value(*node.base), node.base->type, node.components);
    }
    case ExpressionKind::Length: {
        const ast::Type* measured = as<ast::Length>(expression).operand->type;
        const Id count = code_.pure(measured->opaque->row->length, ast::uint_type(), {types_.of(measured)});
        return values_.convert(type, count, ast::uint_type());
    }
    case ExpressionKind::Conversion: {
        const ast::Expression& operand = *as<ast::Conversion>(expression).operand;
        return values_.convert(type, value(operand), operand.type);
    }
    case ExpressionKind::Construction: return construction(as<ast::Construction>(expression));
    default: module_.fail("an operation on specialization constants");
    }
}

Id Specializations::binary(const ast::Binary& node) {
    const uint32_t start = chain_.size();
    const ast::Expression* first = &node;
    for (; first->kind == ExpressionKind::Binary; first = chain_.back()->left)
        chain_.push_back(&as<ast::Binary>(*first));
    Id result = value(*first);
    while (chain_.size() > start) {
        const ast::Binary& link = *chain_.pop_back();
        const Operand right{value(*link.right), link.right->type};
        result = link.op == ast::BinaryOperator::Comma
                     ? right.id
                     : operators_.binary(link.op, link.type, {result, link.left->type}, right, {});
    }
    return result;
}

Id Specializations::conditional(const ast::Conditional& node) {
    const Id condition = value(*node.condition);
    const Id if_true = value(*node.if_true);
    return values_.select(node.type, condition, if_true, value(*node.if_false));
}

Id Specializations::construction(const ast::Construction& node) {
    const uint32_t start = arguments_.size();
    for (const ast::Expression* argument : node.arguments) arguments_.push_back(value(*argument));
    const Id id = operators_.construct(node, arguments_.from(start));
    arguments_.truncate(start);
    return id;
}

}  // namespace mspglsl::spirv
