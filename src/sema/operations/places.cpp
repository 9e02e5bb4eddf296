#include "sema/operations/places.h"

#include "sema/names/short_names.h"

namespace mspglsl::sema {
namespace {

// What the variable is, if that makes it read-only.
std::string_view read_only_kind(const ast::Variable& variable, const ast::Dialect& dialect) {
    // For OpenGL such a parameter is a pointer to the uniform. For Vulkan, its other members are copied.
    if (variable.storage == Storage::Parameter && variable.type->holds(ast::Content::Opaque) && !dialect.is_vulkan())
        return "a parameter that holds an opaque type";
    if (!variable.is_local()) {
        const builtins::StorageRow& row = builtins::storage_row(variable.storage);
        if (!row.writers.has(dialect.stage)) return row.noun;
    }
    return variable.qualifiers.has(Qualifier::Const) ? "const" : "";
}

// The name by which the shader reaches the variable: a member's, if the block has no instance name.
Name visible_name(const ast::Variable& variable, const Expression* first_step) {
    const auto* field = first_step == nullptr ? nullptr : ast::try_as<ast::Field>(first_step);
    return variable.name == Name::None && field != nullptr ? variable.type->members()[field->member].name
                                                           : variable.name;
}

// A tessellation control invocation may write its own vertex only.
bool writes_other_vertex(const UnitState& unit, const ast::Variable& variable, const Expression* first_step) {
    if (unit.dialect.stage != ast::Stage::TessControl || variable.storage != Storage::Output) return false;
    const auto* index = first_step == nullptr ? nullptr : ast::try_as<ast::Index>(first_step);
    if (index == nullptr || variable.qualifiers.has(Qualifier::Patch)) return false;
    const auto* name = ast::try_as<ast::Identifier>(index->index);
    return name == nullptr || name->variable->layout().builtin != spv::BuiltInInvocationId;
}

// The block that the place lies in; null if it is in none.
const ast::Expression* block_of(const Expression& place) {
    const Expression* node = &place;
    while (node != nullptr && !node->type->is_block()) node = ast::base_of(*node);
    return node;
}

// Takes `readonly` or `writeonly` off the block of a place. glslc overlooks some breaches of them, and real shaders
// have those, so the driver must not be promised that there are none.
void withdraw(Qualifier promise, const Expression& place) {
    if (ast::Variable* variable = root_variable(place)) variable->qualifiers.flags -= promise;
    const Expression* block = block_of(place);
    if (block == nullptr) return;
    block->type->structure->reference_qualifiers -= promise;
    for (ast::Member& member : block->type->members()) member.qualifiers.flags -= promise;
}

void warn_and_withdraw(UnitState& unit, Qualifier promise, const Expression& place) {
    unit.diagnostics.warning(place.location, "this access breaks the '{}' of its block, which is therefore left out",
                             promise == Qualifier::ReadOnly ? "readonly" : "writeonly");
    withdraw(promise, place);
}

bool note_variable_write(UnitState& unit, ast::Variable& variable, const Expression* first_step, Location location) {
    const std::string_view kind = read_only_kind(variable, unit.dialect);
    if (!kind.empty()) {
        unit.diagnostics.error(location, "cannot write to '{}': it is {}", visible_name(variable, first_step), kind);
        return false;
    }
    if (writes_other_vertex(unit, variable, first_step)) {
        unit.diagnostics.error(location, "'{}' can be written only at the index 'gl_InvocationID'", variable.name);
        return false;
    }
    variable.usage |= ast::Usage::Written;
    if (variable.is_local()) unit.body->local_writes.push_back(&variable);
    return true;
}

}  // namespace

bool repeats_component(const ast::Swizzle& swizzle) {
    unsigned seen = 0;
    for (const uint8_t component : std::span(swizzle.components).first(swizzle.type->rows)) {
        if ((std::exchange(seen, seen | 1U << component) >> component & 1) != 0) return true;
    }
    return false;
}

Expression* note_place_read(UnitState& unit, Expression* expression, WriteOnlyRead rule) {
    ast::Variable* variable = root_variable(*expression);
    if (variable != nullptr) variable->usage |= ast::Usage::Read;
    if (variable != nullptr && variable->storage == Storage::Output && unit.dialect.stage == ast::Stage::Mesh &&
        !unit.dialect.has(Extension::NV_mesh_shader)) {
        unit.stage.mesh_output_reads.push_back({unit.function(), expression->location});
    }
    const bool spans_descriptors = variable != nullptr && variable->layout().is_in_heap &&
                                   expression->type->depth != 0 &&
                                   expression->type->contents.has_any({Content::Opaque, Content::BufferType});
    if (spans_descriptors) {
        unit.diagnostics.error(expression->location, "the descriptors in a heap can be used only one at a time");
        return unit.error_expression(expression->location);
    }
    if (expression->type->holds(ast::Content::UnsizedArray)) {
        unit.diagnostics.error(expression->location, "'{}' has no size here, so it cannot be used as a whole",
                               *expression->type);
        return unit.error_expression(expression->location);
    }
    // On a local, memory qualifiers are about what its reference points to.
    if (variable != nullptr && variable->is_local()) return expression;
    const ast::QualifierFlags qualifiers = place_qualifiers(*expression);
    if (qualifiers.has(Qualifier::Volatile)) expression->traits |= ast::Trait::Effects;
    const bool may_be_buffer = variable == nullptr || variable->storage == Storage::Buffer;
    if (!may_be_buffer || !qualifiers.has(Qualifier::WriteOnly)) return expression;
    // A block without an instance name may always be read.
    if (variable != nullptr && variable->name == Name::None) {
        withdraw(Qualifier::WriteOnly, *expression);
    } else if (rule == WriteOnlyRead::Overlooked) {
        warn_and_withdraw(unit, Qualifier::WriteOnly, *expression);
    } else {
        unit.diagnostics.error(expression->location, "cannot read from memory that is 'writeonly'");
    }
    return expression;
}

void allow_reading(UnitState& unit, const Expression& place) {
    if (place_qualifiers(place).has(Qualifier::WriteOnly)) warn_and_withdraw(unit, Qualifier::WriteOnly, place);
}

bool note_write(UnitState& unit, const Expression& target) {
    if (target.type->is_error()) return false;
    const Expression* node = &target;
    const Expression* first_step = nullptr;
    for (; ast::base_of(*node) != nullptr && !node->traits.has(ast::Trait::Temporary); node = ast::base_of(*node)) {
        if (const auto* swizzle = ast::try_as<ast::Swizzle>(node); swizzle != nullptr && repeats_component(*swizzle)) {
            unit.diagnostics.error(node->location, "cannot write to a swizzle that names a component twice");
            return false;
        }
        first_step = node;
    }
    const auto* identifier = ast::try_as<ast::Identifier>(node);
    if (node->traits.has(ast::Trait::Temporary) || (identifier == nullptr && !is_behind_reference(*node))) {
        unit.diagnostics.error(
            target.location, "cannot write to {}",
            node->kind == ast::ExpressionKind::Constant ? "a constant" : "the result of an expression");
        return false;
    }
    if (identifier == nullptr && place_qualifiers(target).has(Qualifier::ReadOnly))
        warn_and_withdraw(unit, Qualifier::ReadOnly, target);
    // What lies behind a descriptor in a heap is not the heap's.
    const bool is_in_buffer =
        identifier != nullptr && identifier->variable->storage == Storage::Heap && is_in_heap_buffer(target);
    const bool may_be_buffer =
        identifier == nullptr || identifier->variable->storage == Storage::Buffer || is_in_buffer;
    if (may_be_buffer && place_qualifiers(target).has(Qualifier::ReadOnly)) {
        unit.diagnostics.error(target.location, "cannot write to memory that is 'readonly'");
        return false;
    }
    return identifier == nullptr || is_in_buffer ||
           note_variable_write(unit, *identifier->variable, first_step, target.location);
}

}  // namespace mspglsl::sema
