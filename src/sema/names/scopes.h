// What each name means at the current point: an array from name to symbol, with an undo log.
#pragma once

#include "ast/tree/shader.h"
#include "builtins/matching/functions.h"
#include "builtins/rows/lookup.h"
#include "support/text/diagnostics.h"

namespace mspglsl::sema {

struct Overload {
    ast::Function* function;
    Overload* next;
    bool is_grouped = false;  // see Calls::candidates
};

struct Symbol {
    enum class Kind : uint8_t { Variable, BlockMember, Type, Functions, BlockName };

    Kind kind = Kind::Variable;
    Name name = Name::None;
    Location location = Location::None;
    uint32_t depth = 0;  // 0 at file scope
    Symbol* shadowed = nullptr;
    uint32_t member = 0;       // BlockMember: of the block that `variable` is
    ast::Storages interfaces;  // BlockName: those that have a block of this name
    union {
        ast::Variable* variable = nullptr;
        const ast::Type* type;
        Overload* overloads;
    };
};

class Scopes {
public:
    // What `gl_` at the start of a name gets. glslc overlooks it on functions, structs and their members.
    enum class Prefix : uint8_t { Refused, Overlooked };

    Scopes(Arena& arena, const NameTable& names, Diagnostics& diagnostics, const ast::Dialect& dialect);

    void open() { ++depth_; }
    // Ends the life of its symbols.
    void close();
    // At the start of another unit. The built-in variables stay, since they belong to the stage.
    void forget_declarations();
    [[nodiscard]] bool at_file_scope() const { return depth_ == 0; }

    Symbol* find(Name name) { return index_of(name) < entries_.size() ? entries_[index_of(name)].symbol : nullptr; }
    Symbol* find_in_innermost(Name name) {
        Symbol* symbol = find(name);
        return symbol != nullptr && symbol->depth == depth_ ? symbol : nullptr;
    }

    // Reports a name that is taken or reserved, and declares it all the same.
    Symbol& declare(Symbol::Kind kind, Name name, Location location);
    // Lets the next declaration of a name in this scope replace its symbol.
    void allow_redeclaration(Name name) { find(name)->location = Location::None; }
    // At file scope, from wherever it is first used.
    Symbol& declare_builtin(Symbol::Kind kind, Name name);
    // Reports a name that is GLSL's own.
    void check_not_reserved(Name name, Location location, Prefix prefix = Prefix::Refused) {
        if (with_type(name).may_be_reserved) report_if_reserved(name, location, prefix);
    }

    // The rows of a name, whether or not the dialect has them. Each is looked up once.
    const builtins::TypeRow* builtin_type(Name name) { return with_type(name).type; }
    builtins::Overloads builtin_functions(Name name);
    // The built-in type that the name means here, if the version alone has it; as most are. Otherwise null.
    const ast::Type* plain_type(Name name) {
        const Entry& known = with_type(name);
        return known.has_plain_type && known.symbol == nullptr ? known.type->fixed : nullptr;
    }

    // Once a name may have been lost to an error, its uses are not reported.
    void silence(Name name) { entry(name).is_silenced = true; }
    bool is_silenced(Name name) { return entry(name).is_silenced; }

    [[nodiscard]] bool has_default_precisions() const { return !precisions_.empty(); }
    void set_default_precision(const ast::Type* type, ast::Precision precision);
    [[nodiscard]] ast::Precision default_precision(const ast::Type* type) const;

private:
    struct Entry {
        Symbol* symbol;
        const builtins::TypeRow* type;
        const builtins::FunctionRow* functions;
        uint16_t function_count;
        bool may_be_reserved;
        bool knows_type;
        bool has_plain_type;
        bool knows_functions;
        bool is_silenced;
    };

    struct DefaultPrecision {
        const ast::Type* type;
        ast::Precision precision;
        uint32_t depth;
    };

    Entry& entry(Name name) { return entries_.grown_to(index_of(name)); }

    Entry& with_type(Name name) {
        Entry& known = entry(name);
        if (!known.knows_type) look_up_type(known, name);
        return known;
    }
    void look_up_type(Entry& known, Name name);
    void report_redeclared(const Symbol& earlier, Symbol::Kind kind, Location location);
    void report_if_reserved(Name name, Location location, Prefix prefix);

    Arena& arena_;
    const NameTable& names_;
    Diagnostics& diagnostics_;
    const ast::Dialect& dialect_;
    Vector<Entry> entries_;
    Vector<Symbol*> declared_;  // in the open scopes, other than the file's
    Symbol* spare_ = nullptr;   // those of closed scopes, linked by `shadowed`
    Vector<DefaultPrecision> precisions_;
    uint32_t depth_ = 0;
};

}  // namespace mspglsl::sema
