#include "spirv/storage/variables.h"

#include "spirv/debug/debug_info.h"
#include "spirv/debug/symbols.h"
#include "spirv/flow/locals.h"
#include "spirv/module/decorations.h"
#include "spirv/storage/globals.h"
#include "spirv/storage/memory.h"
#include "spirv/walk/expressions.h"

namespace mspglsl::spirv {
namespace {

using ast::Usage;

// Drivers copy a whole value for each part that is replaced, so larger aggregates are better off in memory.
constexpr uint32_t max_promoted_components = max_rebuilt_parts;

}  // namespace

void Variables::begin_function(const ast::Function& function) {
    context_.locals.begin_function(function);
    places_.clear();
    std::uninitialized_value_construct_n(places_.extend(function.local_count), function.local_count);
}

bool Variables::is_unread(const ast::Variable& variable) const {
    return (variable.is_local() || variable.storage == ast::Storage::Global) &&
           !variable.usage.has_any({Usage::Read, Usage::AddressTaken}) &&
           !variable.qualifiers.has(ast::Qualifier::Out) && !variable.qualifiers.has(ast::Qualifier::ByReference) &&
           !context_.options.debug_info;
}

bool Variables::can_promote(const ast::Variable& variable) const {
    const ast::Type* type = variable.type;
    if (context_.options.debug_info || variable.usage.has_any({Usage::IndexedDynamically, Usage::AddressTaken}))
        return false;
    if (type->holds(ast::Content::Opaque) || type->is(ast::TypeKind::Spirv) ||
        type->holds(ast::Content::SpecializedArray))
        return false;
    return type->components <= max_promoted_components || !variable.usage.has(Usage::Written);
}

// A copy of what cannot change need not be made. That pays where only parts of it are read.
bool Variables::can_alias(const ast::Variable& variable) const {
    return !context_.options.debug_info && !variable.usage.has_any({Usage::Written, Usage::AddressTaken}) &&
           (variable.type->is_struct() || variable.type->is_array() || variable.usage.has(Usage::IndexedDynamically)) &&
           !is_declared(variable);
}

bool Variables::is_declared(const ast::Variable& variable) const {
    return context_.locals.has(variable.index) || places_[variable.index] != nullptr;
}

void Variables::declare(const ast::Variable& variable) {
    const ast::Expression* initializer = variable.initializer;
    if (initializer == nullptr) {
        declare(variable, no_id);
    } else if (is_unread(variable)) {
        context_.expressions.discard(*initializer);
    } else if (!can_alias(variable)) {
        declare(variable, context_.expressions.value(*initializer));
    } else if (const Place source = context_.expressions.place(*initializer);
               source.is_immutable ||
               (source.root == Place::Root::Value && context_.module.facts(source.base).is_constant())) {
        bind(variable, source);
    } else {
        declare(variable, context_.memory.load(source));
    }
}

void Variables::declare(const ast::Variable& variable, Id value) {
    if (is_unread(variable)) return;
    if (!is_declared(variable) && can_promote(variable)) context_.locals.declare(variable);
    if (context_.locals.has(variable.index)) {
        context_.locals.write(variable.index, value);
    } else if (const Place memory = place(variable); value != no_id) {
        context_.memory.store(memory, value);
    }
}

void Variables::bind(const ast::Variable& variable, const Place& place) {
    places_[variable.index] = context_.workspace.arena.make<Place>(place);
}

Place Variables::place(const ast::Variable& variable) {
    if (!variable.is_local()) return context_.globals.place(variable);
    if (context_.locals.has(variable.index)) {
        return {.type = variable.type,
                .base = variable.index,
                .qualifiers = variable.qualifiers.flags,
                .root = Place::Root::Local,
                .precision = variable.qualifiers.precision};
    }
    if (places_[variable.index] == nullptr) {
        // Drivers expect handles at module scope, and without recursion that makes no difference.
        const bool is_handle = variable.type->innermost()->is(ast::TypeKind::Handle);
        const Place memory =
            is_handle ? context_.globals.add_private(variable.type) : temporary(variable.type, variable.qualifiers);
        if (variable.name != Name::None)
            context_.module.name(memory.base, context_.workspace.names.text(variable.name));
        if (Symbols* symbols = context_.debug_info.symbols()) symbols->declare_local(variable, memory);
        bind(variable, memory);
    }
    return *places_[variable.index];
}

Place Variables::temporary(const ast::Type* type, const ast::Qualifiers& qualifiers) {
    context_.module.require_arithmetic(type->scalars);
    const Id pointer_type = context_.types.pointer(spv::StorageClassFunction, context_.types.of(type));
    const Id id = context_.code.variable(pointer_type, marks_of(type, qualifiers.precision));
    context_.decorations.describe_aliasing(id, type, qualifiers.flags, true);
    return {.type = type,
            .base = id,
            .qualifiers = qualifiers.flags,
            .root = Place::Root::Memory,
            .precision = qualifiers.precision};
}

}  // namespace mspglsl::spirv
