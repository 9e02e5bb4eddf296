// Decides how each local is kept: as a value, in memory, as another name for a place, or not at all.
#pragma once

#include "spirv/storage/place.h"

namespace mspglsl::spirv {

class Variables {
public:
    explicit Variables(const Context& context) : context_(context), places_(context.workspace.arena) {}

    void begin_function(const ast::Function& function);
    // Evaluates the initializer, if there is one.
    void declare(const ast::Variable& variable);
    // no_id leaves it undefined. A local whose declaration a switch may jump over is declared ahead as well.
    void declare(const ast::Variable& variable, Id value);
    // Makes the local a name for this place.
    void bind(const ast::Variable& variable, const Place& place);

    // Of a local or a global.
    Place place(const ast::Variable& variable);
    // Whether what is stored to it can be left out.
    [[nodiscard]] bool is_unread(const ast::Variable& variable) const;
    // A new variable of the function.
    Place temporary(const ast::Type* type, const ast::Qualifiers& qualifiers = {});

private:
    [[nodiscard]] bool can_promote(const ast::Variable& variable) const;
    [[nodiscard]] bool can_alias(const ast::Variable& variable) const;
    [[nodiscard]] bool is_declared(const ast::Variable& variable) const;

    const Context& context_;
    Vector<const Place*> places_;  // by Variable::index, of the locals that are not values
};

}  // namespace mspglsl::spirv
