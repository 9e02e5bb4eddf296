#include "spirv/walk/speculation.h"

#include <algorithm>

#include "ast/tree/shader.h"
#include "builtins/rows/function_row.h"
#include "spirv/module/short_names.h"

namespace mspglsl::spirv {
namespace {

// No other invocation writes these, and reading them touches no descriptor that may be absent from an array.
constexpr ast::Storages quiet_storage{Storage::Local, Storage::Parameter, Storage::Constant,    Storage::Global,
                                      Storage::Input, Storage::Uniform,   Storage::PushConstant};

// About what the branch would cost.
constexpr int operation_budget = 8;

class Speculation {
public:
    bool allows(const ast::Expression& expression) {
        if (expression.constness != ast::Constness::RunTime) return true;
        switch (expression.kind) {
        case ExpressionKind::Identifier: return quiet_storage.has(as<ast::Identifier>(expression).variable->storage);
        case ExpressionKind::Field: return allows(*as<ast::Field>(expression).base);
        case ExpressionKind::Swizzle: return allows(*as<ast::Swizzle>(expression).base);
        case ExpressionKind::Index: return allows_index(as<ast::Index>(expression));
        default: return --budget_ >= 0 && expression.type->is_scalar_or_vector() && allows_operation(expression);
        }
    }

private:
    bool allows_index(const ast::Index& node) {
        const ast::Type* container = node.base->type;
        return node.index->kind == ExpressionKind::Constant && !node.type->innermost()->is_block() &&
               !container->holds(ast::Content::SpecializedArray) && allows(*node.base);
    }

    bool allows_operation(const ast::Expression& expression) {
        switch (expression.kind) {
        case ExpressionKind::Unary: return allows(*as<ast::Unary>(expression).operand);
        case ExpressionKind::Conversion: return allows(*as<ast::Conversion>(expression).operand);
        case ExpressionKind::Construction: return allows_all(as<ast::Construction>(expression).arguments);
        case ExpressionKind::Binary: return allows_binary(as<ast::Binary>(expression));
        case ExpressionKind::BuiltinCall: {
            const auto& call = as<ast::BuiltinCall>(expression);
            return call.row->is_arithmetic() && allows_all(call.arguments);
        }
        case ExpressionKind::Conditional: {
            const auto& node = as<ast::Conditional>(expression);
            return allows(*node.condition) && allows(*node.if_true) && allows(*node.if_false);
        }
        default: return false;
        }
    }

    bool allows_binary(const ast::Binary& node) {
        const bool divides = node.op == ast::BinaryOperator::Divide || node.op == ast::BinaryOperator::Modulo;
        if (divides && ast::is_integer(node.type->scalar)) return false;
        return node.left->type->is_scalar_or_vector() && node.right->type->is_scalar_or_vector() &&
               allows(*node.left) && allows(*node.right);
    }

    bool allows_all(std::span<ast::Expression* const> expressions) {
        return std::all_of(expressions.begin(), expressions.end(),
                           [&](const ast::Expression* each) { return allows(*each); });
    }

    int budget_ = operation_budget;
};

}  // namespace

bool can_speculate(const ast::Expression& expression) {
    return !expression.has_effects() && Speculation().allows(expression);
}

}  // namespace mspglsl::spirv
