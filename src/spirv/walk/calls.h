// Calls of the shader's own functions, and of those that stand for a SPIR-V instruction.
#pragma once

#include "spirv/storage/place.h"

namespace mspglsl::spirv {

class Calls {
public:
    explicit Calls(const Context& context);

    Id emit(const ast::FunctionCall& call);

private:
    void pass(const ast::Variable& parameter, const ast::Expression& argument);
    Id emit_instruction(const ast::FunctionCall& call, const ast::SpirvInstruction& instruction);

    const Context& context_;
    // Stacks, for the calls whose arguments are being evaluated.
    Vector<uint32_t> operands_;
    Vector<Place> pointees_;
    Vector<Place> outputs_;
};

}  // namespace mspglsl::spirv
