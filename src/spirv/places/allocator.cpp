#include "spirv/places/allocator.h"

namespace mspglsl::spirv {

Allocator::Allocator(Arena& arena, ModuleWriter& module, Types& types, Decorations& decorations, Code& code)
    : module_(module), types_(types), decorations_(decorations), code_(code), interface_(arena), tables_(arena) {}

Id Allocator::add_variable(const ast::Type* type, Form form, spv::StorageClass storage, Id initializer) {
    Operands operands{storage};
    if (initializer != no_id) operands.push_back(initializer);
    const TypeId pointer_type = types_.pointer(storage, types_.of(type, form));
    const Id id = module_.declare(spv::OpVariable, pointer_type, operands);
    add_to_interface(id, storage);
    return id;
}

void Allocator::add_to_interface(Id variable, spv::StorageClass storage) {
    if (storage == spv::StorageClassInput || storage == spv::StorageClassOutput || module_.is_at_least(4)) {
        interface_.push_back(variable);
    }
}

Place Allocator::add_private(const ast::Type* type, Id initializer) {
    const Id id = add_variable(type, {}, spv::StorageClassPrivate, initializer);
    decorations_.describe_aliasing(id, type, {}, true);
    return {.type = type, .base = id, .storage = spv::StorageClassPrivate, .root = Place::Root::Memory};
}

Place Allocator::table(const ast::Type* type, Id constant) {
    Table& entry = tables_.find(mix_hash(constant, 0), [&](const Table& known) { return known.constant == constant; });
    if (entry.variable == no_id) {
        entry = {constant, add_private(type, constant).id()};
        if (module_.is_at_least(4)) module_.decorate(entry.variable, spv::DecorationNonWritable);
    }
    return {.type = type,
            .base = entry.variable,
            .storage = spv::StorageClassPrivate,
            .root = Place::Root::Memory,
            .is_immutable = true};
}

Place Allocator::temporary(const ast::Type* type, const ast::Qualifiers& qualifiers) {
    module_.require_arithmetic(type->scalars);
    const TypeId pointer_type = types_.pointer(spv::StorageClassFunction, types_.of(type));
    const Id id = code_.variable(pointer_type, marks_of(type, qualifiers.precision));
    decorations_.describe_aliasing(id, type, qualifiers.flags, true);
    return {.type = type,
            .base = id,
            .qualifiers = qualifiers.flags,
            .root = Place::Root::Memory,
            .precision = qualifiers.precision};
}

}  // namespace mspglsl::spirv
