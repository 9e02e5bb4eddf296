#include "lint/uninitialized.h"

#include "ast/queries/operands.h"
#include "ast/queries/source_range.h"
#include "builtins/matching/image_signatures.h"
#include "builtins/rows/function_row.h"
#include "lint/flow_graph.h"
#include "lint/short_names.h"
#include "lint/written_parts.h"

namespace mspglsl::lint {
namespace {

// What one step into a variable picks.
Parts parts_picked_by(const Expression& step) {
    const auto part = [](uint64_t number) { return Parts{1} << number % 64; };
    if (const auto* field = ast::try_as<ast::Field>(&step)) return part(field->member);
    if (const auto* index = ast::try_as<ast::Index>(&step)) {
        const auto* constant = ast::try_as<ast::Constant>(index->index);
        return constant != nullptr ? part(constant->at(0)) : all_parts;
    }
    Parts parts = 0;
    for (const uint8_t component : std::span(ast::as<ast::Swizzle>(step).components).first(step.type->rows))
        parts |= part(component);
    return parts;
}

// Opaque locals and those that an instruction gets a pointer to are written in ways that the tree does not show.
bool is_tracked(const ast::Variable& variable) {
    return variable.is_local() && !variable.type->holds(ast::Content::Opaque) &&
           !variable.usage.has(ast::Usage::AddressTaken);
}

// Where the walk of the statements is, as far as that matters to a read.
struct Whereabouts {
    bool is_reachable = true;
    uint32_t loop_depth = 0;
    bool is_in_every_round = true;  // of the innermost loop: no branch or `continue` can pass it by
    bool follows_label = false;
};

// Walks expressions, and keeps the reads that come too early.
class Accesses {
public:
    Accesses(Arena& arena, const ast::Function& function, WrittenParts& written, Whereabouts& where)
        : function_(function),
          written_(written),
          where_(where),
          loop_depths_(arena.array<uint32_t>(function.local_count)),
          early_reads_(arena),
          chain_(arena) {}

    void declare(const ast::Variable& variable) {
        loop_depths_[variable.index] = where_.loop_depth;
        if (variable.initializer == nullptr) return;
        evaluate(*variable.initializer);
        written_.add(variable, all_parts);
    }

    void evaluate(const Expression& node) {
        switch (node.kind) {
        case ExpressionKind::Identifier:
        case ExpressionKind::Index:
        case ExpressionKind::Field:
        case ExpressionKind::Swizzle: return read(locate(node), node);
        case ExpressionKind::Binary: return evaluate_chain(ast::as<ast::Binary>(node));
        case ExpressionKind::Assignment: return assign(ast::as<ast::Assignment>(node));
        case ExpressionKind::Length: return;
        case ExpressionKind::Conditional: {
            const auto& choice = ast::as<ast::Conditional>(node);
            evaluate(*choice.condition);
            evaluate_perhaps(*choice.if_true, is_always(*choice.condition, false));
            return evaluate_perhaps(*choice.if_false, is_always(*choice.condition, true));
        }
        case ExpressionKind::FunctionCall: {
            // `inout` is often declared where `out` would do, so only the callee knows whether it reads.
            const auto& call = ast::as<ast::FunctionCall>(node);
            return pass(call.arguments, [&](size_t index) {
                return call.function->parameters[index]->qualifiers.has(ast::Qualifier::Out);
            });
        }
        case ExpressionKind::BuiltinCall: {
            const auto& call = ast::as<ast::BuiltinCall>(node);
            const builtins::Signature signature = builtins::signature_of(call);
            return pass(call.arguments, [&](size_t index) { return signature.role(index) == builtins::Role::Out; });
        }
        default: return ast::for_each_operand(node, [&](const Expression* operand) { evaluate(*operand); });
        }
    }

    // Once for each variable.
    void report(Workspace& workspace) const {
        const std::span<bool> is_reported = workspace.arena.array<bool>(function_.local_count);
        for (const auto& [place, expression, may_follow_later_write] : early_reads_) {
            const ast::Variable& variable = *place.variable;
            if (may_follow_later_write && (written_.ever(variable) & place.parts) != 0) continue;
            if (std::exchange(is_reported[variable.index], true)) continue;
            const bool is_parameter = variable.storage == ast::Storage::Parameter;
            workspace.diagnostics.named_warning(
                "uninitialized", range_of(*expression), "{}'{}' is read before it is written{}",
                place.parts == all_parts ? "" : "this part of ", variable.name,
                is_parameter ? "; an 'out' parameter starts without a value, unlike an 'inout'" : "");
            workspace.diagnostics.note(variable.location, "'{}' is declared here", variable.name);
        }
    }

private:
    struct Place {
        const ast::Variable* variable = nullptr;  // null if it is none that is tracked
        Parts parts = all_parts;
    };

