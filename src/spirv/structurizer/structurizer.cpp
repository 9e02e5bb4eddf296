#include "spirv/structurizer/structurizer.h"

#include "spirv/structurizer/jump_routes.h"

namespace mspglsl::spirv {
namespace {

// The local that holds the pending jump, and the code that tests and sets it.
class PendingJump {
public:
    PendingJump(Arena& arena, uint32_t index, Location location) : arena_(arena), location_(location) {
        variable_->location = location;
        variable_->type = ast::uint_type();
        variable_->initializer = number(0);
        variable_->index = index;
        variable_->usage = {ast::Usage::Read, ast::Usage::Written};
    }

    [[nodiscard]] ast::Variable* variable() const { return variable_; }
    // Debug information gives this place for what is made next.
    void move_to(Location location) { location_ = location; }
    [[nodiscard]] Location location() const { return location_; }

    ast::Statement* set(uint32_t position) {
        auto* node = make<ast::Assignment>(ast::uint_type(), ast::BinaryOperator::None, read(), number(position));
        node->traits = ast::Trait::Effects;
        return arena_.make<ast::Evaluate>(location_, node);
    }

    ast::Expression* is(uint32_t position) { return test(ast::BinaryOperator::Equal, read(), number(position)); }
    ast::Expression* is_set() { return test(ast::BinaryOperator::NotEqual, read(), number(0)); }

    ast::Expression* is_within(const OutlineNode& node) {
        auto* offset = make<ast::Binary>(ast::uint_type(), ast::BinaryOperator::Subtract, read(), number(node.first));
        return test(ast::BinaryOperator::LessEqual, offset, number(node.last - node.first));
    }

    ast::Expression* is_clear_or_within(const OutlineNode& node) {
        return test(ast::BinaryOperator::Or, is(0), is_within(node));
    }

    // For a branch that a jump may reach: the jump decides whether `body` runs, and `condition` is not evaluated.
    ast::Expression* overriding(ast::Expression* condition, const OutlineNode& body) {
        auto* node = make<ast::Conditional>(ast::bool_type(), is(0), condition, is_within(body));
        node->location = condition->location;
        node->traits = condition->traits & ast::Traits(ast::Trait::Effects);
        return node;
    }

private:
    template <class Node, class... Members>
    Node* make(const ast::Type* type, Members... members) {
        Node* node = arena_.make<Node>(location_, members...);
        node->type = type;
        return node;
    }

    ast::Expression* read() { return make<ast::Identifier>(ast::uint_type(), Name::None, variable_); }

    ast::Expression* number(uint32_t value) {
        auto* node = make<ast::Constant>(ast::uint_type(), arena_.make<ast::Bits>(value));
        node->constness = ast::Constness::Constant;
        return node;
    }

    ast::Expression* test(ast::BinaryOperator op, ast::Expression* left, ast::Expression* right) {
        return make<ast::Binary>(ast::bool_type(), op, left, right);
    }

    Arena& arena_;
    Location location_;
    ast::Variable* variable_ = arena_.make<ast::Variable>();
};

class Structurizer {
public:
    Structurizer(Arena& arena, const ast::Function& function)
        : arena_(arena),
          outline_(outline_of(arena, function)),
          jump_(arena, function.local_count, function.location),
          statements_(arena),
          variables_(arena),
          listed_in_(arena.array<const OutlineNode*>(function.local_count)) {}

    ast::Block* write_body() {
        route_jumps(arena_, outline_);
        statements_.push_back(arena_.make<ast::Declare>(jump_.location(), nullptr, arena_.list({jump_.variable()})));
        write_scope(*outline_.root);
        return take_block(0);
    }

private:
    using Kind = OutlineNode::Kind;

    ast::Block* take_block(uint32_t start) {
        return arena_.make<ast::Block>(jump_.location(), statements_.take_from(start));
    }

    // Puts the statements from `start` on under the condition.
    void guard(uint32_t start, ast::Expression* condition) {
        ast::Block* body = take_block(start);
        statements_.push_back(arena_.make<ast::If>(jump_.location(), condition, body));
    }

    // A local that is declared under a guard or in a cycle must outlive it, so it is declared ahead as well.
    void write_scope(const OutlineNode& sequence) {
        auto* ahead = arena_.make<ast::Declare>(jump_.location(), nullptr);
        ahead->is_ahead = true;
        const uint32_t start = statements_.size();
        const uint32_t first_variable = variables_.size();
        write_sequence(sequence);
        if (variables_.size() == first_variable) return;
        ahead->variables = variables_.take_from(first_variable);
        statements_.push_back(ahead);
        std::rotate(statements_.begin() + start, statements_.end() - 1, statements_.end());
    }

    void write_sequence(const OutlineNode& sequence) {
        const bool is_in_cycle = sequence.parent != nullptr && sequence.parent->kind == Kind::Cycle;
        uint32_t pending_until = sequence.entered_until;
        // While a jump may be pending, the statements from here on are yet to be guarded.
        uint32_t run = statements_.size();
        const auto end_run = [&] {
            if (pending_until != 0 && run != statements_.size()) guard(run, jump_.is(0));
        };
        for (const OutlineNode* item : sequence.children) {
            if (item->entered_until != 0) {
                end_run();
                if (pending_until <= item->last) pending_until = 0;
                write_entered(*item, pending_until != 0);
            } else {
                if (pending_until != 0 || is_in_cycle) note_declaration(*item);
                write(*item);
                if (item->left_until == 0) continue;
                end_run();
            }
            pending_until = std::max(pending_until, item->left_until);
            run = statements_.size();
        }
        end_run();
    }

