// Lowers the functions of GL_EXT_integer_dot_product.
#include "builtins/extensions/integer_dot_product.h"

#include "spirv/builtins/builtin_arguments.h"
#include "spirv/builtins/builtin_operands.h"
#include "spirv/code/code.h"

namespace mspglsl::spirv {

Id lower_integer_dot(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    const ast::Type* factor = arguments.type(0);
    Operands operands;
    append_operands(tools, operands, arguments);
    // The instructions for mixed signs take the signed factor first.
    if (ast::is_unsigned(factor->scalar) && ast::is_signed(arguments.type(1)->scalar))
        std::swap(operands[0], operands[1]);
    if (factor->is_scalar()) {
        tools.module.require(spv::CapabilityDotProductInput4x8BitPacked);
        operands.push_back(spv::PackedVectorFormatPackedVectorFormat4x8Bit);
    } else {
        const bool is_four_bytes = factor->rows == 4 && ast::width_of(factor->scalar) == 8;
        tools.module.require(is_four_bytes ? spv::CapabilityDotProductInput4x8Bit : spv::CapabilityDotProductInputAll);
    }
    return tools.code.pure(arguments.opcode, arguments.call.type, operands, arguments.marks);
}

}  // namespace mspglsl::spirv
