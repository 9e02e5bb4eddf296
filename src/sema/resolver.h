// Checks and types one shader stage. Every error of the language is reported here.
#pragma once

#include "ast/tree/syntax.h"
#include "sema/state/options.h"
#include "sema/state/services.h"

namespace mspglsl::sema {

struct FinishedStage;
struct Resolvers;

class Resolver {
public:
    // Begins the first compilation unit.
    Resolver(const Services& services, const ast::Dialect& dialect, const ResolverOptions& options);

    // That of the current unit, for the parser to keep up to date.
    ast::Dialect& dialect();
    // All of them are under the extensions that the dialect has now.
    void declare(std::span<ast::Declaration* const> declarations);
    // `end` is where errors about something missing go.
    void end_unit(Location end);
    // It sees no name of the earlier units. What it declares again is linked to what they declared.
    void begin_next_unit(const ast::Dialect& dialect);

    // Makes the checks that need the whole stage.
    FinishedStage* finish();

private:
    Resolvers* resolvers_;
    Location end_ = Location::None;
};

}  // namespace mspglsl::sema
