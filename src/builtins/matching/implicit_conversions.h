// Which implicit conversions a dialect has, and which of two is the better in overload resolution.
#pragma once

#include <algorithm>
#include <array>

#include "ast/basics/dialect.h"
#include "ast/tree/expression.h"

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
        return from == to ||
               (from->has_components() && with_scalar(from, to->scalar) == to && allows(from->scalar, to->scalar));
    }

    // GLSL's rule for two overloads that both fit: better for one argument, and worse for none. `first` and `second`
    // give the types of their parameters by index.
    template <class First, class Second>
    [[nodiscard]] bool is_better_match(std::span<ast::Expression* const> arguments, First first, Second second) const {
        Lead of_first = Lead::None;
        Lead of_second = Lead::None;
        for (size_t index = 0; index < arguments.size(); ++index) {
            const ast::Scalar given = arguments[index]->type->scalar;
            of_first = std::max(of_first, lead(given, first(index)->scalar, second(index)->scalar));
            of_second = std::max(of_second, lead(given, second(index)->scalar, first(index)->scalar));
        }
        return of_first > of_second;
    }

private:
    // A tie-break settles a call that the specifications' ranks leave ambiguous, and never overrules them.
    enum class Lead : uint8_t { None, TieBreak, Rank };

    // How much better it is to convert `from` to `first` than to `second`.
    [[nodiscard]] Lead lead(ast::Scalar from, ast::Scalar first, ast::Scalar second) const;

    std::array<ast::Scalars, ast::scalar_capacity> targets_{};
    bool has_explicit_types_ = false;
};

}  // namespace mspglsl::builtins
