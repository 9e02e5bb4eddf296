// What each kind of global may be: the qualifiers and the types that its storage allows in this stage.
#pragma once

#include "sema/interface/qualification.h"
#include "sema/state/unit_state.h"

namespace mspglsl::sema {

// As in "{} cannot be ...".
inline std::string_view describe_storage(ast::Storage storage) { return builtins::storage_row(storage).noun; }

// GLSL does not have these on a uniform block, but glslc accepts them and they change nothing.
constexpr ast::QualifierFlags redundant_on_uniform_blocks{ast::Qualifier::ReadOnly, ast::Qualifier::Restrict};

enum class Declared : uint8_t { Variable, Block, Member };
AllowedQualifiers allowed_qualifiers(const ast::Dialect& dialect, ast::Storage storage, Declared declared);

// What gives an input or output its outermost dimension, if it has one for vertices or primitives.
builtins::ArraySource array_source(ast::Stage stage, ast::Storage storage, ast::QualifierFlags flags);

// Such an input of a geometry stage may go without the dimension for its vertices.
bool passes_through(const ast::Layout& layout);

// glslc lets an integer in a block of fragment inputs go without `flat`, which is all that it can be.
void assume_flat(UnitState& unit, ast::Member& member);

// Gives the dimension for the views of a `perviewNV` output its length: the outermost one, after so many others.
const ast::Type* with_views(UnitState& unit, const ast::Type* type, Location location, unsigned outer_dimensions = 0);

// Reports a format on anything but a storage image with its kind of texel.
void check_format(UnitState& unit, const ast::Type& type, const Qualification& qualification, Location location);

// Reports a stage that has no inputs or outputs of its own, or none that are blocks.
void check_stage_has(UnitState& unit, ast::Storage storage, Declared declared, Location location);

// For an input or output, or a member of such a block. `type` is without the dimension for vertices or primitives.
void check_varying(UnitState& unit, const ast::Type& type, const ast::Qualifiers& qualifiers, ast::Storage storage,
                   Declared declared, Location location);

// For a uniform that is no block.
void check_uniform(UnitState& unit, ast::Variable& variable, const Qualification& qualification);

}  // namespace mspglsl::sema
