// What the preprocessor tells an editor. With an observer it also goes on after errors, and ignores `#line`.
#pragma once

#include <span>
#include <string_view>

#include "parser/lexer/token.h"

namespace mspglsl::parser {

struct Macro;

class Observer {
public:
    // A source is read again once its stage is known.
    virtual void begins() = 0;
    virtual void defines(const Macro& macro) = 0;
    virtual void undefines(Name name) = 0;
    // By expanding it, or in a directive.
    virtual void uses(const Macro& macro, Location location) = 0;
    // `location` is that of the quote or bracket.
    virtual void includes(Location location, std::string_view file) = 0;
    // From the end of a directive's line to the directive that ends the branch.
    virtual void skips(Location first, Location end) = 0;
    virtual void gives(std::span<const Token> tokens) = 0;

protected:
    ~Observer() = default;
};

}  // namespace mspglsl::parser
