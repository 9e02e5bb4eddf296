// What a module says of its source: the language, the extensions, and for debuggers the text and its lines.
#pragma once

#include "spirv/code.h"
#include "spirv/emitter.h"

namespace mspglsl::spirv {

class DebugInfo {
public:
    DebugInfo(Workspace& workspace, ModuleWriter& module, Code& code, const EmitterOptions& options)
        : sources_(workspace.sources), module_(module), code_(code), options_(options) {}

    void describe_source(std::span<const ast::Shader* const> shaders);
    // The instructions that follow come from here.
    void mark(Location location) {
        module_.set_location(location);
        if (options_.debug_info) add_line(location);
    }

private:
    void add_text(const ast::Dialect& dialect, const SourceFile& file);
    void add_line(Location location);

    Sources& sources_;
    ModuleWriter& module_;
    Code& code_;
    const EmitterOptions& options_;
    // A line holds until the end of its block.
    std::array<uint32_t, 3> last_line_{};
};

}  // namespace mspglsl::spirv
