// What the author may have meant. The functions that return text give the end of a message, or nothing.
#pragma once

#include <string>

#include "sema/state/unit_state.h"

namespace mspglsl::sema {

enum class Sought : uint8_t { Value, Function, Type };

// For a name that no dialect has.
void report_unknown_name(UnitState& unit, Name name, Location location, Sought sought);

std::string suggest_member(const UnitState& unit, std::span<const ast::Member> members, Name name);
// Empty unless the two are spelt alike.
std::string tell_namesakes_apart(const ast::Type& one, const ast::Type& other);
std::string suggest_conversion(const ast::Type& from, const ast::Type& to);
std::string suggest_operation(ast::BinaryOperator op, const ast::Type& left, const ast::Type& right);
std::string_view suggest_condition(const ast::Expression& condition);

}  // namespace mspglsl::sema
