#include "spirv/storage/globals.h"

#include "ast/queries/static_use.h"
#include "builtins/rows/lookup.h"
#include "spirv/code/specializations.h"
#include "spirv/debug/debug_info.h"
#include "spirv/debug/symbols.h"
#include "spirv/module/constants.h"
#include "spirv/module/decorations.h"
#include "spirv/storage/memory.h"
#include "spirv/storage/variables.h"
#include "spirv/walk/expressions.h"

namespace mspglsl::spirv {
namespace {

using ast::Storage;

constexpr ast::Storages immutable_storage{Storage::Input, Storage::Uniform, Storage::PushConstant,
                                          Storage::ShaderRecord};

bool has_constant_initializer(const ast::Variable& variable) {
    return variable.initializer != nullptr && variable.initializer->constness != ast::Constness::RunTime;
}

// Merely naming one of these in code that can be reached makes a shader run for each sample.
bool shades_each_sample(const ast::Variable& variable) {
    return variable.layout().builtin == spv::BuiltInSampleId || variable.layout().builtin == spv::BuiltInSamplePosition;
}

// Whether it matters even if no code names it.
bool is_visible(const ast::Variable& variable) {
    const ast::Layout& layout = variable.layout();
    if (!layout.is_builtin()) return variable.storage != Storage::Global && !layout.is_absorbed;
    return layout.xfb_offset != ast::unset;
}

// Whether it can change while the invocation runs.
bool is_volatile(spv::BuiltIn builtin, ast::Stage stage) {
    switch (builtin) {
    case spv::BuiltInHelperInvocation: return true;
    case spv::BuiltInRayTmaxKHR: return stage == ast::Stage::Intersection;
    case spv::BuiltInSubgroupSize:
    case spv::BuiltInSubgroupLocalInvocationId:
    case spv::BuiltInSubgroupEqMask:
    case spv::BuiltInSubgroupGeMask:
    case spv::BuiltInSubgroupGtMask:
    case spv::BuiltInSubgroupLeMask:
    case spv::BuiltInSubgroupLtMask: return ast::ray_stages.has(stage) && stage != ast::Stage::AnyHit;
    default: return false;
    }
}

// What the host or the stage before provides, and need not if the module does not declare it.
constexpr ast::Storages provided_storage{Storage::Constant,     Storage::Input,  Storage::Uniform,     Storage::Buffer,
                                         Storage::PushConstant, Storage::Shared, Storage::ShaderRecord};

struct SmallStorage {
    spv::Capability of_8_bits = no_capability;
    spv::Capability of_16_bits = no_capability;
};

// Where there is none, the arithmetic capability is needed.
SmallStorage small_storage_of(const Place& place) {
    switch (place.storage) {
    case spv::StorageClassInput:
    case spv::StorageClassOutput: return {.of_16_bits = spv::CapabilityStorageInputOutput16};
    case spv::StorageClassPushConstant:
        return {spv::CapabilityStoragePushConstant8, spv::CapabilityStoragePushConstant16};
    case spv::StorageClassStorageBuffer:
        return {spv::CapabilityStorageBuffer8BitAccess, spv::CapabilityStorageBuffer16BitAccess};
    case spv::StorageClassUniform:
        return {spv::CapabilityUniformAndStorageBuffer8BitAccess,
                place.is_storage_buffer ? spv::CapabilityStorageBuffer16BitAccess
                                        : spv::CapabilityUniformAndStorageBuffer16BitAccess};
    case spv::StorageClassWorkgroup:
        if (!place.type->innermost()->is_block()) return {};
        return {spv::CapabilityWorkgroupMemoryExplicitLayout8BitAccessKHR,
                spv::CapabilityWorkgroupMemoryExplicitLayout16BitAccessKHR};
    default: return {};
    }
}

}  // namespace

Globals::Globals(const Context& context)
    : context_(context),
      places_(context.workspace.arena.array<const Place*>(context.shader.globals.size())),
      interface_(context.workspace.arena),
      tables_(context.workspace.arena) {}

void Globals::declare_visible() {
    for (const ast::Variable* variable : context_.shader.globals) {
        if (shades_each_sample(*variable) &&
            ast::find_used_globals(context_.shader, ast::Reach::Static)[variable->index])
            place(*variable);
        if (context_.options.drop_unused_resources && provided_storage.has(variable->storage)) continue;
        context_.module.set_location(variable->location);
        if (is_visible(*variable) || (context_.options.debug_info && variable->storage == Storage::Global))
            place(*variable);
    }
}

void Globals::initialize() {
    for (const ast::Variable* variable : context_.shader.globals) {
        if (variable->initializer == nullptr || has_constant_initializer(*variable)) continue;
        context_.debug_info.mark(variable->location);
        if (context_.variables.is_unread(*variable)) {
            context_.expressions.discard(*variable->initializer);
        } else {
            const Id value = context_.expressions.value(*variable->initializer);
            context_.memory.store(place(*variable), value);
        }
    }
}

const Place& Globals::place(const ast::Variable& variable) {
    const Place*& known = places_[variable.index];
    if (known == nullptr) known = context_.workspace.arena.make<Place>(declare(variable));
    return *known;
}

Place Globals::declare(const ast::Variable& variable) {
    if (variable.layout().is_absorbed) return absorbed_place(variable);
    Specializations& specializations = context_.specializations;
    if (variable.storage == Storage::Constant) return Place::of_value(variable.type, specializations.value(variable));
    const Id initializer = has_constant_initializer(variable) ? specializations.value(*variable.initializer) : no_id;
    if (variable.storage == Storage::Global && initializer != no_id && !context_.options.debug_info &&
        !variable.usage.has_any({ast::Usage::Written, ast::Usage::AddressTaken})) {
        return Place::of_value(variable.type, initializer);
    }

    Place place{.type = variable.type,
                .storage = storage_class_of(variable),
                .form = {.is_depth = variable.usage.has(ast::Usage::Compared), .format = variable.layout().format},
                .root = Place::Root::Memory,
                .is_immutable = immutable_storage.has(variable.storage),
                .is_storage_buffer = variable.storage == Storage::Buffer};
    if (variable.storage == Storage::Shared) place.qualifiers = ast::Qualifier::WorkgroupCoherent;
    context_.places.qualify(place, variable.qualifiers);
    const bool is_shared = variable.same_as != nullptr || variable.usage.has(ast::Usage::Shared);
    if (const DeclaredGlobal* earlier = is_shared ? find_declared(variable.original()) : nullptr) {
        place.base = earlier->id;
        add_to_interface(place.base, place.storage);
        return place;
    }
    place.base = add_variable(variable.type, place.form, place.storage, initializer);
    if (is_shared)
        find_declared(variable.original()) =
            context_.workspace.arena.make<DeclaredGlobal>(&variable.original(), place.base);

    ModuleWriter& module = context_.module;
    module.name(place.base, context_.workspace.names.text(variable.name));
    module.require(variable.layout().storage_requirements);
    if (variable.type->is_unsized_array()) module.require(spv::CapabilityRuntimeDescriptorArray);
    context_.decorations.describe_variable(place.base, variable.original());
    if (variable.type->innermost()->is_block()) describe_block(place);
    if (variable.layout().is_builtin()) describe_builtin(variable, place);
    if (variable.type->scalars.has_any(ast::scalars_below_32_bits)) require_small_storage(place);
    if (Symbols* symbols = context_.debug_info.symbols()) symbols->describe_global(variable, place.base);
    return place;
}

Place Globals::absorbed_place(const ast::Variable& variable) {
    const ast::Layout& layout = variable.layout();
    if (layout.holder == nullptr)
        return Place::of_value(variable.type, context_.constants.null(context_.types.of(variable.type)));
    Place member = place(*layout.holder);
    context_.places.to_member(member, layout.member);
    return member;
}

Id Globals::add_variable(const ast::Type* type, Form form, spv::StorageClass storage, Id initializer) {
    Operands operands{storage};
    if (initializer != no_id) operands.push_back(initializer);
    const Id pointer_type = context_.types.pointer(storage, context_.types.of(type, form));
    const Id id = context_.module.declare(spv::OpVariable, pointer_type, operands);
    add_to_interface(id, storage);
    return id;
}

void Globals::add_to_interface(Id variable, spv::StorageClass storage) {
    if (storage == spv::StorageClassInput || storage == spv::StorageClassOutput || context_.module.is_at_least(4)) {
        interface_.push_back(variable);
    }
}

const DeclaredGlobal*& Globals::find_declared(const ast::Variable& variable) {
    return context_.declared_globals.find(mix_hash(variable.index, 0),
                                          [&](const DeclaredGlobal* known) { return known->variable == &variable; });
}

spv::StorageClass Globals::storage_class_of(const ast::Variable& variable) const {
    const Storage storage = variable.storage;
    if (storage == Storage::Explicit) return variable.layout().storage_class;
    if (storage == Storage::Buffer && !context_.traits.uses_storage_buffer) return spv::StorageClassUniform;
    if (storage == Storage::Uniform) {
        if (variable.type->innermost()->is_block()) return spv::StorageClassUniform;
        if (variable.type->holds(ast::Content::AtomicCounter)) return spv::StorageClassAtomicCounter;
    }
    return builtins::storage_row(storage).storage_class;
}

void Globals::describe_block(const Place& place) {
    ModuleWriter& module = context_.module;
    const bool is_buffer_block = place.is_storage_buffer && place.storage == spv::StorageClassUniform;
    context_.types.mark_block(place.type->innermost(),
                              is_buffer_block ? spv::DecorationBufferBlock : spv::DecorationBlock);
    if (place.storage == spv::StorageClassStorageBuffer && !module.is_at_least(3)) {
        module.require_extension("SPV_KHR_storage_buffer_storage_class");
    }
    if (place.storage == spv::StorageClassWorkgroup) {
        module.require(spv::CapabilityWorkgroupMemoryExplicitLayoutKHR);
        // Shared blocks all lie at one address, which matters once there are two.
        if (first_shared_block_ == no_id) {
            first_shared_block_ = place.base;
            return;
        }
        if (!std::exchange(has_several_shared_blocks_, true))
            module.decorate(first_shared_block_, spv::DecorationAliased);
        module.decorate(place.base, spv::DecorationAliased);
    }
}

void Globals::describe_builtin(const ast::Variable& variable, Place& place) {
    ModuleWriter& module = context_.module;
    const spv::BuiltIn builtin = variable.layout().builtin;
    module.require_builtin(variable.layout());
    if (!is_volatile(builtin, context_.shader.dialect.stage)) return;
    place.is_immutable = false;
    if (builtin == spv::BuiltInHelperInvocation && !module.is_at_least(6)) return;
    place.qualifiers |= ast::Qualifier::Volatile;
    if (!context_.traits.uses_vulkan_memory_model) module.decorate(place.base, spv::DecorationVolatile);
}

void Globals::require_small_storage(const Place& place) {
    const auto require = [&](ast::Scalars kinds, spv::Capability capability) {
        const ast::Scalars held = place.type->scalars & kinds;
        if (capability == no_capability) context_.module.require_arithmetic(held);
        if (!held.empty()) context_.module.require(capability);
    };
    const SmallStorage storage = small_storage_of(place);
    require(ast::scalar_table.of_8_bits, storage.of_8_bits);
    require(ast::scalar_table.of_16_bits, storage.of_16_bits);
}

Place Globals::add_private(const ast::Type* type, Id initializer) {
    const Id id = add_variable(type, {}, spv::StorageClassPrivate, initializer);
    context_.decorations.describe_aliasing(id, type, {}, true);
    return {.type = type, .base = id, .storage = spv::StorageClassPrivate, .root = Place::Root::Memory};
}

Place Globals::table(const ast::Type* type, Id constant) {
    Table& entry = tables_.find(mix_hash(constant, 0), [&](const Table& known) { return known.constant == constant; });
    if (entry.variable == no_id) {
        entry = {constant, add_private(type, constant).base};
        if (context_.module.is_at_least(4)) context_.module.decorate(entry.variable, spv::DecorationNonWritable);
    }
    return {.type = type,
            .base = entry.variable,
            .storage = spv::StorageClassPrivate,
            .root = Place::Root::Memory,
            .is_immutable = true};
}

}  // namespace mspglsl::spirv
