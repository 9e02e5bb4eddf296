#include "spirv/structurizer/tail_jumps.h"

#include <algorithm>

#include "spirv/module/short_names.h"
#include "spirv/structurizer/structurizer.h"
#include "support/containers/vector.h"

namespace mspglsl::spirv {
namespace {

using Statements = std::span<ast::Statement* const>;

// Each move nests the rest one level deeper, and looks at it again.
constexpr unsigned max_moves = 24;

class TailJumps {
public:
    // With `end` the jumps are returns, which leave their value in `result` if there is one. Otherwise they are
    // `continue`s.
    TailJumps(Arena& arena, ast::Label* end, ast::Variable* result) : arena_(arena), end_(end), result_(result) {}

    [[nodiscard]] bool needs_label() const { return needs_label_; }

    // Whether there is such a jump within it.
    [[nodiscard]] bool has_jump(const ast::Statement* statement) const {
        const auto any = [&](Statements all) {
            return std::ranges::any_of(all, [&](auto* each) { return has_jump(each); });
        };
        for (; statement != nullptr && statement->kind == StatementKind::If;
             statement = as<ast::If>(*statement).else_branch) {
            if (has_jump(as<ast::If>(*statement).then_branch)) return true;
        }
        if (statement == nullptr) return false;
        if (const auto* block = ast::try_as<ast::Block>(statement)) return any(block->statements);
        if (const auto* selection = ast::try_as<ast::Switch>(statement)) return any(selection->body);
        if (const auto* loop = ast::try_as<ast::Loop>(statement)) return end_ != nullptr && has_jump(loop->body);
        return is_jump(*statement);
    }

    // The statements of `first` and then those of `rest`, after which comes the end.
    ast::Block* rewrite(ast::Statement* first, Statements rest, Location location, unsigned moves = 0) {
        Vector<ast::Statement*> ahead(arena_);  // the next is the last
        const auto put_back = [&](Statements all) { std::ranges::reverse_copy(all, ahead.extend(all.size())); };
        put_back(rest);
        if (first != nullptr) ahead.push_back(first);
        Vector<ast::Statement*> done(arena_);
        while (!ahead.empty()) {
            ast::Statement* next = ahead.pop_back();
            if (!has_jump(next)) {
                done.push_back(next);
            } else if (const auto* block = ast::try_as<ast::Block>(next)) {
                put_back(block->statements);
            } else if (is_jump(*next)) {
                done.append(instead_of(*next));
                break;
            } else if (const auto* selection = ast::try_as<ast::If>(next);
                       selection != nullptr && moves < max_moves && can_take_rest(*selection, ahead.empty())) {
                std::ranges::reverse(ahead);
                done.push_back(with_rest(*selection, ahead.all(), moves + 1));
                break;
            } else {
                // With the last result set beforehand, a return from a loop is a plain `break`.
                if (ahead.size() == 1 && returns_constant(*ahead.back())) done.append(instead_of(*ahead.pop_back()));
                done.push_back(with_gotos(next));
            }
        }
        return arena_.make<ast::Block>(location, done.all());
    }

private:
    [[nodiscard]] bool is_jump(const ast::Statement& statement) const {
        if (end_ != nullptr) return statement.kind == StatementKind::Return;
        return statement.kind == StatementKind::Jump && as<ast::Jump>(statement).jump == JumpKind::Continue;
    }

    [[nodiscard]] static bool returns_constant(const ast::Statement& statement) {
        const auto* node = ast::try_as<ast::Return>(&statement);
        return node != nullptr && node->value != nullptr && node->value->kind == ExpressionKind::Constant;
    }

    // Whether control never comes out at its end.
    [[nodiscard]] bool always_jumps(const ast::Statement* statement) const {
        for (; statement != nullptr && statement->kind == StatementKind::If;
             statement = as<ast::If>(*statement).else_branch) {
            if (!always_jumps(as<ast::If>(*statement).then_branch)) return false;
        }
        if (statement == nullptr) return false;
        const auto* block = ast::try_as<ast::Block>(statement);
        return block != nullptr ? !block->statements.empty() && always_jumps(block->statements.back())
                                : is_jump(*statement);
    }

    [[nodiscard]] bool can_take_rest(const ast::If& node, bool is_last) const {
        return is_last || always_jumps(node.then_branch) || always_jumps(node.else_branch);
    }

    ast::Statement* with_rest(const ast::If& source, Statements rest, unsigned moves) {
        auto* node = arena_.make<ast::If>(source);
        const bool goes_to_else = always_jumps(source.then_branch);
        node->then_branch = rewrite(source.then_branch, goes_to_else ? Statements() : rest, source.location, moves);
        node->else_branch = rewrite(source.else_branch, goes_to_else ? rest : Statements(), source.location, moves);
        return node;
    }

