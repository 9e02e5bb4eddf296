#include "spirv/builtins/builtin_calls.h"

#include "builtins/rows/lookup.h"
#include "spirv/builtins/atomic_calls.h"
#include "spirv/builtins/bit_calls.h"
#include "spirv/builtins/builtin_arguments.h"
#include "spirv/builtins/builtin_operands.h"
#include "spirv/builtins/image_calls.h"
#include "spirv/code/values.h"
#include "spirv/flow/control_flow.h"
#include "spirv/module/short_names.h"
#include "spirv/storage/memory.h"
#include "support/base/compiler_extras.h"

namespace mspglsl::spirv {
namespace {

uint32_t preferring_numbers(uint32_t instruction) {
    switch (instruction) {
    case GLSLstd450FMin: return GLSLstd450NMin;
    case GLSLstd450FMax: return GLSLstd450NMax;
    case GLSLstd450FClamp: return GLSLstd450NClamp;
    default: return instruction;
    }
}

}  // namespace

// It stays out of its caller, whose frame is on the stack once for each level of nested calls.
MSPGLSL_OUTLINED Id BuiltinCalls::lower(const BuiltinArguments& arguments) {
    const ast::Type* type = arguments.call.type;
    ModuleWriter& module = tools_.module;
    if (const Id folded = tools_.options.optimizes() ? fold(arguments) : no_id; folded != no_id) return folded;
    // Under the relaxed rules a counter is an ordinary number in a buffer.
    if (arguments.lowering.capability != spv::CapabilityAtomicStorageOps || !module.target().has_relaxed_rules)
        module.require(arguments.lowering.capability);
    module.require_arithmetic(type->scalars);
    module.require(arguments.lowering.second_capability);
    if (arguments.lowering.instruction_set != nullptr) module.require_extension(arguments.lowering.instruction_set);
    if (arguments.lowering.lower != nullptr) return arguments.lowering.lower(tools_, arguments);
    switch (arguments.lowering.family) {
    case Family::Instruction: return instruction(arguments, arguments.opcode);
    case Family::Std450:
        return extended(arguments, module.std450(),
                        tools_.options.nan_clamp ? preferring_numbers(arguments.opcode) : uint32_t{arguments.opcode});
    case Family::Extended:
        return extended(arguments, module.import(arguments.lowering.instruction_set), arguments.opcode);
    case Family::Bits:
    case Family::BitSearch: return emit_bit_operation(tools_, arguments);
    case Family::Dot: return dot(arguments);
    case Family::Select: return tools_.values.select(type, arguments[2], arguments[1], arguments[0], arguments.marks);
    case Family::ColumnWise: return column_wise(arguments);
    case Family::InstructionPair:
    case Family::Std450Pair: return pair(arguments);
    case Family::Derivative: return derivative(arguments);
    case Family::Interpolation: return interpolation(arguments);
    case Family::ComponentWise: return component_wise(arguments);
    case Family::ExtendedCommand: return extended_command(arguments);
    case Family::Subgroup:
    case Family::Command: return command(arguments);
    case Family::Sample: return emit_sampling(tools_, arguments);
    case Family::Size:
    case Family::Levels:
    case Family::Samples:
    case Family::QueryLod: return emit_image_query(tools_, arguments);
    case Family::Texel: return emit_texel_access(tools_, arguments);
    case Family::Fragment: return emit_fragment_fetch(tools_, arguments);
    case Family::Atomic: return emit_atomic(tools_, arguments);
    case Family::Barrier: emit_barrier(tools_, arguments); break;
    case Family::Terminator:
    case Family::Print: break;
    }
    return no_id;
}

Id BuiltinCalls::fold(const BuiltinArguments& arguments) {
    std::array<Operand, 3> operands;
    if (!arguments.call.row->is_arithmetic() || arguments.size() > operands.size()) return no_id;
    for (size_t index = 0; index < arguments.size(); ++index) {
        const Role role = arguments.role(index);
        if (role != Role::Value && role != Role::Splat) return no_id;
        operands[index] = {arguments[index], role == Role::Splat ? arguments.call.type : arguments.type(index)};
    }
    return tools_.values.simplifier()->call(arguments.call, std::span(operands).first(arguments.size()));
}

Id BuiltinCalls::instruction(const BuiltinArguments& arguments, spv::Op opcode) {
    Operands operands;
    append_operands(tools_, operands, arguments);
    return tools_.code.pure(opcode, arguments.call.type, operands, arguments.marks);
}

Id BuiltinCalls::extended(const BuiltinArguments& arguments, Id set, uint32_t number) {
    Operands operands{set, number};
    append_operands(tools_, operands, arguments);
    return tools_.code.pure(spv::OpExtInst, arguments.call.type, operands, arguments.marks);
}

Id BuiltinCalls::dot(const BuiltinArguments& arguments) {
    const ast::Type* type = arguments.type(0);
    if (!type->is_scalar()) return instruction(arguments, spv::OpDot);
    if (builtins::all_have(type->scalar, builtins::Ability::Operators)) return instruction(arguments, spv::OpFMul);
    // Such scalars have no product of their own, so each is padded to a vector.
    const ast::Type* pair = ast::basic_type(type->scalar, 2);
    const Id zero = tools_.constants.number(type, 0);
    const Id left = tools_.values.construct(pair, {arguments[0], zero});
    const Id right = tools_.values.construct(pair, {arguments[1], zero});
    return tools_.code.pure(spv::OpDot, type, {left, right});
}

Id BuiltinCalls::column_wise(const BuiltinArguments& arguments) {
    const ast::Type* type = arguments.call.type;
    Operands columns;
    for (uint32_t column = 0; column < type->columns; ++column) {
        const Id left = tools_.values.extract(type->element, arguments[0], column, arguments.marks);
        const Id right = tools_.values.extract(type->element, arguments[1], column, arguments.marks);
        columns.push_back(tools_.code.pure(arguments.opcode, type->element, {left, right}, arguments.marks));
    }
    return tools_.values.construct(type, columns, arguments.marks);
}

// The second member goes to the first `out` argument, and the first to the result or else the second such argument.
Id BuiltinCalls::pair(const BuiltinArguments& arguments) {
    const size_t out = *arguments.find(Role::Out);
    const ast::Type* first_type = arguments.type(0);
    // Core SPIR-V has only 32-bit exponents.
    const bool has_exponent = arguments.type(out)->scalar != first_type->scalar;
    const ast::Type* second_type = has_exponent ? ast::with_scalar(first_type, Scalar::Int32) : first_type;
    const bool is_extended = arguments.lowering.family == Family::Std450Pair;
    Operands operands = is_extended ? Operands{tools_.module.std450(), arguments.opcode} : Operands{};
    append_operands(tools_, operands, arguments);
    const TypeId tuple = tools_.types.tuple({tools_.types.of(first_type), tools_.types.of(second_type)});
    const Id both = tools_.code.pure(is_extended ? spv::OpExtInst : arguments.opcode, tuple, operands);
    const Id first = tools_.values.extract(first_type, both, 0, arguments.marks);
    const Id second = tools_.values.extract(second_type, both, 1, arguments.marks);
    tools_.memory.store_converted(arguments.place(out), second, second_type);
    if (!arguments.call.type->is_void()) return first;
    tools_.memory.store_converted(arguments.place(out + 1), first, first_type);
    return no_id;
}

// Core SPIR-V has derivatives of 32-bit floats only.
Id BuiltinCalls::derivative(const BuiltinArguments& arguments) {
    const ast::Type* type = arguments.call.type;
    const ast::Type* wide = ast::with_scalar(type, Scalar::Float32);
    if (type == wide) return tools_.code.emit(arguments.opcode, type, {arguments[0]}, arguments.marks);
    const Id operand = tools_.values.convert(wide, arguments[0], type);
    return tools_.values.convert(type, tools_.code.emit(arguments.opcode, wide, {operand}), wide);
}

// A pointer cannot pick several components, so the whole vector is interpolated and then swizzled.
Id BuiltinCalls::interpolation(const BuiltinArguments& arguments) {
    const Place& written = arguments.place(0);
    const Place whole = written.swizzled != nullptr ? written.whole_vector() : written;
    const char* set = arguments.lowering.instruction_set;
    if (whole.type->scalar == Scalar::Float16 && set == nullptr)
        tools_.module.fail("'interpolateAt*' on a 16-bit input");
    Operands operands{set != nullptr ? tools_.module.import(set) : tools_.module.std450(), arguments.opcode,
                      tools_.memory.pointer(whole)};
    if (arguments.size() > 1) operands.push_back(arguments[1]);
    const Id value = tools_.code.emit(spv::OpExtInst, whole.type, operands, arguments.marks);
    if (written.swizzled == nullptr) return value;
    return tools_.values.swizzle(written.type, value, whole.type, written.components, arguments.marks);
}

Id BuiltinCalls::component_wise(const BuiltinArguments& arguments) {
    const ast::Type* type = arguments.call.type;
    if (type->is_scalar()) return command(arguments);
    Operands operands;
    append_operands(tools_, operands, arguments);
    Operands components;
    for (uint32_t component = 0; component < type->rows; ++component) {
        operands[0] = tools_.values.extract(type->element, arguments[0], component, arguments.marks);
        components.push_back(tools_.code.emit(arguments.opcode, type->element, operands, arguments.marks));
    }
    return tools_.values.construct(type, components, arguments.marks);
}

Id BuiltinCalls::extended_command(const BuiltinArguments& arguments) {
    Operands operands{tools_.module.import(arguments.lowering.instruction_set), arguments.opcode};
    append_operands(tools_, operands, arguments);
    return tools_.code.emit(spv::OpExtInst, arguments.call.type, operands, arguments.marks);
}

// With an `out` argument, the instruction's result goes there.
Id BuiltinCalls::command(const BuiltinArguments& arguments) {
    Operands operands;
    append_operands(tools_, operands, arguments);
    if (!arguments.call.type->is_void()) {
        return tools_.code.emit(arguments.opcode, arguments.call.type, operands, arguments.marks);
    }
    if (const std::optional<size_t> out = arguments.find(Role::Out)) {
        tools_.memory.store(arguments.place(*out), tools_.code.emit(arguments.opcode, arguments.type(*out), operands));
    } else {
        tools_.code.perform(arguments.opcode, operands);
    }
    return no_id;
}

}  // namespace mspglsl::spirv
