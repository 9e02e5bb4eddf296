// What sema knows of the source that it is in: its dialect and its scopes.
#pragma once

#include "builtins/matching/implicit_conversions.h"
#include "sema/names/scopes.h"
#include "sema/state/earlier_units.h"
#include "sema/state/function_state.h"
#include "sema/state/stage_state.h"

namespace mspglsl::sema {

struct UnitState : Services {
    StageState& stage;
    const ast::Dialect& dialect;  // the parser keeps it up to date

    builtins::ImplicitConversions conversions{dialect};
    Scopes scopes{arena, names, diagnostics, dialect};
    FunctionState* body = nullptr;    // null at file scope
    EarlierUnits* earlier = nullptr;  // null in the first unit of a stage

    [[nodiscard]] ast::Function* function() const { return body != nullptr ? &body->function : nullptr; }
    // Whether uniforms may be loose, or atomic counters.
    [[nodiscard]] bool has_opengl_uniforms() const { return !dialect.is_vulkan() || dialect.target.has_relaxed_rules; }

    // Reports it if this dialect lacks the feature, as in "'{}' needs ...".
    bool require(const builtins::Availability& availability, Location location, std::string_view feature) const {
        if (availability.allows(dialect)) return true;
        report_unavailable(availability, location, feature);
        return false;
    }
    void report_unavailable(const builtins::Availability& availability, Location location,
                            std::string_view feature) const;

    // Gives the variable its index, among the globals or in the current function.
    ast::Variable* add_variable(Name name, Location location, const ast::Type* type, ast::Storage storage,
                                ast::Qualifiers qualifiers);
};

}  // namespace mspglsl::sema
