#include "spirv/storage/variables.h"

#include "spirv/debug/symbols.h"
#include "spirv/module/decorations.h"
#include "spirv/module/short_names.h"
#include "spirv/places/leaves.h"

namespace mspglsl::spirv {
namespace {

// Drivers copy a whole value for each part that is replaced, so larger aggregates are better off in memory.
constexpr uint32_t max_promoted_components = max_rebuilt_parts;
// With a slot for each leaf, it is the number of phis that bounds them.
constexpr uint32_t max_split_components = 1024;

}  // namespace

Variables::Variables(Arena& arena, const NameTable& names, const EmitterOptions& options, ModuleWriter& module,
                     DebugInfo& debug_info, Locals& locals, Allocator& allocator, Memory& memory, Globals& globals,
                     Plan* plan)
    : arena_(arena),
      names_(names),
      options_(options),
      module_(module),
      debug_info_(debug_info),
      locals_(locals),
      allocator_(allocator),
      memory_(memory),
      globals_(globals),
      plan_(plan),
      bound_(arena),
      global_values_(arena),
      declared_slots_(arena),
      loop_slots_(arena) {}

Variables::Frame::Frame(Variables& variables, const ast::Function& function)
    : variables_(variables),
      outer_first_slot_(variables.first_slot_),
      outer_declarations_(variables.declaration_count()) {
    variables.first_slot_ = variables.locals_.push_slots(function.local_count);
    std::uninitialized_value_construct_n(variables.bound_.extend(function.local_count), function.local_count);
}

Variables::Frame::~Frame() {
    const uint32_t first_slot = std::exchange(variables_.first_slot_, outer_first_slot_);
    variables_.locals_.pop_slots(first_slot);
    variables_.bound_.truncate(first_slot);
    variables_.declared_slots_.truncate(outer_declarations_);
}

bool Variables::is_unread(const ast::Variable& variable) const {
    return (variable.is_local() || variable.storage == ast::Storage::Global) &&
           !variable.usage.has_any({Usage::Read, Usage::AddressTaken}) &&
           !variable.qualifiers.has(ast::Qualifier::Out) && !variable.qualifiers.has(ast::Qualifier::ByReference) &&
           !options_.keeps_locals;
}

bool Variables::can_promote(const ast::Variable& variable) const {
    const ast::Type* type = variable.type;
    if (options_.keeps_locals || variable.usage.has(Usage::AddressTaken)) return false;
    const bool is_indexed = variable.usage.has(Usage::IndexedDynamically);
    if (is_indexed && (plan_ == nullptr || !plan_->may_fold_indices(variable))) return false;
    if (type->holds(ast::Content::Opaque) || type->is(ast::TypeKind::Spirv) ||
        (type->holds(ast::Content::SpecializedArray) && !type->is_long_vector()))
        return false;
    // SPIRV-Cross cannot write GLSL for most phis of buffer references.
    if (type->holds(ast::Content::Reference) && variable.usage.has(Usage::Written)) return false;
    if (plan_ != nullptr && is_split(type)) return type->components <= max_split_components;
    return type->components <= max_promoted_components || !variable.usage.has(Usage::Written);
}

// A copy of what cannot change need not be made. That pays where only parts of it are read.
bool Variables::may_alias(const ast::Variable& variable) const {
    return !options_.keeps_locals && !variable.usage.has_any({Usage::Written, Usage::AddressTaken}) &&
           (variable.type->is_struct() || variable.type->is_array() || variable.usage.has(Usage::IndexedDynamically));
}

bool Variables::is_declared(const ast::Variable& variable) const {
    return locals_.has(slot_of(variable)) || bound_[slot_of(variable)] != nullptr;
}

void Variables::declare(const ast::Variable& variable, Id value) {
    if (is_unread(variable)) return;
    if (!is_declared(variable) && can_promote(variable)) {
        if (plan_ != nullptr && is_split(variable.type)) {
            bind(variable, add_leaves(variable));
        } else {
            locals_.declare(slot_of(variable), variable, variable.type, variable.qualifiers.precision);
            if (plan_ != nullptr) declared_slots_.push_back(slot_of(variable));
        }
    }
    if (locals_.has(slot_of(variable))) {
        locals_.write(slot_of(variable), value);
    } else if (const Place memory = place(variable); value != no_id || memory.is_split) {
        memory_.store(memory, value);
    }
}

void Variables::bind(const ast::Variable& variable, const Place& place) {
    bound_[slot_of(variable)] = arena_.make<Place>(place);
    if (plan_ != nullptr) declared_slots_.push_back(slot_of(variable));
}

Place Variables::add_leaves(const ast::Variable& variable) {
    const uint32_t count = leaf_count(variable.type);
    const uint32_t first = locals_.push_slots(count);
    std::uninitialized_value_construct_n(bound_.extend(count), count);
    uint32_t slot = first;
    declare_leaves(variable, variable.type, variable.qualifiers.precision, slot);
    return {.type = variable.type,
            .base = first,
            .qualifiers = variable.qualifiers.flags,
            .root = Place::Root::Local,
            .precision = variable.qualifiers.precision,
            .is_split = is_split(variable.type)};
}

void Variables::declare_leaves(const ast::Variable& variable, const ast::Type* type, ast::Precision precision,
                               uint32_t& slot) {
    if (!is_split(type)) return locals_.declare(slot++, variable, type, precision);
    for (uint32_t index = 0; index < part_count(type); ++index) {
        declare_leaves(variable, part_type(type, index),
                       type->is_struct() ? type->members()[index].qualifiers.precision : precision, slot);
    }
}

void Variables::declare_globals(Specializations& specializations) {
    for (const ast::Variable* global : plan_->globals()) {
        if (global == nullptr || !can_promote(*global)) continue;
        const Place* value = global_values_.grown_to(global->index) = arena_.make<Place>(add_leaves(*global));
        if (has_constant_initializer(*global)) memory_.store(*value, specializations.value(*global->initializer));
    }
}

void Variables::forget_since(uint32_t count) {
    while (declared_slots_.size() > count) {
        const uint32_t slot = declared_slots_.pop_back();
        locals_.forget(slot);
        bound_[slot] = nullptr;
    }
}

void Variables::add_slots(const Place* place) {
    if (place == nullptr || place->root != Place::Root::Local) return;
    for (uint32_t leaf = 0, count = leaf_count(place->type); leaf < count; ++leaf)
        loop_slots_.push_back(place->base + leaf);
}

Words Variables::slots_of(std::span<ast::Variable* const> locals, GlobalSet globals) {
    loop_slots_.clear();
    for (const ast::Variable* local : locals) {
        if (locals_.has(slot_of(*local))) loop_slots_.push_back(slot_of(*local));
        add_slots(bound_[slot_of(*local)]);
    }
    for (; globals != 0; globals &= globals - 1) {
        const ast::Variable* global = plan_->globals()[static_cast<size_t>(std::countr_zero(globals))];
        if (global != nullptr) add_slots(global_values_.grown_to(global->index));
    }
    return loop_slots_.all();
}

bool Variables::is_value(const ast::Variable& variable) const {
    if (!variable.is_local()) {
        const bool never_changes = variable.storage == ast::Storage::Global && has_constant_initializer(variable) &&
                                   !variable.usage.has_any({Usage::Written, Usage::AddressTaken});
        return never_changes || (variable.index < global_values_.size() && global_values_[variable.index] != nullptr);
    }
    const Place* bound = bound_[slot_of(variable)];
    return locals_.has(slot_of(variable)) || (bound != nullptr && bound->root != Place::Root::Memory);
}

Place Variables::place(const ast::Variable& variable) {
    if (!variable.is_local()) {
        const Place* value = variable.index < global_values_.size() ? global_values_[variable.index] : nullptr;
        return value != nullptr ? *value : globals_.place(variable);
    }
    if (locals_.has(slot_of(variable))) {
        return {.type = variable.type,
                .base = slot_of(variable),
                .qualifiers = variable.qualifiers.flags,
                .root = Place::Root::Local,
                .precision = variable.qualifiers.precision};
    }
    if (bound_[slot_of(variable)] == nullptr) {
        // Drivers expect handles at module scope, and without recursion that makes no difference.
        const bool is_handle = variable.type->innermost()->is(ast::TypeKind::Handle);
        const Place memory = is_handle ? allocator_.add_private(variable.type)
                                       : allocator_.temporary(variable.type, variable.qualifiers);
        if (variable.name != Name::None) module_.name(memory.base, names_.text(variable.name));
        if (Symbols* symbols = debug_info_.symbols()) symbols->declare_local(variable, memory.id());
        bind(variable, memory);
    }
    return *bound_[slot_of(variable)];
}

}  // namespace mspglsl::spirv
