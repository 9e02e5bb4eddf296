// What sema tells an editor: each name that a source declares or uses, and what it stands for.
#pragma once

#include "ast/tree/shader.h"
#include "sema/names/scopes.h"

namespace mspglsl::sema {

class Observer {
public:
    virtual void declares(const ast::Variable& variable) = 0;
    // A prototype and its definition are one function.
    virtual void declares(const ast::Function& function, Location location) = 0;
    // A struct or block, with its members.
    virtual void declares(const ast::Type& type) = 0;

    virtual void uses(const Symbol& symbol, Location location) = 0;
    // One that has no symbol, such as a built-in constant.
    virtual void uses(Name name, const ast::Expression& value) = 0;
    virtual void calls(const ast::Function& function, Location location) = 0;
    // Whether or not the type has that member or those components.
    virtual void selects(const ast::Type& type, Name member, Location location) = 0;
    virtual void misses(Name name, Scopes& scopes) = 0;

    virtual void ends(const ast::Dialect& dialect) = 0;

protected:
    ~Observer() = default;
};

}  // namespace mspglsl::sema
