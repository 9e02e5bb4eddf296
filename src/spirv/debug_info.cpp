#include "spirv/debug_info.h"

#include "builtins/extensions.h"

namespace mspglsl::spirv {
namespace {

uint32_t language_of(const ast::Dialect& dialect) {
    return dialect.es ? spv::SourceLanguageESSL : spv::SourceLanguageGLSL;
}

// As much as one instruction holds, without parting the bytes of a character.
std::string_view take_piece(std::string_view& text) {
    size_t size = std::min(text.size(), (ModuleWriter::max_instruction_size - 5) * 4);
    const auto continues_character = [&] {
        return size < text.size() && (static_cast<uint8_t>(text[size]) & 0xc0) == 0x80;
    };
    for (int step = 0; step < 3 && continues_character(); ++step) --size;
    const std::string_view piece = text.substr(0, size);
    text.remove_prefix(size);
    return piece;
}

}  // namespace

void DebugInfo::describe_source(std::span<const ast::Shader* const> shaders) {
    const ast::Dialect& dialect = shaders.front()->dialect;
    if (options_.debug_info) {
        for (const SourceFile& file : sources_.files()) add_text(dialect, file);
    } else if (options_.names) {
        module_.add(Section::Sources, spv::OpSource, {language_of(dialect), dialect.version});
    }
    ast::Extensions extensions;
    for (const ast::Shader* shader : shaders) extensions = extensions | shader->dialect.extensions;
    // Preprocessed text enables it for its `#line`s, and must give the same module.
    extensions.remove(ast::Extension::GOOGLE_cpp_style_line_directive);
    if (!options_.names || extensions.empty()) return;
    for (size_t index = 0; index < ast::extension_count; ++index) {
        const auto extension = static_cast<ast::Extension>(index);
        if (extensions.has(extension))
            module_.add(Section::Sources, spv::OpSourceExtension, {}, builtins::extension_name(extension));
    }
}

void DebugInfo::add_text(const ast::Dialect& dialect, const SourceFile& file) {
    // A literal string ends at its first zero.
    std::string_view text = file.text.substr(0, file.text.find('\0'));
    module_.add(Section::Sources, spv::OpSource, {language_of(dialect), dialect.version, module_.string(file.name)},
                take_piece(text));
    while (!text.empty()) module_.add(Section::Sources, spv::OpSourceContinued, {}, take_piece(text));
}

void DebugInfo::add_line(Location location) {
    const Position position = sources_.position(location);
    if (position.line == 0 || !code_.is_open()) return;
    const Id file = module_.string(position.file);
    const std::array<uint32_t, 3> line{code_.block(), file, position.line};
    if (std::exchange(last_line_, line) != line) code_.perform(spv::OpLine, {file, position.line, position.column});
}

}  // namespace mspglsl::spirv
