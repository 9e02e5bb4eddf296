#include "sema/statements/attributes.h"

#include <bit>

#include "sema/expressions/expressions.h"
#include "sema/names/short_names.h"
#include "sema/stage/stage_layout.h"

namespace mspglsl::sema {
namespace {

constexpr uint32_t both(uint32_t first, uint32_t second) { return first | second; }

// Pairs of controls that SPIR-V does not allow together.
constexpr uint32_t selection_conflict = both(spv::SelectionControlFlattenMask, spv::SelectionControlDontFlattenMask);
constexpr uint32_t loop_conflicts[] = {
    both(spv::LoopControlUnrollMask, spv::LoopControlDontUnrollMask),
    both(spv::LoopControlDependencyInfiniteMask, spv::LoopControlDependencyLengthMask),
    both(spv::LoopControlDontUnrollMask, spv::LoopControlPeelCountMask),
    both(spv::LoopControlDontUnrollMask, spv::LoopControlPartialCountMask),
};

// Null if the attribute is to be passed over.
const AttributeRow* find(UnitState& unit, const ast::AttributeSyntax& attribute,
                         Flags<AttributeSubject, AttributeSubject::EntryPoint> subjects) {
    const std::string_view name = unit.names.text(attribute.name);
    for (const AttributeRow& row : builtins::attribute_rows()) {
        if (row.name != name || !subjects.has(row.subject)) continue;
        if (!unit.require(row.availability, attribute.location, name)) return nullptr;
        if (attribute.arguments.size() == (row.takes_number ? 1 : 0)) return &row;
        unit.diagnostics.warning(attribute.location, "'{}' takes {}, and is ignored", name,
                                 row.takes_number ? "one number" : "no arguments");
        return nullptr;
    }
    unit.diagnostics.warning(attribute.location, "the attribute '{}' has no meaning here, and is ignored", name);
    return nullptr;
}

// Says whether the control was added: one that conflicts with an earlier one is not.
bool add_control(UnitState& unit, ast::Hints& hints, const AttributeRow& row, std::span<const uint32_t> conflicts,
                 Location location) {
    if (unit.dialect.target.spirv_minor < row.spirv_minor) return false;
    const uint32_t control = hints.control | row.value;
    for (const uint32_t conflict : conflicts) {
        if ((control & conflict) != conflict) continue;
        unit.diagnostics.warning(location, "'{}' contradicts an earlier attribute, and is ignored", row.name);
        return false;
    }
    hints.control = control;
    if (row.capability != no_capability) hints.capability = row.capability;
    return true;
}

}  // namespace

void resolve_selection_hints(UnitState& unit, ast::Hints& hints) {
    for (const ast::AttributeSyntax& attribute : hints.attributes) {
        if (const AttributeRow* row = find(unit, attribute, AttributeSubject::Selection)) {
            add_control(unit, hints, *row, {&selection_conflict, 1}, attribute.location);
        }
    }
}

void resolve_loop_hints(UnitState& unit, Expressions& expressions, ast::Hints& hints) {
    std::array<std::optional<uint32_t>, 32> numbers_by_bit;
    for (const ast::AttributeSyntax& attribute : hints.attributes) {
        const AttributeRow* row = find(unit, attribute, AttributeSubject::Loop);
        if (row == nullptr) continue;
        std::optional<uint32_t> number;
        if (row->takes_number) {
            ast::Expression* value = expressions.value(attribute.arguments.front());
            if (value->constness == ast::Constness::Specialization) {
                unit.diagnostics.warning(attribute.location, "'{}' cannot be specialized, and is ignored", row->name);
                continue;
            }
            number = number_in(unit, value, row->name, row->least, INT32_MAX);
        }
        if (add_control(unit, hints, *row, loop_conflicts, attribute.location))
            numbers_by_bit[std::countr_zero(row->value)] = number;
    }
    Vector<uint32_t> parameters(unit.arena);
    for (const std::optional<uint32_t>& number : numbers_by_bit) {
        if (number) parameters.push_back(*number);
    }
    hints.parameters = parameters.all();
}

void resolve_function_attributes(UnitState& unit, StageLayout& modes, std::span<const ast::AttributeSyntax> attributes,
                                 ast::Function& function, bool is_main) {
    for (const ast::AttributeSyntax& attribute : attributes) {
        const AttributeRow* row = find(unit, attribute, {AttributeSubject::Function, AttributeSubject::EntryPoint});
        if (row != nullptr && row->subject == AttributeSubject::Function) {
            function.control = row->value;
        } else if (row != nullptr && is_main) {
            modes.add_mode({.mode = static_cast<spv::ExecutionMode>(row->value), .extension = row->extension.name});
        }
    }
}

}  // namespace mspglsl::sema
