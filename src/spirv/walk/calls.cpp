#include "spirv/walk/calls.h"

#include "spirv/flow/control_flow.h"
#include "spirv/module/decorations.h"
#include "spirv/storage/memory.h"
#include "spirv/walk/expressions.h"
#include "spirv/walk/functions.h"

namespace mspglsl::spirv {
namespace {

bool ends_block(spv::Op opcode) {
    return opcode == spv::OpKill || opcode == spv::OpUnreachable || opcode == spv::OpTerminateInvocation ||
           opcode == spv::OpIgnoreIntersectionKHR || opcode == spv::OpTerminateRayKHR ||
           opcode == spv::OpEmitMeshTasksEXT;
}

}  // namespace

Calls::Calls(const Context& context)
    : context_(context),
      operands_(context.workspace.arena),
      pointees_(context.workspace.arena),
      outputs_(context.workspace.arena) {}

void Calls::pass(const ast::Variable& parameter, const ast::Expression& argument) {
    Memory& memory = context_.memory;
    if (!is_passed_by_pointer(parameter) && !is_passed_out(parameter)) {
        operands_.push_back(context_.expressions.value(argument));
        return;
    }
    Place place = context_.expressions.place(argument);
    if (is_passed_by_pointer(parameter)) {
        context_.places.qualify(place, parameter.qualifiers);
        pointees_.push_back(place);
        operands_.push_back(place.root == Place::Root::Value ? memory.load(place) : memory.pointer(place));
        return;
    }
    outputs_.push_back(place);
    if (is_passed_in(parameter))
        operands_.push_back(context_.values.convert(parameter.type, memory.load(place), place.type));
}

Id Calls::emit(const ast::FunctionCall& call) {
    const ast::Function& function = *call.function;
    if (function.instruction != nullptr) return emit_instruction(call, *function.instruction);

    const uint32_t first_operand = operands_.size();
    const uint32_t first_pointee = pointees_.size();
    const uint32_t first_output = outputs_.size();
    operands_.push_back(no_id);
    for (size_t index = 0; index < call.arguments.size(); ++index)
        pass(*function.parameters[index], *call.arguments[index]);

    const Functions::Instance& callee = context_.functions.instance(function, pointees_.from(first_pointee));
    operands_[first_operand] = callee.id;
    const bool has_result = !function.return_type->is_void();
    context_.code.note_call_or_loop();
    const Id results = context_.code.emit(spv::OpFunctionCall, callee.result_type, operands_.from(first_operand),
                                          has_result && callee.result_count == 1 ? marks_of(call) : Marks());
    const auto result_at = [&](uint32_t index, const ast::Type* type) {
        return callee.result_count == 1 ? results : context_.values.extract(type, results, index);
    };
    uint32_t next_result = has_result ? 1 : 0;
    uint32_t next_output = first_output;
    for (const ast::Variable* parameter : function.parameters) {
        if (!is_passed_out(*parameter)) continue;
        context_.memory.store_converted(outputs_[next_output++], result_at(next_result++, parameter->type),
                                        parameter->type);
    }
    operands_.truncate(first_operand);
    pointees_.truncate(first_pointee);
    outputs_.truncate(first_output);
    return has_result ? result_at(0, call.type) : no_id;
}

Id Calls::emit_instruction(const ast::FunctionCall& call, const ast::SpirvInstruction& instruction) {
    context_.module.require(instruction.requirements);
    const uint32_t start = operands_.size();
    const bool is_extended = !instruction.set.empty();
    if (is_extended) operands_.append(Words{context_.module.import(instruction.set), instruction.opcode});
    for (size_t index = 0; index < call.arguments.size(); ++index) {
        const ast::Qualifiers& qualifiers = call.function->parameters[index]->qualifiers;
        const ast::Expression& argument = *call.arguments[index];
        if (qualifiers.has(ast::Qualifier::Literal)) {
            append_literal(operands_, argument);
        } else if (qualifiers.has(ast::Qualifier::ByReference)) {
            operands_.push_back(context_.memory.pointer(context_.expressions.place(argument)));
        } else {
            operands_.push_back(context_.expressions.value(argument));
        }
    }
    const auto opcode = is_extended ? spv::OpExtInst : static_cast<spv::Op>(instruction.opcode & spv::OpCodeMask);
    Id result = no_id;
    if (is_extended || !call.type->is_void()) {
        result = context_.code.emit(opcode, call.type, operands_.from(start), marks_of(call));
    } else if (ends_block(opcode)) {
        context_.flow.end_invocation(opcode, operands_.from(start));
    } else {
        context_.code.perform(opcode, operands_.from(start));
    }
    operands_.truncate(start);
    return call.type->is_void() ? no_id : result;
}

}  // namespace mspglsl::spirv
