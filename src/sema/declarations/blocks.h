// Declares interface blocks and buffer references.
#pragma once

#include "sema/specifiers/type_specifiers.h"

namespace mspglsl::sema {

class BuiltinVariables;
class RelaxedRules;
class StageLayout;
class TransformFeedback;

class Blocks final : public NestedBlocks {
public:
    Blocks(UnitState& unit, TypeSpecifiers& types, BuiltinVariables& builtin_variables, StageLayout& modes,
           TransformFeedback& feedback, RelaxedRules* relaxed);

    void declare(const ast::Declaration& declaration, const Qualification& qualification);
    // From `layout(buffer_reference) buffer Name;`. Gives the reference type.
    const ast::Type* declare_reference(Name name, Location location);
    const ast::Type* define_nested(const ast::TypeSyntax& syntax, const Qualification& written) override;
    // From `layout(...) uniform;` and the like.
    void set_defaults(ast::Storage storage, const ast::Layout& layout);

    void forget_defaults();
    // After the implicit arrays have their sizes.
    void finish();

private:
    struct Defaults {
        ast::Packing packing = ast::Packing::Std430;
        ast::MatrixOrder matrix_order = ast::MatrixOrder::ColumnMajor;
    };

    struct Unplaced {
        const ast::Type* block;
        uint32_t align;
    };

    ast::Storage storage_of(const Qualification& qualification, Location location);
    void check_is_single(ast::Storage storage, Location location);
    Defaults& defaults_of(ast::Storage storage);
    void fill(ast::Struct& structure, const ast::TypeSyntax& syntax, const Qualification& qualification,
              ast::Storage storage, bool is_builtin);
    void inherit_qualifiers(ast::Member& member, const Qualification& block, ast::Storage storage);
    void check_member(const ast::Member& member, ast::Storage storage);
    const ast::Type* define_buffer_type(const ast::TypeSyntax& syntax, const Qualification& qualification);
    const ast::Type* define_reference(const ast::TypeSyntax& syntax, const Qualification& qualification);
    void declare_names(const ast::TypeSyntax& syntax, const ast::Declarator& instance, ast::Variable& variable,
                       bool names_reference);
    void size_arrays(ast::Variable& variable, uint32_t align);
    void complete_varying(ast::Variable& variable, bool is_builtin);

    UnitState& unit_;
    TypeSpecifiers& types_;
    BuiltinVariables& builtin_variables_;
    StageLayout& modes_;
    TransformFeedback& feedback_;
    RelaxedRules* relaxed_;
    Defaults uniform_defaults_{ast::Packing::Std140};
    Defaults buffer_defaults_;
    Defaults shared_defaults_;
    Defaults fixed_defaults_;  // of push constants and shader records
    ast::Storages storages_seen_;
    Vector<Unplaced> unplaced_;  // blocks whose offsets wait for the size of a member
};

}  // namespace mspglsl::sema
