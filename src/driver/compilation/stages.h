// Works out a shader's stage where the caller has not stated it.
#pragma once

#include <optional>
#include <string_view>

#include "mspglsl/target.h"
#include "parser/lexer/token.h"
#include "support/workspace.h"

namespace mspglsl::driver {

// The public enumeration can only grow at its end, and the AST's is in pipeline order; today they agree.
constexpr ast::Stage to_ast(Stage stage) {
    static_assert(static_cast<int>(Stage::Callable) == static_cast<int>(ast::Stage::Callable));
    return static_cast<ast::Stage>(stage);
}

// From "x.frag" or "x.frag.glsl".
std::optional<ast::Stage> stage_of_file_name(std::string_view name);

struct InferredStage {
    std::optional<ast::Stage> stage;
    bool is_guess = false;  // nothing but plain outputs speaks for it
};

// From `#pragma shader_stage`, from the file's one section, or from what its code uses.
InferredStage infer_stage(Workspace& workspace, const parser::TokenStream& stream);

}  // namespace mspglsl::driver
