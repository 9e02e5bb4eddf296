#include "spirv/builtins/builtin_operands.h"

#include "builtins/matching/stage_facts.h"
#include "spirv/code/code.h"
#include "spirv/module/constants.h"
#include "spirv/storage/globals.h"
#include "spirv/storage/memory.h"

namespace mspglsl::spirv {
namespace {

Id operand_for(const Context& context, const BuiltinArguments& arguments, size_t index) {
    using builtins::Role;
    const builtins::Pattern parameter = arguments.pattern(index);
    if (parameter.role == Role::Handle) return context.memory.pointer(arguments.place(index));
    if (parameter.role == Role::Enumerant) return context.constants.uint32(arguments[index]);
    if (parameter.role == Role::Mask) return hidden_if_above(context, arguments[index], (1U << parameter.detail) - 1);
    if (parameter.role != Role::Located) return arguments[index];
    const auto storage = static_cast<ast::Storage>(parameter.detail);
    return pointer_to(context, *builtins::find_located(context.shader.globals, storage, arguments[index]));
}

}  // namespace

void append_operands(const Context& context, Operands& operands, const BuiltinArguments& arguments) {
    using builtins::Lowering;
    const Lowering& lowering = arguments.lowering;
    if (lowering.scope != Lowering::none) operands.push_back(context.constants.uint32(lowering.scope));
    if (lowering.group_operation != Lowering::none) operands.push_back(lowering.group_operation);
    for (size_t index = 0; index < arguments.size(); ++index) {
        const builtins::Role role = arguments.role(index);
        if (role == builtins::Role::Out) continue;
        operands.push_back(role == builtins::Role::Value ? arguments[index] : operand_for(context, arguments, index));
    }
    if (lowering.last_operand != Lowering::none) operands.push_back(context.constants.uint32(lowering.last_operand));
}

Id pointer_to(const Context& context, const ast::Variable& global) {
    return context.memory.pointer(context.globals.place(global));
}

Id hidden_if_above(const Context& context, Id operand, uint32_t most) {
    if (context.constants.word_of(operand).value_or(0) <= most) return operand;
    return context.code.emit(spv::OpCopyObject, ast::uint_type(), {operand});
}

}  // namespace mspglsl::spirv
