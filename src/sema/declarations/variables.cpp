#include "sema/declarations/variables.h"

#include "ast/queries/operands.h"
#include "sema/constants/folding.h"
#include "sema/expressions/builtin_variables.h"
#include "sema/expressions/expressions.h"
#include "sema/interface/idle_qualifiers.h"
#include "sema/interface/interface_rules.h"
#include "sema/interface/resource_limits.h"
#include "sema/names/short_names.h"
#include "sema/operations/access.h"
#include "sema/operations/constructors.h"
#include "sema/operations/conversions.h"
#include "sema/operations/operators.h"
#include "sema/relaxed/relaxed_rules.h"
#include "sema/stage/transform_feedback.h"

namespace mspglsl::sema {
namespace {

constexpr uint32_t counter_size = 4;

// Whether the value depends on nothing but constants, though OpSpecConstantOp may be unable to compute it.
bool depends_on_constants_only(Arena& arena, Expression* value) {
    Vector<Expression*> pending(arena);
    pending.push_back(value);
    while (!pending.empty()) {
        const Expression& node = *pending.pop_back();
        const auto* name = ast::try_as<ast::Identifier>(&node);
        if (node.has_effects() || (name != nullptr && !name->variable->qualifiers.has(Qualifier::Const))) return false;
        if (const auto* binary = ast::try_as<ast::Binary>(&node);
            binary != nullptr && binary->op == ast::BinaryOperator::Comma)
            return false;
        ast::for_each_operand(node, [&](Expression* operand) { pending.push_back(operand); });
    }
    return true;
}

constexpr AllowedQualifiers allowed_on_local{
    .flags = ast::memory_qualifiers | ast::QualifierFlags{Qualifier::Precise, Qualifier::NonUniform},
    .intrinsics = true,
    .idle = idle::on_local};
constexpr AllowedQualifiers allowed_on_local_constant{.flags = allowed_on_local.flags | Qualifier::Const,
                                                      .layout = LayoutKind::ConstantId,
                                                      .intrinsics = true,
                                                      .idle = idle::on_local};

IdleQualifiers idle_on_variable(Storage storage) {
    if (storage == Storage::Global || storage == Storage::Shared) return idle::on_private_or_shared;
    return storage == Storage::Input || storage == Storage::Output ? idle::on_varying : idle::on_payload;
}

}  // namespace

Variables::Variables(UnitState& unit, Expressions& expressions, TypeSpecifiers& types,
                     BuiltinVariables& builtin_variables, StageLayout& modes, TransformFeedback& feedback,
                     RelaxedRules* relaxed)
    : unit_(unit),
      expressions_(expressions),
      types_(types),
      builtin_variables_(builtin_variables),
      modes_(modes),
      feedback_(feedback),
      relaxed_(relaxed),
      by_constant_id_(unit.arena),
      counters_(unit.arena) {}

Variables::Initialized Variables::resolve(const Type* type, const ast::Declarator& declarator,
                                          const Qualification& qualification) {
    Diagnostics& diagnostics = unit_.diagnostics;
    if (type->innermost()->is_void()) {
        diagnostics.error(declarator.location, "the variable '{}' cannot be void", declarator.name);
        type = &ast::error_type;
    } else if (type->holds(Content::BufferType)) {
        diagnostics.error(declarator.location, "'{}' can be only in a 'resourceheap' block", *type);
        type = &ast::error_type;
    } else if (const bool is_attachment = type->innermost()->image.kind == ast::ImageKind::Attachment;
               is_attachment !=
               (qualification.storage && builtins::storage_row(*qualification.storage).is_for_attachments)) {
        diagnostics.error(declarator.location,
                          "a 'tileImageEXT' variable, and no other, is of a type such as 'attachmentEXT'");
        type = &ast::error_type;
    } else if (type->holds(ast::Content::Opaque) && qualification.storage != Storage::Uniform && !is_attachment &&
               !builtins::lives_in_variable(*type)) {
        diagnostics.error(declarator.location, "'{}' can be only a uniform or a parameter", *type);
        type = &ast::error_type;
    } else if (qualification.storage && builtins::lives_in_variable(*type)) {
        diagnostics.error(declarator.location, "{} cannot be {}", type->innermost()->opaque->row->noun,
                          describe_storage(*qualification.storage));
        type = &ast::error_type;
    }
    if (declarator.initializer != nullptr) {
        Expression* const written = expressions_.initializer(declarator.initializer);
        if (type->holds(Content::SpecializedArray) && qualification.has(Qualifier::Const))
            type = type_of_constant(unit_, type, *written);
        Expression* value = initialize(unit_, type, written);
        if (type->holds(ast::Content::Opaque))
            diagnostics.error(declarator.location, "'{}' cannot have an initializer", *type);
        const bool takes_type =
            type->holds(ast::Content::UnsizedArray) || (value->type->is_error() && qualification.has(Qualifier::Const));
        return {takes_type ? value->type : type, value};
    }
    if (qualification.has(Qualifier::Const) && !type->is_error()) {
        diagnostics.error(declarator.location, "the constant '{}' needs an initializer", declarator.name);
        type = &ast::error_type;
    } else if (type->is_array() && type->element->holds(ast::Content::UnsizedArray)) {
        diagnostics.error(declarator.location, "only the outermost dimension of '{}' may be unsized", declarator.name);
        type = &ast::error_type;
    }
    return {type, nullptr};
}

// An unsized array may be declared again, with a size. Null if this is no such declaration.
Variable* Variables::resize_earlier(const ast::Declarator& declarator, const Type* type, Storage storage) {
    const Symbol* symbol = type->is_array() ? unit_.scopes.find_in_innermost(declarator.name) : nullptr;
    if (symbol == nullptr || symbol->kind != Symbol::Kind::Variable) return nullptr;
    Variable& earlier = *symbol->variable;
    if (!earlier.type->is_array() || earlier.type->element != type->element || earlier.storage != storage)
        return nullptr;
    if (!earlier.type->is_unsized_array()) {
        // The stage's layout may have sized it already.
        const bool is_sized_by_stage =
            array_source(unit_.dialect.stage, storage, earlier.qualifiers.flags) != builtins::ArraySource::None;
        return is_sized_by_stage && (type == earlier.type || type->length == 0) ? &earlier : nullptr;
    }
    if (type->length != 0) unit_.stage.implicit_arrays.set_length(&earlier.type, type->length, declarator.location);
    earlier.type = type;
    return &earlier;
}

// For a global that is declared again with an initializer. Functions in between may have used it.
void Variables::initialize_earlier(Variable& earlier, Expression* value, Location location) {
    earlier.initializer = value;
    check_global_initializer(earlier);
    unit_.stage.definitions.push_back({&earlier, value});
    if (value->constness != Constness::RunTime || earlier.storage != Storage::Global) return;
    // Initializers run in the order of the globals, and this one may read those in between. A nameless global takes its
    // turn.
    earlier.initializer = nullptr;
    Expression* target = use_variable(unit_, *unit_.arena.make<ast::Identifier>(location), earlier);
    unit_.add_variable(Name::None, location, earlier.type, Storage::Global, {})->initializer =
        type_assignment(unit_, *unit_.arena.make<ast::Assignment>(location, ast::BinaryOperator::None, target, value));
}

// False unless an earlier unit of the stage has the global.
bool Variables::link_to_earlier_unit(const ast::Declarator& declarator, Initialized initialized,
                                     const Qualification& qualification, Storage storage) {
    if (unit_.earlier == nullptr) return false;
    Variable later{declarator.name, declarator.location, initialized.type, qualification.qualifiers};
    later.qualifiers.flags -= ast::direction_qualifiers;
    later.storage = storage;
    Variable* earlier = unit_.earlier->link_variable(later);
    if (earlier == nullptr) return false;
    unit_.scopes.declare(Symbol::Kind::Variable, declarator.name, declarator.location).variable = earlier;
    if (initialized.value == nullptr || earlier->layout().is_absorbed) return true;
    if (earlier->initializer == nullptr) {
        initialize_earlier(*earlier, initialized.value, declarator.location);
    } else if (initialized.value->constness == Constness::RunTime ||
               !same_constant_expression(*earlier->initializer, *initialized.value)) {
        unit_.earlier->report(unit_.names.text(declarator.name), "initializer", declarator.location, earlier->location);
    }
    return true;
}

Variable& Variables::add(const ast::Declarator& declarator, Initialized initialized, const Qualification& qualification,
                         Storage storage) {
    ast::Qualifiers qualifiers = types_.qualifiers_for(qualification, *initialized.type, declarator.location);
    qualifiers.flags -= ast::direction_qualifiers;
    if (storage != Storage::Input && storage != Storage::Output && storage != Storage::Explicit)
        qualifiers.flags -= ast::sampling_qualifiers;
    // A true constant leaves no trace in the module, so it needs no index.
    const bool is_folded = storage == Storage::Constant && initialized.value->constness == Constness::Constant &&
                           !qualification.has(builtins::LayoutKind::ConstantId);
    Variable* variable =
        is_folded ? unit_.arena.make<Variable>(declarator.name, declarator.location, initialized.type, qualifiers)
                  : unit_.add_variable(declarator.name, declarator.location, initialized.type, storage, qualifiers);
    variable->storage = storage;
    variable->initializer = initialized.value;
    if (initialized.value != nullptr && storage != Storage::Constant)
        unit_.stage.definitions.push_back({variable, initialized.value});
    // What has no type may be no declaration at all, as in `retrun x;`.
    if (initialized.type->is_error() && unit_.scopes.find_in_innermost(declarator.name) != nullptr) return *variable;
    unit_.scopes.declare(Symbol::Kind::Variable, declarator.name, declarator.location).variable = variable;
    if (unit_.observer != nullptr) unit_.observer->declares(*variable);
    return *variable;
}

void Variables::check_constant_id(const Variable& variable) {
    const uint32_t id = variable.layout().constant_id;
    if (variable.storage != Storage::Constant || !variable.type->is_scalar() ||
        variable.initializer->constness != Constness::Constant) {
        if (variable.type->is_error()) return;
        return unit_.diagnostics.error(variable.location,
                                       "'constant_id' is for a 'const' scalar whose default is a plain constant");
    }
    const Variable*& owner =
        by_constant_id_.find(mix_hash(id, 0), [&](const Variable* other) { return other->layout().constant_id == id; });
    if (owner != nullptr)
        unit_.diagnostics.error(variable.location, "the 'constant_id' {} is taken by '{}'", id, owner->name);
    owner = &variable;
}

void Variables::declare_constant(const ast::Declarator& declarator, Initialized initialized,
                                 const Qualification& qualification) {
    const Variable& variable = add(declarator, initialized, qualification, Storage::Constant);
    const bool has_id = qualification.has(builtins::LayoutKind::ConstantId);
    if (has_id) check_constant_id(variable);
    if (has_id || initialized.value->constness == Constness::Specialization) {
        const ast::Bits* bits = evaluate(unit_.stage, *initialized.value);
        unit_.stage.specialization_defaults.grown_to(variable.index) = bits;
    }
}

bool Variables::specialize(const ast::Declarator& declarator, const Qualification& qualification) {
    const Symbol* symbol = unit_.scopes.find(declarator.name);
    if (symbol != nullptr ? symbol->kind != Symbol::Kind::Variable || symbol->variable->storage != Storage::Constant
                          : builtins::find_constant(unit_.names.spelling(declarator.name)) == nullptr)
        return false;
    Expression* value = expressions_.value(unit_.arena.make<ast::Identifier>(declarator.location, declarator.name));
    if (value->type->is_error()) return true;
    if (value->constness != Constness::Constant) return false;
    check_qualifiers(unit_, qualification, {{}, builtins::LayoutKind::ConstantId}, "a constant after its declaration");
    if (symbol != nullptr) {
        unit_.diagnostics.warning(declarator.location, "'{}' is a specialization constant only from here on",
                                  declarator.name);
    }
    Variable& variable = *unit_.add_variable(declarator.name, declarator.location, value->type, Storage::Constant,
                                             {Qualifier::Const, value->precision, qualification.qualifiers.layout});
    variable.initializer = value;
    check_constant_id(variable);
    unit_.stage.specialization_defaults.grown_to(variable.index) = ast::as<ast::Constant>(*value).bits;
    Symbol& named = unit_.scopes.declare_builtin(Symbol::Kind::Variable, declarator.name);
    named.variable = &variable;
    named.location = declarator.location;
    return true;
}

// As in `const bool gl_EnableOpacityMicromapEXT = true;`.
bool Variables::redeclare_constant(const ast::Declarator& declarator, const Type* type,
                                   const Qualification& qualification) {
    const builtins::ConstantRow* row = builtins::find_constant(unit_.names.spelling(declarator.name));
    if (row == nullptr || row->mode == spv::ExecutionModeMax || !row->availability.allows(unit_.dialect) ||
        type != row->type.type(unit_.types) || !qualification.has(Qualifier::Const))
        return false;
    check_qualifiers(unit_, qualification, {Qualifier::Const}, "a built-in constant");
    const Initialized initialized = resolve(type, declarator, qualification);
    if (initialized.value == nullptr || initialized.value->constness != Constness::Constant)
        return initialized.type->is_error();
    auto* variable = unit_.arena.make<Variable>(declarator.name, declarator.location, type, qualification.qualifiers,
                                                initialized.value);
    variable->storage = Storage::Constant;
    unit_.scopes.declare_builtin(Symbol::Kind::Variable, declarator.name).variable = variable;
    return true;
}

void Variables::add_constant_modes(Location end) {
    for (const builtins::ConstantRow& row : builtins::constants_with_modes()) {
        if (!row.availability.allows(unit_.dialect.with_named_extensions())) continue;
        Expression* value = expressions_.value(unit_.arena.make<ast::Identifier>(end, unit_.names.intern(row.name)));
        modes_.add_explicit_mode({spv::OpExecutionModeId, row.mode, unit_.arena.list({value}), {}, row.capability});
    }
}

void Variables::track_unsized(Variable& variable) {
    if (!variable.type->is_unsized_array() || variable.layout().is_in_heap) return;
    const bool is_descriptor = variable.type->holds(ast::Content::Opaque) && variable.storage == Storage::Uniform;
    unit_.stage.implicit_arrays.track(&variable.type, variable,
                                      is_descriptor ? DynamicIndex::MakesRunTime : DynamicIndex::Forbidden);
}

std::span<Variable*> Variables::declare_locals(const ast::Declaration& declaration, const Qualification& written) {
    const Qualification& qualification =
        check_qualifiers(unit_, written, written.has(Qualifier::Const) ? allowed_on_local_constant : allowed_on_local,
                         "a local variable");
    const Type* shared_type = types_.resolve(*declaration.type);
    auto** locals = unit_.arena.allocate<Variable*>(declaration.declarators.size());
    size_t count = 0;
    for (const ast::Declarator& declarator : declaration.declarators) {
        const Initialized initialized =
            resolve(types_.with_sizes(shared_type, declarator.sizes), declarator, qualification);
        require_arithmetic(unit_, *initialized.type, declarator.location);
        if (qualification.has(Qualifier::Const) && initialized.value != nullptr) {
            if (initialized.value->constness != Constness::RunTime) {
                declare_constant(declarator, initialized, qualification);
                continue;
            }
            constexpr auto run_time_constants =
                builtins::since(420, builtins::never).or_with(ast::Extension::ARB_shading_language_420pack);
            if (!run_time_constants.allows(unit_.dialect) &&
                !depends_on_constants_only(unit_.arena, initialized.value)) {
                unit_.diagnostics.error(declarator.location, "a 'const' whose value is not constant {}",
                                        run_time_constants.explain(unit_.dialect));
            }
        }
        if (resize_earlier(declarator, initialized.type, Storage::Local) != nullptr) {
            if (initialized.value == nullptr) continue;
            // The initializer replaces every element, so a new variable can take over the name.
            unit_.scopes.allow_redeclaration(declarator.name);
        }
        locals[count] = &add(declarator, initialized, qualification, Storage::Local);
        if (qualification.has(LayoutKind::ConstantId) && qualification.has(Qualifier::Const))
            check_constant_id(*locals[count]);
        track_unsized(*locals[count++]);
    }
    return {locals, count};
}

void Variables::check_global_initializer(const Variable& variable) {
    Diagnostics& diagnostics = unit_.diagnostics;
    Expression* value = variable.initializer;
    if (value->type->is_error()) return;
    const auto* constant = ast::try_as<ast::Constant>(value);
    const bool may_have_one = variable.storage == Storage::Global ||
                              (variable.storage == Storage::Uniform && !unit_.dialect.es) ||
                              (variable.storage == Storage::Shared && constant != nullptr && constant->bits == nullptr);
    if (!may_have_one)
        return diagnostics.error(variable.location, "{} cannot have an initializer",
                                 describe_storage(variable.storage));
    const bool relaxed = unit_.dialect.has(ast::Extension::EXT_shader_non_constant_global_initializers);
    const bool must_be_constant = !relaxed && (variable.qualifiers.has(Qualifier::Const) || unit_.dialect.es);
    if (variable.storage == Storage::Uniform ? constant == nullptr
                                             : must_be_constant && !depends_on_constants_only(unit_.arena, value)) {
        diagnostics.error(variable.location, "the initializer of '{}' must be a constant expression{}", variable.name,
                          variable.storage == Storage::Global && unit_.dialect.es
                              ? ", or add '#extension GL_EXT_shader_non_constant_global_initializers : require'"
                              : "");
    }
}

void Variables::complete_varying(Variable& variable) {
    check_stage_has(unit_, variable.storage, Declared::Variable, variable.location);
    const builtins::ArraySource source = array_source(unit_.dialect.stage, variable.storage, variable.qualifiers.flags);
    const bool is_arrayed = source != builtins::ArraySource::None;
    if (is_arrayed) {
        modes_.size_array(variable, source);
    } else {
        track_unsized(variable);
    }
    const Type& each = is_arrayed && variable.type->is_array() ? *variable.type->element : *variable.type;
    check_varying(unit_, each, variable.qualifiers, variable.storage, Declared::Variable, variable.location);
    if (variable.storage != Storage::Output) return;
    feedback_.add(variable);
    if (unit_.dialect.stage == ast::Stage::Fragment) check_draw_buffers(unit_.stage, variable);
}

void Variables::set_counter_offset(const ast::Layout& layout) {
    if (layout.offset != ast::unset) counters_.push_back({layout.binding, layout.offset, layout.offset});
}

// A counter without an offset follows the last one of its binding.
void Variables::place_counter(Variable& variable) {
    ast::Layout& layout = edit_layout(unit_.arena, variable.qualifiers);
    if (layout.binding == ast::unset && relaxed_ != nullptr) layout.binding = 0;
    if (layout.binding == ast::unset || variable.type->is_unsized_array()) {
        return unit_.diagnostics.error(variable.location,
                                       "an atomic counter needs a 'binding', and an array of them a size");
    }
    uint32_t next = 0;
    for (const CounterRange& range : counters_) next = range.binding == layout.binding ? range.end : next;
    if (layout.offset == ast::unset) layout.offset = next;
    const CounterRange own{layout.binding, layout.offset, layout.offset + counter_size * variable.type->components};
    const auto overlaps = [&](const CounterRange& range) {
        return range.binding == own.binding && std::max(range.start, own.start) < std::min(range.end, own.end);
    };
    if (own.start % counter_size != 0 || std::any_of(counters_.begin(), counters_.end(), overlaps)) {
        unit_.diagnostics.error(variable.location,
                                "the offset of a counter must be a multiple of 4 that no other counter has");
    }
    counters_.push_back(own);
}

void Variables::declare_global(const ast::Declarator& declarator, const Type* type,
                               const Qualification& qualification) {
    const Storage storage = qualification.global_storage();
    if (qualification.has(Qualifier::PerView)) type = with_views(unit_, type, declarator.location, 1);
    const Initialized initialized = resolve(type, declarator, qualification);
    if (storage == Storage::Global && qualification.has(Qualifier::Const) && initialized.value != nullptr &&
        initialized.value->constness != Constness::RunTime) {
        // A true constant is its value, and so needs no linking.
        const bool is_specialized = qualification.has(builtins::LayoutKind::ConstantId) ||
                                    initialized.value->constness == Constness::Specialization;
        if (is_specialized && link_to_earlier_unit(declarator, initialized, qualification, Storage::Constant)) return;
        return declare_constant(declarator, initialized, qualification);
    }
    if (Variable* earlier = resize_earlier(declarator, initialized.type, storage)) {
        if (initialized.value != nullptr) initialize_earlier(*earlier, initialized.value, declarator.location);
        return;
    }
    if (link_to_earlier_unit(declarator, initialized, qualification, storage)) return;
    Variable& variable = add(declarator, initialized, qualification, storage);
    if (initialized.value != nullptr) check_global_initializer(variable);
    if (qualification.has(builtins::LayoutKind::ConstantId) && storage == Storage::Global) check_constant_id(variable);
    if (storage == Storage::Input || storage == Storage::Output) return complete_varying(variable);
    track_unsized(variable);
    if (storage == Storage::Uniform) check_uniform(unit_, variable, qualification);
    if (variable.type->innermost()->is(ast::TypeKind::AtomicCounter) && unit_.has_opengl_uniforms())
        place_counter(variable);
    if (storage == Storage::Uniform && relaxed_ != nullptr) relaxed_->add_uniform(variable);
    constexpr ast::Storages only_blocks{Storage::Buffer, Storage::TaskInput, Storage::TaskOutput, Storage::Heap,
                                        Storage::SamplerHeap};
    if (only_blocks.has(storage))
        unit_.diagnostics.error(variable.location, "a '{}' variable must be inside a block",
                                qualification.storage ? builtins::storage_row(storage).name : "taskNV");
}

void Variables::declare_globals(const ast::Declaration& declaration, const Qualification& qualification) {
    const Storage storage = qualification.global_storage();
    const Type* shared_type = types_.resolve(*declaration.type);
    // check_uniform has the rules for uniforms, which depend on the type.
    const Qualification* checked = storage == Storage::Uniform ? &qualification : nullptr;
    for (const ast::Declarator& declarator : declaration.declarators) {
        const Type* type = types_.with_sizes(shared_type, declarator.sizes);
        const bool may_be_builtin =
            unit_.names.text(declarator.name).starts_with("gl_") && qualification.layout().decorations.empty();
        if (may_be_builtin && redeclare_constant(declarator, type, qualification)) continue;
        if (may_be_builtin && builtin_variables_.redeclare_variable(declarator, type, qualification)) continue;
        if (checked == nullptr) {
            AllowedQualifiers allowed = allowed_qualifiers(unit_.dialect, storage, Declared::Variable);
            allowed.idle = idle_on_variable(storage);
            checked =
                &check_qualifiers(unit_, qualification, storage == Storage::Global ? allowed.for_type(*type) : allowed,
                                  describe_storage(storage));
        }
        declare_global(declarator, type, *checked);
    }
}

}  // namespace mspglsl::sema
