#include "spirv/debug/symbol_scopes.h"

namespace mspglsl::spirv {

SymbolScopes::SymbolScopes(Arena& arena, SymbolWriter& writer, SymbolTypes& types, const ast::Function& function,
                           Id outermost)
    : writer_(writer), types_(types), locals_(arena.array<Local>(function.local_count)), statements_(arena) {
    uint32_t number = 0;
    for (const ast::Variable* parameter : function.parameters) add_local(*parameter, outermost, ++number);
    note(function.location, outermost);
    note(function.body->end, outermost);
    add_all(function.body->statements, outermost);
}

SymbolScopes::ScopedStatement& SymbolScopes::find_statement(Location location) {
    return statements_.find(mix_hash(static_cast<uint32_t>(location), 0),
                            [&](const ScopedStatement& known) { return known.location == location; });
}

void SymbolScopes::add(const ast::Statement& statement, Id scope) {
    note(statement.location, scope);
    switch (statement.kind) {
    case ast::StatementKind::Block:
        return add_nested(statement.location, ast::as<ast::Block>(statement).statements, scope);
    case ast::StatementKind::Switch: return add_nested(statement.location, ast::as<ast::Switch>(statement).body, scope);
    case ast::StatementKind::If: return add_if(ast::as<ast::If>(statement), scope);
    case ast::StatementKind::Loop: return add_loop(ast::as<ast::Loop>(statement), scope);
    case ast::StatementKind::Declare:
        for (const ast::Variable* variable : ast::as<ast::Declare>(statement).variables) add_local(*variable, scope);
        return;
    default: return;
    }
}

void SymbolScopes::add_all(Statements statements, Id scope) {
    for (const ast::Statement* statement : statements) add(*statement, scope);
}

void SymbolScopes::add_nested(Location location, Statements statements, Id outer) {
    add_all(statements, scope_for(location, statements, outer));
}

void SymbolScopes::add_if(const ast::If& first, Id scope) {
    for (const ast::If* link = &first; link != nullptr;) {
        note(link->location, scope);
        add_nested(link->then_branch->location, {&link->then_branch, 1}, scope);
        if (link->else_branch == nullptr) return;
        const ast::If* next = ast::try_as<ast::If>(link->else_branch);
        if (next == nullptr) add_nested(link->else_branch->location, {&link->else_branch, 1}, scope);
        link = next;
    }
}

void SymbolScopes::add_loop(const ast::Loop& loop, Id outer) {
    const Id scope = scope_for(loop.location, loop.initializers, outer);
    add_all(loop.initializers, scope);
    for (const ast::Expression* part : {loop.condition, loop.step}) {
        if (part != nullptr) note(part->location, scope);
    }
    add_nested(loop.body->location, {&loop.body, 1}, scope);
}

// Statements that declare nothing need no scope of their own.
Id SymbolScopes::scope_for(Location location, Statements statements, Id outer) {
    const auto declares = [](const ast::Statement* statement) {
        return statement->kind == ast::StatementKind::Declare;
    };
    if (std::none_of(statements.begin(), statements.end(), declares)) return outer;
    Operands operands;
    writer_.append_location(operands, location);
    operands.push_back(outer);
    return writer_.distinct(NonSemanticShaderDebugInfo100DebugLexicalBlock, operands);
}

void SymbolScopes::add_local(const ast::Variable& variable, Id scope, uint32_t parameter_number) {
    if (variable.name == Name::None) return;
    Operands operands{writer_.text(variable.name), types_.of(variable.type)};
    writer_.append_location(operands, variable.location);
    operands.append(Words{scope, writer_.number(NonSemanticShaderDebugInfo100FlagIsLocal)});
    if (parameter_number != 0) operands.push_back(writer_.number(parameter_number));
    locals_[variable.index] = {writer_.distinct(NonSemanticShaderDebugInfo100DebugLocalVariable, operands), scope};
}

}  // namespace mspglsl::spirv
