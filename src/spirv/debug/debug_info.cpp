#include "spirv/debug/debug_info.h"

#include "builtins/rows/lookup.h"
#include "spirv/debug/symbols.h"

namespace mspglsl::spirv {

void DebugInfo::describe_source(std::span<const ast::Shader* const> shaders) {
    const ast::Dialect& dialect = shaders.front()->dialect;
    if (options_.symbols) {
        symbols_ = workspace_.arena.make<Symbols>(workspace_, module_, types_, code_, options_.source_text);
    } else if (options_.source_text) {
        for (const SourceFile& file : workspace_.sources.files()) add_text(dialect, file);
    } else if (options_.names) {
        module_.add(Section::Sources, spv::OpSource, {language_of(dialect), dialect.version});
    }
    if (module_.is_at_least(1)) {
        for (std::string_view process : options_.processes)
            module_.add(Section::Processes, spv::OpModuleProcessed, {}, take_text_piece(process));
    }

    ast::Extensions extensions;
    for (const ast::Shader* shader : shaders) extensions = extensions | shader->dialect.extensions;
    // Preprocessed text enables it for its `#line`s, and must give the same module.
    extensions.remove(ast::Extension::GOOGLE_cpp_style_line_directive);
    if (!options_.names) return;
    extensions.for_each([&](ast::Extension extension) {
        module_.add(Section::Sources, spv::OpSourceExtension, {}, builtins::extension_name(extension));
    });
}

void DebugInfo::add_text(const ast::Dialect& dialect, const SourceFile& file) {
    std::string_view text = embeddable_text(file);
    // SPIR-V 1.0 lacks OpModuleProcessed. Debuggers know glslang's way around that: comments before the first file.
    std::string prefixed;
    if (!module_.is_at_least(1) && &file == &workspace_.sources.files().front()) {
        for (const std::string_view process : options_.processes)
            prefixed += "// OpModuleProcessed " + std::string(process.substr(0, process.find_first_of("\r\n"))) + '\n';
        text = prefixed += "#line 1\n" + std::string(text);
    }
    module_.add(Section::Sources, spv::OpSource, {language_of(dialect), dialect.version, module_.string(file.name)},
                take_text_piece(text));
    while (!text.empty()) module_.add(Section::Sources, spv::OpSourceContinued, {}, take_text_piece(text));
}

void DebugInfo::add_line(Location location) {
    if (symbols_ != nullptr) return symbols_->move_to(location);
    const Position position = workspace_.sources.position(location);
    if (position.line == 0 || !code_.is_open()) return;
    const Id file = module_.string(position.file);
    const std::array<uint32_t, 3> line{code_.block(), file, position.line};
    if (std::exchange(last_line_, line) != line) code_.perform(spv::OpLine, {file, position.line, position.column});
}

}  // namespace mspglsl::spirv
