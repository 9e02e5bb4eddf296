#include "lsp/text/cursor.h"

#include <algorithm>
#include <span>

namespace mspglsl::lsp {
namespace {

/// A bracket that is open at the cursor.
struct Opening {
    std::size_t index;
    /// Whether statements stand in it.
    bool is_body = false;
    std::size_t commas = 0;
    std::size_t semicolons = 0;
};

class Reader {
public:
    Reader(std::string_view text, std::vector<Piece> code) : text_(text), code_(std::move(code)) {
        for (std::size_t index = 0; index < code_.size(); ++index) take(index);
    }

    void describe(CursorContext& context) const {
        context.follows_dot = !code_.empty() && code_.back().is(".");
        const auto call = std::find_if(open_.rbegin(), open_.rend(), [&](const Opening& each) {
            return each.is_body ||
                   (code_[each.index].is("(") && each.index > 0 && code_[each.index - 1].kind == Piece::Kind::Word);
        });
        if (call != open_.rend() && !call->is_body) context.call = {code_[call->index - 1].text, call->commas};
        if (context.call && context.call->name == "layout" && (code_.back().is("(") || code_.back().is(",")))
            context.place = CursorContext::Place::Layout;
        rewrite(context);
    }

private:
    [[nodiscard]] bool follows(std::size_t index, std::string_view text) const {
        return index > 0 && code_[index - 1].is(text);
    }
    [[nodiscard]] bool is_in_body() const { return !open_.empty() && open_.back().is_body; }
    [[nodiscard]] bool is_loop_head(const Opening& opening) const { return follows(opening.index, "for"); }

    void take(std::size_t index) {
        const Piece& piece = code_[index];
        if (piece.is("(") || piece.is("[")) {
            open_.push_back({index});
        } else if (piece.is("{")) {
            const bool is_body = open_.empty() ? follows(index, ")") : is_in_body() && index == statement_;
            if (open_.emplace_back(Opening{index, is_body || (is_in_body() && follows(index, ")"))}).is_body)
                statement_ = index + 1;
        } else if (piece.is(")") || piece.is("]")) {
            if (!open_.empty() && !code_[open_.back().index].is("{")) close(index);
        } else if (piece.is("}")) {
            while (!open_.empty() && !code_[open_.back().index].is("{")) open_.pop_back();
            if (is_in_body()) statement_ = index + 1;
            if (!open_.empty()) open_.pop_back();
        } else if (piece.is(";")) {
            end_statement(index);
        } else if (piece.is(",") && !open_.empty()) {
            ++open_.back().commas;
        } else if (is_in_body() && (piece.is("else") || piece.is("do"))) {
            statement_ = index + 1;
        }
    }

    void close(std::size_t index) {
        const std::size_t opening = open_.back().index;
        open_.pop_back();
        partners_[index] = opening;
        if (is_in_body() && (follows(opening, "for") || follows(opening, "if") || follows(opening, "while")))
            statement_ = index + 1;
    }

    void end_statement(std::size_t index) {
        while (!open_.empty() && !code_[open_.back().index].is("{") && !is_loop_head(open_.back())) open_.pop_back();
        if (!open_.empty()) ++open_.back().semicolons;
        if (open_.empty() || is_in_body() || is_loop_head(open_.back())) statement_ = index + 1;
    }

    /// Where `lights[i].` starts.
    [[nodiscard]] std::size_t start_of_chain() const {
        std::size_t start = code_.size();
        while (follows(start, ".")) {
            for (--start; start > statement_ && partners_[start - 1] < start;) start = partners_[start - 1];
            if (start > statement_ && code_[start - 1].kind == Piece::Kind::Word && !code_[start - 1].is("return"))
                --start;
        }
        return start;
    }

    void rewrite(CursorContext& context) const {
        const std::size_t chain = start_of_chain();
        const std::size_t kept = statement_ == 0 ? 0 : code_[statement_ - 1].span.end;
        context.before = text_;
        for (const Piece& piece : std::span(code_).first(chain).subspan(std::min(statement_, chain)))
            context.before.replace(piece.span.begin, piece.text.size(), piece.text.size(), ' ');
        const bool is_in_function = !open_.empty() && open_.front().is_body;
        if (!is_in_function) {
            const std::size_t at = chain < code_.size() ? code_[chain].span.begin : text_.size();
            context.before.insert(std::max(at, kept), "void function_at_cursor() { ");
            context.after = "; }";
            return;
        }
        for (auto opening = open_.rbegin(); opening != open_.rend(); ++opening) {
            if (opening->is_body) context.after += "; }";
            if (is_loop_head(*opening) && opening->semicolons > 0)
                context.after += opening->semicolons == 1 ? ";)" : ")";
        }
    }

    std::string_view text_;
    std::vector<Piece> code_;
    /// For a closing bracket, the index of its opening one.
    std::vector<std::size_t> partners_ = std::vector(code_.size(), SIZE_MAX);
    std::vector<Opening> open_;
    /// The first piece of the unfinished statement or declaration.
    std::size_t statement_ = 0;
};

CursorContext::Place place_after(std::string_view text, std::span<const Piece> pieces) {
    if (pieces.empty()) return CursorContext::Place::Code;
    const Piece& last = pieces.back();
    const bool is_open = last.text.starts_with("//") || (last.text.starts_with("/*") && !last.text.ends_with("*/"));
    if (last.span.end == text.size() &&
        (is_open || last.kind == Piece::Kind::String || last.kind == Piece::Kind::Number))
        return CursorContext::Place::Comment;
    if (!last.is_in_directive || text.find_first_of("\r\n", last.span.end) != std::string_view::npos)
        return CursorContext::Place::Code;
    if (last.is("#")) return CursorContext::Place::DirectiveName;
    return last.is("extension") ? CursorContext::Place::ExtensionName : CursorContext::Place::Directive;
}

}  // namespace

CursorContext context_at(std::string_view text, std::size_t offset) {
    text = text.substr(0, offset);
    std::vector<Piece> pieces = cut_into_pieces(text);
    CursorContext context{place_after(text, pieces)};
    std::erase_if(pieces,
                  [](const Piece& piece) { return piece.is_in_directive || piece.kind == Piece::Kind::Comment; });
    // A directive that is being typed is left out, and its names are those of the code around it.
    if (context.place != CursorContext::Place::Code && context.place != CursorContext::Place::Comment)
        text = text.substr(0, text.rfind('#'));
    Reader(text, std::move(pieces)).describe(context);
    return context;
}

}  // namespace mspglsl::lsp
