// Evaluates the arguments of calls: of the shader's own functions, of those that stand for a SPIR-V instruction, and of
// built-in ones.
#pragma once

#include "spirv/builtins/builtin_calls.h"
#include "spirv/code/code.h"
#include "spirv/code/values.h"
#include "spirv/flow/control_flow.h"
#include "spirv/module/module_writer.h"
#include "spirv/places/places.h"
#include "spirv/storage/memory.h"
#include "spirv/storage/variables.h"

namespace mspglsl::spirv {

class ExpressionEmitter;
class Functions;

class Calls {
public:
    Calls(Arena& arena, ModuleWriter& module, Code& code, Values& values, ControlFlow& flow, Places& places,
          Allocator& allocator, Memory& memory, Variables& variables, BuiltinCalls& builtin_calls,
          ExpressionEmitter& expressions, Functions& functions);

    // Both give no_id for a void function.
    Id emit(const ast::FunctionCall& call);
    Id emit(const ast::BuiltinCall& call);

private:
    void pass(const ast::Variable& parameter, const ast::Expression& argument);
    void pass_variable(const ast::Variable& parameter, const ast::Expression& argument);
    Id emit_inlined(const ast::FunctionCall& call, const ast::Function& body);
    Place argument_for(const ast::Variable& parameter, const ast::Expression& argument);
    void pin(Id result, Words arguments);
    void print(const ast::BuiltinCall& call);
    Id emit_instruction(const ast::FunctionCall& call, const ast::SpirvInstruction& instruction);

    Arena& arena_;
    ModuleWriter& module_;
    Code& code_;
    Values& values_;
    ControlFlow& flow_;
    Places& places_;
    Allocator& allocator_;
    Memory& memory_;
    Variables& variables_;
    BuiltinCalls& builtin_calls_;
    ExpressionEmitter& expressions_;
    Functions& functions_;

    // Stacks, for the calls whose arguments are being evaluated.
    Vector<uint32_t> operands_;
    Vector<Place> pointees_;
    Vector<Place> outputs_;
};

}  // namespace mspglsl::spirv