    void note_declaration(const OutlineNode& item) {
        if (item.kind != Kind::Plain) return;
        if (const auto* declaration = ast::try_as<ast::Declare>(item.source)) variables_.append(declaration->variables);
    }

    // A label that a jump may have reached, or a statement that holds one.
    void write_entered(const OutlineNode& item, bool others_pass_by) {
        const uint32_t start = statements_.size();
        write(item);
        if (others_pass_by)
            guard(start, item.kind == Kind::Label ? jump_.is(item.first) : jump_.is_clear_or_within(item));
    }

    void write(const OutlineNode& item) {
        if (item.source != nullptr) jump_.move_to(item.source->location);
        if (ast::Statement* statement = statement_for(item)) statements_.push_back(statement);
    }

    ast::Statement* statement_for(const OutlineNode& item) {
        switch (item.kind) {
        case Kind::Plain: return item.source;
        case Kind::Label: return item.entered_until != 0 ? jump_.set(0) : nullptr;
        case Kind::Jump:
            return item.native ? arena_.make<ast::Jump>(jump_.location(), *item.native) : jump_.set(item.target->first);
        case Kind::If: return make_if(item);
        case Kind::Switch: return make_switch(item);
        case Kind::Loop: return make_loop(item);
        case Kind::Cycle: return make_cycle(item);
        case Kind::Sequence: break;
        }
        return nullptr;
    }

    ast::Statement* make_if(const OutlineNode& chain) {
        ast::Statement* first = nullptr;
        ast::Statement** rest = &first;
        for (const OutlineNode* arm : chain.children) {
            const uint32_t start = statements_.size();
            write_scope(*arm);
            *rest = take_block(start);
            if (arm->source == nullptr) break;
            auto* link = arena_.make<ast::If>(ast::as<ast::If>(*arm->source));
            if (chain.entered_until >= arm->first) link->condition = jump_.overriding(link->condition, *arm);
            link->then_branch = std::exchange(*rest, link);
            link->else_branch = nullptr;
            rest = &link->else_branch;
        }
        return first;
    }

    // The body of a loop, or one case. A jump that is pending at its end must not go on to the next.
    void write_breakable(const OutlineNode& sequence) {
        write_scope(sequence);
        if (sequence.left_until == 0) return;
        statements_.push_back(arena_.make<ast::Jump>(jump_.location(), ast::JumpKind::Break));
        if (sequence.children.back()->kind != Kind::Jump) guard(statements_.size() - 1, jump_.is_set());
    }

    ast::Statement* make_switch(const OutlineNode& selection) {
        auto* node = arena_.make<ast::Switch>(ast::as<ast::Switch>(*selection.source));
        const uint32_t start = statements_.size();
        for (const OutlineNode* section : selection.children) {
            statements_.push_back(section->source);
            write_breakable(*section);
        }
        node->body = statements_.take_from(start);
        node->is_structured = true;
        return node;
    }

    ast::Statement* make_loop(const OutlineNode& loop) {
        auto* node = arena_.make<ast::Loop>(ast::as<ast::Loop>(*loop.source));
        node->initializers = {};
        if (loop.entered_until != 0 && node->tests_first && node->condition != nullptr)
            node->condition = jump_.overriding(node->condition, loop);
        const uint32_t start = statements_.size();
        write_breakable(*loop.children.front());
        node->body = take_block(start);
        const uint32_t first_variable = variables_.size();
        variables_.append(node->written);
        // Unless a jump enters the loop, none is pending when an iteration starts.
        if (loop.entered_until != 0) variables_.push_back(jump_.variable());
        node->written = variables_.take_from(first_variable);
        return node;
    }

    ast::Statement* make_cycle(const OutlineNode& cycle) {
        auto* node = arena_.make<ast::Loop>(jump_.location(), false);
        node->condition = jump_.is_within(cycle);
        const uint32_t start = statements_.size();
        write_sequence(*cycle.children.front());
        node->body = take_block(start);
        node->written = written_in(cycle);
        return node;
    }

    // The emitter passes over those that are not declared yet when the loop starts.
    std::span<ast::Variable*> written_in(const OutlineNode& cycle) {
        const uint32_t start = variables_.size();
        variables_.push_back(jump_.variable());
        for (ast::Variable* variable : outline_.writes.subspan(cycle.first, cycle.last - cycle.first + 1)) {
            if (variable != nullptr && std::exchange(listed_in_[variable->index], &cycle) != &cycle)
                variables_.push_back(variable);
        }
        return variables_.take_from(start);
    }

    Arena& arena_;
    Outline outline_;
    PendingJump jump_;
    Vector<ast::Statement*> statements_;
    Vector<ast::Variable*> variables_;         // to be declared ahead in the open scopes; and scratch above those
    std::span<const OutlineNode*> listed_in_;  // by Variable::index: the last cycle that listed it as written
};

}  // namespace

const ast::Function& structurize(Arena& arena, const ast::Function& function) {
    auto* result = arena.make<ast::Function>(function);
    result->body = Structurizer(arena, function).write_body();
    result->is_structured = true;
    ++result->local_count;
    return *result;
}

}  // namespace mspglsl::spirv
