// One instance of a generic signature: its patterns as types, with sizes taken from a call's arguments.
#pragma once

#include <span>

#include "ast/tree/type_table.h"
#include "builtins/rows/function_row.h"
#include "builtins/rows/type_rows.h"

namespace mspglsl::builtins {

using Arguments = std::span<ast::Expression* const>;

class Instance {
public:
    // Always a valid instance: the one that the arguments fit exactly, if there is one.
    Instance(const FunctionRow& row, const Signature& signature, Arguments arguments, ast::TypeTable& types);

    // Implicit conversions keep a type's shape, so the instances that a call might mean differ in their scalar only.
    void set_scalar(ast::Scalar scalar) { scalar_ = scalar; }

    // Null for a pattern that takes the argument's own type, when the argument is not of its kind.
    [[nodiscard]] const ast::Type* parameter(size_t index) const;
    [[nodiscard]] const ast::Type* result() const;

    [[nodiscard]] const Signature& signature() const { return *signature_; }

private:
    [[nodiscard]] ast::Scalar scalar_of(Pattern pattern) const;
    [[nodiscard]] const ast::Type* type_of(Pattern pattern, const ast::Type* argument) const;
    [[nodiscard]] const ast::Type* element_of(Pattern pattern, const ast::Type* argument) const;
    [[nodiscard]] const ast::Type* opaque_type(const OpaqueRow& row, const ast::Type* argument) const;

    const Signature* signature_;
    Arguments arguments_;
    ast::TypeTable* types_;
    ast::Scalar scalar_ = ast::Scalar::Float32;
    const ast::Type* long_vector_ = nullptr;  // stands for `rows_` if it is set
    uint8_t rows_ = 0;
    uint8_t columns_ = 2;
};

}  // namespace mspglsl::builtins
