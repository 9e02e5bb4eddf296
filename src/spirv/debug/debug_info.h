// What a module says of its source: the language, the extensions, and for debuggers the text, its lines and its
// symbols.
#pragma once

#include "spirv/code/code.h"
#include "spirv/module/options.h"

namespace mspglsl::spirv {

class Symbols;

class DebugInfo {
public:
    DebugInfo(Workspace& workspace, ModuleWriter& module, Types& types, Code& code, const EmitterOptions& options)
        : workspace_(workspace), module_(module), types_(types), code_(code), options_(options) {}

    void describe_source(std::span<const ast::Shader* const> shaders);
    // Null without -gV.
    [[nodiscard]] Symbols* symbols() const { return symbols_; }
    // The instructions that follow come from here.
    void mark(Location location) {
        module_.set_location(location);
        location_ = location;
        if (options_.debug_info) add_line(location);
    }
    [[nodiscard]] Location location() const { return location_; }

private:
    void add_text(const ast::Dialect& dialect, const SourceFile& file);
    void add_line(Location location);

    Workspace& workspace_;
    ModuleWriter& module_;
    Types& types_;
    Code& code_;
    const EmitterOptions& options_;
    Symbols* symbols_ = nullptr;
    Location location_ = Location::None;
    // A line holds until the end of its block.
    std::array<uint32_t, 3> last_line_{};
};

}  // namespace mspglsl::spirv
