#include "driver/static_use.h"

#include "ast/operands.h"

namespace mspglsl::driver {
namespace {

// Works from lists, since chains of calls, terms and `else if` may be of any length.
class UseFinder {
public:
    explicit UseFinder(const ast::Shader& shader) : used_(shader.globals.size()), reached_(shader.functions.size()) {
        for (const ast::Variable* global : shader.globals) add(global->initializer);
        add(shader.main->body);
    }

    std::vector<bool> run() {
        while (!statements_.empty()) {
            const ast::Statement* statement = statements_.back();
            statements_.pop_back();
            visit(*statement);
            while (!expressions_.empty()) {
                const ast::Expression* expression = expressions_.back();
                expressions_.pop_back();
                visit(*expression);
            }
        }
        return std::move(used_);
    }

private:
    void add(const ast::Expression* expression) {
        if (expression != nullptr) expressions_.push_back(expression);
    }
    void add(const ast::Statement* statement) {
        if (statement != nullptr) statements_.push_back(statement);
    }
    void add(std::span<ast::Statement*> statements) {
        statements_.insert(statements_.end(), statements.begin(), statements.end());
    }

    template <class... Parts>
    void add_all(const Parts&... parts) {
        (add(parts), ...);
    }

    void visit(const ast::Expression& node) {
        if (const auto* name = ast::try_as<ast::Identifier>(&node); name != nullptr && !name->variable->is_local()) {
            used_[name->variable->index] = true;
        }
        if (const auto* call = ast::try_as<ast::FunctionCall>(&node);
            call != nullptr && !reached_[call->function->index]) {
            reached_[call->function->index] = true;
            add(call->function->body);
        }
        ast::for_each_operand(node, [&](const ast::Expression* operand) { add(operand); });
    }

    void visit(const ast::Statement& node) {
        using ast::as;
        using Kind = ast::StatementKind;
        switch (node.kind) {
        case Kind::Block: return add(as<ast::Block>(node).statements);
        case Kind::Evaluate: return add(as<ast::Evaluate>(node).expression);
        case Kind::Return: return add(as<ast::Return>(node).value);
        case Kind::Label: return add(as<ast::Label>(node).labelled);
        case Kind::Switch: return add_all(as<ast::Switch>(node).selector, as<ast::Switch>(node).body);
        case Kind::If: {
            const auto& choice = as<ast::If>(node);
            return add_all(choice.condition, choice.then_branch, choice.else_branch);
        }
        case Kind::Loop: {
            const auto& loop = as<ast::Loop>(node);
            return add_all(loop.initializers, loop.condition, loop.step, loop.body);
        }
        case Kind::Declare:
            for (const ast::Variable* local : as<ast::Declare>(node).variables) add(local->initializer);
            return;
        case Kind::Case:
        case Kind::Jump:
        case Kind::Goto: return;
        }
    }

    std::vector<bool> used_;
    std::vector<bool> reached_;
    std::vector<const ast::Statement*> statements_;
    std::vector<const ast::Expression*> expressions_;
};

}  // namespace

std::vector<bool> find_used_globals(const ast::Shader& shader) { return UseFinder(shader).run(); }

}  // namespace mspglsl::driver
