#include "spirv/walk/expressions.h"

#include "ast/queries/operands.h"
#include "ast/queries/places.h"
#include "builtins/rows/lookup.h"
#include "spirv/module/short_names.h"
#include "spirv/walk/calls.h"
#include "spirv/walk/speculation.h"
#include "support/base/compiler_extras.h"

namespace mspglsl::spirv {

ExpressionEmitter::ExpressionEmitter(Arena& arena, ModuleWriter& module, Types& types, Constants& constants,
                                     Specializations& specializations, Code& code, Values& values, Operators& operators,
                                     Locals& locals, ControlFlow& flow, Places& places, Memory& memory,
                                     Aggregates& aggregates, Variables& variables, Calls& calls)
    : arena_(arena),
      module_(module),
      types_(types),
      constants_(constants),
      specializations_(specializations),
      code_(code),
      values_(values),
      operators_(operators),
      locals_(locals),
      flow_(flow),
      places_(places),
      memory_(memory),
      aggregates_(aggregates),
      variables_(variables),
      calls_(calls),
      chain_(arena),
      arguments_(arena) {}

Id ExpressionEmitter::value(const ast::Expression& expression) {
    module_.require_arithmetic(expression.type->scalars);
    return evaluate(expression);
}

Id ExpressionEmitter::transferred(const ast::Expression& expression) {
    const ast::Type* type = expression.type;
    if (!type->is_basic()) return value(expression);
    const auto* constant = ast::try_as<ast::Constant>(&expression);
    if (constant == nullptr || module_.can_compute_in(type->scalar)) return evaluate(expression);

    // Even a constant of a small type needs arithmetic, so it is made from a wider one.
    ast::Constant wide = *constant;
    std::array<ast::Bits, 16> bits{};
    wide.type = ast::with_scalar(type, ast::of_32_bits(type->scalar));
    for (uint32_t index = 0; index < type->components; ++index) {
        bits[index] = ast::convert_bits(type->scalar, wide.type->scalar, constant->at(index));
    }
    wide.bits = bits.data();
    return values_.convert(type, constants_.of(wide), wide.type);
}

// Its callees are not inlined, so that it needs to save no registers.
Id ExpressionEmitter::evaluate(const ast::Expression& expression) {
    if (expression.constness == ast::Constness::Specialization) return specializations_.value(expression);
    switch (expression.kind) {
    case ExpressionKind::Constant: return constants_.of(as<ast::Constant>(expression));
    case ExpressionKind::String: return specializations_.value(expression);
    case ExpressionKind::Identifier: return identifier(as<ast::Identifier>(expression));
    case ExpressionKind::Index:
    case ExpressionKind::Field:
    case ExpressionKind::Swizzle: return load(expression);
    case ExpressionKind::Unary: return unary(as<ast::Unary>(expression));
    case ExpressionKind::Binary: return binary(as<ast::Binary>(expression));
    case ExpressionKind::Assignment: return assignment(as<ast::Assignment>(expression));
    case ExpressionKind::Conditional: return conditional(as<ast::Conditional>(expression));
    case ExpressionKind::Length: return length(as<ast::Length>(expression));
    case ExpressionKind::Conversion: return conversion(as<ast::Conversion>(expression));
    case ExpressionKind::Construction: return construction(as<ast::Construction>(expression));
    case ExpressionKind::FunctionCall: return calls_.emit(as<ast::FunctionCall>(expression));
    case ExpressionKind::BuiltinCall: return calls_.emit(as<ast::BuiltinCall>(expression));
    case ExpressionKind::DotSyntax:
    case ExpressionKind::CallSyntax:
    case ExpressionKind::ListSyntax: break;
    }
    return no_id;
}

bool ExpressionEmitter::is_unread(const ast::Expression& target) const {
    const ast::Expression* root = &target;
    while (const ast::Expression* whole = ast::base_of(*root)) root = whole;
    const auto* name = ast::try_as<ast::Identifier>(root);
    return name != nullptr && !target.has_effects() && variables_.is_unread(*name->variable);
}

void ExpressionEmitter::discard(const ast::Expression& expression) {
    if (!expression.has_effects()) return;
    if (const auto* node = ast::try_as<ast::Assignment>(&expression); node != nullptr && is_unread(*node->target)) {
        discard(*node->value);
    } else if (const ast::Variable* root = ast::root_variable(expression);
               (root != nullptr && root->storage == ast::Storage::Output) ||
               expression.type->holds(ast::Content::UnsizedArray)) {
        place(expression);  // A mesh shader may not load an output, and no shader a run-time array.
    } else {
        evaluate(expression);
    }
}

Place ExpressionEmitter::place(const ast::Expression& expression) {
    Place result;
    locate(result, expression);
    return result;
}

MSPGLSL_OUTLINED Id ExpressionEmitter::load(const ast::Expression& expression) {
    return memory_.load(place(expression));
}

void ExpressionEmitter::locate(Place& place, const ast::Expression& expression) {
    switch (expression.kind) {
    case ExpressionKind::Identifier:
        place = variables_.place(*as<ast::Identifier>(expression).variable);
        if (place.root == Place::Root::Heap) add_heap_offset(place, *as<ast::Identifier>(expression).variable);
        return;
    case ExpressionKind::Index: locate_element(place, as<ast::Index>(expression)); return;
    case ExpressionKind::Field:
        locate(place, *as<ast::Field>(expression).base);
        places_.to_member(place, as<ast::Field>(expression).member);
        return;
    case ExpressionKind::Swizzle:
        locate(place, *as<ast::Swizzle>(expression).base);
        if (place.type->is_scalar() && expression.type->is_vector()) {
            const Id scalar = memory_.load(place);
            place = Place::of_value(expression.type, values_.splat(expression.type, scalar, marks_of(expression)));
        } else {
            places_.to_swizzle(place, expression.type, as<ast::Swizzle>(expression).components);
        }
        return;
    case ExpressionKind::Unary: {
        const auto& node = as<ast::Unary>(expression);
        if (node.op == UnaryOperator::Dereference) {
            locate(place, *node.operand);
            place = Places::behind(place, memory_.load(place));
            return;
        }
        if (node.op != UnaryOperator::NonUniform) break;
        locate(place, *node.operand);
        place.is_non_uniform = true;
        return;
    }
    case ExpressionKind::Binary: {
        // A descriptor keeps its format and its uniformity only as a place.
        const auto& node = as<ast::Binary>(expression);
        if (node.op != BinaryOperator::Comma || !node.type->holds(ast::Content::Opaque)) break;
        discard(*node.left);
        locate(place, *node.right);
        return;
    }
    case ExpressionKind::Construction:
        if (as<ast::Construction>(expression).form != ast::Construction::Form::Sampler) break;
        locate_combined(place, as<ast::Construction>(expression));
        return;
    default: break;
    }
    place = Place::of_value(expression.type, value(expression));
    place.precision = expression.precision;
}

void ExpressionEmitter::add_heap_offset(Place& place, const ast::Variable& block) {
    if (block.initializer != nullptr) place.base = value(*block.initializer);
}

void ExpressionEmitter::locate_element(Place& place, const ast::Index& node) {
    locate(place, *node.base);
    if (const auto* constant = ast::try_as<ast::Constant>(node.index);
        constant != nullptr && constant->at(0) <= INT32_MAX) {
        places_.to_constant_element(place, static_cast<uint32_t>(constant->at(0)));
        return;
    }
    const ast::Type* type = node.index->type;
    Id index = transferred(*node.index);
    // SPIR-V reads every index as signed.
    if (small_scalars.has(type->scalar))
        index = values_.convert(ast::basic_type(ast::of_32_bits(type->scalar)), index, type);
    places_.to_element(place, index, node.index->traits.has(ast::Trait::NonUniform));
}

void ExpressionEmitter::locate_combined(Place& place, const ast::Construction& node) {
    const std::span<Place> parts = arena_.array<Place>(2);
    locate(parts[0], *node.arguments[0]);
    locate(parts[1], *node.arguments[1]);
    place = {.type = node.type,
             .texture_and_sampler = parts.data(),
             .root = Place::Root::Combined,
             .is_non_uniform = parts[0].is_non_uniform || parts[1].is_non_uniform};
}

Id ExpressionEmitter::identifier(const ast::Identifier& node) {
    if (!node.variable->is_local()) return load(node);
    const uint32_t slot = variables_.slot_of(*node.variable);
    return locals_.has(slot) ? locals_.read(slot) : load(node);
}

MSPGLSL_OUTLINED Id ExpressionEmitter::unary(const ast::Unary& node) {
    if (ast::increments.has(node.op)) return increment(node);
    if (node.op == UnaryOperator::Dereference) return load(node);
    if (node.op == UnaryOperator::NonUniform && node.type->holds(ast::Content::Opaque)) return load(node);
    const Id operand = value(*node.operand);
    if (node.op == UnaryOperator::NonUniform)
        return code_.pure(spv::OpCopyObject, node.type, {operand}, Mark::NonUniform);
    return operators_.unary(node.op, {operand, node.type}, marks_of(node));
}

Id ExpressionEmitter::increment(const ast::Unary& node) {
    const Place target = place(*node.operand);
    const Id before = memory_.load(target);
    const ast::Type* step = ast::basic_type(node.type->scalar);
    const bool adds = node.op == UnaryOperator::PreIncrement || node.op == UnaryOperator::PostIncrement;
    const Id after = operators_.binary(adds ? BinaryOperator::Add : BinaryOperator::Subtract, node.type,
                                       {before, node.type}, {constants_.number(step, 1), step}, marks_of(node));
    memory_.store(target, after);
    return node.op == UnaryOperator::PreIncrement || node.op == UnaryOperator::PreDecrement ? after : before;
}

Id ExpressionEmitter::binary(const ast::Binary& node) {
    const uint32_t start = chain_.size();
    const ast::Expression* first = &node;
    for (; first->kind == ExpressionKind::Binary && first->constness == ast::Constness::RunTime;
         first = chain_.back()->left) {
        chain_.push_back(&as<ast::Binary>(*first));
    }
    Id result = no_id;
    if (chain_.back()->op == BinaryOperator::Comma) {
        discard(*first);
    } else {
        result = value(*first);
    }
    while (chain_.size() > start) result = apply(*chain_.pop_back(), result);
    return result;
}

Id ExpressionEmitter::apply(const ast::Binary& node, Id left) {
    if (node.op == BinaryOperator::And || node.op == BinaryOperator::Or) return short_circuit(node, left);
    const Id right = value(*node.right);
    if (node.op == BinaryOperator::Comma) return right;
    const ast::Type* type = node.left->type;
    if (type->is_basic() || !Aggregates::is_large(type)) {
        return operators_.binary(node.op, node.type, {left, type}, {right, node.right->type}, marks_of(node));
    }
    const Id are_equal = aggregates_.are_equal(Place::of_value(type, left), Place::of_value(type, right));
    return node.op == BinaryOperator::Equal ? are_equal
                                            : operators_.unary(UnaryOperator::Not, {are_equal, node.type}, {});
}

Id ExpressionEmitter::short_circuit(const ast::Binary& node, Id left) {
    const bool is_and = node.op == BinaryOperator::And;
    if (const std::optional<uint32_t> known = constants_.word_of(left)) {
        return (*known != 0) == is_and ? value(*node.right) : left;
    }
    if (can_speculate(*node.right)) {
        return operators_.binary(node.op, node.type, {left, node.type}, {value(*node.right), node.type}, {});
    }
    Selection selection(flow_, left, is_and ? Selection::Arms::IfTrue : Selection::Arms::IfFalse, left);
    selection.begin_arm();
    selection.end_arm(value(*node.right));
    return selection.merge(node.type);
}

Id ExpressionEmitter::assignment(const ast::Assignment& node) {
    const Place target = place(*node.target);
    Id result = no_id;
    if (node.op == BinaryOperator::None) {
        result = transferred(*node.value);
    } else if (target.type->is(ast::TypeKind::Reference)) {
        result = moved_reference(node, target);
    } else {
        const Operand right{value(*node.value), node.value->type};
        result = operators_.binary(node.op, target.type, {memory_.load(target), target.type}, right, marks_of(node));
    }
    memory_.store(target, result);
    return result;
}

Id ExpressionEmitter::moved_reference(const ast::Assignment& node, const Place& target) {
    const Operand bytes{value(*node.value), node.value->type};
    const Operand address{values_.convert(bytes.type, memory_.load(target), target.type), bytes.type};
    return values_.convert(target.type, operators_.binary(node.op, bytes.type, address, bytes, {}), bytes.type);
}

Id ExpressionEmitter::conditional(const ast::Conditional& node) {
    const Id condition = value(*node.condition);
    if (const std::optional<uint32_t> known = constants_.word_of(condition)) {
        return value(*known != 0 ? *node.if_true : *node.if_false);
    }
    if (node.type->is_scalar_or_vector() && can_speculate(*node.if_true) && can_speculate(*node.if_false)) {
        const Id if_true = value(*node.if_true);
        return values_.select(node.type, condition, if_true, value(*node.if_false), marks_of(node));
    }
    // A side that is a constant needs no block.
    const auto is_constant = [](const ast::Expression* side) { return side->constness != ast::Constness::RunTime; };
    const ast::Expression* blockless = is_constant(node.if_false) ? node.if_false : nullptr;
    Selection::Arms arms = blockless != nullptr ? Selection::Arms::IfTrue : Selection::Arms::Both;
    if (blockless == nullptr && is_constant(node.if_true)) {
        blockless = node.if_true;
        arms = Selection::Arms::IfFalse;
    }
    Selection selection(flow_, condition, arms, blockless != nullptr ? value(*blockless) : no_id);
    for (const ast::Expression* side : {node.if_true, node.if_false}) {
        if (side == blockless) continue;
        selection.begin_arm();
        selection.end_arm(value(*side));
    }
    return selection.merge(node.type, marks_of(node));
}

MSPGLSL_OUTLINED Id ExpressionEmitter::length(const ast::Length& node) {
    const bool is_matrix = node.operand->type->is(ast::TypeKind::Cooperative);
    const ast::Type* uint =
        ast::basic_type(is_matrix ? Scalar::Uint32 : ast::integer_of(width_of(node.type->scalar), false));
    Id count = no_id;
    if (is_matrix) {
        discard(*node.operand);
        count = code_.pure(node.operand->type->opaque->row->length, uint, {types_.of(node.operand->type)});
    } else {
        const auto& field = as<ast::Field>(*node.operand);
        count = code_.pure(spv::OpArrayLength, uint, {memory_.pointer(place(*field.base)), field.member});
    }
    return values_.convert(node.type, count, uint);
}

MSPGLSL_OUTLINED Id ExpressionEmitter::conversion(const ast::Conversion& node) {
    return values_.convert(node.type, transferred(*node.operand), node.operand->type, marks_of(node));
}

MSPGLSL_OUTLINED Id ExpressionEmitter::construction(const ast::Construction& node) {
    if (node.form == ast::Construction::Form::Sampler) return load(node);
    if (node.form == ast::Construction::Form::Components && node.type->is_basic()) return components(node);
    const uint32_t start = arguments_.size();
    for (const ast::Expression* argument : node.arguments) arguments_.push_back(value(*argument));
    const Id result = operators_.construct(node, arguments_.from(start));
    arguments_.truncate(start);
    return result;
}

Id ExpressionEmitter::components(const ast::Construction& node) {
    Lanes lanes(node.type->components);
    for (const ast::Expression* argument : node.arguments) {
        if (ast::base_of(*argument) != nullptr) {
            memory_.load_lanes(lanes, place(*argument));
        } else {
            values_.add_lanes(lanes, value(*argument), argument->type);
        }
    }
    return values_.gather(node.type, lanes.all(), marks_of(node));
}

}  // namespace mspglsl::spirv