    // What the jump does beside jumping.
    Statements instead_of(const ast::Statement& jump) {
        ast::Expression* value = end_ != nullptr ? as<ast::Return>(jump).value : nullptr;
        if (value == nullptr) return {};
        if (result_ != nullptr) {
            auto* target = arena_.make<ast::Identifier>(jump.location, Name::None, result_);
            value = arena_.make<ast::Assignment>(jump.location, BinaryOperator::None, target, value);
            value->type = target->type = result_->type;
            value->traits = ast::Trait::Effects;
        }
        return arena_.list<ast::Statement*>({arena_.make<ast::Evaluate>(jump.location, value)});
    }

    std::span<ast::Statement*> all_with_gotos(Statements statements) {
        const std::span<ast::Statement*> copies = arena_.copy(statements);
        for (ast::Statement*& each : copies) each = with_gotos(each);
        return copies;
    }

    ast::Statement* with_gotos(ast::Statement* statement) {
        ast::Statement* first = statement;
        ast::Statement** rest = &first;
        while (*rest != nullptr && (*rest)->kind == StatementKind::If) {
            auto* link = arena_.make<ast::If>(as<ast::If>(**rest));
            link->then_branch = with_gotos(link->then_branch);
            *std::exchange(rest, &link->else_branch) = link;
        }
        if (*rest != nullptr) *rest = one_with_gotos(**rest);
        return first;
    }

    // It is no `if`.
    ast::Statement* one_with_gotos(ast::Statement& statement) {
        const Location location = statement.location;
        if (const auto* block = ast::try_as<ast::Block>(&statement))
            return arena_.make<ast::Block>(location, all_with_gotos(block->statements));
        if (const auto* selection = ast::try_as<ast::Switch>(&statement))
            return arena_.make<ast::Switch>(location, selection->selector, all_with_gotos(selection->body),
                                            selection->hints);
        if (statement.kind == StatementKind::Loop && end_ != nullptr) {
            auto* loop = arena_.make<ast::Loop>(as<ast::Loop>(statement));
            loop->body = with_gotos(loop->body);
            return loop;
        }
        if (!is_jump(statement)) return &statement;
        needs_label_ = true;
        Vector<ast::Statement*> steps(arena_);
        steps.append(instead_of(statement));
        steps.push_back(arena_.make<ast::Goto>(location, ast::Goto::Form::Goto, Name::None, end_));
        return arena_.make<ast::Block>(location, steps.all());
    }

    Arena& arena_;
    ast::Label* end_;
    ast::Variable* result_;
    bool needs_label_ = false;
};

}  // namespace

const ast::Function& with_one_return(Arena& arena, const ast::Function& source) {
    const ast::Function& function = source.is_structured ? source : structurize(arena, source);
    const Location closing = source.body->end;
    auto* end = arena.make<ast::Label>(closing, Name::None, nullptr, 0U, true);
    Statements early = function.body->statements;
    if (!early.empty() && early.back()->kind == StatementKind::Return) early = early.first(early.size() - 1);
    const TailJumps search(arena, end, nullptr);
    if (std::ranges::none_of(early, [&](const ast::Statement* each) { return search.has_jump(each); })) return function;

    auto* copy = arena.make<ast::Function>(function);
    Vector<ast::Statement*> body(arena);
    ast::Variable* result = nullptr;
    if (!function.return_type->is_void()) {
        result = arena.make<ast::Variable>(Name::None, function.location, function.return_type);
        result->qualifiers.precision = function.return_qualifiers.precision;
        result->index = copy->local_count++;
        result->usage = {Usage::Read, Usage::Written};
        body.push_back(arena.make<ast::Declare>(function.location, nullptr, arena.list({result})));
    }
    TailJumps jumps(arena, end, result);
    body.push_back(jumps.rewrite(function.body, {}, function.body->location));
    if (jumps.needs_label()) body.push_back(end);
    if (result != nullptr) {
        auto* value = arena.make<ast::Identifier>(closing, Name::None, result);
        value->type = result->type;
        body.push_back(arena.make<ast::Return>(closing, value));
    }
    copy->body = arena.make<ast::Block>(function.body->location, body.all(), closing);
    return jumps.needs_label() ? structurize(arena, *copy) : *copy;
}

const ast::Statement* without_continues(Arena& arena, ast::Statement& body) {
    TailJumps jumps(arena, nullptr, nullptr);
    if (!jumps.has_jump(&body)) return &body;
    const ast::Block* rewritten = jumps.rewrite(&body, {}, body.location);
    return jumps.needs_label() ? nullptr : rewritten;
}

}  // namespace mspglsl::spirv
