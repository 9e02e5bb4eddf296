// Lowers calls of built-in functions, as their rows say. Images and atomics have modules of their own.
#pragma once

#include "spirv/context.h"
#include "spirv/module/words.h"

namespace mspglsl::spirv {

class BuiltinArguments;

class BuiltinCalls {
public:
    explicit BuiltinCalls(const Context& context) : context_(context) {}

    // no_id for a void function.
    Id emit(const ast::BuiltinCall& call);

private:
    Id lower(const BuiltinArguments& arguments);

    Id instruction(const BuiltinArguments& arguments, spv::Op opcode);
    Id extended(const BuiltinArguments& arguments, Id set, uint32_t number);
    Id dot(const BuiltinArguments& arguments);
    Id column_wise(const BuiltinArguments& arguments);
    Id pair(const BuiltinArguments& arguments);

    Id derivative(const BuiltinArguments& arguments);
    Id interpolation(const BuiltinArguments& arguments);
    Id component_wise(const BuiltinArguments& arguments);

    Id command(const BuiltinArguments& arguments);
    void print(const ast::BuiltinCall& call);

    const Context& context_;
};

}  // namespace mspglsl::spirv
