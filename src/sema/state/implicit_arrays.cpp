#include "sema/state/implicit_arrays.h"

#include "support/base/limits.h"

namespace mspglsl::sema {

ImplicitArrays::Array*& ImplicitArrays::find(Slot slot) {
    return by_slot_.find(mix_hash(0, reinterpret_cast<uintptr_t>(slot)),
                         [&](Array* array) { return array->slot == slot; });
}

void ImplicitArrays::track(Slot slot, ast::Variable& owner, DynamicIndex dynamic_index) {
    // ESSL has no implicit sizes, other than by the stage's layout. Extensions add run-time sizes.
    const bool is_member = slot != &owner.type;
    const bool may_be_run_time = dynamic_index == DynamicIndex::MakesRunTime &&
                                 (is_member || dialect_.has(ast::Extension::EXT_nonuniform_qualifier));
    if (dialect_.es && owner.location != Location::None && dynamic_index != DynamicIndex::Allowed && !may_be_run_time &&
        !(owner.type->innermost()->is_block() && owner.type->innermost()->structure->name.starts_with("gl_"))) {
        diagnostics_.error(owner.location, "in ESSL an array must be declared with a size");
    }
    find(slot) = arrays_.push_back(arena_.make<Array>(slot, &owner, dynamic_index));
}

void ImplicitArrays::note_constant_index(Slot slot, uint32_t index) {
    if (Array* array = find(slot)) array->least_length = std::max(array->least_length, index + 1);
}

bool ImplicitArrays::note_dynamic_index(Slot slot, Location location) {
    Array* array = find(slot);
    if (array == nullptr) return false;
    if (array->dynamic_index == DynamicIndex::Forbidden) {
        diagnostics_.error(location, "this array needs a declared size to be indexed by anything but a constant");
    }
    return array->dynamic_index == DynamicIndex::MakesRunTime && !std::exchange(array->is_run_time, true);
}

void ImplicitArrays::set_length(Slot slot, uint32_t length, Location location) {
    const Array* array = find(slot);
    *slot = types_.array((*slot)->element, length);
    if (array == nullptr) return;
    if (array->least_length > length) {
        diagnostics_.error(location, "the array cannot have {} elements: it has been indexed with {}", length,
                           array->least_length - 1);
    }
    ast::TypeTable::refresh(array->owner->type);
}

void ImplicitArrays::finish() {
    for (const Array* array : arrays_) {
        if (array->is_run_time || !(*array->slot)->is_unsized_array()) continue;
        set_length(array->slot, std::max(array->least_length, 1U), array->owner->location);
        if (array->owner->type->components > limits::type_components) {
            diagnostics_.error(array->owner->location,
                               "its indices make this array too large: a type may hold at most {} scalars",
                               limits::type_components);
        }
    }
}

}  // namespace mspglsl::sema
