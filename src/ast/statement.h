// Statements. Sema fills in the members that are marked as its own.
#pragma once

#include <span>

#include "ast/expression.h"

namespace mspglsl::ast {

struct AttributeSyntax;
struct Declaration;

enum class StatementKind : uint8_t { Block, Evaluate, Declare, If, Switch, Case, Loop, Jump, Return };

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
    std::span<AttributeSyntax> attributes;
    uint32_t control = 0;            // sema: a SelectionControl or LoopControl mask that the target allows
    std::span<uint32_t> parameters;  // sema: the literals that follow a LoopControl mask
};

// Also the empty statement.
struct Block : StatementOf<StatementKind::Block> {
    std::span<Statement*> statements;
};

struct Evaluate : StatementOf<StatementKind::Evaluate> {
    Expression* expression;
};

struct Declare : StatementOf<StatementKind::Declare> {
    Declaration* syntax;
    std::span<Variable*> variables{};  // sema: those with Storage::Local
};

// Else-if chains are of any length: walk `else_branch` by loop.
struct If : StatementOf<StatementKind::If> {
    Expression* condition;
    Statement* then_branch;
    Statement* else_branch = nullptr;
    Hints* hints = nullptr;
};

// The selector is an integer scalar. The body is empty or starts with a Case, and has no Case at a deeper level. A
// variable that is declared under one label is in scope, but undefined, under the later ones.
struct Switch : StatementOf<StatementKind::Switch> {
    Expression* selector;
    std::span<Statement*> body;
    Hints* hints = nullptr;
};

struct Case : StatementOf<StatementKind::Case> {
    Expression* value;  // a Constant of the selector's type; null for `default`
};

// `for`, `while` and `do`.
struct Loop : StatementOf<StatementKind::Loop> {
    bool tests_first = true;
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
    Demote,  // the one that carries on
    TerminateInvocation,
    TerminateRay,
    IgnoreIntersection,
};

struct Jump : StatementOf<StatementKind::Jump> {
    JumpKind jump;
};

struct Return : StatementOf<StatementKind::Return> {
    Expression* value;  // null, or of the function's return type, which may be void
};

}  // namespace mspglsl::ast
