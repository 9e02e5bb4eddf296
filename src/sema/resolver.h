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
    // `dialect` is the one that the parser keeps up to date.
    Resolver(const Services& services, const ast::Dialect& dialect, const ResolverOptions& options);

    // All of them are under the extensions that the dialect has now.
    void declare(std::span<ast::Declaration* const> declarations);
    // Makes the checks that need the whole stage; `end` is where errors about something missing go.
    FinishedStage* finish(Location end);

private:
    Resolvers* resolvers_;
};

}  // namespace mspglsl::sema
