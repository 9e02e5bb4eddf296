// Lowers the functions of GL_NV_cooperative_vector that rows cannot describe.
#include "spirv/builtins/builtin_operands.h"
#include "spirv/module/short_names.h"

namespace mspglsl::spirv {

// The arguments are the vector, the array and the offset.
Id lower_vector_access(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    const bool loads = arguments.role(0) == Role::Out;
    Place array = arguments.place(1);
    // The specification has the caller promise this.
    constexpr uint32_t alignment = 16;
    if (array.alignment != 0) array.alignment = alignment;
    Operands operands{tools.memory.pointer(array), arguments[2]};
    if (!loads) operands.push_back(arguments[0]);
    operands.append(tools.memory.access_operands(array, loads ? Access::Read : Access::Write));
    if (loads) {
        tools.memory.store(arguments.place(0), tools.code.emit(arguments.opcode, arguments.type(0), operands));
    } else {
        tools.code.perform(arguments.opcode, operands);
    }
    return no_id;
}

Id lower_vector_product(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    constexpr uint32_t signed_input = 0x2;
    constexpr uint32_t signed_result = 0x8;
    Operands operands;
    append_operands(tools, operands, arguments);
    const uint32_t mask = (is_signed(arguments.type(1)->scalar) ? signed_input : 0) |
                          (is_signed(arguments.type(0)->scalar) ? signed_result : 0);
    if (mask != 0) operands.push_back(mask);
    tools.memory.store(arguments.place(0), tools.code.emit(arguments.opcode, arguments.type(0), operands));
    return no_id;
}

}  // namespace mspglsl::spirv
