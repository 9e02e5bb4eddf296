// How the phases find rows. The registry defines all of this, on tables that are complete when C++ is compiled.
// A look-up by name gives the rows of all dialects.
#pragma once

#include <optional>
#include <span>

#include "builtins/rows/description.h"
#include "support/text/names.h"

namespace mspglsl::builtins {

// `name` includes the "GL_".
std::optional<ast::Extension> find_extension(const Spelling& name);
const ExtensionRow& extension_row(ast::Extension extension);
inline std::string_view extension_name(ast::Extension extension) { return extension_row(extension).name; }
// Whether the extension's macro is predefined in that profile.
inline bool has_macro(ast::Extension extension, bool es) {
    return extension_row(extension).profiles != (es ? Profiles::Desktop : Profiles::Es);
}
// The extension and all that enabling it enables.
inline ast::Extensions with_implied(ast::Extension extension) {
    return extension_row(extension).implies | ast::Extensions{extension};
}

// Null for one that every version of SPIR-V has.
const CapabilityRow* find_capability(spv::Capability capability);
std::span<const CapabilityRow> capability_rows();
std::span<const CapabilityVariant> capability_variants();

// In the order of their numbers.
std::span<const ScalarRow> scalar_rows();
inline const ScalarRow& scalar_row(ast::Scalar scalar) { return scalar_rows()[static_cast<size_t>(scalar)]; }
// By kind: itself, and those that it converts to implicitly in the most generous dialect.
const std::array<ast::Scalars, ast::scalar_capacity>& conversions_of_scalars();
// The kinds that have the ability.
ast::Scalars scalars_with(Ability ability);
// Whether all of these have an ability that the kinds of the core have.
inline bool all_have(ast::Scalars scalars, Ability ability) {
    const ast::Scalars added = scalars & ast::encoded_floats;
    return added.empty() || (added - scalars_with(ability)).empty();
}
const OpaqueRow& opaque_row(size_t number);
const OpaqueRow& long_vector_row();
// The row itself, or the one that it is the same as.
const OpaqueRow& meant_by(const OpaqueRow& row);
const TypeRow* find_type(const Spelling& name);

const KeywordRow* find_keyword(const Spelling& name);
const JumpRow& jump_row(size_t number);
const StorageRow& storage_row(ast::Storage storage);
// The flags whose rows have a decoration, and the row of one of them.
ast::QualifierFlags decorated_qualifiers();
const QualifierRow& qualifier_row(ast::Qualifier flag);
// A name may have a row for each stage and site. Case does not matter.
std::span<const LayoutRow> find_layout_qualifier(const Spelling& name);
std::span<const AttributeRow> attribute_rows();

// A name may have a row for each group of stages.
std::span<const VariableRow> find_variable(const Spelling& name);
std::span<const BlockRow> builtin_blocks();
const ConstantRow* find_constant(const Spelling& name);
std::span<const ConstantRow> constants_with_modes();
std::span<const FunctionRow> find_functions(const Spelling& name);

// Whole tables, for suggestions and tests.
std::span<const ExtensionRow> extension_rows();
std::span<const TypeRow> type_rows();
std::span<const KeywordRow> keyword_rows();
std::span<const LayoutRow> layout_rows();
std::span<const VariableRow> variable_rows();
std::span<const ConstantRow> constant_rows();
std::span<const LimitRow> limit_rows();
std::span<const FunctionRow> function_rows();

}  // namespace mspglsl::builtins
