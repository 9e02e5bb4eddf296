// The rules of GL_KHR_memory_scope_semantics for the scope and semantics arguments of atomics and barriers.
#pragma once

#include "builtins/rows/signature.h"
#include "sema/state/unit_state.h"

namespace mspglsl::sema {

// Those arguments, if the call has any, are Constants. One that only the Vulkan memory model has turns that model on.
void check_memory_semantics(UnitState& unit, const ast::BuiltinCall& call, const builtins::Signature& signature);

}  // namespace mspglsl::sema
