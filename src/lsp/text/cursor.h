// What the text before a cursor says about the place.
//
// The statement that is being typed seldom parses. GLSL declares everything before its use, so a question about a name
// needs neither that statement nor what follows it:
//
//     void main() { color = mix(a, light.|  ...      is compiled as      void main() {                light.NAME; }
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "lsp/text/pieces.h"

namespace mspglsl::lsp {

struct OpenCall {
    std::string_view name;
    std::size_t argument = 0;
};

struct CursorContext {
    enum class Place : std::uint8_t { Code, Comment, Layout, DirectiveName, ExtensionName, Directive };

    Place place = Place::Code;
    bool follows_dot = false;
    std::optional<OpenCall> call;
    /// What to compile in place of the text, with the name between them. Each byte that stays keeps its offset.
    std::string before;
    std::string after;
};

/// `offset` is where the name starts, or would.
CursorContext context_at(std::string_view text, std::size_t offset);

}  // namespace mspglsl::lsp
