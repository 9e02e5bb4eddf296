#include "spirv/storage/globals.h"

#include "ast/queries/static_use.h"
#include "builtins/rows/lookup.h"
#include "spirv/debug/symbols.h"
#include "spirv/module/short_names.h"
#include "spirv/storage/memory.h"
#include "spirv/storage/variables.h"

namespace mspglsl::spirv {
namespace {

constexpr ast::Storages immutable_storage{Storage::Input, Storage::TaskInput, Storage::Uniform, Storage::PushConstant,
                                          Storage::ShaderRecord};

// Merely naming one of these in code that can be reached makes a shader run for each sample.
bool shades_each_sample(const ast::Variable& variable) {
    return variable.layout().builtin == spv::BuiltInSampleId || variable.layout().builtin == spv::BuiltInSamplePosition;
}

bool is_for_each_sample(const ast::Variable& variable) {
    const auto says_so = [](const auto& declared) { return declared.qualifiers.has(Qualifier::Sample); };
    const ast::Type& inner = *variable.type->innermost();
    return variable.storage == Storage::Input &&
           (says_so(variable) || (inner.is_block() && std::ranges::any_of(inner.members(), says_so)));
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
    case spv::BuiltInWarpIDNV:
    case spv::BuiltInSMIDNV:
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
                // The validator looks for BufferBlock through one dimension only.
                place.is_storage_buffer && place.type->depth <= place.type->innermost()->depth + 1
                    ? spv::CapabilityStorageBuffer16BitAccess
                    : spv::CapabilityUniformAndStorageBuffer16BitAccess};
    case spv::StorageClassWorkgroup:
        if (!place.type->innermost()->is_block()) return {};
        return {spv::CapabilityWorkgroupMemoryExplicitLayout8BitAccessKHR,
                spv::CapabilityWorkgroupMemoryExplicitLayout16BitAccessKHR};
    default: return {};
    }
}

}  // namespace

Globals::Globals(Arena& arena, const NameTable& names, const EmitterOptions& options, const ModuleTraits& traits,
                 const ast::Shader& shader, ModuleWriter& module, Types& types, Constants& constants,
                 Decorations& decorations, Specializations& specializations, DebugInfo& debug_info, Places& places,
                 Allocator& allocator, DeclaredGlobals& declared_globals)
    : arena_(arena),
      names_(names),
      options_(options),
      traits_(traits),
      shader_(shader),
      module_(module),
      types_(types),
      constants_(constants),
      decorations_(decorations),
      specializations_(specializations),
      debug_info_(debug_info),
      places_(places),
      allocator_(allocator),
      declared_globals_(declared_globals),
      declared_(arena.array<const Place*>(shader.globals.size())) {}

void Globals::declare_visible() {
    for (const ast::Variable* variable : shader_.globals) {
        if (shades_each_sample(*variable) && ast::find_used_globals(shader_, ast::Reach::Static)[variable->index])
            keep(*variable);
        module_.set_location(variable->location);
        if (options_.drop_unused_resources && provided_storage.has(variable->storage)) {
            // In this order, a chain of constants needs no recursion. The sweep drops those that stay unused.
            if (variable->storage == Storage::Constant && is_visible(*variable)) place(*variable);
            continue;
        }
        if (is_visible(*variable) || (options_.keeps_locals && variable->storage == Storage::Global)) keep(*variable);
    }
}

void Globals::keep(const ast::Variable& variable) { module_.facts(place(variable).base).is_kept = true; }

const Place& Globals::place(const ast::Variable& variable) {
    const Place*& known = declared_[variable.index];
    if (known == nullptr) known = arena_.make<Place>(declare(variable));
    return *known;
}

