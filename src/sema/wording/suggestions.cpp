#include "sema/wording/suggestions.h"

#include <algorithm>

#include "builtins/matching/habits.h"
#include "builtins/matching/vocabulary.h"
#include "sema/names/short_names.h"

namespace mspglsl::sema {
namespace {

// Any shorter word is close to some keyword.
constexpr size_t shortest_misspelt_keyword = 4;

bool can_serve_as(const Symbol& symbol, Sought sought) {
    switch (symbol.kind) {
    case Symbol::Kind::Variable:
    case Symbol::Kind::BlockMember: return sought == Sought::Value;
    case Symbol::Kind::Type: return sought != Sought::Value;
    case Symbol::Kind::Functions: return sought == Sought::Function;
    case Symbol::Kind::BlockName: break;
    }
    return false;
}

std::string suggest_spelling(UnitState& unit, std::string_view written, Sought sought) {
    ClosestSpelling closest(written);
    for (uint32_t index = 1; index < unit.names.size(); ++index) {
        const Symbol* symbol = unit.scopes.find(static_cast<Name>(index));
        if (symbol != nullptr && can_serve_as(*symbol, sought)) closest.offer(unit.names.text(symbol->name));
    }
    if (sought == Sought::Value) {
        builtins::offer_variables(closest, unit.dialect);
        builtins::offer_constants(closest, unit.dialect);
    }
    if (sought == Sought::Function) builtins::offer_functions(closest, unit.dialect);
    if (sought != Sought::Value) builtins::offer_types(closest, unit.dialect);
    if (written.size() >= shortest_misspelt_keyword) builtins::offer_keywords(closest, unit.dialect);
    return closest.question();
}

// `tint` for `material.tint`.
std::string suggest_instance(const UnitState& unit, Name name) {
    for (const ast::Variable* variable : unit.stage.globals) {
        if (!variable->type->is_block() || variable->name == Name::None) continue;
        const std::span<const ast::Member> members = variable->type->members();
        if (std::ranges::find(members, name, &ast::Member::name) == members.end()) continue;
        return did_you_mean(std::string(unit.names.text(variable->name)) + '.' + std::string(unit.names.text(name)));
    }
    return {};
}

// A local of this function that has that name, and was given a value.
const ast::Variable* find_ended_local(const UnitState& unit, Name name) {
    if (unit.function() == nullptr) return nullptr;
    for (uint32_t index = unit.stage.definitions.size(); index-- > 0;) {
        const ast::Variable* variable = unit.stage.definitions[index].variable;
        if (variable == nullptr || variable->storage != ast::Storage::Local) continue;
        if (variable->location < unit.function()->location) break;
        if (variable->name == name) return variable;
    }
    return nullptr;
}

}  // namespace

void report_unknown_name(UnitState& unit, Name name, Location location, Sought sought) {
    const std::string_view written = unit.names.text(name);
    const ast::Variable* ended = sought == Sought::Value ? find_ended_local(unit, name) : nullptr;
    std::string advice = ended != nullptr ? " here" : builtins::advice_for_habit(written);
    if (advice.empty() && sought == Sought::Value) advice = suggest_instance(unit, name);
    if (advice.empty()) advice = suggest_spelling(unit, written, sought);
    if (advice.empty() && sought == Sought::Function)
        advice = "; a function or its prototype must stand above its calls";
    unit.diagnostics.error(location, "'{}' is not declared{}", name, advice);
    if (ended != nullptr) unit.diagnostics.note(ended->location, "the scope of this '{}' has ended", name);
}

std::string suggest_member(const UnitState& unit, std::span<const ast::Member> members, Name name) {
    ClosestSpelling closest(unit.names.text(name));
    for (const ast::Member& member : members) closest.offer(unit.names.text(member.name));
    return closest.question();
}

std::string tell_namesakes_apart(const ast::Type& one, const ast::Type& other) {
    if (describe(one) != describe(other)) return {};
    return one.innermost() != other.innermost() ? "; these are two types of one name"
                                                : "; their sizes are specialization constants that may differ";
}

std::string suggest_conversion(const ast::Type& from, const ast::Type& to) {
    if (std::string difference = tell_namesakes_apart(from, to); !difference.empty()) return difference;
    if (!from.is_basic() || !to.is_basic() || (from.is_matrix() != to.is_matrix() && !from.is_scalar())) return {};
    if (from.is_vector() && from.rows < to.rows) {
        const std::string rest = to.rows - from.rows == 1 ? ", w)'" : ", z, w)'";
        return "; add what is missing, as in '" + describe(to) + (to.rows == 3 ? "(v, z)'" : "(v" + rest);
    }
    if (from.is_vector() && from.rows > to.rows && from.scalar == to.scalar)
        return "; choose the components, as in '." + std::string("xyz", to.rows) + "'";
    return "; write '" + describe(to) + "(...)' to convert it";
}

std::string suggest_operation(ast::BinaryOperator op, const ast::Type& left, const ast::Type& right) {
    using enum ast::BinaryOperator;
    if (!left.is_scalar_or_vector() || !right.is_scalar_or_vector()) return {};
    const bool has_float = is_float(left.scalar) || is_float(right.scalar);
    if (op == Modulo && has_float) return "; use 'mod(x, y)'";
    if (op == BitXor && has_float) return "; for a power, use 'pow(x, y)'";
    constexpr std::pair<BinaryOperator, std::string_view> comparisons[] = {
        {Less, "lessThan"}, {Greater, "greaterThan"}, {LessEqual, "lessThanEqual"}, {GreaterEqual, "greaterThanEqual"}};
    for (const auto& [comparison, function] : comparisons) {
        if (op == comparison && (left.is_vector() || right.is_vector()))
            return "; compare two vectors with '" + std::string(function) + "(x, y)'";
    }
    return left.is_vector() && right.is_vector() && left.rows != right.rows ? "; the vectors differ in size" : "";
}

std::string_view suggest_condition(const ast::Expression& condition) {
    const auto* assignment = ast::try_as<ast::Assignment>(&condition);
    if (assignment != nullptr && assignment->op == ast::BinaryOperator::None) return "; did you mean '=='?";
    if (condition.type->is_scalar()) return "; compare it, as in 'x != 0'";
    const bool is_mask = condition.type->is_vector() && condition.type->scalar == ast::Scalar::Bool;
    return is_mask ? "; use 'any(...)' or 'all(...)'" : "";
}

}  // namespace mspglsl::sema
