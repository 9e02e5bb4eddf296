#include "sema/expressions/builtin_variables.h"

#include <algorithm>

#include "sema/calls/calls.h"
#include "sema/expressions/expressions.h"
#include "sema/expressions/fixed_function_state.h"
#include "sema/interface/idle_qualifiers.h"
#include "sema/interface/interface_rules.h"
#include "sema/interface/resource_limits.h"
#include "sema/names/short_names.h"
#include "sema/operations/access.h"
#include "sema/operations/conversions.h"
#include "sema/operations/operators.h"
#include "sema/operations/places.h"

namespace mspglsl::sema {
namespace {

struct Replacement {
    std::string_view name;
    Stage stage;
    std::string_view advice;
};

// What GLSL for OpenGL has, or had.
constexpr Replacement replacements[] = {
    {"gl_VertexID", Stage::Vertex, "use 'gl_VertexIndex'"},
    {"gl_InstanceID", Stage::Vertex, "use 'gl_InstanceIndex'"},
    {"gl_FragColor", Stage::Fragment, "declare an output, such as 'layout(location = 0) out vec4 color;'"},
    {"gl_FragData", Stage::Fragment, "declare an output for each attachment"},
};

const VariableRow* member_row(const BlockRow& block, std::string_view name) {
    const auto row = std::find_if(block.members.begin(), block.members.end(),
                                  [&](const VariableRow& member) { return member.name == name; });
    return row != block.members.end() ? &*row : nullptr;
}

spv::Capability capability_of(const VariableRow& row, Stage stage) {
    if (row.builtin != spv::BuiltInPointSize) return row.capability;
    if (stage == Stage::Geometry) return spv::CapabilityGeometryPointSize;
    return stage == Stage::TessControl || stage == Stage::TessEvaluation ? spv::CapabilityTessellationPointSize
                                                                         : no_capability;
}

// Whether the shader may name it. glslc has the named values of extensions, and NVIDIA's limits on meshes, without
// the `#extension` line.
bool admit_constant(UnitState& unit, const builtins::ConstantRow& row, Location location) {
    if (row.availability.allows(unit.dialect)) return true;
    const ast::Extensions extensions = row.availability.extensions;
    const bool is_limit = row.name.starts_with("gl_Max") || row.name.starts_with("gl_Min");
    const bool is_overlooked = is_limit ? extensions.has(ast::Extension::NV_mesh_shader) : !extensions.empty();
    if (is_overlooked)
        unit.diagnostics.warning(location, builtins::unavailable_name, row.name,
                                 row.availability.explain(unit.dialect));
    return is_overlooked;
}

// The uint64_t whose halves are the first two words.
Expression* low_half(UnitState& unit, Expression* words) {
    const auto word = [&](uint8_t index) {
        return convert_scalars(unit, make_swizzle(unit, words, {&index, 1}, words->location), ast::Scalar::Uint64);
    };
    Expression* high = combine(unit, ast::BinaryOperator::ShiftLeft, word(1),
                               unit.scalar_constant(ast::Scalar::Uint32, 32, words->location));
    return combine(unit, ast::BinaryOperator::BitOr, word(0), high);
}

}  // namespace

const VariableRow* BuiltinVariables::find_row(Name name) const {
    for (const VariableRow& row : builtins::find_variable(unit_.names.spelling(name))) {
        if (row.availability.allows(unit_.dialect)) return &row;
    }
    return nullptr;
}

// The block of this stage whose instance has the name, or that has no instance name and such a member.
const BlockRow* BuiltinVariables::block_that_has(std::string_view name) const {
    for (const BlockRow& row : builtins::builtin_blocks()) {
        if (row.stages.has(unit_.dialect.stage) &&
            (row.name.empty() ? member_row(row, name) != nullptr : row.name == name))
            return &row;
    }
    return nullptr;
}

const BlockRow* BuiltinVariables::find_block(std::string_view block_name, Storage storage) const {
    for (const BlockRow& row : builtins::builtin_blocks()) {
        if (row.stages.has(unit_.dialect.stage) && row.block_name == block_name && row.storage == storage) return &row;
    }
    return nullptr;
}

bool BuiltinVariables::is_declared(const BlockRow& row) const {
    return std::find(blocks_.begin(), blocks_.end(), &row) != blocks_.end();
}

ast::Qualifiers BuiltinVariables::qualifiers_of(const VariableRow& row, ast::Qualifiers declared) {
    const ast::Dialect& dialect = unit_.dialect;
    declared.flags |= row.flags;
    if (dialect.stage == Stage::Fragment && row.storage == Storage::Input && is_integer(row.type.scalar))
        declared.flags |= Qualifier::Flat;
    if (row.type.scalar != ast::Scalar::Bool) declared.precision = dialect.es ? row.es_precision : ast::Precision::High;
    ast::Layout& layout = edit_layout(unit_.arena, declared);
    layout.builtin = row.builtin;
    if (!layout.is_builtin() && row.storage == Storage::Output) layout.location = 0;
    layout.capability = capability_of(row, dialect.stage);
    return declared;
}

ast::Variable& BuiltinVariables::variable_for(const VariableRow& row, Name name) {
    // SPIR-V allows one variable for each built-in, and GLSL has several names for some.
    for (ast::Variable* variable : variables_) {
        if (variable->layout().builtin == row.builtin && row.builtin != builtins::fixed_function_builtin &&
            variable->storage == row.storage && variable->type == row.declared_type(unit_.types)) {
            return *variable;
        }
    }
    ast::Variable& variable =
        *unit_.add_variable(name, Location::None, row.declared_type(unit_.types), row.storage, qualifiers_of(row));
    variables_.push_back(&variable);
    if (row.array_source != builtins::ArraySource::None) {
        modes_.size_array(variable, row.array_source);
    } else if (variable.type->is_unsized_array()) {
        const bool is_mask = row.type.scalar == Scalar::Int32;
        unit_.stage.implicit_arrays.track(&variable.type, variable,
                                          is_mask ? DynamicIndex::Allowed : DynamicIndex::Forbidden);
    }
    return variable;
}

void BuiltinVariables::declare_block(const BlockRow& row, ast::Variable& variable) {
    blocks_.push_back(&row);
    const std::span<ast::Member> members = variable.type->innermost()->members();
    for (uint32_t index = 0; index < members.size(); ++index) {
        if (members[index].type->is_unsized_array())
            unit_.stage.implicit_arrays.track(&members[index].type, variable, DynamicIndex::Forbidden);
        if (!row.name.empty()) continue;
        Symbol& symbol = unit_.scopes.declare_builtin(Symbol::Kind::BlockMember, members[index].name);
        symbol.variable = &variable;
        symbol.member = index;
    }
    if (row.name.empty()) return;
    modes_.size_array(variable, row.array_source);
    unit_.scopes.declare_builtin(Symbol::Kind::Variable, variable.name).variable = &variable;
}

void BuiltinVariables::add_default_block(const BlockRow& row) {
    const ast::Dialect dialect = unit_.dialect.with_named_extensions();
    Vector<ast::Member> members(unit_.arena);
    for (const VariableRow& member : row.members) {
        if (!member.availability.allows(dialect)) continue;
        members.push_back({unit_.names.intern(member.name), Location::None, member.declared_type(unit_.types),
                           qualifiers_of(member)});
    }
    if (members.empty()) return;
    const ast::Type* type =
        unit_.types.structure(unit_.arena.make<ast::Struct>(row.block_name, Location::None, members.all(), true));
    const bool is_array = !row.name.empty();
    declare_block(row, *unit_.add_variable(is_array ? unit_.names.intern(row.name) : Name::None, Location::None,
                                           is_array ? unit_.types.array(type, 0) : type, row.storage, {}));
}

const Symbol* BuiltinVariables::declare(Name name) {
    if (const VariableRow* row = find_row(name)) {
        if (row->reading != builtins::Reading::Plain) return nullptr;
        ast::Variable& variable = variable_for(*row, name);
        unit_.scopes.declare_builtin(Symbol::Kind::Variable, name).variable = &variable;
    } else if (const BlockRow* block = block_that_has(unit_.names.text(name));
               block != nullptr && !is_declared(*block)) {
        add_default_block(*block);
    } else if (ast::Variable* uniform = declare_state_uniform(unit_, name)) {
        unit_.scopes.declare_builtin(Symbol::Kind::Variable, name).variable = uniform;
    }
    return unit_.scopes.find(name);
}

Expression* BuiltinVariables::derived_value(Name name, Location location) {
    const Spelling spelling = unit_.names.spelling(name);
    if (const VariableRow* row = find_row(name)) {
        if (row->reading == builtins::Reading::Plain) return nullptr;
        if (row->reading == builtins::Reading::WorkgroupSize) return workgroup_size(name, location);
        Expression* source = note_read(
            unit_, use_variable(unit_, *unit_.arena.make<ast::Identifier>(location), variable_for(*row, name)));
        if (row->reading == builtins::Reading::LowHalf) return low_half(unit_, source);
        return calls_.resolve(unit_.names.intern("transpose"), unit_.arena.list({source}), location);
    }
    if (const builtins::ConstantRow* row = builtins::find_constant(spelling);
        row != nullptr && admit_constant(unit_, *row, location)) {
        if (row->mode == spv::ExecutionModeMax && row->capability != no_capability)
            unit_.stage.capabilities.push_back(row->capability);
        ast::Bits* bits = unit_.arena.allocate<ast::Bits>(row->values.size());
        for (size_t component = 0; component < row->values.size(); ++component)
            bits[component] = static_cast<ast::Bits>(value_of_constant(unit_.stage, *row, component));
        return unit_.constant(row->type.type(unit_.types), bits, location);
    }
    return nullptr;
}

Expression* BuiltinVariables::workgroup_size(Name name, Location location) {
    if (Expression* size = modes_.workgroup_size(location)) return size;
    if (!unit_.scopes.is_silenced(name))
        unit_.diagnostics.error(location, "'gl_WorkGroupSize' needs an earlier 'layout(local_size_x = ...) in;'");
    unit_.scopes.silence(name);
    return unit_.error_expression(location);
}

bool BuiltinVariables::report_unavailable(Name name, Location location) {
    const Spelling spelling = unit_.names.spelling(name);
    for (const Replacement& replacement : replacements) {
        if (replacement.name != spelling.text() || replacement.stage != unit_.dialect.stage) continue;
        unit_.diagnostics.error(location, "'{}' is not available here: {}", name, replacement.advice);
        return true;
    }
    if (const std::string substitute = substitute_for_state(unit_, name);
        !substitute.empty() && !(unit_.dialect.compatibility && unit_.dialect.target.is_plain)) {
        unit_.diagnostics.error(location,
                                "'{}' is fixed-function state, which is not available here: declare '{}' in its place",
                                name, substitute);
        return true;
    }

    const builtins::Availability* availability = nullptr;
    for (const VariableRow& row : builtins::find_variable(spelling)) {
        if (availability == nullptr || row.availability.stages.has(unit_.dialect.stage))
            availability = &row.availability;
    }
    if (const builtins::ConstantRow* row = builtins::find_constant(spelling)) availability = &row->availability;
    if (const BlockRow* block = block_that_has(spelling.text()); block != nullptr && block->name.empty()) {
        availability = &member_row(*block, spelling.text())->availability;
        const ast::Dialect named = unit_.dialect.with_named_extensions();
        if (availability->allows(named)) {
            unit_.diagnostics.error(location, "'{}' is left out of the redeclaration of '{}'", name, block->block_name);
            return true;
        }
        if (availability->allows(unit_.dialect)) {
            unit_.diagnostics.error(location, builtins::unavailable_name, spelling.text(),
                                    availability->explain(named));
            return true;
        }
    }
    if (const BlockRow* block = block_that_has(spelling.text());
        block != nullptr && !block->name.empty() && !block->members.front().availability.allows(unit_.dialect))
        availability = &block->members.front().availability;
    if (availability != nullptr) unit_.report_unavailable(*availability, location, spelling.text());
    return availability != nullptr;
}

// A redeclaration may give an unsized array its size, and nothing more.
void BuiltinVariables::redeclare_type(const ast::Type*& current, const ast::Type* declared, Name name,
                                      Location location) {
    const bool are_arrays = current->is_array() && declared->is_array() && current->element == declared->element;
    // The length of the inner arrays of a per-view member is fixed.
    if (current->depth == 2 && declared->depth == 2 && current->innermost() == declared->innermost()) return;
    if (current == declared || declared->is_error() || (are_arrays && declared->length == 0)) return;
    if (!are_arrays || current->length != 0) {
        unit_.diagnostics.error(location, "'{}' has the type '{}', which a redeclaration cannot change", name,
                                *current);
        return;
    }
    const bool is_cull = unit_.names.text(name) == "gl_CullDistance";
    const int64_t most = value_of_constant(unit_.stage, is_cull ? "gl_MaxCullDistances" : "gl_MaxClipDistances");
    if (current->element == ast::float_type() && declared->length > most) {
        unit_.diagnostics.error(location, "'{}' may have at most {} elements", name, most);
    }
    unit_.stage.implicit_arrays.set_length(&current, declared->length, location);
    current = declared;
}

// The first redeclaration of gl_FragCoord or gl_FragDepth comes before any use, and the others repeat it.
void BuiltinVariables::check_modes(const ast::Variable& variable, const Qualification& qualification,
                                   const ast::Declarator& declarator) {
    std::optional<size_t>& count = variable.storage == Storage::Input ? coordinate_mode_count_ : depth_mode_count_;
    if (!count && !variable.usage.empty() && unit_.earlier == nullptr) {
        unit_.diagnostics.error(declarator.location, "'{}' must be redeclared before it is used", declarator.name);
    } else if (count && *count != qualification.of_stage.size()) {
        unit_.diagnostics.error(declarator.location, "'{}' was redeclared with another layout before", declarator.name);
    }
    count = qualification.of_stage.size();
}

bool BuiltinVariables::redeclare_variable(const ast::Declarator& declarator, const ast::Type* type,
                                          const Qualification& qualification) {
    const Symbol* symbol = unit_.scopes.find(declarator.name);
    if (symbol == nullptr) symbol = declare(declarator.name);
    if (symbol == nullptr || symbol->location != Location::None) return false;
    ast::Variable& variable = *symbol->variable;
    ast::Member* member =
        symbol->kind == Symbol::Kind::BlockMember ? &variable.type->members()[symbol->member] : nullptr;
    ast::Qualifiers& qualifiers = member != nullptr ? member->qualifiers : variable.qualifiers;
    const spv::BuiltIn builtin = qualifiers.layout->builtin;
    const bool has_modes = builtin == spv::BuiltInFragCoord || builtin == spv::BuiltInFragDepth ||
                           builtin == spv::BuiltInFragStencilRefEXT;

    const ast::QualifierFlags allowed =
        allowed_qualifiers(unit_.dialect, variable.storage, Declared::Variable).flags - ast::direction_qualifiers;
    check_qualifiers(unit_, qualification,
                     {.flags = allowed | ast::direction_qualifiers,
                      .layout = has_modes ? stage_layout : LayoutKind::Extra,
                      .idle = idle::on_builtin_variable},
                     "a built-in variable");
    if (qualification.global_storage() != variable.storage || declarator.initializer != nullptr) {
        unit_.diagnostics.error(declarator.location, "'{}' can be redeclared only as an {}, without an initializer",
                                declarator.name, variable.storage == Storage::Input ? "'in'" : "'out'");
    } else if (has_modes && builtin != spv::BuiltInFragStencilRefEXT) {
        check_modes(variable, qualification, declarator);
    }
    redeclare_type(member != nullptr ? member->type : variable.type, type, declarator.name, declarator.location);
    qualifiers.flags |= qualification.qualifiers.flags & (allowed - Qualifier::PerPrimitive);
    if (has_modes)
        modes_.apply(qualification, builtin == spv::BuiltInFragCoord   ? ModeSite::FragCoord
                                    : builtin == spv::BuiltInFragDepth ? ModeSite::FragDepth
                                                                       : ModeSite::FragStencil);
    if (!qualification.layout().extras.empty())
        edit_layout(unit_.arena, qualifiers).extras = qualification.layout().extras;
    return true;
}

std::span<ast::Member> BuiltinVariables::adopt_members(const BlockRow& row, std::span<ast::Member> members,
                                                       Name instance, Location location) {
    Diagnostics& diagnostics = unit_.diagnostics;
    if (is_declared(row) && unit_.earlier == nullptr)
        diagnostics.error(location, "'{}' can be redeclared only once, and before it is used", row.block_name);
    if (unit_.names.text(instance) != row.name) {
        diagnostics.error(location, "this redeclaration of '{}' must have {}{}", row.block_name,
                          row.name.empty() ? "no instance name" : "the instance name ", row.name);
    }
    for (ast::Member& member : members) {
        const VariableRow* builtin = member_row(row, unit_.names.text(member.name));
        if (builtin == nullptr ||
            (builtin->builtin == builtins::fixed_function_builtin && !unit_.dialect.target.is_plain)) {
            diagnostics.error(member.location, "'{}' is not a member of '{}'", member.name, row.block_name);
            continue;
        }

        const ast::Type* type = builtin->declared_type(unit_.types);
        redeclare_type(type, member.type, member.name, member.location);
        if (type->depth == 2) member.type = type;
        member.qualifiers = qualifiers_of(*builtin, member.qualifiers);
    }
    // Even unused, a member of an extension that is not enabled would need a feature of the device.
    const auto is_idle = [&](const ast::Member& member) {
        const VariableRow* builtin = member_row(row, unit_.names.text(member.name));
        return builtin != nullptr && builtin->availability.desktop_version == builtins::never &&
               !builtin->availability.is_in_language(unit_.dialect);
    };
    const auto kept = static_cast<size_t>(std::remove_if(members.begin(), members.end(), is_idle) - members.begin());
    return kept != 0 ? members.first(kept) : members;
}

}  // namespace mspglsl::sema
