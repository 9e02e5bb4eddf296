#include "spirv/builtins/builtin_arguments.h"

#include "builtins/matching/image_signatures.h"

namespace mspglsl::spirv {
namespace {

// A precision that the prototype states is that of the result alone: the operation keeps all of its operands' bits.
Marks marks_of_operation(const ast::BuiltinCall& call) {
    const bool is_stated = call.row->signature.precision != ast::Precision::None;
    return is_stated ? marks_of(call) - Mark::RelaxedPrecision : marks_of(call);
}

}  // namespace

BuiltinArguments::BuiltinArguments(const ast::BuiltinCall& builtin_call)
    : call(builtin_call),
      lowering(call.row->lowering),
      opcode(static_cast<spv::Op>(builtins::opcode_of(call))),
      marks(marks_of_operation(call)),
      signature_(builtins::signature_of(call)) {}

std::optional<size_t> BuiltinArguments::find(Role wanted) const {
    for (size_t index = 0; index < size(); ++index) {
        if (role(index) == wanted) return index;
    }
    return std::nullopt;
}

}  // namespace mspglsl::spirv
