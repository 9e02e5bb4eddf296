// Links a compilation unit to the earlier units of its stage: what both declare by one name is one thing.
//
// Each `link_` gives the earlier declaration, or null if there is none, and reports where the two disagree.
#pragma once

#include <span>

#include "ast/tree/shader.h"
#include "sema/state/stage_state.h"
#include "support/containers/hash_table.h"

namespace mspglsl::sema {

class EarlierUnits {
public:
    explicit EarlierUnits(StageState& stage) : stage_(stage) {}

    // Takes in all that the stage has so far.
    void add(std::span<ast::Function* const> functions);

    // Of this name and these parameters.
    ast::Function* find_function(const ast::Function& header);
    // Of this name and these members. Units may give one name to different structs.
    const ast::Type* find_struct(const ast::Struct& structure);
    const ast::Type* find_reference(std::string_view name);
    // Whether it is one of theirs.
    bool has(const ast::Function& function) const { return function.index < function_count_; }

    // For a global or a block that is not in the stage. The earlier one gains what only this one states: a size, a
    // location or a binding. Its initializer is left to the caller.
    ast::Variable* link_variable(const ast::Variable& later);
    void check_members(const ast::Struct& later, const ast::Struct& earlier);
    // `what` follows "another".
    void report(std::string_view name, std::string_view what, Location later, Location earlier);

private:
    ast::Variable*& global_like(const ast::Variable& variable);
    ast::Function*& function_like(const ast::Function& function);
    const ast::Type*& struct_like(const ast::Struct& structure);
    bool link_type(ast::Variable& earlier, const ast::Variable& later);
    bool link_qualifiers(ast::Qualifiers& earlier, const ast::Qualifiers& later);

    StageState& stage_;
    HashTable<ast::Variable*> globals_{stage_.arena};
    HashTable<ast::Function*> functions_{stage_.arena};
    HashTable<const ast::Type*> structs_{stage_.arena};
    uint32_t global_count_ = 0;
    uint32_t function_count_ = 0;
    uint32_t struct_count_ = 0;
};

}  // namespace mspglsl::sema
