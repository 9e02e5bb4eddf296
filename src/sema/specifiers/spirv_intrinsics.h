// Reads the arguments of GL_EXT_spirv_intrinsics' qualifiers and of spirv_type.
#pragma once

#include "ast/tree/syntax.h"
#include "sema/state/unit_state.h"

namespace mspglsl::sema {

class Expressions;
class TypeSpecifiers;

// Each object reads one list of arguments.
class SpirvIntrinsics {
public:
    SpirvIntrinsics(UnitState& unit, Expressions& expressions)
        : unit_(unit), expressions_(expressions), positional_(unit.arena) {}

    ast::SpirvAnnotation read_annotation(const ast::QualifierSyntax& syntax);
    const ast::SpirvInstruction* read_instruction(const ast::QualifierSyntax& syntax);
    void read_storage_class(const ast::QualifierSyntax& syntax, ast::Layout& layout);
    const ast::Type* read_type(const ast::TypeSyntax& syntax, TypeSpecifiers& types);

private:
    // Takes `extensions`, `capabilities`, `set` and `id`, and leaves the rest in `positional_`.
    void read_named(std::span<const ast::ArgumentSyntax> arguments);
    std::span<ast::Expression*> read_list(const ast::ArgumentSyntax& argument, const ast::Type* type);
    uint32_t read_enumerant(const ast::QualifierSyntax& syntax);
    uint32_t require_id(Location location);
    ast::Expression* read_operand(ast::Expression* operand, bool is_id);

    UnitState& unit_;
    Expressions& expressions_;
    ast::SpirvRequirements requirements_;
    std::string_view set_;
    uint32_t id_ = ast::unset;
    Vector<ast::ArgumentSyntax> positional_;
};

}  // namespace mspglsl::sema
