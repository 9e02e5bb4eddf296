// The scopes of one function, and their locals. They are read from the source as written, not from the structurizer's
// version, so that a function with jumps has the same scopes as one without.
#pragma once

#include "ast/tree/shader.h"
#include "spirv/debug/symbol_types.h"

namespace mspglsl::spirv {

class SymbolScopes {
public:
    struct Local {
        Id id = no_id;
        Id scope = no_id;
    };

    // `outermost` is the function's DebugFunction.
    SymbolScopes(Arena& arena, SymbolWriter& writer, SymbolTypes& types, const ast::Function& function, Id outermost);

    // Of a statement, or a loop's condition or step; otherwise no_id.
    Id scope_at(Location location) { return find_statement(location).scope; }
    // Empty for a local that the source does not name.
    [[nodiscard]] Local local(const ast::Variable& variable) const {
        return variable.name != Name::None ? locals_[variable.index] : Local();
    }

private:
    using Statements = std::span<ast::Statement* const>;

    struct ScopedStatement {
        Location location = Location::None;
        Id scope = no_id;
        bool operator==(const ScopedStatement&) const = default;
    };

    void add(const ast::Statement& statement, Id scope);
    void add_all(Statements statements, Id scope);
    void add_nested(Location location, Statements statements, Id outer);
    void add_if(const ast::If& first, Id scope);
    void add_loop(const ast::Loop& loop, Id outer);
    void add_local(const ast::Variable& variable, Id scope, uint32_t parameter_number = 0);
    Id scope_for(Location location, Statements statements, Id outer);
    ScopedStatement& find_statement(Location location);
    void note(Location location, Id scope) { find_statement(location) = {location, scope}; }

    SymbolWriter& writer_;
    SymbolTypes& types_;
    std::span<Local> locals_;  // by Variable::index
    HashTable<ScopedStatement> statements_;
};

}  // namespace mspglsl::spirv
