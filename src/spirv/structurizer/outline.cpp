#include "spirv/structurizer/outline.h"

#include "ast/queries/operands.h"

namespace mspglsl::spirv {
namespace {

class OutlineBuilder {
public:
    explicit OutlineBuilder(Arena& arena)
        : arena_(arena),
          nodes_(arena),
          jumps_(arena),
          writes_(arena),
          labels_(arena),
          cases_(arena),
          operands_(arena) {}

    Outline build(const ast::Function& function) {
        writes_.push_back(nullptr);  // position 0 stands for no label
        const Open root = open(Kind::Sequence, nullptr);
        add_all(function.body->statements);
        close(root);
        return {root.node, jumps_.all(), writes_.all()};
    }

private:
    using Kind = OutlineNode::Kind;

    // A node whose children are being gathered.
    struct Open {
        OutlineNode* node;
        uint32_t start;
    };

    // A loop or switch of the source.
    struct Exits {
        const ast::Statement* statement;
        OutlineNode* of_break;
        OutlineNode* of_continue;  // null for a switch
        const Exits* outer;
    };

    struct CaseLabel {
        ast::Statement* source;
        OutlineNode* label;
    };

    OutlineNode* make(Kind kind, ast::Statement* source = nullptr) { return arena_.make<OutlineNode>(kind, source); }

    OutlineNode* append(OutlineNode* node) {
        node->first = node->last = writes_.size();
        writes_.push_back(nullptr);
        return nodes_.push_back(node);
    }

    Open open(Kind kind, ast::Statement* source) { return {append(make(kind, source)), nodes_.size()}; }

    void close(Open opened) {
        opened.node->adopt(nodes_.take_from(opened.start));
        opened.node->last = writes_.size() - 1;
    }

    void add_all(std::span<ast::Statement*> statements) {
        for (ast::Statement* statement : statements) add(*statement);
    }

    void add(ast::Statement& statement) {
        if (const auto* label = ast::try_as<ast::Label>(&statement)) {
            if (label->is_goto_target) add_target(label_of(*label));
            return;
        }
        if (const auto* block = ast::try_as<ast::Block>(&statement); block != nullptr && block->statements.empty())
            return;
        const uint32_t start = nodes_.size();
        const uint32_t first = writes_.size();
        const uint32_t transfers_before = transfer_count_;
        take_apart(statement);
        if (transfer_count_ != transfers_before) return;
        nodes_.truncate(start);
        append(make(Kind::Plain, &statement))->first = first;
    }

    void take_apart(ast::Statement& statement) {
        switch (statement.kind) {
        case ast::StatementKind::Block: return add_all(ast::as<ast::Block>(statement).statements);
        case ast::StatementKind::Evaluate: return note_writes(ast::as<ast::Evaluate>(statement).expression);
        case ast::StatementKind::Return: return note_writes(ast::as<ast::Return>(statement).value);
        case ast::StatementKind::If: return add_if(statement);
        case ast::StatementKind::Switch: return add_switch(ast::as<ast::Switch>(statement));
        case ast::StatementKind::Case: return add_case_label(statement);
        case ast::StatementKind::Loop: return add_loop(ast::as<ast::Loop>(statement));
        case ast::StatementKind::Jump: return add_break_or_continue(ast::as<ast::Jump>(statement));
        case ast::StatementKind::Goto: return add_goto(ast::as<ast::Goto>(statement));
        case ast::StatementKind::Label: return;
        case ast::StatementKind::Declare:
            for (ast::Variable* variable : ast::as<ast::Declare>(statement).variables) {
                writes_.push_back(variable);
                note_writes(variable->initializer);
            }
        }
    }

    OutlineNode* label_of(const ast::Label& label) {
        OutlineNode*& node = labels_.grown_to(label.index);
        if (node == nullptr) node = make(Kind::Label);
        return node;
    }

    void add_label(OutlineNode* label) {
        const OutlineNode& previous = *nodes_.back();
        label->place = previous.kind == Kind::Label ? previous.place : label;
        append(label);
    }

    void add_target(OutlineNode* label) {
        ++transfer_count_;
        invert_skip_to(*label);
        add_label(label);
    }

    // `if (c) goto label; S label:` needs no jump: it is `if (c) {} else S`.
    void invert_skip_to(const OutlineNode& label) {
        const auto can_move = [](const OutlineNode& node) {
            return node.kind == Kind::Plain && node.source->kind != ast::StatementKind::Declare;
        };
        uint32_t start = nodes_.size();
        while (can_move(*nodes_[start - 1])) --start;
        OutlineNode& selection = *nodes_[start - 1];
        if (selection.kind != Kind::If || selection.children.size() != 1) return;
        OutlineNode* arm = selection.children.front();
        if (arm->children.size() != 1 || arm->children.front()->target != &label) return;
        // Only plain statements have followed the jump, so it is the last.
        jumps_.pop_back();
        arm->children = {};
        OutlineNode* skipped = make(Kind::Sequence);
        skipped->first = selection.last + 1;
        close({skipped, start});
        selection.adopt(arena_.list({arm, skipped}));
        selection.last = skipped->last;
    }

    void add_jump(ast::Statement& source, OutlineNode* label) {
        ++transfer_count_;
        jumps_.push_back(append(make(Kind::Jump, &source)))->target = label;
    }

