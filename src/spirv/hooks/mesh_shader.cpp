// Lowers the functions of GL_EXT_mesh_shader.
#include "builtins/extensions/mesh_shader.h"

#include "builtins/rows/lookup.h"
#include "spirv/builtins/builtin_arguments.h"
#include "spirv/builtins/builtin_operands.h"
#include "spirv/code/code.h"
#include "spirv/flow/control_flow.h"

namespace mspglsl::spirv {

Id lower_mesh_tasks(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    Operands operands;
    append_operands(tools, operands, arguments);
    for (ast::Variable* variable : tools.shader.globals) {
        if (builtins::storage_row(variable->storage).storage_class != spv::StorageClassTaskPayloadWorkgroupEXT)
            continue;
        operands.push_back(pointer_to(tools, *variable));
        break;
    }
    tools.flow.end_invocation(arguments.opcode, operands);
    return no_id;
}

Id lower_mesh_outputs(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    Operands counts{arguments[0], arguments[1]};
    for (const ast::ExecutionMode& mode : tools.shader.modes) {
        if (mode.mode == spv::ExecutionModeOutputVertices)
            counts[0] = hidden_if_above(tools, arguments[0], mode.operand);
        if (mode.mode == spv::ExecutionModeOutputPrimitivesEXT)
            counts[1] = hidden_if_above(tools, arguments[1], mode.operand);
    }
    tools.code.perform(arguments.opcode, counts);
    return no_id;
}

}  // namespace mspglsl::spirv
