// Statements. Sema fills in the members that are marked as its own.
#pragma once

#include <span>

#include "ast/tree/expression.h"
#include "ast/tree/syntax.h"

namespace mspglsl::builtins {
struct JumpRow;
}

namespace mspglsl::ast {

enum class StatementKind : uint8_t { Block, Evaluate, Declare, If, Switch, Case, Loop, Jump, Return, Label, Goto };

struct Statement {
    Statement(StatementKind node_kind, Location at) : kind(node_kind), location(at) {}

    StatementKind kind;
    Location location;
};

template <StatementKind Kind>
struct StatementOf : Statement {
    static constexpr StatementKind tag = Kind;
    StatementOf(Location at) : Statement(Kind, at) {}  // NOLINT(*-explicit-*): lets a node be an aggregate
};

// The attributes before an `if`, a `switch` or a loop.
struct Hints {
    std::span<AttributeSyntax> attributes;  // gone once sema has read them
    uint32_t control = 0;                   // sema: a SelectionControl or LoopControl mask that the target allows
    std::span<uint32_t> parameters;         // sema: the literals that follow a LoopControl mask
    spv::Capability capability = no_capability;
};

// Also the empty statement.
struct Block : StatementOf<StatementKind::Block> {
    std::span<Statement*> statements;
    Location end = Location::None;  // of the closing brace
};

struct Evaluate : StatementOf<StatementKind::Evaluate> {
    Expression* expression;
};

struct Declare : StatementOf<StatementKind::Declare> {
    Declaration* syntax;               // gone once sema has read it
    std::span<Variable*> variables{};  // sema: those with Storage::Local
    // The structurizer's: it leaves them undefined, and their own declarations follow, perhaps at a deeper level.
    bool is_ahead = false;
};

// Else-if chains are of any length: walk `else_branch` by loop.
struct If : StatementOf<StatementKind::If> {
    Expression* condition;
    Statement* then_branch;
    Statement* else_branch = nullptr;
    Hints* hints = nullptr;
};

// The selector is an integer scalar. If it is structured, the body is empty or starts with a Case, and has no Case at a
// deeper level. A variable that is declared under one label is in scope, but undefined, under the later ones.
struct Switch : StatementOf<StatementKind::Switch> {
    Expression* selector;
    std::span<Statement*> body;
    Hints* hints = nullptr;
    bool is_structured = true;  // sema: its cases stand as above, and it holds no label that a `goto` names
};

struct Case : StatementOf<StatementKind::Case> {
    Expression* value;  // a Constant of the selector's type; null for `default`
};

// `for`, `while` and `do`.
struct Loop : StatementOf<StatementKind::Loop> {
    bool tests_first = true;
    // The last initializer declares the variable that the condition names. sema: the condition assigns it instead.
    bool declares_in_condition = false;
    std::span<Statement*> initializers{};
    Expression* condition = nullptr;  // null if there is none
    Expression* step = nullptr;
    Statement* body = nullptr;
    Hints* hints = nullptr;
    // sema: the locals and parameters that are declared before the condition or body and written, wholly or in part,
    // in the condition, body or step. Each is listed once.
    std::span<Variable*> written{};
};

enum class JumpKind : uint8_t {
    Break,
    Continue,
    Discard,
    Demote,     // the invocation carries on, as a helper
    Terminate,  // it ends
};

struct Jump : StatementOf<StatementKind::Jump> {
    JumpKind jump;
    const builtins::JumpRow* row = nullptr;  // has the instruction of a Demote or a Terminate
};

struct Return : StatementOf<StatementKind::Return> {
    Expression* value;  // null, or of the function's return type, which may be void
};

// `name:`, of GL_MSP_goto. Like a Case, it stands in a list, before the statement that it labels.
struct Label : StatementOf<StatementKind::Label> {
    Name name;
    Statement* labelled = nullptr;  // null at the end of a list
    uint32_t index = 0;             // sema: counts up from 0 within the function
    bool is_goto_target = false;    // sema
};

// `goto name;`, `break name;` or `continue name;`. The structurizer replaces them before the emitter sees them.
struct Goto : StatementOf<StatementKind::Goto> {
    enum class Form : uint8_t { Goto, Break, Continue };
    Form form;
    Name name;
    const Label* label = nullptr;  // sema
};

}  // namespace mspglsl::ast
