// Follows `#if` and its kin, and passes over the branches that are not taken.
#pragma once

#include "parser/macros/macro_expander.h"
#include "parser/preprocessor/include_stack.h"

namespace mspglsl::parser {

// Each call takes the rest of the directive's line from the innermost file; `hash` is where the directive begins.
class Conditionals {
public:
    Conditionals(Workspace& workspace, IncludeStack& files, MacroTable& macros, MacroExpander& expander,
                 const Language& language);

    void handle_if(Location hash);
    void handle_ifdef(Location hash, bool wants_defined);
    void handle_elif(Location hash);
    void handle_else(Location hash);
    void handle_endif(Location hash);

    // Passes the further '#' of a line such as `##else`, with a warning. glslang does so where it skips a branch, and
    // published shaders rely on it. False if they lead to no conditional directive.
    bool accept_extra_hashes();

    // Reports those that the innermost file leaves open.
    void end_file();

private:
    struct Conditional {
        Location location;
        uint32_t file_depth;
        Name guard;  // the macro, while this may be the file's include guard
        bool was_taken;
        bool has_else;
    };

    void open(Location hash, bool holds, Name guard);
    Conditional* continued(Location hash, std::string_view directive);
    void enter_branch(Conditional& conditional, bool holds);
    bool evaluate(std::string_view directive);
    void skip_branch();

    Workspace& workspace_;
    IncludeStack& files_;
    MacroTable& macros_;
    MacroExpander& expander_;
    const Language& language_;
    Vector<Conditional> open_;
};

}  // namespace mspglsl::parser
