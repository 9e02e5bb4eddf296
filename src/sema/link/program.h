// The stages of one module, and the names by which their globals find one another.
#pragma once

#include "sema/unit/context.h"

namespace mspglsl::sema {

// In pipeline order, each stage once.
using Program = std::span<Context* const>;

// The stage whose outputs are this one's inputs, or the other way round; null if the program lacks it.
Context* producer_for(Program program, const Context& consumer);
Context* consumer_of(Program program, const Context& producer);

// Settles all locations and bindings, once every array has its size. `shaders` are the stages' own, in their order.
void number_globals(Program program, std::span<const ast::Shader* const> shaders, Modules modules);

// The name of a block's type, or else the variable's own.
std::string_view link_name(const Context& context, const ast::Variable& variable);

// Finds globals by their link name and storage.
class Namesakes {
public:
    explicit Namesakes(const Context& context) : context_(context), variables_(context.arena) {}

    // Null until the caller fills it.
    ast::Variable*& find(const ast::Variable& variable, ast::Storage storage) {
        const std::string_view name = link_name(context_, variable);
        return variables_.find(hash_name(name), [&](const ast::Variable* other) {
            return other->storage == storage && link_name(context_, *other) == name;
        });
    }
    ast::Variable*& find(const ast::Variable& variable) { return find(variable, variable.storage); }

private:
    const Context& context_;
    HashTable<ast::Variable*> variables_;
};

// Reports a global that has no such layout qualifier, and names the option that supplies it.
void report_missing_slot(Context& context, const ast::Variable& variable, std::string_view qualifier,
                         std::string_view option);

}  // namespace mspglsl::sema