Place Globals::declare(const ast::Variable& variable) {
    if (variable.layout().is_absorbed) return absorbed_place(variable);
    if (variable.layout().is_in_heap) return Heaps::place(variable);
    if (variable.storage == Storage::Constant) return Place::of_value(variable.type, specializations_.value(variable));
    const Id initializer = has_constant_initializer(variable) ? specializations_.value(*variable.initializer) : no_id;
    if (variable.storage == Storage::Global && initializer != no_id && !options_.keeps_locals &&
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
    places_.qualify(place, variable.qualifiers);
    const bool is_shared = variable.same_as != nullptr || variable.usage.has(ast::Usage::Shared);
    if (const DeclaredGlobal* earlier = is_shared ? find_declared(variable.original()) : nullptr) {
        place.base = earlier->id;
        allocator_.add_to_interface(place.id(), place.storage);
        return place;
    }
    place.base = allocator_.add_variable(variable.type, place.form, place.storage, initializer);
    if (is_shared) find_declared(variable.original()) = arena_.make<DeclaredGlobal>(&variable.original(), place.id());

    // Such an input makes the shader run for each sample, even if its value is not needed.
    if (is_for_each_sample(variable)) module_.facts(place.base).is_kept = true;
    module_.name(place.id(), names_.text(variable.name));
    module_.require(variable.layout().storage_requirements);
    const builtins::StorageRow& row = builtins::storage_row(variable.storage);
    module_.require(row.capability);
    // The older instructions for rays name a payload by its location.
    if (row.located_as != spv::StorageClassMax && variable.layout().location != ast::unset &&
        shader_.dialect.has(ast::Extension::NV_ray_tracing))
        module_.decorate(place.id(), spv::DecorationLocation, {variable.layout().location});
    if (variable.type->is_unsized_array()) module_.require(spv::CapabilityRuntimeDescriptorArray);
    decorations_.describe_variable(place.id(), variable.original());
    if (variable.type->innermost()->is_block()) describe_block(place);
    if (variable.layout().is_builtin()) describe_builtin(variable, place);
    if (variable.type->scalars.has_any(ast::scalars_below_32_bits)) require_small_storage(place);
    if (Symbols* symbols = debug_info_.symbols()) symbols->describe_global(variable, place.id());
    return place;
}

Place Globals::absorbed_place(const ast::Variable& variable) {
    const ast::Layout& layout = variable.layout();
    if (layout.holder == nullptr) return Place::of_value(variable.type, constants_.null(types_.of(variable.type)));
    Place member = place(*layout.holder);
    places_.to_member(member, layout.member);
    return member;
}

const DeclaredGlobal*& Globals::find_declared(const ast::Variable& variable) {
    return declared_globals_.find(mix_hash(variable.index, 0),
                                  [&](const DeclaredGlobal* known) { return known->variable == &variable; });
}

spv::StorageClass Globals::storage_class_of(const ast::Variable& variable) const {
    const Storage storage = variable.storage;
    if (storage == Storage::Explicit) return variable.layout().storage_class;
    for (const ast::ExtraQualifier& extra : variable.layout().extras) {
        if (extra.row->storage_class != spv::StorageClassMax) return extra.row->storage_class;
    }
    if (storage == Storage::Buffer && !traits_.uses_storage_buffer) return spv::StorageClassUniform;
    if (storage == Storage::Uniform) {
        if (variable.type->innermost()->is_block()) return spv::StorageClassUniform;
        if (variable.type->holds(ast::Content::AtomicCounter)) return spv::StorageClassAtomicCounter;
    }
    return builtins::storage_row(storage).storage_class;
}

void Globals::describe_block(const Place& place) {
    const bool is_buffer_block = place.is_storage_buffer && place.storage == spv::StorageClassUniform;
    types_.mark_block(place.type->innermost(), is_buffer_block ? spv::DecorationBufferBlock : spv::DecorationBlock);
    if (place.storage == spv::StorageClassStorageBuffer && !module_.is_at_least(3)) {
        module_.require_extension("SPV_KHR_storage_buffer_storage_class");
    }
    if (place.storage == spv::StorageClassWorkgroup) {
        module_.require(spv::CapabilityWorkgroupMemoryExplicitLayoutKHR);
        // Shared blocks all lie at one address, which matters once there are two.
        if (first_shared_block_ == no_id) {
            first_shared_block_ = place.id();
            return;
        }
        if (!std::exchange(has_several_shared_blocks_, true))
            module_.decorate(first_shared_block_, spv::DecorationAliased);
        module_.decorate(place.id(), spv::DecorationAliased);
    }
}

void Globals::describe_builtin(const ast::Variable& variable, Place& place) {
    const spv::BuiltIn builtin = variable.layout().builtin;
    module_.require_builtin(variable.layout());
    if (!is_volatile(builtin, shader_.dialect.stage)) return;
    place.is_immutable = false;
    if (builtin == spv::BuiltInHelperInvocation && !module_.is_at_least(6)) return;
    place.qualifiers |= ast::Qualifier::Volatile;
    if (!traits_.uses_vulkan_memory_model) module_.decorate(place.id(), spv::DecorationVolatile);
}

void Globals::require_small_storage(const Place& place) {
    const auto require = [&](ast::Scalars kinds, spv::Capability capability) {
        const ast::Scalars held = place.type->scalars & kinds & small_scalars;
        if (capability == no_capability) module_.require_arithmetic(held);
        if (!held.empty()) module_.require(capability);
    };
    const SmallStorage storage = small_storage_of(place);
    require(ast::scalar_table.of_8_bits, storage.of_8_bits);
    require(ast::scalar_table.of_16_bits, storage.of_16_bits);
}

}  // namespace mspglsl::spirv
