// GL_EXT_vulkan_glsl_relaxed: Vulkan has no structs with samplers in them, so a uniform or parameter of such a type is
// split into its data, where an `int` stands in for each opaque member, and a variable for each of those:
// "lights[1].map". Expressions are typed on the whole, and moved to one of the parts as soon as they lie within it.
#pragma once

#include "sema/state/unit_state.h"

namespace mspglsl::sema {

class Calls;

class SplitStructs {
public:
    explicit SplitStructs(UnitState& unit) : unit_(unit) {}

    static bool applies_to(const ast::Type& type) {
        const ast::Type& inner = *type.innermost();
        return inner.is_struct() && !inner.is_block() && inner.holds(ast::Content::Opaque);
    }

    // Gives the data.
    ast::Variable& split_uniform(ast::Variable& whole);
    // Replaces each such parameter by its parts.
    void split_parameters(ast::Function& function);
    // The variable that a parameter's name means: for the data of a split one, the whole.
    ast::Variable& named_by(ast::Variable& parameter);

    // For an element or member that has just been typed.
    ast::Expression* narrow(ast::Expression* part);
    // For an expression that is used as it is: its data, if it still has opaque parts.
    ast::Expression* data_of(ast::Expression* expression);
    // As Calls::resolve, with each such argument replaced by its parts. An index that is known only at run time cannot
    // choose among variables, so it chooses among calls:
    //
    //     texture(lights[k].map, at)    becomes    k == 0 ? texture(lights[0].map, at) : texture(lights[1].map, at)
    ast::Expression* call(Calls& calls, Name name, std::span<ast::Expression*> arguments, Location location);

private:
    struct Split {
        ast::Variable* whole;
        ast::Variable* data;
        std::span<ast::Variable*> handles;
    };

    struct TypeFacts {
        const ast::Type* data = nullptr;
        uint64_t handle_count = 0;
    };

    TypeFacts facts_of(const ast::Type& type);
    const Split& split(ast::Variable& whole);
    ast::Variable* add_part(const ast::Variable& whole, Name name, const ast::Type* type, ast::Qualifiers qualifiers);
    void add_handles(const ast::Variable& whole, const ast::Type& type, const std::string& path,
                     ast::Precision precision, Vector<ast::Variable*>& handles);
    const Split*& entry_for(const ast::Variable& variable);
    const Split* split_behind(const ast::Expression& expression);
    ast::Expression* use(ast::Variable& variable, Location location);
    ast::Expression* within_data(const Split& parts, const ast::Expression& expression);
    uint64_t first_handle(const ast::Expression& expression);
    std::span<ast::Expression*> split_arguments(std::span<ast::Expression*> arguments);
    ast::Expression* with_index(const ast::Expression& chain, const ast::Index& chosen, ast::Expression* index);
    void count_copies(std::span<ast::Expression*> arguments, uint32_t count, Location location);

    struct Entry {
        const ast::Variable* variable;  // the whole or the data
        const Split* split;
    };

    UnitState& unit_;
    Vector<TypeFacts> facts_{unit_.arena};  // by Type::id
    HashTable<Entry*> entries_{unit_.arena};
    uint64_t copied_nodes_ = 0;
};

}  // namespace mspglsl::sema
