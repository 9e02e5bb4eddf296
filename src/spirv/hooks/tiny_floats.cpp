// Lowers the saturated conversion to floats of 8 bits.
#include "builtins/extensions/tiny_floats.h"
#include "builtins/extensions/cooperative_matrix2.h"
#include "spirv/builtins/builtin_operands.h"
#include "spirv/module/short_names.h"

namespace mspglsl::spirv {

Id lower_saturated_conversion(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    const Scalar from = arguments.type(1)->scalar;
    const spv::Op opcode = is_float(from) ? spv::OpFConvert : is_signed(from) ? spv::OpConvertSToF : spv::OpConvertUToF;
    if (with_scalar(arguments.type(0), from) != arguments.type(1)) {
        using namespace builtins::tables::cooperative_matrix2;
        const bool is_cross_vendor = tools.shader.dialect.has(ast::Extension::EXT_cooperative_matrix_maintenance1);
        tools.module.require(is_cross_vendor ? CapabilityCooperativeMatrixConversionsEXT
                                             : CapabilityCooperativeMatrixConversionsNV);
    }
    const Id result = tools.code.emit(opcode, arguments.type(0), {arguments[1]});
    if (tools.code.is_open())
        tools.module.decorate(result,
                              builtins::tables::tiny_floats::DecorationSaturatedToLargestFloat8NormalConversionEXT);
    tools.memory.store(arguments.place(0), result);
    return no_id;
}

}  // namespace mspglsl::spirv
