#include "spirv/debug/symbol_writer.h"

namespace mspglsl::spirv {

std::string_view take_text_piece(std::string_view& text) {
    size_t size = std::min<size_t>(text.size(), limits::string_length);
    const auto continues_character = [&] {
        return size < text.size() && (static_cast<uint8_t>(text[size]) & 0xc0) == 0x80;
    };
    for (int step = 0; step < 3 && continues_character(); ++step) --size;
    const std::string_view piece = text.substr(0, size);
    text.remove_prefix(size);
    return piece;
}

SymbolWriter::SymbolWriter(Workspace& workspace, ModuleWriter& module, Types& types, Code& code)
    : workspace_(workspace),
      module_(module),
      code_(code),
      set_(module.import("NonSemantic.Shader.DebugInfo.100")),
      void_type_(types.of(&ast::void_type)),
      uint_type_(types.of(ast::uint_type())),
      embedded_(workspace.arena),
      words_(workspace.arena) {}

SymbolWriter::EmbeddedFile& SymbolWriter::find_embedded(Id name) {
    return embedded_.find(mix_hash(name, 0), [&](const EmbeddedFile& known) { return known.name == name; });
}

void SymbolWriter::embed_sources() {
    for (const SourceFile& file : workspace_.sources.files()) {
        std::string_view rest = embeddable_text(file);
        if (rest.empty()) continue;
        const auto line_count = static_cast<uint32_t>(std::count(rest.begin(), rest.end() - 1, '\n') + 1);
        const Id name = text(file.name);
        const Id source = distinct(NonSemanticShaderDebugInfo100DebugSource, {name, text(take_text_piece(rest))});
        while (!rest.empty())
            distinct(NonSemanticShaderDebugInfo100DebugSourceContinued, {text(take_text_piece(rest))});
        find_embedded(name) = {name, source, line_count};
    }
}

void SymbolWriter::begin_unit(Location in_main_file, spv::SourceLanguage language) {
    constexpr uint32_t dwarf_version = 4;
    unit_source_ = line_of(in_main_file).source;
    unit_ =
        distinct(NonSemanticShaderDebugInfo100DebugCompilationUnit,
                 {number(NonSemanticShaderDebugInfo100Version), number(dwarf_version), unit_source_, number(language)});
}

SourceLine SymbolWriter::line_of(Location location) {
    if (location == Location::None) return {unit_source_, 0};
    const Position position = workspace_.sources.position(location);
    const Id name = text(position.file);
    // `#line` can name a line that the text does not have, which is valid only in a source without text.
    const EmbeddedFile file = find_embedded(name);
    if (file.source != no_id && position.line <= file.line_count) return {file.source, position.line};
    return {shared(NonSemanticShaderDebugInfo100DebugSource, {name}), position.line};
}

void SymbolWriter::append_location(Operands& operands, Location location) {
    const SourceLine at = line_of(location);
    operands.append(Words{at.source, number(at.line), number(0)});
}

Words SymbolWriter::with_prefix(Kind kind, Words operands) {
    words_.clear();
    words_.append(Words{set_, kind});
    words_.append(operands);
    return words_.all();
}

Id SymbolWriter::shared(Kind kind, Words operands) {
    return module_.intern(spv::OpExtInst, void_type_, with_prefix(kind, operands));
}

Id SymbolWriter::distinct(Kind kind, Words operands) {
    return module_.declare(spv::OpExtInst, void_type_, with_prefix(kind, operands));
}

// Emitting may first write a scope and a line, so the words are its own.
void SymbolWriter::perform(Kind kind, Words operands) {
    Operands words{set_, kind};
    words.append(operands);
    code_.emit(spv::OpExtInst, void_type_, words);
}

}  // namespace mspglsl::spirv
