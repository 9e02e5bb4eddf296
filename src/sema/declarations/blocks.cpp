#include "sema/declarations/blocks.h"

#include <algorithm>

#include "builtins/extensions/memory_hints.h"
#include "sema/declarations/block_layout.h"
#include "sema/expressions/builtin_variables.h"
#include "sema/interface/descriptors.h"
#include "sema/interface/idle_qualifiers.h"
#include "sema/interface/interface_rules.h"
#include "sema/names/short_names.h"
#include "sema/relaxed/generated_blocks.h"
#include "sema/relaxed/relaxed_rules.h"
#include "sema/stage/transform_feedback.h"

namespace mspglsl::sema {
namespace {

constexpr uint32_t default_reference_alignment = 16;
constexpr uint32_t largest_shader_record = 65536;
constexpr ast::Storages laid_out_storages{Storage::Uniform,      Storage::Buffer, Storage::PushConstant,
                                          Storage::ShaderRecord, Storage::Shared, Storage::TaskInput,
                                          Storage::TaskOutput,   Storage::Heap,   Storage::SamplerHeap};
constexpr ast::Storages heap_storages{Storage::Heap, Storage::SamplerHeap};

bool is_varying(Storage storage) { return storage == Storage::Input || storage == Storage::Output; }

bool is_uniform_memory(Storage storage) { return storage == Storage::Uniform || storage == Storage::PushConstant; }

constexpr ast::QualifierFlags ignored_on_uniform_blocks =
    ast::memory_qualifiers - Qualifier::NonPrivate - Qualifier::Nontemporal;

ast::QualifierFlags meaningful_flags(ast::QualifierFlags flags, Storage storage) {
    return flags - (is_uniform_memory(storage) ? ignored_on_uniform_blocks : ast::direction_qualifiers);
}

bool may_end_unsized(const ast::Dialect& dialect, Storage storage) {
    if (storage == Storage::Uniform) return dialect.named_extensions().has(Extension::EXT_uniform_buffer_unsized_array);
    return storage == Storage::Buffer || storage == Storage::ShaderRecord || heap_storages.has(storage);
}

IdleQualifiers idle_in_block(Storage storage, bool on_member, bool is_builtin) {
    if (is_builtin) return on_member ? idle::on_builtin_member : idle::on_builtin_block;
    if (is_varying(storage)) return on_member ? idle::on_varying_member : idle::on_varying_block;
    if (storage == Storage::TaskInput || storage == Storage::TaskOutput)
        return on_member ? idle::on_task_member : idle::on_task_block;
    if (on_member && heap_storages.has(storage)) return idle::on_heap_member;
    return on_member ? idle::on_memory_member : idle::on_memory_block;
}

// A built-in block belongs to a vertex or primitive, and lies in no location.
AllowedQualifiers allowed_in_block(const ast::Dialect& dialect, Storage storage, Declared declared, bool is_builtin) {
    AllowedQualifiers allowed = allowed_qualifiers(dialect, storage, declared);
    if (is_builtin) {
        allowed.flags -= Qualifier::Patch;
        allowed.layout -= LayoutKind::Component;
    }
    allowed.idle = idle_in_block(storage, declared == Declared::Member, is_builtin);
    if (is_uniform_memory(storage)) allowed.idle.flags |= ignored_on_uniform_blocks;
    return allowed;
}

// A `passthrough` block need not name the vertices, and glslc overlooks the missing `gl_in[]` on others too.
ast::Declarator implied_instance(UnitState& unit, const builtins::BlockRow* builtin, const Qualification& qualification,
                                 Location location) {
    if (builtin == nullptr || builtin->storage != Storage::Input || unit.dialect.stage == Stage::TessControl)
        return {Name::None, location, {}};
    if (!passes_through(qualification.layout()))
        unit.diagnostics.warning(location, "this block lacks its instance name, and is taken as '{}[]'", builtin->name);
    return {unit.names.intern(builtin->name), location, unit.arena.array<Expression*>(1)};
}

void report_unsized(UnitState& unit, const Member& member) {
    unit.diagnostics.error(member.location, "only the last member may be unsized");
}

// Vulkan cannot lay one out.
bool holds_specialized_vector(const Type& type) {
    const Type& inner = *type.innermost();
    if (!inner.holds(Content::LongVector) || !inner.holds(Content::SpecializedArray)) return false;
    return !inner.is_struct() || std::ranges::any_of(inner.members(), [](const Member& member) {
        return holds_specialized_vector(*member.type);
    });
}

bool has_unsized_dimension(const Type& type) {
    return type.is_array() && (type.is_unsized_array() || has_unsized_dimension(*type.element));
}

}  // namespace

Blocks::Blocks(UnitState& unit, TypeSpecifiers& types, BuiltinVariables& builtin_variables, StageLayout& modes,
               TransformFeedback& feedback, RelaxedRules* relaxed)
    : unit_(unit),
      types_(types),
      builtin_variables_(builtin_variables),
      modes_(modes),
      feedback_(feedback),
      relaxed_(relaxed),
      unplaced_(unit.arena) {}

Blocks::Defaults& Blocks::defaults_of(Storage storage) {
    if (storage == Storage::Uniform) return uniform_defaults_;
    if (storage == Storage::Buffer) return buffer_defaults_;
    return storage == Storage::Shared ? shared_defaults_ : fixed_defaults_;
}

void Blocks::set_defaults(Storage storage, const ast::Layout& layout) {
    Defaults& defaults = defaults_of(storage);
    if (layout.packing != ast::Packing::None) defaults.packing = layout.packing;
    if (layout.matrix_order != ast::MatrixOrder::Unstated) defaults.matrix_order = layout.matrix_order;
}

void Blocks::forget_defaults() {
    uniform_defaults_ = {ast::Packing::Std140};
    buffer_defaults_ = shared_defaults_ = {};
}

Storage Blocks::storage_of(const Qualification& qualification, Location location) {
    Diagnostics& diagnostics = unit_.diagnostics;
    const Storage written = qualification.global_storage();
    if (written == Storage::Global) {
        diagnostics.error(location, "a block needs a storage qualifier, such as 'uniform' or 'buffer'");
        if (qualification.has(builtins::LayoutKind::Binding)) return Storage::Buffer;
    }
    if (written == Storage::Shared)
        unit_.require(builtins::with(Extension::EXT_shared_memory_block).from_spirv(4), location, "shared block");
    if (is_varying(written)) check_stage_has(unit_, written, Declared::Block, location);
    if (qualification.has(Qualifier::PerTask) &&
        (written == Storage::TaskInput) != (unit_.dialect.stage == Stage::Mesh))
        diagnostics.error(location, "a 'taskNV' block is an output of the task stage, and an input of the mesh stage");
    if (!qualification.block_storage) {
        if (written == Storage::Uniform && qualification.layout().packing == ast::Packing::Std430) {
            unit_.require(builtins::with(Extension::EXT_scalar_block_layout), location, "std430 uniform");
        }
        return written;
    }
    const Storage storage = *qualification.block_storage;
    const bool is_push_constant = storage == Storage::PushConstant;
    if (written != (is_push_constant ? Storage::Uniform : Storage::Buffer)) {
        diagnostics.error(location, "{} must be a '{}' block", describe_storage(storage),
                          is_push_constant ? "uniform" : "buffer");
    }
    return storage;
}

void Blocks::check_is_single(Storage storage, Location location) {
    const bool is_first = !storages_seen_.has(storage);
    storages_seen_ |= storage;
    if (is_first) return;
    if (storage == Storage::PushConstant && unit_.dialect.has(Extension::NV_push_constant_bank)) {
        unit_.stage.capabilities.push_back(builtins::tables::memory_hints::CapabilityPushConstantBanksNV);
    } else {
        unit_.diagnostics.error(location, "the stage already has {} block", describe_storage(storage));
    }
}

void Blocks::inherit_qualifiers(ast::Member& member, const Qualification& block, Storage storage) {
    ast::QualifierFlags inherited = block.qualifiers.flags;
    if (member.qualifiers.flags.has_any(ast::interpolation_qualifiers)) inherited -= ast::interpolation_qualifiers;
    // The coherence of a reference is that of the memory behind it.
    const ast::QualifierFlags of_referent =
        member.type->innermost()->is(ast::TypeKind::Reference)
            ? member.qualifiers.flags & (ast::coherence_qualifiers | Qualifier::Volatile)
            : ast::QualifierFlags();
    member.qualifiers.flags = meaningful_flags(member.qualifiers.flags | inherited, storage) | of_referent;
    if (!laid_out_storages.has(storage) || member.qualifiers.layout->matrix_order != ast::MatrixOrder::Unstated) return;
    const ast::MatrixOrder stated = block.layout().matrix_order;
    if ((stated != ast::MatrixOrder::Unstated ? stated : defaults_of(storage).matrix_order) ==
        ast::MatrixOrder::RowMajor) {
        edit_layout(unit_.arena, member.qualifiers).matrix_order = ast::MatrixOrder::RowMajor;
    }
}

void Blocks::check_member(const ast::Member& member, Storage storage) {
    unit_.scopes.check_not_reserved(member.name, member.location);
    if (is_varying(storage))
        return check_varying(unit_, *member.type, member.qualifiers, storage, Declared::Member, member.location);
    const bool has_descriptors = member.type->contents.has_any({Content::Opaque, Content::BufferType});
    const bool is_storable = builtins::all_have(member.type->scalars, builtins::Ability::Memory) &&
                             !member.type->holds(Content::Cooperative) && !holds_specialized_vector(*member.type);
    if (heap_storages.has(storage) ? !is_storable || !suits_heap(*member.type, storage)
                                   : !is_storable || has_descriptors) {
        unit_.diagnostics.error(member.location, "a block cannot hold '{}'", *member.type);
    }
}

void Blocks::fill(ast::Struct& structure, const ast::TypeSyntax& syntax, const Qualification& qualification,
                  Storage storage, bool is_builtin) {
    structure.name = unit_.names.text(syntax.name);
    structure.location = syntax.location;
    structure.is_block = true;
    structure.extras = qualification.layout().extras;
    if (qualification.has(LayoutKind::Heap) || qualification.has(LayoutKind::BufferType))
        structure.heap_storage = storage;
    if (laid_out_storages.has(storage)) {
        const ast::Packing stated = qualification.layout().packing;
        structure.packing = stated != ast::Packing::None ? stated : defaults_of(storage).packing;
        if (heap_storages.has(storage)) structure.packing = ast::Packing::Scalar;
    }
    AllowedQualifiers allowed = allowed_in_block(unit_.dialect, storage, Declared::Member, is_builtin);
    allowed.storage = true;
    structure.members =
        types_.resolve_members(syntax, allowed, "a member of this block", qualification.global_storage());
    for (ast::Member& member : structure.members) {
        if (qualification.has(Qualifier::PerView) && !member.qualifiers.has(Qualifier::PerView))
            member.type = with_views(unit_, member.type, member.location);
        inherit_qualifiers(member, qualification, storage);
        if (storage == Storage::Input && unit_.dialect.stage == ast::Stage::Fragment) assume_flat(unit_, member);
        if (!is_builtin) check_member(member, storage);
    }
}

const Type* Blocks::declare_reference(Name name, Location location) {
    unit_.stage.uses_storage_buffer = true;
    const Symbol* known = name != Name::None ? unit_.scopes.find(name) : nullptr;
    if (known != nullptr && known->kind == Symbol::Kind::Type && known->type->is(ast::TypeKind::Reference))
        return known->type;
    const Type* reference = unit_.earlier != nullptr && name != Name::None
                                ? unit_.earlier->find_reference(unit_.names.text(name))
                                : nullptr;
    if (reference == nullptr) {
        auto* structure =
            unit_.arena.make<ast::Struct>(unit_.names.text(name), location, std::span<ast::Member>(), true);
        reference = unit_.types.reference(unit_.types.structure(structure));
    }
    if (name != Name::None) unit_.scopes.declare(Symbol::Kind::Type, name, location).type = reference;
    return reference;
}

const Type* Blocks::define_reference(const ast::TypeSyntax& syntax, const Qualification& qualification) {
    const Type* block = declare_reference(syntax.name, syntax.location)->element;
    ast::Struct& structure = *block->structure;
    if (unit_.earlier != nullptr && unit_.earlier->find_reference(structure.name) == structure.reference) {
        ast::Struct again;
        fill(again, syntax, qualification, Storage::Buffer, false);
        unit_.earlier->check_members(again, structure);
        return block;
    }
    if (!structure.members.empty()) unit_.diagnostics.error(syntax.location, "'{}' is already defined", syntax.name);
    fill(structure, syntax, qualification, Storage::Buffer, false);
    const uint32_t alignment = qualification.layout().reference_alignment;
    structure.reference_alignment = alignment != ast::unset ? alignment : default_reference_alignment;
    structure.reference_qualifiers = qualification.qualifiers.flags & ast::memory_qualifiers;
    ast::TypeTable::refresh(block);
    unit_.stage.structs.push_back(block);
    if (unit_.observer != nullptr) unit_.observer->declares(*block);
    for (const ast::Member& member : structure.members.first(structure.members.size() - 1)) {
        if (member.type->is_unsized_array()) report_unsized(unit_, member);
    }
    assign_offsets(unit_.stage, *block, qualification.layout().align);
    return block;
}

const Type* Blocks::define_buffer_type(const ast::TypeSyntax& syntax, const Qualification& qualification) {
    auto* structure = unit_.arena.make<ast::Struct>();
    const Storage storage = qualification.storage == Storage::Uniform ? Storage::Uniform : Storage::Buffer;
    fill(*structure, syntax, qualification, storage, false);
    structure->heap_storage = storage;
    for (const Member& member :
         structure->members.first(structure->members.size() - (may_end_unsized(unit_.dialect, storage) ? 1 : 0))) {
        if (member.type->is_unsized_array()) report_unsized(unit_, member);
    }
    const Type* block = unit_.types.structure(structure);
    assign_offsets(unit_.stage, *block, qualification.layout().align);
    return types_.within_limits(block, syntax.location);
}

const Type* Blocks::define_nested(const ast::TypeSyntax& syntax, const Qualification& written) {
    const Qualification& qualification = check_qualifiers(
        unit_, written, allowed_in_block(unit_.dialect, Storage::Buffer, Declared::Block, false), "a buffer in a heap");
    if (!qualification.has(LayoutKind::BufferReference)) return define_buffer_type(syntax, qualification);
    return define_reference(syntax, qualification)->structure->reference;
}

void Blocks::declare_names(const ast::TypeSyntax& syntax, const ast::Declarator& instance, ast::Variable& variable,
                           bool names_reference) {
    Scopes& scopes = unit_.scopes;
    // Each interface may have a block of the name, and nothing else at file scope may have it.
    Symbol* known = scopes.find(syntax.name);
    if (known != nullptr && known->kind == Symbol::Kind::BlockName && !known->interfaces.has(variable.storage)) {
        known->interfaces |= variable.storage;
    } else if (!names_reference) {
        scopes.declare(Symbol::Kind::BlockName, syntax.name, syntax.location).interfaces = variable.storage;
    }
    if (instance.name != Name::None) {
        scopes.declare(Symbol::Kind::Variable, instance.name, instance.location).variable = &variable;
        return;
    }
    const std::span<const ast::Member> members = variable.type->members();
    for (uint32_t index = 0; index < members.size(); ++index) {
        Symbol& symbol = scopes.declare(Symbol::Kind::BlockMember, members[index].name, members[index].location);
        symbol.variable = &variable;
        symbol.member = index;
    }
}

void Blocks::size_arrays(ast::Variable& variable, uint32_t align) {
    const Type* block = variable.type->innermost();
    const std::span<ast::Member> members = block->members();
    bool has_implicit_member = false;
    for (ast::Member& member : members) {
        if (!member.type->is_unsized_array()) continue;
        const bool may_be_run_time = &member == &members.back() && may_end_unsized(unit_.dialect, variable.storage);
        // In a uniform block that needs a feature of the device, so constant indices give it a length.
        if (may_be_run_time && variable.storage != Storage::Uniform) continue;
        unit_.stage.implicit_arrays.track(&member.type, variable,
                                          may_be_run_time ? DynamicIndex::MakesRunTime : DynamicIndex::Forbidden);
        has_implicit_member = true;
    }
    // The offsets in a heap depend on the sizes of the device's descriptors.
    if (block->structure->packing != ast::Packing::None && !heap_storages.has(variable.storage)) {
        if (has_implicit_member) {
            unplaced_.push_back({block, align});
        } else {
            assign_offsets(unit_.stage, *block, align);
        }
    }
    // SPIR-V has no run-time array in a shader record, so it gets a length that no record exceeds.
    if (ast::Member& last = members.back();
        variable.storage == Storage::ShaderRecord && last.type->is_unsized_array()) {
        const uint64_t stride =
            unit_.memory_layout.array_stride(*last.type, rules_of_member(*block->structure, last, {}));
        unit_.stage.implicit_arrays.track(&last.type, variable, DynamicIndex::Allowed);
        unit_.stage.implicit_arrays.note_constant_index(&last.type,
                                                        (largest_shader_record - 1) / std::max<uint64_t>(stride, 1));
    }
    const bool is_sized_by_stage =
        array_source(unit_.dialect.stage, variable.storage, variable.qualifiers.flags) != builtins::ArraySource::None;
    if (variable.type->is_unsized_array() && !is_sized_by_stage && !variable.layout().is_in_heap) {
        unit_.stage.implicit_arrays.track(
            &variable.type, variable,
            is_varying(variable.storage) ? DynamicIndex::Forbidden : DynamicIndex::MakesRunTime);
    }
}

void Blocks::complete_varying(ast::Variable& variable, bool is_builtin) {
    if (variable.storage == Storage::Output) feedback_.add(variable);
    if (is_builtin) return;
    const builtins::ArraySource source = array_source(unit_.dialect.stage, variable.storage, variable.qualifiers.flags);
    if (source != builtins::ArraySource::None) modes_.size_array(variable, source);
    const Type* each =
        source != builtins::ArraySource::None && variable.type->is_array() ? variable.type->element : variable.type;
    assign_member_locations(unit_.stage, variable, each->is_array());
}

void Blocks::declare(const ast::Declaration& declaration, const Qualification& written) {
    const ast::TypeSyntax& syntax = *declaration.type;
    const Qualification backed =
        relaxed_ != nullptr ? relaxed_->with_chosen_backing(written, unit_.names.text(syntax.name)) : written;
    const Storage storage = storage_of(backed, syntax.location);
    const builtins::BlockRow* builtin = builtin_variables_.find_block(unit_.names.text(syntax.name), storage);
    const Qualification& qualification = check_qualifiers(
        unit_, backed, allowed_in_block(unit_.dialect, storage, Declared::Block, builtin != nullptr), "this block");
    const ast::Declarator instance = declaration.declarators.empty()
                                         ? implied_instance(unit_, builtin, qualification, syntax.location)
                                         : declaration.declarators.front();

    if (qualification.has(LayoutKind::BufferType) && instance.name == Name::None) {
        const Type* block = define_buffer_type(syntax, qualification);
        unit_.scopes.declare(Symbol::Kind::Type, syntax.name, syntax.location).type = block;
        return;
    }
    auto* structure = unit_.arena.make<ast::Struct>();
    const bool is_reference = qualification.has(LayoutKind::BufferReference);
    if (is_reference) {
        *structure = *define_reference(syntax, qualification)->structure;
        if (instance.name == Name::None) return;
    } else {
        fill(*structure, syntax, qualification, storage, builtin != nullptr);
    }
    if (builtin != nullptr)
        structure->members =
            builtin_variables_.adopt_members(*builtin, structure->members, instance.name, syntax.location);

    const Type* block = unit_.types.structure(structure);
    types_.within_limits(block, syntax.location);
    const Type* type = types_.with_sizes(block, instance.sizes);
    if (type->is_error()) type = unit_.types.array(block, 1);
    // The instance name has been reported, and the members must stay usable without it.
    if (builtin != nullptr && builtin->name.empty()) type = block;
    if (type->is_array() &&
        (qualification.block_storage || heap_storages.has(storage) || has_unsized_dimension(*type->element) ||
         (builtin != nullptr && type->element->is_array()))) {
        unit_.diagnostics.error(instance.location, "this block cannot be an array of that shape");
    }
    ast::Qualifiers qualifiers = qualification.qualifiers;
    qualifiers.flags = meaningful_flags(qualifiers.flags, storage);
    if (heap_storages.has(storage)) edit_layout(unit_.arena, qualifiers).is_in_heap = true;
    if (unit_.earlier != nullptr) {
        if (builtin != nullptr && builtin_variables_.is_declared(*builtin)) return;
        if (ast::Variable* earlier = unit_.earlier->link_variable({.name = instance.name,
                                                                   .location = instance.location,
                                                                   .type = type,
                                                                   .qualifiers = qualifiers,
                                                                   .storage = storage}))
            return declare_names(syntax, instance, *earlier, is_reference);
    }
    if (qualification.block_storage) check_is_single(storage, syntax.location);
    ast::Variable& variable = *unit_.add_variable(instance.name, instance.location, type, storage, qualifiers);
    if (heap_storages.has(storage)) variable.initializer = qualification.heap_offset;
    if (builtin != nullptr) {
        builtin_variables_.declare_block(*builtin, variable);
    } else {
        declare_names(syntax, instance, variable, is_reference);
        size_arrays(variable, qualification.layout().align);
        if (unit_.observer != nullptr) {
            unit_.observer->declares(*block);
            unit_.observer->declares(variable);
        }
    }
    if (is_varying(storage)) complete_varying(variable, builtin != nullptr);
}

void Blocks::finish() {
    for (const Unplaced& unplaced : unplaced_) assign_offsets(unit_.stage, *unplaced.block, unplaced.align);
    // Shared blocks alias all of the workgroup's memory.
    const auto is_shared = [](bool as_block) {
        return [as_block](const ast::Variable* variable) {
            return variable->storage == Storage::Shared && variable->type->innermost()->is_block() == as_block;
        };
    };
    const Vector<ast::Variable*>& globals = unit_.stage.globals;
    if (!unit_.dialect.has(Extension::EXT_shared_memory_block) ||
        std::none_of(globals.begin(), globals.end(), is_shared(true)))
        return;
    if (const auto* loose = std::find_if(globals.begin(), globals.end(), is_shared(false)); loose != globals.end()) {
        unit_.diagnostics.error((*loose)->location,
                                "a shader with a shared block must have all shared variables in blocks");
    }
}

}  // namespace mspglsl::sema
