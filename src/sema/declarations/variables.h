// Declares local and global variables, other than blocks.
#pragma once

#include "sema/specifiers/type_specifiers.h"

namespace mspglsl::sema {

class BuiltinVariables;
class RelaxedRules;
class StageLayout;
class TransformFeedback;

class Variables {
public:
    Variables(UnitState& unit, Expressions& expressions, TypeSpecifiers& types, BuiltinVariables& builtin_variables,
              StageLayout& modes, TransformFeedback& feedback, RelaxedRules* relaxed);

    // Gives those that have Storage::Local.
    std::span<ast::Variable*> declare_locals(const ast::Declaration& declaration, const Qualification& written);
    void declare_globals(const ast::Declaration& declaration, const Qualification& qualification);
    // `layout(constant_id = 1) gl_MaxClipDistances;`. False if the name is no plain constant.
    bool specialize(const ast::Declarator& declarator, const Qualification& qualification);
    // Adds the execution modes whose operands are built-in constants.
    void add_constant_modes(Location end);
    // From `layout(binding = b, offset = o) uniform atomic_uint;`.
    void set_counter_offset(const ast::Layout& layout);

private:
    // A declarator with its type and its converted initializer.
    struct Initialized {
        const ast::Type* type;
        ast::Expression* value;
    };

    struct CounterRange {
        uint32_t binding;
        uint32_t start;
        uint32_t end;
    };

    Initialized resolve(const ast::Type* type, const ast::Declarator& declarator, const Qualification& qualification);
    ast::Variable* resize_earlier(const ast::Declarator& declarator, const ast::Type* type, ast::Storage storage);
    void initialize_earlier(ast::Variable& earlier, ast::Expression* value, Location location);
    bool link_to_earlier_unit(const ast::Declarator& declarator, Initialized initialized,
                              const Qualification& qualification, ast::Storage storage);
    ast::Variable& add(const ast::Declarator& declarator, Initialized initialized, const Qualification& qualification,
                       ast::Storage storage);
    void declare_constant(const ast::Declarator& declarator, Initialized initialized,
                          const Qualification& qualification);
    void declare_global(const ast::Declarator& declarator, const ast::Type* type, const Qualification& qualification);
    void check_global_initializer(const ast::Variable& variable);
    void check_constant_id(const ast::Variable& variable);
    void complete_varying(ast::Variable& variable);
    bool redeclare_constant(const ast::Declarator& declarator, const ast::Type* type,
                            const Qualification& qualification);
    void track_unsized(ast::Variable& variable);
    void place_counter(ast::Variable& variable);

    UnitState& unit_;
    Expressions& expressions_;
    TypeSpecifiers& types_;
    BuiltinVariables& builtin_variables_;
    StageLayout& modes_;
    TransformFeedback& feedback_;
    RelaxedRules* relaxed_;
    HashTable<const ast::Variable*> by_constant_id_;
    Vector<CounterRange> counters_;
};

}  // namespace mspglsl::sema
