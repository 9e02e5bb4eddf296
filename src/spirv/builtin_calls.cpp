#include "spirv/builtin_calls.h"

#include <spirv/unified1/NonSemanticDebugPrintf.h>

#include "spirv/atomic_calls.h"
#include "spirv/bit_calls.h"
#include "spirv/builtin_arguments.h"
#include "spirv/control_flow.h"
#include "spirv/expressions.h"
#include "spirv/image_calls.h"
#include "spirv/memory.h"
#include "spirv/values.h"

namespace mspglsl::spirv {
namespace {

using ast::Scalar;
using builtins::Family;
using builtins::Lowering;
using builtins::Role;

uint32_t preferring_numbers(uint32_t instruction) {
    switch (instruction) {
    case GLSLstd450FMin: return GLSLstd450NMin;
    case GLSLstd450FMax: return GLSLstd450NMax;
    case GLSLstd450FClamp: return GLSLstd450NClamp;
    default: return instruction;
    }
}

// An operand above its maximum is undefined only if the call runs, but as a constant it makes the module invalid.
void hide_if_above(const Context& context, Id& operand, uint32_t most) {
    if (context.constants.word_of(operand).value_or(0) > most)
        operand = context.code.emit(spv::OpCopyObject, ast::uint_type(), {operand});
}

void hide_excessive_operands(const Context& context, spv::Op opcode, Operands& operands) {
    constexpr uint32_t all_ray_flags = 0x3ff;
    if (opcode == spv::OpTraceRayKHR) hide_if_above(context, operands[1], all_ray_flags);
    if (opcode == spv::OpRayQueryInitializeKHR) hide_if_above(context, operands[2], all_ray_flags);
    if (opcode != spv::OpSetMeshOutputsEXT) return;
    for (const ast::ExecutionMode& mode : context.shader.modes) {
        if (mode.mode == spv::ExecutionModeOutputVertices) hide_if_above(context, operands[0], mode.operand);
        if (mode.mode == spv::ExecutionModeOutputPrimitivesEXT) hide_if_above(context, operands[1], mode.operand);
    }
}

}  // namespace

Id BuiltinCalls::emit(const ast::BuiltinCall& call) {
    if (call.row->lowering.family == Family::Print) {
        print(call);
        return no_id;
    }
    return lower(BuiltinArguments(context_, call));
}

// Kept out of `emit`, whose frame is on the stack once for each level of nested calls.
[[gnu::noinline]] Id BuiltinCalls::lower(const BuiltinArguments& arguments) {
    const ast::Type* type = arguments.call.type;
    ModuleWriter& module = context_.module;
    // Under the relaxed rules a counter is an ordinary number in a buffer.
    if (arguments.lowering.capability != spv::CapabilityAtomicStorageOps || !module.target().is_relaxed)
        module.require(arguments.lowering.capability);
    module.require_arithmetic(type->scalars);
    switch (arguments.lowering.family) {
    case Family::Instruction: return instruction(arguments, arguments.opcode);
    case Family::Std450:
        return extended(arguments, module.std450(),
                        context_.options.nan_clamp ? preferring_numbers(arguments.opcode) : uint32_t{arguments.opcode});
    case Family::TrinaryMinMax:
        return extended(arguments, module.import("SPV_AMD_shader_trinary_minmax"), arguments.opcode);
    case Family::Bits:
    case Family::BitSearch: return emit_bit_operation(context_, arguments);
    case Family::Dot: return instruction(arguments, arguments.type(0)->is_scalar() ? spv::OpFMul : spv::OpDot);
    case Family::IntegerDot: return integer_dot(arguments);
    case Family::Select: return context_.values.select(type, arguments[2], arguments[1], arguments[0], arguments.marks);
    case Family::ColumnWise: return column_wise(arguments);
    case Family::InstructionPair:
    case Family::Std450Pair: return pair(arguments);
    case Family::Derivative: return derivative(arguments);
    case Family::Interpolation: return interpolation(arguments);
    case Family::ComponentWise: return component_wise(arguments);
    case Family::Ballot64: return ballot64(arguments);
    case Family::Subgroup:
    case Family::Command: return command(arguments);
    case Family::Sample: return emit_sampling(context_, arguments);
    case Family::Size:
    case Family::Levels:
    case Family::Samples:
    case Family::QueryLod: return emit_image_query(context_, arguments);
    case Family::Texel: return emit_texel_access(context_, arguments);
    case Family::Atomic: return emit_atomic(context_, arguments);
    case Family::MatrixMultiplyAdd: return multiply_matrices(arguments);
    case Family::Barrier: emit_barrier(context_, arguments); break;
    case Family::MeshTasks: emit_mesh_tasks(arguments); break;
    case Family::MatrixMemory: access_matrix(arguments); break;
    case Family::Print: break;
    }
    return no_id;
}

void BuiltinCalls::append_operands(Operands& operands, const BuiltinArguments& arguments) {
    const Lowering& lowering = arguments.lowering;
    if (lowering.scope != Lowering::none) operands.push_back(context_.constants.uint32(lowering.scope));
    if (lowering.group_operation != Lowering::none) operands.push_back(lowering.group_operation);
    for (size_t index = 0; index < arguments.size(); ++index) {
        switch (const Role role = arguments.role(index)) {
        case Role::Out: break;
        case Role::Handle: operands.push_back(context_.memory.pointer(arguments.place(index))); break;
        case Role::Committed: operands.push_back(context_.constants.uint32(arguments[index])); break;
        case Role::Payload:
        case Role::CallableData:
            operands.push_back(pointer_to(*builtins::find_ray_data(context_.shader.globals, role, arguments[index])));
            break;
        default: operands.push_back(arguments[index]);
        }
    }
    if (lowering.last_operand != Lowering::none) operands.push_back(context_.constants.uint32(lowering.last_operand));
}

Id BuiltinCalls::pointer_to(ast::Variable& variable) {
    ast::Identifier use{variable.location, variable.name, &variable};
    use.type = variable.type;
    return context_.memory.pointer(context_.expressions.place(use));
}

Id BuiltinCalls::instruction(const BuiltinArguments& arguments, spv::Op opcode) {
    Operands operands;
    append_operands(operands, arguments);
    return context_.code.pure(opcode, arguments.call.type, operands, arguments.marks);
}

Id BuiltinCalls::extended(const BuiltinArguments& arguments, Id set, uint32_t number) {
    Operands operands{set, number};
    append_operands(operands, arguments);
    return context_.code.pure(spv::OpExtInst, arguments.call.type, operands, arguments.marks);
}

Id BuiltinCalls::integer_dot(const BuiltinArguments& arguments) {
    const ast::Type* factor = arguments.type(0);
    Operands operands;
    append_operands(operands, arguments);
    // The instructions for mixed signs take the signed factor first.
    if (ast::is_unsigned(factor->scalar) && ast::is_signed(arguments.type(1)->scalar))
        std::swap(operands[0], operands[1]);
    if (factor->is_scalar()) {
        context_.module.require(spv::CapabilityDotProductInput4x8BitPacked);
        operands.push_back(spv::PackedVectorFormatPackedVectorFormat4x8Bit);
    } else {
        const bool is_four_bytes = factor->rows == 4 && ast::width_of(factor->scalar) == 8;
        context_.module.require(is_four_bytes ? spv::CapabilityDotProductInput4x8Bit
                                              : spv::CapabilityDotProductInputAll);
    }
    return context_.code.pure(arguments.opcode, arguments.call.type, operands, arguments.marks);
}

Id BuiltinCalls::column_wise(const BuiltinArguments& arguments) {
    const ast::Type* type = arguments.call.type;
    Operands columns;
    for (uint32_t column = 0; column < type->columns; ++column) {
        const Id left = context_.values.extract(type->element, arguments[0], column, arguments.marks);
        const Id right = context_.values.extract(type->element, arguments[1], column, arguments.marks);
        columns.push_back(context_.code.pure(arguments.opcode, type->element, {left, right}, arguments.marks));
    }
    return context_.values.construct(type, columns, arguments.marks);
}

// The second member goes to the first `out` argument, and the first to the result or else the second such argument.
Id BuiltinCalls::pair(const BuiltinArguments& arguments) {
    const size_t out = *arguments.find(Role::Out);
    const ast::Type* first_type = arguments.type(0);
    // Core SPIR-V has only 32-bit exponents.
    const bool has_exponent = arguments.type(out)->scalar != first_type->scalar;
    const ast::Type* second_type = has_exponent ? ast::with_scalar(first_type, Scalar::Int32) : first_type;
    const bool is_extended = arguments.lowering.family == Family::Std450Pair;
    Operands operands = is_extended ? Operands{context_.module.std450(), arguments.opcode} : Operands{};
    append_operands(operands, arguments);
    const Id tuple = context_.types.tuple({context_.types.of(first_type), context_.types.of(second_type)});
    const Id both = context_.code.pure(is_extended ? spv::OpExtInst : arguments.opcode, tuple, operands);
    const Id first = context_.values.extract(first_type, both, 0, arguments.marks);
    const Id second = context_.values.extract(second_type, both, 1, arguments.marks);
    context_.memory.store_converted(arguments.place(out), second, second_type);
    if (!arguments.call.type->is_void()) return first;
    context_.memory.store_converted(arguments.place(out + 1), first, first_type);
    return no_id;
}

// Core SPIR-V has derivatives of 32-bit floats only.
Id BuiltinCalls::derivative(const BuiltinArguments& arguments) {
    const ast::Type* type = arguments.call.type;
    const ast::Type* wide = ast::with_scalar(type, Scalar::Float32);
    if (type == wide) return context_.code.emit(arguments.opcode, type, {arguments[0]}, arguments.marks);
    const Id operand = context_.values.convert(wide, arguments[0], type);
    return context_.values.convert(type, context_.code.emit(arguments.opcode, wide, {operand}), wide);
}

// A pointer cannot pick several components, so the whole vector is interpolated and then swizzled.
Id BuiltinCalls::interpolation(const BuiltinArguments& arguments) {
    const Place& written = arguments.place(0);
    const Place whole = written.swizzled != nullptr ? written.whole_vector() : written;
    if (whole.type->scalar == Scalar::Float16) context_.module.fail("'interpolateAt*' on a 16-bit input");
    Operands operands{context_.module.std450(), arguments.opcode, context_.memory.pointer(whole)};
    if (arguments.size() > 1) operands.push_back(arguments[1]);
    const Id value = context_.code.emit(spv::OpExtInst, whole.type, operands, arguments.marks);
    if (written.swizzled == nullptr) return value;
    return context_.values.swizzle(written.type, value, whole.type, written.components, arguments.marks);
}

Id BuiltinCalls::component_wise(const BuiltinArguments& arguments) {
    const ast::Type* type = arguments.call.type;
    if (type->is_scalar()) return command(arguments);
    Operands operands;
    append_operands(operands, arguments);
    Operands components;
    for (uint32_t component = 0; component < type->rows; ++component) {
        operands[0] = context_.values.extract(type->element, arguments[0], component, arguments.marks);
        components.push_back(context_.code.emit(arguments.opcode, type->element, operands, arguments.marks));
    }
    return context_.values.construct(type, components, arguments.marks);
}

Id BuiltinCalls::ballot64(const BuiltinArguments& arguments) {
    const ast::Type* four_words = ast::basic_type(Scalar::Uint32, 4);
    const Id ballot = context_.code.emit(arguments.opcode, four_words, {arguments[0]});
    const Id low_words = context_.values.swizzle(ast::basic_type(Scalar::Uint32, 2), ballot, four_words, {0, 1});
    return context_.code.pure(spv::OpBitcast, arguments.call.type, {low_words});
}

// With an `out` argument, the instruction's result goes there.
Id BuiltinCalls::command(const BuiltinArguments& arguments) {
    Operands operands;
    append_operands(operands, arguments);
    hide_excessive_operands(context_, arguments.opcode, operands);
    if (!arguments.call.type->is_void()) {
        return context_.code.emit(arguments.opcode, arguments.call.type, operands, arguments.marks);
    }
    if (const std::optional<size_t> out = arguments.find(Role::Out)) {
        context_.memory.store(arguments.place(*out),
                              context_.code.emit(arguments.opcode, arguments.type(*out), operands));
    } else {
        context_.code.perform(arguments.opcode, operands);
    }
    return no_id;
}

void BuiltinCalls::emit_mesh_tasks(const BuiltinArguments& arguments) {
    Operands operands;
    append_operands(operands, arguments);
    for (ast::Variable* variable : context_.shader.globals) {
        if (variable->storage != ast::Storage::TaskPayload) continue;
        operands.push_back(pointer_to(*variable));
        break;
    }
    context_.flow.end_invocation(arguments.opcode, operands);
}

void BuiltinCalls::print(const ast::BuiltinCall& call) {
    Vector<uint32_t> operands(context_.workspace.arena);
    operands.push_back(context_.module.import("NonSemantic.DebugPrintf"));
    operands.push_back(NonSemanticDebugPrintfDebugPrintf);
    for (const ast::Expression* argument : call.arguments) operands.push_back(context_.expressions.value(*argument));
    context_.code.emit(spv::OpExtInst, &ast::void_type, operands.all());
}

// The arguments are the matrix, the array, the first element, the stride and the layout.
void BuiltinCalls::access_matrix(const BuiltinArguments& arguments) {
    Memory& memory = context_.memory;
    const bool loads = arguments.role(0) == Role::Out;
    Place first_element = arguments.place(1);
    context_.places.to_element(first_element, arguments[2]);
    Operands operands{memory.pointer(first_element)};
    if (!loads) operands.push_back(arguments[0]);
    operands.push_back(arguments[4]);
    operands.push_back(arguments[3]);
    operands.append(Words(memory.access_operands(first_element, loads ? Access::Read : Access::Write)));
    if (loads) {
        memory.store(arguments.place(0), context_.code.emit(arguments.opcode, arguments.type(0), operands));
    } else {
        context_.code.perform(arguments.opcode, operands);
    }
}

Id BuiltinCalls::multiply_matrices(const BuiltinArguments& arguments) {
    // The low bits of the mask say which of A, B, C and the result are signed.
    const ast::Type* matrices[] = {arguments.type(0), arguments.type(1), arguments.type(2), arguments.call.type};
    uint32_t mask = arguments.size() > 3 ? arguments[3] : 0;
    for (size_t index = 0; index < std::size(matrices); ++index) {
        if (ast::is_signed(matrices[index]->scalar)) mask |= 1U << index;
    }
    Operands operands{arguments[0], arguments[1], arguments[2]};
    if (mask != 0) operands.push_back(mask);
    return context_.code.emit(arguments.opcode, arguments.call.type, operands, arguments.marks);
}

}  // namespace mspglsl::spirv
