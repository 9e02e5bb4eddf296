#include "spirv/walk/calls.h"

#include "spirv/module/decorations.h"
#include "spirv/module/opcodes.h"
#include "spirv/module/short_names.h"
#include "spirv/walk/expressions.h"
#include "spirv/walk/functions.h"
#include "support/base/compiler_extras.h"

namespace mspglsl::spirv {
namespace {

bool ends_block(spv::Op opcode) {
    return opcode == spv::OpKill || opcode == spv::OpUnreachable || opcode == spv::OpTerminateInvocation ||
           opcode == spv::OpIgnoreIntersectionKHR || opcode == spv::OpTerminateRayKHR ||
           opcode == spv::OpEmitMeshTasksEXT;
}

}  // namespace

Calls::Calls(Arena& arena, ModuleWriter& module, Code& code, Values& values, ControlFlow& flow, Places& places,
             Allocator& allocator, Memory& memory, Variables& variables, BuiltinCalls& builtin_calls,
             ExpressionEmitter& expressions, Functions& functions)
    : arena_(arena),
      module_(module),
      code_(code),
      values_(values),
      flow_(flow),
      places_(places),
      allocator_(allocator),
      memory_(memory),
      variables_(variables),
      builtin_calls_(builtin_calls),
      expressions_(expressions),
      functions_(functions),
      operands_(arena),
      pointees_(arena),
      outputs_(arena) {}

// For an output, `outputs_` gets the argument and then the variable.
void Calls::pass_variable(const ast::Variable& parameter, const ast::Expression& argument) {
    const Place variable = allocator_.temporary(parameter.type, parameter.qualifiers);
    if (is_passed_out(parameter)) {
        const Place place = expressions_.place(argument);
        if (is_passed_in(parameter)) memory_.store_converted(variable, memory_.load(place), place.type);
        outputs_.push_back(place);
        outputs_.push_back(variable);
    } else {
        memory_.store(variable, expressions_.value(argument));
    }
    operands_.push_back(variable.id());
}

void Calls::pass(const ast::Variable& parameter, const ast::Expression& argument) {
    if (functions_.takes_variable(parameter)) return pass_variable(parameter, argument);
    if (!is_passed_by_pointer(parameter) && !is_passed_out(parameter)) {
        operands_.push_back(expressions_.value(argument));
        return;
    }
    Place place = expressions_.place(argument);
    if (is_passed_by_pointer(parameter)) {
        places_.qualify(place, parameter.qualifiers);
        pointees_.push_back(place);
        if (is_tile_attachment(place)) return;
        operands_.push_back(place.root == Place::Root::Value ? memory_.load(place) : memory_.pointer(place));
        return;
    }
    outputs_.push_back(place);
    if (is_passed_in(parameter)) operands_.push_back(values_.convert(parameter.type, memory_.load(place), place.type));
}

Id Calls::emit(const ast::FunctionCall& call) {
    const ast::Function& function = *call.function;
    if (function.instruction != nullptr) return emit_instruction(call, *function.instruction);
    if (const ast::Function* body = functions_.inlined(function)) return emit_inlined(call, *body);

    const uint32_t first_operand = operands_.size();
    const uint32_t first_pointee = pointees_.size();
    const uint32_t first_output = outputs_.size();
    operands_.push_back(0);
    for (size_t index = 0; index < call.arguments.size(); ++index)
        pass(*function.parameters[index], *call.arguments[index]);

    const Functions::Instance& callee = functions_.instance(function, pointees_.from(first_pointee));
    operands_[first_operand] = callee.id;
    const bool has_result = !function.return_type->is_void();
    code_.note_call();
    const Id results = code_.emit(spv::OpFunctionCall, callee.result_type, operands_.from(first_operand),
                                  has_result && callee.result_count == 1 ? marks_of(call) : Marks());
    if (callee.result_count == 1) pin(results, operands_.from(first_operand + 1));
    const auto result_at = [&](uint32_t index, const ast::Type* type) {
        return callee.result_count == 1 ? results : values_.extract(type, results, index);
    };
    uint32_t next_result = has_result ? 1 : 0;
    uint32_t next_output = first_output;
    for (const ast::Variable* parameter : function.parameters) {
        if (!is_passed_out(*parameter)) continue;
        const Place& argument = outputs_[next_output++];
        const Id value = functions_.takes_variable(*parameter) ? memory_.load(outputs_[next_output++])
                                                               : result_at(next_result++, parameter->type);
        memory_.store_converted(argument, value, parameter->type);
    }
    operands_.truncate(first_operand);
    pointees_.truncate(first_pointee);
    outputs_.truncate(first_output);
    return has_result ? result_at(0, call.type) : no_id;
}

// SPIRV-Cross puts a call off until its result is used, without regard for what its arguments were computed from. It
// does not do so with a result that is used twice.
void Calls::pin(Id result, Words arguments) {
    const auto may_change = [&](uint32_t argument) { return code_.is_computed_from_variable(Id(argument)); };
    if (!code_.is_open() || std::ranges::none_of(arguments, may_change)) return;
    module_.facts(code_.emit(spv::OpCopyObject, module_.facts(result).type, {result})).is_kept = true;
}

// What an inlined parameter starts as: a place that it may be a name for, or a value, which is undefined for an `out`.
Place Calls::argument_for(const ast::Variable& parameter, const ast::Expression& argument) {
    if (is_passed_by_pointer(parameter)) {
        Place place = expressions_.place(argument);
        places_.qualify(place, parameter.qualifiers);
        return place;
    }
    if (is_passed_out(parameter)) {
        const Place& place = outputs_.push_back(expressions_.place(argument));
        return Place::of_value(parameter.type, is_passed_in(parameter)
                                                   ? values_.convert(parameter.type, memory_.load(place), place.type)
                                                   : no_id);
    }
    if (!variables_.may_alias(parameter)) return Place::of_value(parameter.type, expressions_.value(argument));
    const Place place = expressions_.place(argument);
    return place.is_immutable ? place : Place::of_value(parameter.type, memory_.load(place));
}

MSPGLSL_OUTLINED Id Calls::emit_inlined(const ast::FunctionCall& call, const ast::Function& body) {
    const uint32_t first_argument = pointees_.size();
    const uint32_t first_output = outputs_.size();
    for (size_t index = 0; index < call.arguments.size(); ++index)
        pointees_.push_back(argument_for(*body.parameters[index], *call.arguments[index]));
    const std::span<Place> arguments = pointees_.take_from(first_argument);
    const Id result = functions_.emit_inlined(call, body, arguments);
    uint32_t next_output = first_output;
    for (size_t index = 0; index < arguments.size(); ++index) {
        if (is_passed_out(*body.parameters[index]))
            memory_.store_converted(outputs_[next_output++], arguments[index].id(), arguments[index].type);
    }
    outputs_.truncate(first_output);
    return result;
}

Id Calls::emit_instruction(const ast::FunctionCall& call, const ast::SpirvInstruction& instruction) {
    module_.require(instruction.requirements);
    const uint32_t start = operands_.size();
    const bool is_extended = !instruction.set.empty();
    if (is_extended) operands_.append(Words{module_.import(instruction.set), instruction.opcode});
    for (size_t index = 0; index < call.arguments.size(); ++index) {
        const ast::Qualifiers& qualifiers = call.function->parameters[index]->qualifiers;
        const ast::Expression& argument = *call.arguments[index];
        if (qualifiers.has(ast::Qualifier::Literal)) {
            append_literal(operands_, argument);
        } else if (qualifiers.has(ast::Qualifier::ByReference)) {
            operands_.push_back(memory_.pointer(expressions_.place(argument)));
        } else {
            operands_.push_back(expressions_.value(argument));
        }
    }
    const auto opcode = is_extended ? spv::OpExtInst : static_cast<spv::Op>(instruction.opcode & spv::OpCodeMask);
    if (!is_extended && opcode < spv::OpGroupAll) module_.note_handwritten_core();
    if (!is_extended && is_traced(opcode)) module_.note_handwritten_access();
    Id result = no_id;
    if (is_extended || !call.type->is_void()) {
        result = code_.emit(opcode, call.type, operands_.from(start), marks_of(call));
        module_.facts(result).is_kept = code_.is_open();
    } else if (ends_block(opcode)) {
        flow_.end_invocation(opcode, operands_.from(start));
    } else {
        code_.perform(opcode, operands_.from(start));
    }
    operands_.truncate(start);
    return call.type->is_void() ? no_id : result;
}

Id Calls::emit(const ast::BuiltinCall& call) {
    if (call.row->lowering.family == builtins::Family::Print) {
        print(call);
        return no_id;
    }
    BuiltinArguments arguments(call);
    for (size_t index = 0; index < arguments.size(); ++index) {
        const ast::Expression& argument = *call.arguments[index];
        const builtins::Role role = arguments.role(index);
        if (builtins::is_place(role)) {
            arguments.set(index, arena_.make<Place>(expressions_.place(argument)));
        } else if (role == Role::Function) {
            arguments.set(index, functions_.instance(*ast::as<ast::FunctionCall>(argument).function, {}).id);
        } else if (role == Role::Text || role == Role::TypeArgument) {
            continue;
        } else if (builtins::is_literal(role)) {
            arguments.set(index, static_cast<uint32_t>(ast::as<ast::Constant>(argument).at(0)));
        } else {
            const Id value = expressions_.value(argument);
            arguments.set(index,
                          role == builtins::Role::Splat ? values_.splat(call.type, value, arguments.marks) : value);
        }
    }
    return builtin_calls_.lower(arguments);
}

void Calls::print(const ast::BuiltinCall& call) {
    const uint32_t start = operands_.size();
    operands_.append(Words{module_.import(call.row->lowering.instruction_set), call.row->lowering.opcodes.front()});
    for (const ast::Expression* argument : call.arguments) operands_.push_back(expressions_.value(*argument));
    code_.emit(spv::OpExtInst, &ast::void_type, operands_.from(start));
    operands_.truncate(start);
}

}  // namespace mspglsl::spirv
