// Lowers the functions of GL_KHR_cooperative_matrix and GL_NV_cooperative_matrix.
#include "builtins/extensions/cooperative_matrix.h"

#include "spirv/builtins/builtin_arguments.h"
#include "spirv/builtins/builtin_operands.h"
#include "spirv/code/code.h"
#include "spirv/storage/memory.h"

namespace mspglsl::spirv {

// The arguments are the matrix, the array, the first element, the stride and the layout.
Id lower_matrix_access(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    Memory& memory = tools.memory;
    const bool loads = arguments.role(0) == builtins::Role::Out;
    Place first_element = arguments.place(1);
    tools.places.to_element(first_element, arguments[2]);
    Operands operands{memory.pointer(first_element)};
    if (!loads) operands.push_back(arguments[0]);
    const bool has_stride_first = arguments.type(4) == ast::bool_type();
    operands.append(has_stride_first ? Operands{arguments[3], arguments[4]} : Operands{arguments[4], arguments[3]});
    using namespace builtins::tables::cooperative_matrix;
    if (is_interleaved(tools.constants.word_of(arguments[4]).value_or(0)))
        tools.module.require(CapabilityCooperativeMatrixLayoutsARM);
    operands.append(Words(memory.access_operands(first_element, loads ? Access::Read : Access::Write)));
    if (loads) {
        memory.store(arguments.place(0), tools.code.emit(arguments.opcode, arguments.type(0), operands));
    } else {
        tools.code.perform(arguments.opcode, operands);
    }
    return no_id;
}

Id lower_matrix_product(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    // The low bits of the mask say which of A, B, C and the result are signed.
    const ast::Type* matrices[] = {arguments.type(0), arguments.type(1), arguments.type(2), arguments.call.type};
    uint32_t mask = arguments.size() > 3 ? arguments.literal(3) : 0;
    for (size_t index = 0; index < std::size(matrices); ++index) {
        if (ast::is_signed(matrices[index]->scalar)) mask |= 1U << index;
    }
    Operands operands{arguments[0], arguments[1], arguments[2]};
    if (mask != 0) operands.push_back(mask);
    return tools.code.emit(arguments.opcode, arguments.call.type, operands, arguments.marks);
}

}  // namespace mspglsl::spirv
