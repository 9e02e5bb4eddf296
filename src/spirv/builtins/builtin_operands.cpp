#include "spirv/builtins/builtin_operands.h"

#include "builtins/matching/stage_facts.h"
#include "spirv/code/code.h"
#include "spirv/module/constants.h"
#include "spirv/module/short_names.h"
#include "spirv/storage/globals.h"
#include "spirv/storage/memory.h"

namespace mspglsl::spirv {
namespace {

Id operand_for(const BuiltinTools& tools, const BuiltinArguments& arguments, size_t index) {
    const builtins::Pattern parameter = arguments.pattern(index);
    if (parameter.role == Role::Texture || parameter.role == Role::Image || parameter.role == Role::InOut)
        return tools.memory.load(arguments.place(index));
    if (builtins::is_place(parameter.role)) return tools.memory.pointer(arguments.place(index));
    if (parameter.role == Role::Location) return tools.constants.int32(static_cast<int32_t>(arguments.literal(index)));
    if (parameter.role == Role::Enumerant) return tools.constants.uint32(arguments.literal(index));
    if (parameter.role == Role::Mask) return hidden_if_above(tools, arguments[index], (1U << parameter.detail) - 1);
    if (parameter.role != Role::Located) return arguments[index];
    const auto storage = static_cast<ast::Storage>(parameter.detail);
    return pointer_to(tools, *builtins::find_located(tools.shader.globals, storage, arguments.literal(index)));
}

}  // namespace

void append_operands(const BuiltinTools& tools, Operands& operands, const BuiltinArguments& arguments) {
    using builtins::Lowering;
    const Lowering& lowering = arguments.lowering;
    if (lowering.scope != Lowering::none) operands.push_back(tools.constants.uint32(lowering.scope));
    if (lowering.group_operation != Lowering::none) operands.push_back(lowering.group_operation);
    const std::string_view order = lowering.order != nullptr ? lowering.order : "";
    for (size_t turn = 0; turn < arguments.size(); ++turn) {
        const size_t index = order.empty() ? turn : std::string_view("0123456789abcde").find(order[turn]);
        const builtins::Role role = arguments.role(index);
        if (role == Role::Out || role == Role::TypeArgument) continue;
        operands.push_back(role == builtins::Role::Value ? arguments[index] : operand_for(tools, arguments, index));
    }
    if (lowering.last_operand != Lowering::none) operands.push_back(tools.constants.uint32(lowering.last_operand));
}

Id pointer_to(const BuiltinTools& tools, const ast::Variable& global) {
    return tools.memory.pointer(tools.globals.place(global));
}

Id hidden_if_above(const BuiltinTools& tools, Id operand, uint32_t most) {
    if (tools.constants.word_of(operand).value_or(0) <= most) return operand;
    return tools.code.emit(spv::OpCopyObject, ast::uint_type(), {operand});
}

}  // namespace mspglsl::spirv
