#include "ast/queries/static_use.h"

#include <algorithm>
#include <optional>

#include "ast/queries/operands.h"

namespace mspglsl::ast {
namespace {

// Works from lists, since chains of calls, terms and `else if` may be of any length.
class UseFinder {
public:
    UseFinder(const Shader& shader, Reach reach)
        : reach_(reach), used_(shader.globals.size()), reached_(shader.functions.size()) {
        if (reach == Reach::Static) {
            for (const Variable* global : shader.globals) add(global->initializer);
        }
        for (const Function* function : shader.functions) {
            if (function == shader.main || shader.linkage == Linkage::Library) add(function->body);
        }
    }

    std::vector<bool> run() {
        while (!statements_.empty()) {
            const Statement* statement = statements_.back();
            statements_.pop_back();
            visit(*statement);
            while (!expressions_.empty()) {
                const Expression* expression = expressions_.back();
                expressions_.pop_back();
                visit(*expression);
            }
        }
        return std::move(used_);
    }

private:
    void add(const Expression* expression) {
        if (expression != nullptr) expressions_.push_back(expression);
    }
    void add(const Statement* statement) {
        if (statement != nullptr) statements_.push_back(statement);
    }
    void add(std::span<Statement*> statements) {
        statements_.insert(statements_.end(), statements.begin(), statements.end());
    }

    template <class... Parts>
    void add_all(const Parts&... parts) {
        (add(parts), ...);
    }

    void use(const Variable& global) {
        if (used_[global.index]) return;
        used_[global.index] = true;
        if (global.layout().holder != nullptr) use(*global.layout().holder);
        if (reach_ == Reach::Live) add(global.initializer);
    }

    // The value of a condition or selector, if that decides which code counts.
    [[nodiscard]] std::optional<Bits> decided(const Expression* condition) const {
        const auto* constant = try_as<Constant>(condition);
        return reach_ == Reach::Live && constant != nullptr ? std::optional(constant->at(0)) : std::nullopt;
    }

    template <class Branch>
    void add_choice(const Expression* condition, const Branch* if_true, const Branch* if_false) {
        if (const std::optional<Bits> value = decided(condition)) return add(*value != 0 ? if_true : if_false);
        add_all(condition, if_true, if_false);
    }

    // A constant selector leaves the code from its case to the next `break` that stands in no inner statement.
    void add_switch(const Switch& node) {
        const std::optional<Bits> value = decided(node.selector);
        if (!value || !node.is_structured) return add_all(node.selector, node.body);
        const auto find_case = [&](std::optional<Bits> wanted) {
            return std::ranges::find_if(node.body, [&](const Statement* statement) {
                if (statement->kind != StatementKind::Case) return false;
                const Expression* label = as<Case>(*statement).value;
                return label == nullptr ? !wanted : decided(label) == wanted;
            });
        };
        auto first = find_case(value);
        if (first == node.body.end()) first = find_case(std::nullopt);
        add({first, std::find_if(first, node.body.end(), is_break)});
    }

    static bool is_break(const Statement* statement) {
        return statement->kind == StatementKind::Jump && as<Jump>(*statement).jump == JumpKind::Break;
    }

    void visit(const Expression& node) {
        if (const auto* choice = try_as<Conditional>(&node))
            return add_choice(choice->condition, choice->if_true, choice->if_false);
        if (const auto* name = try_as<Identifier>(&node); name != nullptr && !name->variable->is_local())
            use(*name->variable);
        if (const auto* call = try_as<FunctionCall>(&node); call != nullptr && !reached_[call->function->index]) {
            reached_[call->function->index] = true;
            add(call->function->body);
        }
        for_each_operand(node, [&](const Expression* operand) { add(operand); });
    }

    void visit(const Statement& node) {
        using Kind = StatementKind;
        switch (node.kind) {
        case Kind::Block: return add(as<Block>(node).statements);
        case Kind::Evaluate: return add(as<Evaluate>(node).expression);
        case Kind::Return: return add(as<Return>(node).value);
        case Kind::Label: return add(as<Label>(node).labelled);
        case Kind::Switch: return add_switch(as<Switch>(node));
        case Kind::If: {
            const auto& choice = as<If>(node);
            return add_choice(choice.condition, choice.then_branch, choice.else_branch);
        }
        case Kind::Loop: {
            const auto& loop = as<Loop>(node);
            return add_all(loop.initializers, loop.condition, loop.step, loop.body);
        }
        case Kind::Declare:
            for (const Variable* local : as<Declare>(node).variables) add(local->initializer);
            return;
        case Kind::Case:
        case Kind::Jump:
        case Kind::Goto: return;
        }
    }

    Reach reach_;
    std::vector<bool> used_;
    std::vector<bool> reached_;
    std::vector<const Statement*> statements_;
    std::vector<const Expression*> expressions_;
};

}  // namespace

std::vector<bool> find_used_globals(const Shader& shader, Reach reach) { return UseFinder(shader, reach).run(); }

}  // namespace mspglsl::ast
