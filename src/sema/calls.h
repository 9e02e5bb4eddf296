// Chooses the function that a call means, among the shader's own and the built-in ones, and binds its arguments.
#pragma once

#include "sema/builtin_calls.h"
#include "sema/call_graph.h"

namespace mspglsl::sema {

class Calls {
public:
    Calls(Context& context, CallGraph& graph)
        : context_(context), graph_(graph), builtin_calls_(context), signatures_(context.arena) {}

    // The arguments are resolved as places. Null if no function has that name.
    ast::Expression* resolve(Name name, std::span<ast::Expression*> arguments, Location location);

    // The slot of the function with this name and these types of parameters; null until the caller fills it.
    template <class Typed>
    ast::Function*& signature(Name name, std::span<Typed*> parameters) {
        uint64_t hash = index_of(name);
        for (const Typed* parameter : parameters) hash = mix_hash(hash << 8, parameter->type->id);
        return signatures_.find(mix_hash(hash, 0), [&](const ast::Function* function) {
            return function->name == name &&
                   std::equal(
                       parameters.begin(), parameters.end(), function->parameters.begin(), function->parameters.end(),
                       [](const Typed* given, const ast::Variable* declared) { return given->type == declared->type; });
        });
    }

    BuiltinCalls& builtin_calls() { return builtin_calls_; }

private:
    struct Choice {
        ast::Function* function = nullptr;
        bool is_ambiguous = false;
    };

    [[nodiscard]] Choice choose(const Overload* overloads, std::span<ast::Expression*> arguments) const;
    ast::Expression* call_function(ast::Function& function, std::span<ast::Expression*> arguments, Location location);
    ast::Expression* call_builtin(const builtins::Match& match, std::span<ast::Expression*> arguments,
                                  Location location);
    bool bind(ast::Expression*& argument, const ast::Type* type, bool is_read, bool is_written);
    void check_argument(const ast::Expression& argument, const ast::Variable& parameter, const ast::Function& function);

    Context& context_;
    CallGraph& graph_;
    BuiltinCalls builtin_calls_;
    HashTable<ast::Function*> signatures_;
};

}  // namespace mspglsl::sema
