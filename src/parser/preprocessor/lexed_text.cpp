#include "parser/preprocessor/lexed_text.h"

#include <algorithm>

#include "parser/lexer/token_run.h"
#include "parser/preprocessor/directive_text.h"

namespace mspglsl::parser {
namespace {

constexpr auto not_yet_interned = static_cast<Name>(UINT32_MAX);

// The lexer that records starts at location 0.
uint32_t offset_of(const Lexer& lexer) { return static_cast<uint32_t>(lexer.location()); }

}  // namespace

LexedText::LexedText(std::string_view text) : text_(text) {
    Arena arena;
    Workspace workspace(arena);
    const Lexer lexer(workspace, with_final_newline(text, arena), Location::None);
    try {
        record_runs(lexer, arena);
        record_branches(lexer);
    } catch (const CompileAborted&) {
        // A compile that reads so far finds the fault itself.
    }
    std::ranges::sort(branches_, {}, &Stretch::start);
    tokens_.shrink_to_fit();
    keep_spellings(workspace.names);
}

size_t LexedText::bytes() const {
    const auto of = [](const auto& items) { return items.capacity() * sizeof items[0]; };
    return of(text_) + of(tokens_) + of(spellings_) + of(spelt_) + of(runs_) + of(branches_);
}

void LexedText::record_runs(Lexer lexer, Arena& arena) {
    Vector<Token> run(arena);
    for (; lexer.seek_token(); lexer.skip_line()) {
        if (lexer.peek() == '#') continue;
        for (uint32_t start = offset_of(lexer); append_token_run(lexer, run); start = offset_of(lexer)) {
            runs_.push_back({{start, offset_of(lexer)}, static_cast<uint32_t>(tokens_.size()), run.size()});
            tokens_.insert(tokens_.end(), run.begin(), run.end());
            run.clear();
        }
    }
}

void LexedText::record_branches(Lexer lexer) {
    std::vector<uint32_t> open;
    while (lexer.seek_directive()) {
        const BranchMark mark = branch_mark_at(lexer);
        if ((mark == BranchMark::Next || mark == BranchMark::End) && !open.empty()) {
            branches_.push_back({open.back(), offset_of(lexer)});
            open.pop_back();
        }
        lexer.skip_line();
        if (mark == BranchMark::First || mark == BranchMark::Next) open.push_back(offset_of(lexer));
    }
}

void LexedText::keep_spellings(const NameTable& names) {
    for (uint32_t index = 0; index < names.size(); ++index) spelt_ += names.text(static_cast<Name>(index));
    spellings_.reserve(names.size());
    for (uint32_t index = 0, at = 0; index < names.size(); ++index) {
        const Spelling& spelling = names.spelling(static_cast<Name>(index));
        spellings_.emplace_back(std::string_view(spelt_).substr(at, spelling.text().size()), spelling.packed(),
                                spelling.hash());
        at += static_cast<uint32_t>(spelling.text().size());
    }
}

Replay::Replay(Arena& arena, const LexedText& lexed, Location first)
    : lexed_(lexed), first_(first), names_(arena.allocate<Name>(lexed.spellings_.size())) {
    std::fill_n(names_, lexed.spellings_.size(), not_yet_interned);
    names_[0] = Name::None;
}

template <class Item>
const Item* Replay::starting_at(const std::vector<Item>& items, const Lexer& lexer) const {
    const uint32_t offset = static_cast<uint32_t>(lexer.location()) - static_cast<uint32_t>(first_);
    const auto found = std::ranges::lower_bound(items, offset, {}, &Item::start);
    return found != items.end() && found->start == offset ? &*found : nullptr;
}

// Words are interned in the lexer's order, which decides between suggestions that are equally close.
bool Replay::append_run(Lexer& lexer, Vector<Token>& output) {
    const LexedText::Run* run = starting_at(lexed_.runs_, lexer);
    if (run == nullptr) return false;
    Name* const names = names_;
    const auto first = static_cast<uint32_t>(first_);
    Token* copy = output.extend(run->token_count);
    for (const Token& token : std::span(lexed_.tokens_).subspan(run->first_token, run->token_count)) {
        Name& name = names[index_of(token.name)];
        if (name == not_yet_interned) [[unlikely]] {
            name = lexer.names().intern(lexed_.spellings_[index_of(token.name)]);
        }
        new (copy++) Token{token.kind, token.flags, token.location + first, name};
    }
    lexer.move_to(first_ + run->end);
    return true;
}

bool Replay::skip_branch(Lexer& lexer) const {
    const LexedText::Stretch* branch = starting_at(lexed_.branches_, lexer);
    if (branch != nullptr) lexer.move_to(first_ + branch->end);
    return branch != nullptr;
}

}  // namespace mspglsl::parser
