#include "sema/statements/statements.h"

#include "sema/expressions/expressions.h"
#include "sema/names/short_names.h"
#include "sema/operations/access.h"
#include "sema/operations/conversions.h"
#include "sema/operations/operators.h"
#include "sema/operations/places.h"
#include "sema/statements/attributes.h"
#include "support/base/limits.h"

namespace mspglsl::sema {

namespace {

// Whether a resolved statement does nothing at run time.
bool has_no_code(const Statement* statement) {
    if (const auto* block = ast::try_as<ast::Block>(statement)) return block->statements.empty();
    const auto* declare = ast::try_as<ast::Declare>(statement);
    return declare != nullptr && std::ranges::all_of(declare->variables, [](const ast::Variable* variable) {
               return variable->initializer == nullptr || variable->storage == ast::Storage::Constant;
           });
}

}  // namespace

void Statements::resolve_body(const ast::Block& body) {
    resolve_all(body.statements);
    labels_.report_missing();
}

void Statements::resolve_all(std::span<Statement*> statements) {
    for (Statement* statement : statements) resolve(*statement);
}

void Statements::resolve(Statement& statement) {
    switch (statement.kind) {
    case StatementKind::Block: return resolve_scoped(statement);
    case StatementKind::Evaluate: return resolve_evaluation(ast::as<ast::Evaluate>(statement));
    case StatementKind::If: return resolve_if(ast::as<ast::If>(statement));
    case StatementKind::Switch: return resolve_switch(ast::as<ast::Switch>(statement));
    case StatementKind::Loop: return resolve_loop(ast::as<ast::Loop>(statement));
    case StatementKind::Jump: return resolve_jump(ast::as<ast::Jump>(statement));
    case StatementKind::Return: return resolve_return(ast::as<ast::Return>(statement));
    case StatementKind::Case: return resolve_nested_case(ast::as<ast::Case>(statement));
    case StatementKind::Label: return labels_.define(ast::as<ast::Label>(statement));
    case StatementKind::Goto: return labels_.resolve(ast::as<ast::Goto>(statement));
    case StatementKind::Declare: {
        auto& node = ast::as<ast::Declare>(statement);
        has_broken_text_ |= node.syntax->form == ast::Declaration::Form::Broken;
        node.variables = declarations_.declare(*node.syntax);
        for (const ast::Variable* variable : node.variables) {
            if (variable->initializer != nullptr) labels_.note_initialized(*variable);
        }
        return;
    }
    }
}

void Statements::resolve_scoped(Statement& statement) {
    const Labels::Scope scope = labels_.open_scope();
    if (const auto* block = ast::try_as<ast::Block>(&statement)) {
        resolve_all(block->statements);
    } else {
        resolve(statement);
    }
    labels_.close_scope(scope);
}

void Statements::resolve_evaluation(ast::Evaluate& node) {
    // `float;` declares nothing, and is allowed. glslc takes a function's name the same way.
    if (const auto* name = ast::try_as<ast::Identifier>(node.expression)) {
        const Symbol* symbol = unit_.scopes.find(name->name);
        const bool is_function = symbol != nullptr && symbol->kind == Symbol::Kind::Functions;
        const bool is_type =
            symbol != nullptr ? symbol->kind == Symbol::Kind::Type : unit_.scopes.builtin_type(name->name) != nullptr;
        if (is_function) unit_.diagnostics.warning(node.location, "this does not call '{}': add '()'", name->name);
        if (is_function || is_type) {
            node.expression = unit_.scalar_constant(ast::Scalar::Bool, 0, node.location);
            return;
        }
    }
    node.expression = expressions_.discarded(node.expression);
}

void Statements::resolve_if(ast::If& first) {
    const uint32_t outer_depth = body_.control_flow_depth;
    for (ast::If* node = &first; node != nullptr;) {
        if (node->hints != nullptr) resolve_selection_hints(unit_, *node->hints);
        node->condition = require_condition(unit_, expressions_.value(node->condition), "if");
        body_.control_flow_depth = outer_depth + 1;
        resolve_scoped(*node->then_branch);
        Statement* rest = node->else_branch;
        node = rest != nullptr ? ast::try_as<ast::If>(rest) : nullptr;
        if (node == nullptr && rest != nullptr) resolve_scoped(*rest);
    }
    body_.control_flow_depth = outer_depth;
}

void Statements::resolve_nested_case(ast::Case& label) {
    constexpr builtins::Availability nested_cases = builtins::with(ast::Extension::MSP_goto);
    if (switch_ == nullptr) return unit_.diagnostics.error(label.location, "this label must be inside a 'switch'");
    if (!nested_cases.allows(unit_.dialect)) {
        return unit_.diagnostics.error(label.location,
                                       "a label must stand directly in the body of a 'switch'; to nest it {}",
                                       nested_cases.explain(unit_.dialect));
    }
    labels_.mark_unstructured(switch_->node);
    labels_.check_forward(label.location, switch_->first_local);
    resolve_case(label);
}

void Statements::resolve_case(ast::Case& label) {
    if (label.value != nullptr && ++switch_->case_count > limits::switch_cases)
        unit_.diagnostics.fatal(label.location, "a 'switch' may have at most {} cases", limits::switch_cases);
    const ast::Type& selector = *switch_->node.selector->type;
    ast::Bits value = 0;
    if (label.value != nullptr) {
        label.value = expressions_.value(label.value);
        if (label.value->type->is_error() || !selector.is_integer_scalar()) return;
        if (label.value->kind != ast::ExpressionKind::Constant || !label.value->type->is_integer_scalar()) {
            return unit_.diagnostics.error(label.value->location, "the value of a 'case' must be a constant integer");
        }

        const ast::Constant& written = ast::as<ast::Constant>(*label.value);
        label.value = convert(unit_, label.value, &selector);
        value = ast::as<ast::Constant>(*label.value).at(0);
        // Cut down to a narrower selector, it would match values that it does not equal.
        if (width_of(written.type->scalar) > width_of(selector.scalar) && value != written.at(0)) {
            unit_.diagnostics.error(written.location, "a selector of type '{}' cannot have this value", selector);
        }
    }
    const ast::Case*& earlier = switch_->seen.find(mix_hash(value, 0), [&](const ast::Case* other) {
        if (other->value == nullptr || label.value == nullptr) return other->value == label.value;
        return ast::as<ast::Constant>(*other->value).at(0) == value;
    });
    if (earlier != nullptr) {
        unit_.diagnostics.error(label.location, "the 'switch' has this label already");
        unit_.diagnostics.note(earlier->location, "the earlier case is here");
    }
    earlier = &label;
}

void Statements::resolve_switch(ast::Switch& node) {
    if (node.hints != nullptr) resolve_selection_hints(unit_, *node.hints);
    node.selector = expressions_.value(node.selector);
    const ast::Type& selector = *node.selector->type;
    if (!selector.is_integer_scalar() && !selector.is_error()) {
        unit_.diagnostics.error(range_of(*node.selector), "a 'switch' needs an integer, not '{}'", selector);
    }
    const bool starts_with_label = node.body.empty() || node.body.front()->kind == StatementKind::Case;
    if (!starts_with_label) labels_.mark_unstructured(node);
    OpenSwitch open{node, HashTable<const ast::Case*>(unit_.arena), body_.function.local_count};
    OpenSwitch* outer = std::exchange(switch_, &open);
    ++body_.control_flow_depth;
    const Labels::Scope scope = labels_.open_scope(&node);
    for (Statement* statement : node.body) {
        if (auto* label = ast::try_as<ast::Case>(statement)) {
            resolve_case(*label);
        } else {
            resolve(*statement);
        }
    }
    labels_.close_scope(scope);
    --body_.control_flow_depth;
    switch_ = outer;
    if (!starts_with_label && !unit_.dialect.has(ast::Extension::MSP_goto)) report_unlabelled_start(node);
}

void Statements::report_unlabelled_start(const ast::Switch& node) {
    const Statement& first = *node.body.front();
    const auto* declare = ast::try_as<ast::Declare>(&first);
    if (declare != nullptr && declare->syntax->form == ast::Declaration::Form::Broken) return;
    const auto label = std::ranges::find(node.body, StatementKind::Case, &Statement::kind);
    if (label != node.body.end() && std::all_of(node.body.begin(), label, has_no_code)) {
        unit_.diagnostics.warning(first.location, "GLSL allows nothing before the first label of a 'switch'");
    } else {
        unit_.diagnostics.error(first.location, "a 'switch' must start with a label");
    }
}

// Also leaves each of them once in the log, for the loops around this one.
std::span<ast::Variable*> Statements::outer_writes(uint32_t first_write, uint32_t first_inner_local) {
    Vector<ast::Variable*>& log = body_.local_writes;
    ++loop_count_;
    uint32_t kept = first_write;
    for (ast::Variable* variable : log.from(first_write)) {
        if (variable->index >= first_inner_local) continue;
        if (std::exchange(listed_in_.grown_to(variable->index), loop_count_) != loop_count_) log[kept++] = variable;
    }
    log.truncate(kept);
    return unit_.arena.copy(log.from(first_write));
}

// The variable is declared before the loop, and its initializer becomes an assignment that runs in each turn.
Expression* Statements::resolve_declaring_condition(ast::Declare& declare, ast::Identifier& name) {
    resolve(declare);
    if (declare.variables.empty()) return expressions_.value(&name);
    ast::Variable& variable = *declare.variables.front();
    auto* assignment =
        unit_.arena.make<ast::Assignment>(name.location, ast::BinaryOperator::None, use_variable(unit_, name, variable),
                                          std::exchange(variable.initializer, nullptr));
    // This is the one write that a `const` may have.
    const ast::QualifierFlags flags = std::exchange(variable.qualifiers.flags, {});
    Expression* condition = type_assignment(unit_, *assignment);
    variable.qualifiers.flags = flags;
    return condition;
}

void Statements::resolve_loop(ast::Loop& node) {
    if (node.hints != nullptr) resolve_loop_hints(unit_, expressions_, *node.hints);
    const Labels::Scope scope = labels_.open_scope(&node);
    resolve_all(node.initializers.first(node.initializers.size() - (node.declares_in_condition ? 1 : 0)));
    const uint32_t first_write = body_.local_writes.size();
    ++loop_depth_;
    ++body_.control_flow_depth;
    if (node.declares_in_condition) {
        node.condition = resolve_declaring_condition(ast::as<ast::Declare>(*node.initializers.back()),
                                                     ast::as<ast::Identifier>(*node.condition));
    }
    const uint32_t first_inner_local = body_.function.local_count;
    if (!node.tests_first) resolve_scoped(*node.body);
    if (node.condition != nullptr) {
        Expression* value = node.declares_in_condition ? node.condition : expressions_.value(node.condition);
        node.condition = require_condition(unit_, value, "loop");
    }
    if (node.step != nullptr) node.step = expressions_.discarded(node.step);
    if (node.tests_first) {
        // The body shares the scope of the loop's own variables.
        const auto* block = ast::try_as<ast::Block>(node.body);
        resolve_all(block != nullptr ? block->statements : std::span(&node.body, 1));
    }
    --body_.control_flow_depth;
    --loop_depth_;
    node.written = outer_writes(first_write, first_inner_local);
    labels_.close_scope(scope);
}

void Statements::resolve_jump(const ast::Jump& node) {
    if (node.jump == ast::JumpKind::Break && loop_depth_ == 0 && switch_ == nullptr) {
        unit_.diagnostics.error(node.location, "'break' must be inside a loop or a 'switch'");
    } else if (node.jump == ast::JumpKind::Continue && loop_depth_ == 0) {
        unit_.diagnostics.error(node.location, "'continue' must be inside a loop");
    }
}

void Statements::resolve_return(ast::Return& node) {
    const ast::Function& function = body_.function;
    const ast::Type* type = function.return_type;
    if (node.value != nullptr) node.value = expressions_.value(node.value);
    body_.after_return = true;
    if (type->is_error() || (node.value != nullptr && node.value->type->is_error())) return;
    if (type->is_void()) {
        if (node.value != nullptr)
            unit_.diagnostics.error(node.location, "'{}' is void, so it cannot return a value", function.name);
    } else if (node.value == nullptr) {
        unit_.diagnostics.error(node.location, "'{}' must return a value of type '{}'", function.name, *type);
    } else {
        node.value = convert_implicitly(unit_, node.value, type);
        if (function.return_qualifiers.has(ast::Qualifier::Precise)) unit_.stage.precise_results.push_back(node.value);
    }
}

}  // namespace mspglsl::sema
