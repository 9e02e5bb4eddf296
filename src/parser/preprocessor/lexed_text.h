// What the lexer makes of one text, for every compile that reads that text again.
//
// Both a run of tokens and the end of a skipped branch depend on nothing but the text and the offset where they start.
// So a replay gives what the lexer would, and where nothing is recorded for an offset, the lexer goes on.
#pragma once

#include <string>
#include <vector>

#include "parser/lexer/lexer.h"

namespace mspglsl::parser {

// It never changes, so threads may share it.
class LexedText {
public:
    explicit LexedText(std::string_view text);
    LexedText(const LexedText&) = delete;
    LexedText& operator=(const LexedText&) = delete;
    ~LexedText() = default;

    [[nodiscard]] std::string_view text() const { return text_; }
    [[nodiscard]] size_t bytes() const;

private:
    friend class Replay;

    // Offsets in the text.
    struct Stretch {
        uint32_t start;
        uint32_t end;
    };

    struct Run : Stretch {
        uint32_t first_token;
        uint32_t token_count;
    };

    void record_runs(Lexer lexer, Arena& arena);
    void record_branches(Lexer lexer);
    void keep_spellings(const NameTable& names);

    std::string text_;
    std::vector<Token> tokens_;  // a location is an offset, and a name an index into `spellings_`
    std::vector<Spelling> spellings_;
    std::string spelt_;
    std::vector<Run> runs_;
    std::vector<Stretch> branches_;
};

// One reading of that text. Each call is false if it knows nothing of the place where the lexer stands.
class Replay {
public:
    // `first` is the location of the text's first byte.
    Replay(Arena& arena, const LexedText& lexed, Location first);

    // As `append_token_run`.
    bool append_run(Lexer& lexer, Vector<Token>& output);
    // From the end of a conditional directive's line to the directive that ends its branch.
    bool skip_branch(Lexer& lexer) const;

private:
    template <class Item>
    const Item* starting_at(const std::vector<Item>& items, const Lexer& lexer) const;

    const LexedText& lexed_;
    Location first_;
    Name* names_;  // this compile's, by index into the spellings
};

}  // namespace mspglsl::parser
