// The ways that control can take through one function, as edges between numbered points.
#pragma once

#include "ast/tree/statement.h"
#include "support/containers/hash_table.h"
#include "support/containers/vector.h"

namespace mspglsl::lint {

// Whether a condition is the constant `value`.
inline bool is_always(const ast::Expression& condition, bool value) {
    const auto* constant = ast::try_as<ast::Constant>(&condition);
    return constant != nullptr && (constant->at(0) != 0) == value;
}

class FlowGraph {
public:
    using Point = uint32_t;

    struct Step {
        const ast::Statement* statement;
        const ast::Statement* before;  // in the same list, or null
        Point point;
    };

    // Whether `if (false)` rules a way out. Code that a constant switches off is not dead by mistake.
    enum class Constants : uint8_t { Obeyed, Ignored };

    FlowGraph(Arena& arena, const ast::Block& body);

    // Every statement, in the order of the text.
    [[nodiscard]] std::span<const Step> steps() const { return steps_.all(); }
    // The closing brace.
    [[nodiscard]] Point end() const { return here_; }
    // By point.
    [[nodiscard]] std::span<const bool> reached(Constants constants) const;

private:
    struct Edge {
        Point to;
        bool is_ruled_out;
        const Edge* next;
    };

    // Of a loop or a switch.
    struct Exits {
        const ast::Statement* owner;
        Point on_break;
        Point on_continue;
    };

    struct OpenSwitch {
        Point selector;
        bool has_default = false;
    };

    Point add_point();
    void connect(Point from, Point to, bool is_ruled_out = false);
    void move_to(Point point);
    void leave_for(Point target);
    void branch_from(Point from, bool is_ruled_out);
    Point point_of(const ast::Label& label);
    Exits*& exits_of(const ast::Statement* owner);

    void add_all(std::span<ast::Statement* const> statements);
    void add(const ast::Statement& statement, const ast::Statement* before = nullptr);
    void add_if(const ast::If& first);
    void add_switch(const ast::Switch& node);
    void add_case(const ast::Case& label);
    void add_loop(const ast::Loop& node);
    void add_jump(const ast::Jump& node);
    void add_goto(const ast::Goto& node);

    Arena& arena_;
    Vector<const Edge*> edges_;  // by point: the list of those that leave it
    Vector<Step> steps_;
    Vector<Point> labels_;  // by Label::index; 0 until it is met
    HashTable<Exits*> exits_;
    Point here_ = 0;
    Exits innermost_{};
    OpenSwitch* switch_ = nullptr;
};

}  // namespace mspglsl::lint
