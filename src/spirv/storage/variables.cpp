#include "spirv/storage/variables.h"

#include "spirv/debug/symbols.h"
#include "spirv/module/decorations.h"
#include "spirv/module/short_names.h"

namespace mspglsl::spirv {
namespace {

// Drivers copy a whole value for each part that is replaced, so larger aggregates are better off in memory.
constexpr uint32_t max_promoted_components = max_rebuilt_parts;

}  // namespace

Variables::Variables(Arena& arena, const NameTable& names, const EmitterOptions& options, ModuleWriter& module,
                     DebugInfo& debug_info, Locals& locals, Allocator& allocator, Memory& memory, Globals& globals)
    : arena_(arena),
      names_(names),
      options_(options),
      module_(module),
      debug_info_(debug_info),
      locals_(locals),
      allocator_(allocator),
      memory_(memory),
      globals_(globals),
      bound_(arena) {}

Variables::Frame::Frame(Variables& variables, const ast::Function& function)
    : variables_(variables), outer_first_slot_(variables.first_slot_) {
    variables.first_slot_ = variables.locals_.push_slots(function.local_count);
    std::uninitialized_value_construct_n(variables.bound_.extend(function.local_count), function.local_count);
}

Variables::Frame::~Frame() {
    const uint32_t first_slot = std::exchange(variables_.first_slot_, outer_first_slot_);
    variables_.locals_.pop_slots(first_slot);
    variables_.bound_.truncate(first_slot);
}

bool Variables::is_unread(const ast::Variable& variable) const {
    return (variable.is_local() || variable.storage == ast::Storage::Global) &&
           !variable.usage.has_any({Usage::Read, Usage::AddressTaken}) &&
           !variable.qualifiers.has(ast::Qualifier::Out) && !variable.qualifiers.has(ast::Qualifier::ByReference) &&
           !options_.debug_info;
}

bool Variables::can_promote(const ast::Variable& variable) const {
    const ast::Type* type = variable.type;
    if (options_.debug_info || variable.usage.has_any({Usage::IndexedDynamically, Usage::AddressTaken})) return false;
    if (type->holds(ast::Content::Opaque) || type->is(ast::TypeKind::Spirv) ||
        (type->holds(ast::Content::SpecializedArray) && !type->is_long_vector()))
        return false;
    return type->components <= max_promoted_components || !variable.usage.has(Usage::Written);
}

// A copy of what cannot change need not be made. That pays where only parts of it are read.
bool Variables::can_alias(const ast::Variable& variable) const {
    return !options_.debug_info && !variable.usage.has_any({Usage::Written, Usage::AddressTaken}) &&
           (variable.type->is_struct() || variable.type->is_array() || variable.usage.has(Usage::IndexedDynamically)) &&
           !is_declared(variable);
}

bool Variables::is_declared(const ast::Variable& variable) const {
    return locals_.has(slot_of(variable)) || bound_[slot_of(variable)] != nullptr;
}

void Variables::declare(const ast::Variable& variable, Id value) {
    if (is_unread(variable)) return;
    if (!is_declared(variable) && can_promote(variable)) locals_.declare(slot_of(variable), variable);
    if (locals_.has(slot_of(variable))) {
        locals_.write(slot_of(variable), value);
    } else if (const Place memory = place(variable); value != no_id) {
        memory_.store(memory, value);
    }
}

void Variables::bind(const ast::Variable& variable, const Place& place) {
    bound_[slot_of(variable)] = arena_.make<Place>(place);
}

Place Variables::place(const ast::Variable& variable) {
    if (!variable.is_local()) return globals_.place(variable);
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
