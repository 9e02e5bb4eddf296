#include "driver/compilation/stages.h"

#include <bit>
#include <utility>

#include "builtins/matching/vocabulary.h"
#include "parser/macros/predefined_macros.h"

namespace mspglsl {

std::optional<Stage> stage_named(std::string_view name) {
    const std::optional<ast::Stage> stage = parser::find_stage(name);
    return stage ? std::optional(static_cast<Stage>(*stage)) : std::nullopt;
}

}  // namespace mspglsl

namespace mspglsl::driver {
namespace {

// Each stage here is taken where the clues also allow later ones, since those would have had to declare more:
// a geometry shader its primitives, a mesh shader its limits.
constexpr ast::Stage plainest_first[] = {ast::Stage::Vertex,         ast::Stage::Fragment, ast::Stage::Compute,
                                         ast::Stage::TessEvaluation, ast::Stage::Geometry, ast::Stage::Task};

struct Evidence {
    ast::Stages possible = ast::all_stages;
    bool has_outputs = false;
};

// With every extension that the source enables anywhere.
ast::Dialect dialect_of(const parser::TokenStream& stream) {
    ast::Dialect dialect{.version = stream.version.number, .es = stream.version.is_es()};
    for (const parser::ExtensionChange& change : stream.extension_changes)
        dialect.extensions = dialect.extensions | change.enabled;
    return dialect;
}

// Each word of the language leaves the stages that its rows allow.
Evidence gather_evidence(Workspace& workspace, const parser::TokenStream& stream) {
    const ast::Dialect dialect = dialect_of(stream);
    Vector<bool> seen_in_code(workspace.arena);
    const Name layout = workspace.names.intern("layout");
    const Name out = workspace.names.intern("out");

    Evidence evidence;
    int parentheses = 0;
    bool in_layout = false;
    parser::TokenKind previous = parser::TokenKind::End;
    for (const parser::Token& token : stream.tokens) {
        if (token.kind == parser::TokenKind::LeftParen) ++parentheses;
        if (token.kind == parser::TokenKind::RightParen && --parentheses == 0) in_layout = false;
        if (token.kind == parser::TokenKind::Identifier) {
            const bool starts_item = previous == parser::TokenKind::LeftParen || previous == parser::TokenKind::Comma;
            const bool is_layout_name = in_layout && parentheses == 1 && starts_item;
            const Spelling& word = workspace.names.spelling(token.name);
            if (is_layout_name) {
                evidence.possible = evidence.possible & builtins::stages_with_layout_qualifier(word);
            } else if (previous != parser::TokenKind::Dot || word.text().starts_with("gl_")) {
                const bool is_new = !std::exchange(seen_in_code.grown_to(index_of(token.name)), true);
                if (is_new) evidence.possible = evidence.possible & builtins::stages_with_word(word, dialect);
            }
            in_layout = in_layout || token.name == layout;
            evidence.has_outputs = evidence.has_outputs || (token.name == out && parentheses == 0);
        }
        previous = token.kind;
    }
    return evidence;
}

std::optional<ast::Stage> only_stage(ast::Stages stages) {
    if (!std::has_single_bit(stages.bits())) return std::nullopt;
    return *stages.begin();
}

}  // namespace

std::optional<ast::Stage> stage_of_file_name(std::string_view name) {
    constexpr std::string_view neutral_suffix = ".glsl";
    if (name.ends_with(neutral_suffix)) name.remove_suffix(neutral_suffix.size());
    const size_t dot = name.rfind('.');
    return dot == std::string_view::npos ? std::nullopt : parser::find_stage(name.substr(dot + 1));
}

InferredStage infer_stage(Workspace& workspace, const parser::TokenStream& stream) {
    if (stream.stage) return {stream.stage};
    if (!stream.sections.empty()) return {only_stage(stream.sections)};

    const auto [possible, has_outputs] = gather_evidence(workspace, stream);
    if (possible.has(ast::Stage::Vertex) && possible.has(ast::Stage::Fragment))
        return has_outputs ? InferredStage{ast::Stage::Fragment, true} : InferredStage{};
    for (const ast::Stage stage : plainest_first) {
        if (possible.has(stage)) return {stage};
    }
    return {only_stage(possible)};
}

}  // namespace mspglsl::driver
