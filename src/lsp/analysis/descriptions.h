// Says in GLSL what a name stands for.
#pragma once

#include <string>
#include <vector>

#include "lsp/analysis/analysis.h"

namespace mspglsl::lsp {

/// A function or a macro, in the parts that signature help marks.
struct CallForm {
    std::string head;
    std::vector<std::string> parameters;
    /// What a shader needs to use a built-in one.
    std::string needs{};

    [[nodiscard]] std::string text() const;
};

CallForm form_of(Analysis& analysis, const ast::Function& function);
/// Nothing for what cannot be called.
std::optional<CallForm> form_of(Analysis& analysis, const Mention& mention);

/// Its declaration, with the value of a constant.
std::string declaration_text(Analysis& analysis, const Mention& mention);
/// Such as "offset 16, size 12". Empty unless it is a member of a block in memory.
std::string placement_text(Analysis& analysis, const Entity& entity);

}  // namespace mspglsl::lsp
