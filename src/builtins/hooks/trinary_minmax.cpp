// Folds the functions of GL_AMD_shader_trinary_minmax.
#include "builtins/extensions/trinary_minmax.h"

#include <cmath>

#include "builtins/folding/known.h"

namespace mspglsl::builtins {
namespace {

// One component of the three arguments. Like `min` and `max`, it prefers a number to a NaN.
class Three {
public:
    Three(const KnownCall& call, unsigned at)
        : x(call.arguments[0].at(at)),
          y(call.arguments[1].at(at)),
          z(call.arguments[2].at(at)),
          kind_(call.type->scalar) {}

    [[nodiscard]] ast::Bits least(ast::Bits one, ast::Bits other) const {
        return is_nan(one) || is_less(other, one) ? other : one;
    }
    [[nodiscard]] ast::Bits greatest(ast::Bits one, ast::Bits other) const {
        return is_nan(one) || is_less(one, other) ? other : one;
    }

    const ast::Bits x, y, z;

private:
    [[nodiscard]] bool is_nan(ast::Bits bits) const { return is_float(kind_) && std::isnan(float_value(kind_, bits)); }
    [[nodiscard]] bool is_less(ast::Bits left, ast::Bits right) const {
        if (is_float(kind_)) return float_value(kind_, left) < float_value(kind_, right);
        return is_signed(kind_) ? static_cast<int64_t>(left) < static_cast<int64_t>(right) : left < right;
    }

    ast::Scalar kind_;
};

}  // namespace

ast::Bits fold_least_of_three(const KnownCall& call, unsigned component) {
    const Three three(call, component);
    return three.least(three.least(three.x, three.y), three.z);
}

ast::Bits fold_greatest_of_three(const KnownCall& call, unsigned component) {
    const Three three(call, component);
    return three.greatest(three.greatest(three.x, three.y), three.z);
}

ast::Bits fold_middle_of_three(const KnownCall& call, unsigned component) {
    const Three three(call, component);
    return three.least(three.greatest(three.z, three.least(three.x, three.y)), three.greatest(three.x, three.y));
}

}  // namespace mspglsl::builtins
