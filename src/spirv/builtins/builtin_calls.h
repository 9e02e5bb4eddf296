// Lowers calls of built-in functions, as their rows say. Images and atomics have modules of their own.
#pragma once

#include "spirv/builtins/builtin_arguments.h"
#include "spirv/module/words.h"

namespace mspglsl::spirv {

class BuiltinCalls {
public:
    explicit BuiltinCalls(const BuiltinTools& tools) : tools_(tools) {}

    // no_id for a void function.
    Id lower(const BuiltinArguments& arguments);

private:
    Id fold(const BuiltinArguments& arguments);
    Id instruction(const BuiltinArguments& arguments, spv::Op opcode);
    Id extended(const BuiltinArguments& arguments, Id set, uint32_t number);
    Id dot(const BuiltinArguments& arguments);
    Id column_wise(const BuiltinArguments& arguments);
    Id pair(const BuiltinArguments& arguments);

    Id derivative(const BuiltinArguments& arguments);
    Id interpolation(const BuiltinArguments& arguments);
    Id component_wise(const BuiltinArguments& arguments);

    Id extended_command(const BuiltinArguments& arguments);
    Id command(const BuiltinArguments& arguments);

    BuiltinTools tools_;
};

}  // namespace mspglsl::spirv
