// The files that are being read, and what is known of those that need not be read again.
#pragma once

#include "parser/lexer/lexer.h"
#include "parser/macros/macro_table.h"
#include "parser/preprocessor/lexed_text.h"
#include "parser/preprocessor/preprocessor.h"

namespace mspglsl::parser {

// Drops a byte-order mark, and refuses UTF-16 with an error at `included_from` or at the start of the file.
SourceFile decode(Workspace& workspace, SourceFile file, Location included_from);
// `total` counts this file and all that were read before it.
void check_source_size(Workspace& workspace, SourceFile file, Location included_from, size_t total);

class IncludeStack {
public:
    IncludeStack(Workspace& workspace, MacroTable& macros, Includer* includer);

    // Always the innermost file's.
    Lexer& lexer() { return lexer_; }
    // The same; null unless the text is in a cache.
    [[nodiscard]] Replay* replay() const { return open_.back().replay; }
    [[nodiscard]] uint32_t depth() const { return open_.size(); }

    // Starts to read a decoded file.
    void open(SourceFile file, Location included_from);
    // A lexer of its own for a text that is no file.
    Lexer read_aside(SourceFile text) { return read(text, Location::None); }
    // Opens the file that `"name"` or `<name>` means, unless reading it again would give nothing. False if there is
    // none.
    bool include(std::string_view header_name, Location location, ast::Stages readers);
    // Returns to the including file. False for the main file, which stays open.
    bool close();

    // `#pragma once`, as seen by these stages.
    void mark_once(ast::Stages readers) { open_.back().file->read_by |= readers; }
    // Whether nothing but comments precedes that token in the innermost file.
    [[nodiscard]] bool is_first_token(Location location) const { return location == open_.back().first_token; }
    // Records that all of the innermost file is inside an `#ifndef` of this macro.
    void mark_guarded(Name macro) { open_.back().file->guard = macro; }

private:
    struct KnownFile {
        std::string_view name;
        Name guard = Name::None;
        ast::Stages read_by;
    };

    struct OpenFile {
        KnownFile* file;
        Lexer including;
        Location first_token;
        Replay* replay;
    };

    Lexer read(SourceFile file, Location included_from);
    KnownFile& known(std::string_view name);

    Workspace& workspace_;
    MacroTable& macros_;
    Includer* includer_;
    Lexer lexer_;
    Vector<OpenFile> open_;
    HashTable<KnownFile*> known_;
    size_t bytes_read_ = 0;
    uint32_t includes_ = 0;
};

}  // namespace mspglsl::parser