    struct EarlyRead {
        Place place;
        const Expression* expression;
        bool may_follow_later_write;
    };

    // Evaluates the indices on the way.
    Place locate(const Expression& expression) {
        const Expression* base = ast::base_of(expression);
        if (base == nullptr) {
            const auto* name = ast::try_as<ast::Identifier>(&expression);
            if (name == nullptr) evaluate(expression);
            return {name != nullptr && is_tracked(*name->variable) ? name->variable : nullptr};
        }
        Place place = locate(*base);
        if (base->kind == ExpressionKind::Identifier) place.parts = parts_picked_by(expression);
        if (const auto* index = ast::try_as<ast::Index>(&expression)) evaluate(*index->index);
        return place;
    }

    void read(Place place, const Expression& expression) {
        if (place.variable == nullptr || !where_.is_reachable) return;
        if ((written_.now(*place.variable) & place.parts) != 0) return;
        const uint32_t loops = where_.loop_depth - loop_depths_[place.variable->index];
        const bool comes_first = loops == 0 || (loops == 1 && where_.is_in_every_round);
        const bool may_be_jumped_to = !function_.is_structured && (where_.follows_label || where_.loop_depth > 0);
        early_reads_.push_back({place, &expression, !comes_first || may_be_jumped_to});
    }

    void write(Place place) {
        if (place.variable != nullptr) written_.add(*place.variable, place.parts);
    }

    // `sum += x` gives `sum` no value that it did not have, and nor does `sum = sum + x`.
    void assign(const ast::Assignment& node) {
        const Place target = locate(*node.target);
        evaluate(*node.value);
        if (node.op != ast::BinaryOperator::None) return read(target, *node.target);
        if (!builds_on(*node.value, *node.target)) write(target);
    }

    static bool builds_on(const Expression& value, const Expression& target) {
        const auto is_target = [&](const Expression* operand) {
            return operand->kind == ExpressionKind::Identifier && target.kind == ExpressionKind::Identifier &&
                   ast::as<ast::Identifier>(*operand).variable == ast::as<ast::Identifier>(target).variable;
        };
        const auto* sum = ast::try_as<ast::Binary>(&value);
        return sum != nullptr && (ast::basic_arithmetic | ast::integer_arithmetic).has(sum->op) &&
               target.type->is_scalar_or_vector() && (is_target(sum->left) || is_target(sum->right));
    }

    template <class IsOutput>
    void pass(std::span<Expression* const> arguments, IsOutput is_output) {
        for (size_t index = 0; index < arguments.size(); ++index) {
            if (!is_output(index)) evaluate(*arguments[index]);
        }
        for (size_t index = 0; index < arguments.size(); ++index) {
            if (is_output(index)) write(locate(*arguments[index]));
        }
    }

    void evaluate_perhaps(const Expression& node, bool is_ruled_out) {
        const Whereabouts before = where_;
        where_.is_in_every_round = false;
        where_.is_reachable = before.is_reachable && !is_ruled_out;
        evaluate(node);
        where_ = before;
    }

    void evaluate_chain(const ast::Binary& last) {
        const uint32_t start = chain_.size();
        for (const ast::Binary* link = &last; link != nullptr; link = ast::try_as<ast::Binary>(link->left))
            chain_.push_back(link);
        evaluate(*chain_.back()->left);
        while (chain_.size() > start) {
            const ast::Binary& link = *chain_.pop_back();
            if (link.op == ast::BinaryOperator::And || link.op == ast::BinaryOperator::Or) {
                evaluate_perhaps(*link.right, is_always(*link.left, link.op == ast::BinaryOperator::Or));
            } else {
                evaluate(*link.right);
            }
        }
    }

    const ast::Function& function_;
    WrittenParts& written_;
    Whereabouts& where_;
    std::span<uint32_t> loop_depths_;  // by variable, at its declaration
    Vector<EarlyRead> early_reads_;
    Vector<const ast::Binary*> chain_;
};

// Walks statements, and keeps the arms of a branch from seeing one another's writes.
class Paths {
public:
    Paths(Arena& arena, const ast::Function& function)
        : written_(arena, function.local_count), accesses_(arena, function, written_, where_) {
        for (const ast::Variable* parameter : function.parameters) {
            if (parameter->qualifiers.has(ast::Qualifier::In)) written_.add(*parameter, all_parts);
        }
        walk(*function.body);
    }

