// Checks the statements of a function's body.
#pragma once

#include "ast/tree/syntax.h"
#include "sema/statements/labels.h"

namespace mspglsl::sema {

class Expressions;

// Statements hold declarations, and a function's declaration holds statements. This is the way back up.
class LocalDeclarer {
public:
    // In the current scope. Gives the variables with Storage::Local that it declares.
    virtual std::span<ast::Variable*> declare(const ast::Declaration& declaration) = 0;

protected:
    ~LocalDeclarer() = default;
};

// One is built for each body.
class Statements {
public:
    Statements(UnitState& unit, FunctionState& body, Expressions& expressions, LocalDeclarer& declarations)
        : unit_(unit),
          body_(body),
          expressions_(expressions),
          declarations_(declarations),
          labels_(unit, body),
          listed_in_(unit.arena) {}

    // In the current scope, which is that of the parameters.
    void resolve_body(const ast::Block& body);

    // Whether the body had a syntax error, as far as it has been resolved.
    [[nodiscard]] bool has_broken_text() const { return has_broken_text_; }

private:
    struct OpenSwitch {
        ast::Switch& node;
        HashTable<const ast::Case*> seen;
        uint32_t first_local;
        uint32_t case_count = 0;
    };

    void resolve_all(std::span<ast::Statement*> statements);
    void resolve(ast::Statement& statement);
    void resolve_scoped(ast::Statement& statement);
    void resolve_evaluation(ast::Evaluate& node);
    void resolve_if(ast::If& first);
    void resolve_switch(ast::Switch& node);
    void report_unlabelled_start(const ast::Switch& node);
    void resolve_case(ast::Case& label);
    void resolve_nested_case(ast::Case& label);
    ast::Expression* resolve_declaring_condition(ast::Declare& declare, ast::Identifier& name);
    void resolve_loop(ast::Loop& node);
    void resolve_jump(const ast::Jump& node);
    void resolve_return(ast::Return& node);
    std::span<ast::Variable*> outer_writes(uint32_t first_write, uint32_t first_inner_local);

    UnitState& unit_;
    FunctionState& body_;
    Expressions& expressions_;
    LocalDeclarer& declarations_;
    Labels labels_;
    OpenSwitch* switch_ = nullptr;  // the innermost
    uint32_t loop_depth_ = 0;
    bool has_broken_text_ = false;
    uint32_t loop_count_ = 0;
    Vector<uint32_t> listed_in_;  // by Variable::index: the number of the last loop that listed it as written
};

}  // namespace mspglsl::sema
