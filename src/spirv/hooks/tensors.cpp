// Lowers the reads and writes of GL_ARM_tensors.
#include "spirv/builtins/builtin_operands.h"
#include "spirv/module/short_names.h"

namespace mspglsl::spirv {

// The arguments are the tensor, the coordinates, the data, the operands and the value for what is out of bounds.
Id lower_tensor_transfer(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    const bool reads = arguments.role(2) == Role::Out;
    Operands operands{arguments[0], arguments[1]};
    if (!reads) operands.push_back(arguments[2]);
    if (arguments.size() > 3 && arguments.literal(3) != 0) operands.push_back(arguments.literal(3));
    if (arguments.size() > 4) operands.push_back(arguments[4]);
    if (reads) {
        tools.memory.store(arguments.place(2), tools.code.emit(arguments.opcode, arguments.type(2), operands));
    } else {
        tools.code.perform(arguments.opcode, operands);
    }
    return no_id;
}

}  // namespace mspglsl::spirv
