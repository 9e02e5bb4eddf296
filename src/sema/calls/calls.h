// Chooses the function that a call means, among the shader's own and the built-in ones, and binds its arguments.
#pragma once

#include <functional>

#include "sema/calls/builtin_calls.h"
#include "sema/calls/call_graph.h"

namespace mspglsl::sema {

class Calls {
public:
    Calls(UnitState& unit, CallGraph& graph)
        : unit_(unit),
          graph_(graph),
          builtin_calls_(unit),
          signatures_(unit.arena, std::bit_ceil(unit.names.size() / 2)),
          groups_(unit.arena) {
        signatures_.widen(unit.names.size());
    }

    // The arguments are resolved as places. Null if no function has that name.
    ast::Expression* resolve(Name name, std::span<ast::Expression*> arguments, Location location);

    // For an argument of a built-in function that takes one. Null if the name is not that of a function.
    ast::Expression* name_function(const ast::Identifier& name);

    // The slot of the function with this name and these types of parameters; null until the caller fills it.
    template <class Typed>
    ast::Function*& signature(Name name, std::span<Typed*> parameters) {
        return signatures_.find(hash_signature(name, parameters, std::identity()), [&](const ast::Function* function) {
            return has_signature(*function, name, parameters, std::identity());
        });
    }

    // At the start of another unit.
    void forget_declarations() {
        signatures_.clear_if_over(0);
        groups_.clear_if_over(0);
    }

    BuiltinCalls& builtin_calls() { return builtin_calls_; }

private:
    struct Choice {
        ast::Function* function = nullptr;
        bool is_ambiguous = false;
    };

    // These two take types for equal if their `key` is.
    template <class Typed, class Key>
    static uint64_t hash_signature(Name name, std::span<Typed*> parameters, Key key) {
        uint64_t hash = index_of(name);
        for (const Typed* parameter : parameters) hash = mix_hash(hash << 8, key(parameter->type)->id);
        return mix_hash(hash, 0);
    }
    template <class Typed, class Key>
    static bool has_signature(const ast::Function& function, Name name, std::span<Typed*> parameters, Key key) {
        const auto agree = [&](const Typed* given, const ast::Variable* declared) {
            return key(given->type) == key(declared->type);
        };
        return function.name == name && std::equal(parameters.begin(), parameters.end(), function.parameters.begin(),
                                                   function.parameters.end(), agree);
    }

    ast::Function* exact_match(ast::Function& latest, std::span<ast::Expression*> arguments);
    const Overload* candidates(Overload* overloads, std::span<ast::Expression*> arguments);
    template <class Typed>
    Overload*& group(Name name, std::span<Typed*> parameters);
    void count_comparisons(const Overload* overloads, std::span<ast::Expression*> arguments, Location location);
    Choice choose(const Overload* overloads, std::span<ast::Expression*> arguments, Location location);
    ast::Expression* call_function(ast::Function& function, std::span<ast::Expression*> arguments, Location location);
    ast::Expression* call_builtin(const builtins::Match& match, std::span<ast::Expression*> arguments,
                                  Location location);
    ast::Expression* call_with_floats(Name name, std::span<ast::Expression*> arguments, Location location);
    ast::Expression* call_unmatched(Name name, const Symbol* symbol, std::span<ast::Expression*> arguments,
                                    Location location);
    ast::Expression* failed_call(const Symbol* symbol, Location location);
    bool bind(ast::Expression*& argument, const ast::Type* type, bool is_read, bool is_written);
    void check_argument(const ast::Expression& argument, const ast::Variable& parameter, const ast::Function& function);

    UnitState& unit_;
    CallGraph& graph_;
    BuiltinCalls builtin_calls_;
    HashTable<ast::Function*> signatures_;
    HashTable<Overload*> groups_;
    uint64_t compared_parameters_ = 0;
};

}  // namespace mspglsl::sema