    void add_break_or_continue(ast::Jump& jump) {
        if (jump.jump == ast::JumpKind::Break) return add_jump(jump, exits_->of_break);
        if (jump.jump != ast::JumpKind::Continue) return;
        const Exits* loop = exits_;
        while (loop->of_continue == nullptr) loop = loop->outer;
        add_jump(jump, loop->of_continue);
    }

    void add_goto(ast::Goto& jump) {
        if (jump.form == ast::Goto::Form::Goto) return add_jump(jump, label_of(*jump.label));
        const Exits* named = exits_;
        while (named->statement != jump.label->labelled) named = named->outer;
        add_jump(jump, jump.form == ast::Goto::Form::Break ? named->of_break : named->of_continue);
    }

    void add_if(ast::Statement& first) {
        const Open chain = open(Kind::If, &first);
        for (ast::Statement* rest = &first; rest != nullptr;) {
            ast::If* link = ast::try_as<ast::If>(rest);
            if (link != nullptr) note_writes(link->condition);
            const Open arm = open(Kind::Sequence, link);
            add(link != nullptr ? *link->then_branch : *rest);
            close(arm);
            rest = link != nullptr ? link->else_branch : nullptr;
        }
        close(chain);
    }

    void add_loop(ast::Loop& source) {
        add_all(source.initializers);
        const Exits exits{&source, make(Kind::Label), make(Kind::Label), exits_};
        const Open loop = open(Kind::Loop, &source);
        loop.node->target = exits.of_break;
        loop.node->place = exits.of_continue;
        note_writes(source.condition);
        note_writes(source.step);
        const Open body = open(Kind::Sequence, nullptr);
        exits_ = &exits;
        add(*source.body);
        exits_ = exits.outer;
        add_label(exits.of_continue);
        close(body);
        close(loop);
        add_label(exits.of_break);
    }

    void add_switch(ast::Switch& source) {
        const Exits exits{&source, make(Kind::Label), nullptr, exits_};
        const Open selection = open(Kind::Switch, &source);
        note_writes(source.selector);
        exits_ = &exits;
        if (source.is_structured) {
            selection.node->target = exits.of_break;
            add_cases(source.body);
            close(selection);
        } else {
            ++transfer_count_;
            close(selection);
            const uint32_t first_case = cases_.size();
            add_all(source.body);
            dispatch(*selection.node, first_case, exits.of_break);
        }
        exits_ = exits.outer;
        add_label(exits.of_break);
    }

    void add_cases(std::span<ast::Statement*> body) {
        for (auto next = body.begin(); next != body.end();) {
            const Open section = open(Kind::Sequence, *next++);
            while (next != body.end() && (*next)->kind != ast::StatementKind::Case) add(**next++);
            close(section);
        }
    }

    void add_case_label(ast::Statement& source) {
        ++transfer_count_;
        if (nodes_.back()->kind != Kind::Label) add_label(make(Kind::Label));
        cases_.push_back({&source, nodes_.back()});
    }

    // Gives the switch a jump for each case label from `first_case` on. They all share its position.
    void dispatch(OutlineNode& selection, uint32_t first_case, OutlineNode* end) {
        const auto is_default = [](const CaseLabel& each) { return ast::as<ast::Case>(*each.source).value == nullptr; };
        if (std::none_of(cases_.begin() + first_case, cases_.end(), is_default))
            cases_.push_back({arena_.make<ast::Case>(selection.source->location, nullptr), end});
        const uint32_t start = nodes_.size();
        for (const auto [source, label] : cases_.from(first_case)) {
            auto* jump = arena_.make<OutlineNode>(Kind::Jump, source, selection.first, selection.last);
            jumps_.push_back(jump)->target = label;
            auto* section = arena_.make<OutlineNode>(Kind::Sequence, source, selection.first, selection.last);
            nodes_.push_back(section)->adopt(arena_.list({jump}));
        }
        selection.adopt(nodes_.take_from(start));
        cases_.truncate(first_case);
    }

    // Any variable that is written somewhere counts here if it is an operand of something with effects. One too many
    // costs only a phi.
    void note_writes(const ast::Expression* expression) {
        if (expression != nullptr && expression->has_effects()) operands_.push_back(expression);
        while (!operands_.empty()) {
            ast::for_each_operand(*operands_.pop_back(), [&](const ast::Expression* operand) {
                if (operand->has_effects()) operands_.push_back(operand);
                while (const ast::Expression* base = ast::base_of(*operand)) operand = base;
                const auto* name = ast::try_as<ast::Identifier>(operand);
                if (name != nullptr && name->variable->is_local() && name->variable->usage.has(ast::Usage::Written))
                    writes_.push_back(name->variable);
            });
        }
    }

    Arena& arena_;
    Vector<OutlineNode*> nodes_;  // each open node, followed by its children so far
    Vector<OutlineNode*> jumps_;
    Vector<ast::Variable*> writes_;
    Vector<OutlineNode*> labels_;  // by Label::index
    Vector<CaseLabel> cases_;      // of the open switches that are not structured
    Vector<const ast::Expression*> operands_;
    const Exits* exits_ = nullptr;
    uint32_t transfer_count_ = 0;  // jumps and their targets
};

}  // namespace

Outline outline_of(Arena& arena, const ast::Function& function) { return OutlineBuilder(arena).build(function); }

}  // namespace mspglsl::spirv
