#include "sema/state/unit_state.h"

namespace mspglsl::sema {

void UnitState::report_unavailable(const builtins::Availability& availability, Location location,
                                   std::string_view feature) const {
    diagnostics.error(location, builtins::unavailable_name, feature, availability.explain(dialect));
}

ast::Variable* UnitState::add_variable(Name name, Location location, const ast::Type* type, ast::Storage storage,
                                       ast::Qualifiers qualifiers) {
    if (storage != ast::Storage::Local) return stage.add_global(name, location, type, storage, qualifiers);
    auto* local = arena.make<ast::Variable>(name, location, type, qualifiers);
    local->index = body->function.local_count++;
    return local;
}

}  // namespace mspglsl::sema
