#include "sema/constants/folding.h"

#include "builtins/folding/calls.h"
#include "builtins/folding/operators.h"
#include "sema/names/short_names.h"
#include "support/base/limits.h"

namespace mspglsl::sema {
namespace {

// Walks a constant or specialization-constant expression. The latter have their defaults.
class Evaluator {
public:
    explicit Evaluator(StageState& stage) : stage_(stage), arena_(stage.arena) {}

    Known value(const Expression& node) {
        return node.kind == ExpressionKind::Constant ? Known{node.type, ast::as<ast::Constant>(node).bits}
                                                     : compute(node);
    }

    std::span<const Known> values(std::span<Expression* const> nodes) {
        Known* known = arena_.allocate<Known>(nodes.size());
        for (size_t index = 0; index < nodes.size(); ++index) known[index] = value(*nodes[index]);
        return {known, nodes.size()};
    }

private:
    Known compute(const Expression& node) {
        if (const auto* made = ast::try_as<ast::Construction>(&node))
            return builtins::fold_construction(arena_, made->form, node.type, values(made->arguments));
        if (const auto* binary = ast::try_as<ast::Binary>(&node)) return chain(*binary);
        if (const auto* conversion = ast::try_as<ast::Conversion>(&node))
            return builtins::fold_conversion(arena_, node.type, value(*conversion->operand));
        if (const auto* unary = ast::try_as<ast::Unary>(&node))
            return builtins::fold_unary(arena_, unary->op, value(*unary->operand));
        if (const auto* swizzle = ast::try_as<ast::Swizzle>(&node))
            return builtins::fold_swizzle(arena_, node.type, value(*swizzle->base), swizzle->components);
        if (const auto* field = ast::try_as<ast::Field>(&node))
            return builtins::member_of(value(*field->base), field->member);
        if (const auto* index = ast::try_as<ast::Index>(&node))
            return builtins::element_of(value(*index->base), value(*index->index).at(0));
        if (const auto* choice = ast::try_as<ast::Conditional>(&node))
            return value(value(*choice->condition).at(0) != 0 ? *choice->if_true : *choice->if_false);
        // Only the device knows the length of a cooperative matrix.
        if (node.kind == ExpressionKind::Length) return {node.type, arena_.make<Bits>(1U)};
        return {node.type, stage_.specialization_defaults[ast::as<ast::Identifier>(node).variable->index]};
    }

    Known apply(const ast::Binary& node, Known left) {
        return builtins::fold_binary(arena_, node.op, node.type, left, value(*node.right));
    }

    Known chain(const ast::Binary& last) {
        if (last.left->kind != ExpressionKind::Binary) return apply(last, value(*last.left));
        Vector<const ast::Binary*> links(arena_);
        for (const auto* link = &last; link != nullptr; link = ast::try_as<ast::Binary>(link->left))
            links.push_back(link);
        Known result = value(*links.back()->left);
        while (!links.empty()) result = apply(*links.pop_back(), result);
        return result;
    }

    StageState& stage_;
    Arena& arena_;
};

void count_folding(StageState& stage, const Type& type, Location location) {
    if (type.is_basic()) return;
    if (type.components > limits::constant_components) {
        stage.diagnostics.fatal(location, "a constant may hold at most {} scalars", limits::constant_components);
    }
    if ((stage.folded_components += type.components) > limits::folded_components) {
        stage.diagnostics.fatal(location, "constant arrays and structs may be built from and compare {} scalars in all",
                                limits::folded_components);
    }
}

}  // namespace

const Bits* evaluate(StageState& stage, const Expression& expression) {
    return Evaluator(stage).value(expression).bits;
}

const Bits* evaluate_call(StageState& stage, const ast::BuiltinCall& call) {
    return builtins::fold_call(stage.arena, {call.row->lowering, call.type, Evaluator(stage).values(call.arguments)})
        .bits;
}

Expression* fold_constant(StageState& stage, Expression& node) {
    if (node.kind == ExpressionKind::Construction) count_folding(stage, *node.type, node.location);
    if (node.kind == ExpressionKind::Binary)
        count_folding(stage, *ast::as<ast::Binary>(node).left->type, node.location);
    if (node.constness != ast::Constness::Constant) return &node;
    ast::Constant* constant = stage.constant(node.type, evaluate(stage, node), node.location);
    constant->precision = node.precision;
    constant->origin = &node;
    if ((node.kind == ExpressionKind::Binary || node.kind == ExpressionKind::Conversion) && is_float(node.type->scalar))
        stage.non_finite_constants.watch(*constant);
    return constant;
}

std::optional<uint32_t> number_in(const Services& services, const ast::Expression* number, std::string_view what,
                                  uint32_t least, uint32_t most) {
    if (number->type->is_error()) return std::nullopt;
    const auto* constant = ast::try_as<ast::Constant>(number);
    if (constant == nullptr || !number->type->is_integer_scalar()) {
        services.diagnostics.error(number->location, "'{}' must be a constant integer", what);
    } else if (static_cast<int64_t>(constant->at(0)) < int64_t{least}) {
        services.diagnostics.error(number->location, "'{}' must be at least {}", what, least);
    } else if (constant->at(0) > most) {
        services.diagnostics.error(number->location, "'{}' must be at most {}", what, most);
    } else {
        return static_cast<uint32_t>(constant->at(0));
    }
    return std::nullopt;
}

}  // namespace mspglsl::sema
