#include "sema/constants/double_folding.h"

#include "ast/queries/operands.h"
#include "sema/constants/folding.h"
#include "sema/names/short_names.h"

namespace mspglsl::sema {
namespace {

bool has_single_floats(const ast::Type& type) { return type.is_basic() && type.scalar == Scalar::Float32; }

// Whether the operation means the same in double precision. A cast from another float, or from bits, does not.
bool has_double_form(const Expression& operation) {
    if (const auto* conversion = ast::try_as<ast::Conversion>(&operation))
        return !is_float(conversion->operand->type->scalar);
    if (const auto* call = ast::try_as<ast::BuiltinCall>(&operation))
        return has_single_floats(*call->parameter_types[0]);
    const Expression* base = ast::base_of(operation);
    return base == nullptr || base->type->is_basic();
}

// The operands of its origin are doubles already.
void refold_one(StageState& stage, ast::Constant& value) {
    const ast::Type* type = with_scalar(value.type, Scalar::Float64);
    Expression* operation = std::exchange(value.origin, nullptr);
    ast::Constant single = value;
    ast::Conversion widening{value.location, &single};
    if (operation == nullptr) operation = &widening;
    operation->type = type;
    if (auto* call = ast::try_as<ast::BuiltinCall>(operation)) {
        for (size_t index = 0; index < call->arguments.size(); ++index)
            call->parameter_types[index] = call->arguments[index]->type;
        value.bits = evaluate_call(stage, *call);
    } else {
        value.bits = evaluate(stage, *operation);
    }
    value.type = type;
    value.precision = ast::Precision::None;
}

}  // namespace

void refold_as_double(StageState& stage, ast::Constant& value) {
    // Each comes before its operands. A sum may be of any length, so this does not recurse.
    Vector<ast::Constant*> constants(stage.arena);
    constants.push_back(&value);
    for (uint32_t index = 0; index < constants.size(); ++index) {
        Expression*& origin = constants[index]->origin;
        if (origin != nullptr && !has_double_form(*origin)) origin = nullptr;
        if (origin == nullptr) continue;
        ast::for_each_operand(*origin, [&](Expression* operand) {
            if (has_single_floats(*operand->type)) constants.push_back(&ast::as<ast::Constant>(*operand));
        });
    }
    while (!constants.empty()) refold_one(stage, *constants.pop_back());
}

}  // namespace mspglsl::sema
