// Declares a built-in variable when the shader first names it, and handles its redeclarations.
#pragma once

#include "ast/tree/syntax.h"
#include "sema/stage/stage_layout.h"

namespace mspglsl::sema {

class Calls;

class BuiltinVariables {
public:
    BuiltinVariables(UnitState& unit, StageLayout& modes, Calls& calls)
        : unit_(unit), modes_(modes), calls_(calls), variables_(unit.arena), blocks_(unit.arena) {}

    // For a name that has no symbol yet; null if this dialect has no such built-in.
    const Symbol* declare(Name name);
    // Likewise, for the constants and the built-ins that are computed from others.
    ast::Expression* derived_value(Name name, Location location);
    // Says what the dialect lacks, and gives true, if another has the name.
    bool report_unavailable(Name name, Location location);

    // False if the name is no built-in variable of this dialect.
    bool redeclare_variable(const ast::Declarator& declarator, const ast::Type* type,
                            const Qualification& qualification);

    // The block of built-ins that a block declaration of this name and storage redeclares, if any.
    [[nodiscard]] const builtins::BlockRow* find_block(std::string_view block_name, ast::Storage storage) const;
    // Turns the members of a redeclaration into those built-ins, and gives the ones that stay.
    std::span<ast::Member> adopt_members(const builtins::BlockRow& row, std::span<ast::Member> members, Name instance,
                                         Location location);
    [[nodiscard]] bool is_declared(const builtins::BlockRow& row) const;
    // For the variable of a block, whether redeclared or not.
    void declare_block(const builtins::BlockRow& row, ast::Variable& variable);

private:
    [[nodiscard]] const builtins::VariableRow* find_row(Name name) const;
    [[nodiscard]] const builtins::BlockRow* block_that_has(std::string_view name) const;
    ast::Variable& variable_for(const builtins::VariableRow& row, Name name);
    ast::Expression* workgroup_size(Name name, Location location);
    void add_default_block(const builtins::BlockRow& row);
    ast::Qualifiers qualifiers_of(const builtins::VariableRow& row, ast::Qualifiers declared = {});
    void redeclare_type(const ast::Type*& current, const ast::Type* declared, Name name, Location location);
    void check_modes(const ast::Variable& variable, const Qualification& qualification,
                     const ast::Declarator& declarator);

    UnitState& unit_;
    StageLayout& modes_;
    Calls& calls_;
    Vector<ast::Variable*> variables_;
    Vector<const builtins::BlockRow*> blocks_;
    std::optional<size_t> coordinate_mode_count_;
    std::optional<size_t> depth_mode_count_;
};

}  // namespace mspglsl::sema
