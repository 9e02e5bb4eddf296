// Which globals the host binds, and as what.
#pragma once

#include "ast/tree/shader.h"
#include "builtins/rows/type_rows.h"

namespace mspglsl::sema {

using builtins::Descriptor;
using builtins::Descriptors;

// A uniform or buffer block, or an opaque uniform.
bool is_resource(const ast::Variable& variable);
// A uniform of OpenGL that has a location instead of a binding.
bool is_loose_uniform(const ast::Variable& variable);

// Whether a heap of that storage, Heap or SamplerHeap, can hold the type.
bool suits_heap(const ast::Type& type, ast::Storage heap);

Descriptor descriptor_of(const ast::Variable& resource, ast::Target target);

}  // namespace mspglsl::sema
