// Which implicit conversions a dialect has, and which of two is the better in overload resolution.
#pragma once

#include <array>

#include "ast/dialect.h"
#include "ast/type.h"

namespace mspglsl::builtins {

class ImplicitConversions {
public:
    ImplicitConversions() = default;
    explicit ImplicitConversions(const ast::Dialect& dialect);

    // True for equal kinds too.
    [[nodiscard]] bool allows(ast::Scalar from, ast::Scalar to) const {
        return targets_[static_cast<size_t>(from)].has(to);
    }

    [[nodiscard]] bool allows(const ast::Type* from, const ast::Type* to) const {
        return from == to || (from->is_basic() && to->is_basic() && from->rows == to->rows &&
                              from->columns == to->columns && allows(from->scalar, to->scalar));
    }

    // Whether converting `from` to `first` is a better match than converting it to `second`. Neither may be.
    [[nodiscard]] bool is_better(ast::Scalar from, ast::Scalar first, ast::Scalar second) const;

private:
    std::array<ast::Scalars, ast::scalar_count> targets_{};
    bool has_explicit_types_ = false;
};

}  // namespace mspglsl::builtins
