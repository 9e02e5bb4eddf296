#include "sema/specifiers/spirv_intrinsics.h"

#include "builtins/rows/lookup.h"
#include "sema/expressions/expressions.h"
#include "sema/names/short_names.h"
#include "sema/specifiers/type_specifiers.h"

namespace mspglsl::sema {

std::span<Expression*> SpirvIntrinsics::read_list(const ast::ArgumentSyntax& argument, const ast::Type* type) {
    const auto* list = ast::try_as<ast::ListSyntax>(argument.value);
    if (list == nullptr) {
        unit_.diagnostics.error(argument.location, "'{}' takes a list in brackets", argument.name);
        return {};
    }
    for (Expression*& item : list->items) {
        item = read_operand(item, false);
        const bool fits = item->type == type || (item->type->is_integer_scalar() && type->is_integer_scalar());
        if (!fits && !item->type->is_error())
            unit_.diagnostics.error(item->location, "'{}' takes values of type '{}'", argument.name, *type);
    }
    return list->items;
}

void SpirvIntrinsics::read_named(std::span<const ast::ArgumentSyntax> arguments) {
    for (const ast::ArgumentSyntax& argument : arguments) {
        const std::string_view name = unit_.names.text(argument.name);
        if (name.empty()) {
            positional_.push_back(argument);
        } else if (name == "extensions") {
            requirements_.extensions = read_list(argument, &ast::string_type);
        } else if (name == "capabilities") {
            requirements_.capabilities = read_list(argument, ast::int_type());
        } else if (name == "id") {
            id_ = expressions_.constant_number(argument.value, name, 0, UINT16_MAX).value_or(0);
        } else if (name == "set" && argument.value->kind == ast::ExpressionKind::String) {
            set_ = ast::as<ast::String>(*argument.value).text;
        } else {
            unit_.diagnostics.error(argument.location,
                                    "expected 'extensions', 'capabilities', 'id' or 'set = \"...\"'");
        }
    }
}

uint32_t SpirvIntrinsics::read_enumerant(const ast::QualifierSyntax& syntax) {
    read_named(syntax.arguments);
    if (!positional_.empty())
        return expressions_.constant_number(positional_[0].value, syntax.keyword->name).value_or(0);
    unit_.diagnostics.error(syntax.location, "'{}' needs the number of a SPIR-V enumerant", syntax.keyword->name);
    return 0;
}

uint32_t SpirvIntrinsics::require_id(Location location) {
    if (id_ == ast::unset) unit_.diagnostics.error(location, "this needs the number of an instruction, as 'id = N'");
    return id_;
}

Expression* SpirvIntrinsics::read_operand(Expression* operand, bool is_id) {
    operand = expressions_.value(operand);
    const bool is_literal = operand->kind == ast::ExpressionKind::String ||
                            (operand->kind == ast::ExpressionKind::Constant && operand->type->is_scalar());
    if (!is_literal && !(is_id && operand->constness != ast::Constness::RunTime) && !operand->type->is_error()) {
        unit_.diagnostics.error(operand->location, "a SPIR-V operand must be a constant");
    }
    return operand;
}

ast::SpirvAnnotation SpirvIntrinsics::read_annotation(const ast::QualifierSyntax& syntax) {
    const auto opcode = static_cast<spv::Op>(syntax.keyword->value);
    const uint32_t value = read_enumerant(syntax);
    Vector<Expression*> operands(unit_.arena);
    for (uint32_t index = 1; index < positional_.size(); ++index) {
        operands.push_back(
            read_operand(positional_[index].value, opcode == spv::OpDecorateId || opcode == spv::OpExecutionModeId));
    }
    return {opcode, value, operands.all(), requirements_};
}

const ast::SpirvInstruction* SpirvIntrinsics::read_instruction(const ast::QualifierSyntax& syntax) {
    read_named(syntax.arguments);
    return unit_.arena.make<ast::SpirvInstruction>(set_, require_id(syntax.location), requirements_);
}

void SpirvIntrinsics::read_storage_class(const ast::QualifierSyntax& syntax, ast::Layout& layout) {
    layout.storage_class = static_cast<spv::StorageClass>(read_enumerant(syntax));
    layout.storage_requirements = requirements_;
}

const ast::Type* SpirvIntrinsics::read_type(const ast::TypeSyntax& syntax, TypeSpecifiers& types) {
    read_named(syntax.parts->arguments);
    Vector<ast::SpirvType::Operand> operands(unit_.arena);
    for (const ast::ArgumentSyntax& argument : positional_) {
        if (const ast::Type* type = types.type_in_expression(*argument.value)) {
            operands.push_back({nullptr, type, true});
        } else {
            Expression* value = read_operand(argument.value, true);
            operands.push_back({value, nullptr, argument.is_id || value->constness == ast::Constness::Specialization});
        }
    }
    return unit_.types.spirv({require_id(syntax.location), operands.all(), requirements_});
}

}  // namespace mspglsl::sema
