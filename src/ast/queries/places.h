// Where the value of an expression lies, and under which qualifiers.
#pragma once

#include "ast/tree/shader.h"

namespace mspglsl::ast {

// The variable that an l-value or a part of one lies in, or null: for a temporary, or memory behind a reference.
Variable* root_variable(const Expression& expression);

// The qualifiers of that variable and of each member on the way, or those of the referenced block.
QualifierFlags place_qualifiers(const Expression& expression);

// Whether it lies in a storage buffer that is reached through a descriptor in a heap.
bool is_in_heap_buffer(const Expression& expression);

// Of a variable that is in a heap: which of the two, Storage::Heap or Storage::SamplerHeap.
inline Storage heap_of(const Variable& variable) {
    const bool is_with_samplers =
        variable.storage == Storage::SamplerHeap || variable.type->innermost()->is(TypeKind::Sampler);
    return is_with_samplers ? Storage::SamplerHeap : Storage::Heap;
}

// Whether it lies in memory behind a buffer reference.
bool is_behind_reference(const Expression& expression);

}  // namespace mspglsl::ast
