// What all parts of sema share while they resolve one shader, and the small checks that all of them make.
#pragma once

#include "ast/queries/memory_layout.h"
#include "ast/queries/source_range.h"
#include "ast/tree/shader.h"
#include "ast/tree/type_table.h"
#include "builtins/matching/implicit_conversions.h"
#include "builtins/rows/availability.h"
#include "sema/constants/non_finite_constants.h"
#include "sema/names/member_index.h"
#include "sema/names/scopes.h"
#include "sema/resolver.h"
#include "sema/stage/implicit_arrays.h"
#include "support/workspace.h"

namespace mspglsl::sema {

struct RelaxedParts;

constexpr builtins::Availability vulkan_memory_model = builtins::always.only_for(ast::Api::Vulkan).from_spirv(3);

// An assignment or initializer, kept so that `precise` can be traced back through it.
struct Definition {
    const ast::Variable* variable;  // null for memory behind a reference
    ast::Expression* expression;    // the whole assignment, or the initializer
};

struct Context {
    Arena& arena;
    NameTable& names;
    Diagnostics& diagnostics;
    ast::TypeTable& types;
    const ast::Dialect& dialect;
    const ResolverOptions options;
    builtins::ImplicitConversions conversions{dialect};

    Scopes scopes{arena, names, diagnostics, dialect};
    ImplicitArrays implicit_arrays{arena, diagnostics, types, dialect};
    ast::MemoryLayout memory_layout{arena};
    MemberIndex member_index{arena};
    NonFiniteConstants non_finite_constants{arena, diagnostics};
    Vector<ast::Variable*> globals{arena};
    Vector<const ast::Type*> structs{arena};  // plain ones and referenced blocks, in order of definition
    Vector<const ast::Bits*> specialization_defaults{arena};  // by Variable::index
    Vector<ast::Variable*> local_writes{arena};               // in the current function, for Loop::written
    Vector<Definition> definitions{arena};
    Vector<ast::Expression*> precise_results{arena};    // returned by `precise` functions
    Vector<ast::Variable*> specialized_lengths{arena};  // by Type::id
    uint32_t folded_components = 0;
    bool uses_precise = false;
    // By a pragma, or because the shader has something that needs it.
    bool uses_vulkan_memory_model = options.uses_vulkan_memory_model;
    bool uses_storage_buffer = options.uses_storage_buffer;
    RelaxedParts* relaxed = nullptr;  // under Target::is_relaxed

    // Where the resolver is.
    ast::Function* function = nullptr;  // null at file scope
    bool in_main = false;
    uint32_t control_flow_depth = 0;  // enclosing ifs, switches, loops and conditional operands
    bool after_return = false;        // the function has had a `return`
    bool after_label_or_goto = false;

    // Whether uniforms may be loose, or atomic counters.
    [[nodiscard]] bool has_opengl_uniforms() const { return !dialect.is_vulkan() || relaxed != nullptr; }

    // Reports it if this dialect lacks the feature, as in "'{}' needs ...".
    bool require(const builtins::Availability& availability, Location location, std::string_view feature) {
        if (availability.allows(dialect)) return true;
        report_unavailable(availability, location, feature);
        return false;
    }
    void report_unavailable(const builtins::Availability& availability, Location location, std::string_view feature);

    // Gives the variable its index, among the globals or in the current function.
    ast::Variable* add_variable(Name name, Location location, const ast::Type* type, ast::Storage storage,
                                ast::Qualifiers qualifiers);

    // Stands in for an expression that has been reported. Operations on it report nothing more.
    ast::Expression* error_expression(Location location);

    // `bits` is kept, not copied.
    ast::Constant* constant(const ast::Type* type, const ast::Bits* bits, Location location);
    ast::Constant* scalar_constant(ast::Scalar scalar, ast::Bits bits, Location location);
};

// Raises the node's constness, and adds to its traits, by those of an operand.
inline void inherit(ast::Expression& node, const ast::Expression& operand) {
    node.constness = std::max(node.constness, operand.constness);
    node.traits |= operand.traits - ast::Trait::Temporary;
}

// The layout, made the holder's own to change.
ast::Layout& edit_layout(Arena& arena, ast::Qualifiers& qualifiers);

// The variable that an l-value or a part of one lies in, or null: for a temporary, or memory behind a reference.
ast::Variable* root_variable(const ast::Expression& expression);

// The qualifiers of that variable and of each member on the way, or those of the referenced block.
ast::QualifierFlags place_qualifiers(const ast::Expression& expression);

// Whether it lies in memory behind a buffer reference.
bool is_behind_reference(const ast::Expression& expression);

}  // namespace mspglsl::sema