    [[nodiscard]] const Accesses& accesses() const { return accesses_; }

private:
    void walk(const Statement& statement) {
        switch (statement.kind) {
        case StatementKind::Block:
            for (const Statement* inner : ast::as<ast::Block>(statement).statements) walk(*inner);
            return;
        case StatementKind::Declare:
            for (const ast::Variable* variable : ast::as<ast::Declare>(statement).variables)
                accesses_.declare(*variable);
            return;
        case StatementKind::Evaluate: return evaluate(ast::as<ast::Evaluate>(statement).expression);
        case StatementKind::If: return walk_if(ast::as<ast::If>(statement));
        case StatementKind::Switch: return walk_switch(ast::as<ast::Switch>(statement));
        case StatementKind::Loop: return walk_loop(ast::as<ast::Loop>(statement));
        case StatementKind::Jump: return jump(ast::as<ast::Jump>(statement).jump);
        case StatementKind::Goto: return jump(ast::JumpKind::Continue);
        case StatementKind::Case:
        case StatementKind::Label: where_.is_reachable = where_.follows_label = true; return;
        case StatementKind::Return:
            evaluate(ast::as<ast::Return>(statement).value);
            where_.is_reachable = false;
            return;
        }
    }

    void evaluate(const Expression* expression) {
        if (expression != nullptr) accesses_.evaluate(*expression);
    }

    void jump(ast::JumpKind kind) {
        if (kind == ast::JumpKind::Break) ++breaks_;
        if (kind == ast::JumpKind::Continue) ++continues_;
        if (kind == ast::JumpKind::Continue) where_.is_in_every_round = false;
        if (kind != ast::JumpKind::Demote) where_.is_reachable = false;
    }

    // True if it reaches its end. What an arm writes before it leaves the function concerns no later code.
    bool walk_arm(const Statement& arm, WrittenParts::Fork fork, bool is_entered) {
        const uint32_t jumps_before = breaks_ + continues_;
        where_.is_reachable = is_entered;
        walk(arm);
        written_.end_arm(fork, !is_entered || where_.is_reachable || breaks_ + continues_ != jumps_before);
        return where_.is_reachable;
    }

    void walk_if(const ast::If& first) {
        const Whereabouts before = where_;
        const uint32_t continues_before = continues_;
        const WrittenParts::Fork start = written_.fork();
        bool reaches_merge = false;
        bool reaches_rest = before.is_reachable;
        const Statement* rest = &first;
        while (rest != nullptr && rest->kind == StatementKind::If) {
            const auto& node = ast::as<ast::If>(*rest);
            where_.is_reachable = reaches_rest;
            evaluate(node.condition);
            where_.is_in_every_round = false;
            reaches_merge |=
                walk_arm(*node.then_branch, written_.fork(), reaches_rest && !is_always(*node.condition, false));
            reaches_rest = reaches_rest && !is_always(*node.condition, true);
            rest = node.else_branch;
        }
        reaches_merge |= rest != nullptr ? walk_arm(*rest, written_.fork(), reaches_rest) : reaches_rest;
        written_.merge(start);
        where_.is_reachable = reaches_merge;
        where_.is_in_every_round = before.is_in_every_round && continues_ == continues_before;
    }

    void walk_switch(const ast::Switch& node) {
        evaluate(node.selector);
        const Whereabouts before = where_;
        const uint32_t continues_before = continues_;
        const WrittenParts::Fork fork = written_.fork();
        where_.is_in_every_round = false;
        for (const Statement* statement : node.body) {
            if (statement->kind != StatementKind::Case) {
                walk(*statement);
                continue;
            }
            if (!where_.is_reachable) written_.end_arm(fork, true);
            where_.is_reachable = before.is_reachable;
        }
        written_.merge(fork);
        where_.is_reachable = before.is_reachable || where_.follows_label;
        where_.is_in_every_round = before.is_in_every_round && continues_ == continues_before;
    }

    void walk_loop(const ast::Loop& node) {
        for (const Statement* initializer : node.initializers) walk(*initializer);
        const Whereabouts before = where_;
        ++where_.loop_depth;
        where_.is_in_every_round = true;
        if (node.tests_first) evaluate(node.condition);
        walk(*node.body);
        where_.is_reachable = before.is_reachable || where_.follows_label;
        evaluate(node.tests_first ? node.step : node.condition);
        where_.loop_depth = before.loop_depth;
        where_.is_in_every_round = before.is_in_every_round;
    }

    WrittenParts written_;
    Whereabouts where_;
    Accesses accesses_;
    uint32_t breaks_ = 0;
    uint32_t continues_ = 0;  // and gotos
};

}  // namespace

void check_uninitialized(Workspace& workspace, const ast::Function& function) {
    Paths(workspace.arena, function).accesses().report(workspace);
}

}  // namespace mspglsl::lint
