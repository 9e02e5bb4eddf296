// The instructions of NonSemantic.Shader.DebugInfo.100, whose operands are all ids, and the files that they name.
#pragma once

#include <spirv/unified1/NonSemanticShaderDebugInfo100.h>

#include "spirv/code/code.h"

namespace mspglsl::spirv {

inline spv::SourceLanguage language_of(const ast::Dialect& dialect) {
    return dialect.es ? spv::SourceLanguageESSL : spv::SourceLanguageGLSL;
}
// As much as one instruction holds, without parting the bytes of a character.
std::string_view take_text_piece(std::string_view& text);
// A literal string ends at its first zero.
inline std::string_view embeddable_text(const SourceFile& file) { return file.text.substr(0, file.text.find('\0')); }

// Columns are always 0, which stands for the whole line.
struct SourceLine {
    Id source = no_id;
    uint32_t line = 0;

    bool operator==(const SourceLine&) const = default;
};

class SymbolWriter {
public:
    using Kind = NonSemanticShaderDebugInfo100Instructions;

    SymbolWriter(Workspace& workspace, ModuleWriter& module, Types& types, Code& code);

    // Comes before all else, since RenderDoc numbers the sources but keeps only those with text.
    void embed_sources();
    // What follows belongs to this unit.
    void begin_unit(Location in_main_file, spv::SourceLanguage language);
    [[nodiscard]] Id unit() const { return unit_; }

    // At module scope. Equal instructions are one, unless they are `distinct`.
    Id shared(Kind kind, Words operands);
    Id distinct(Kind kind, Words operands);
    // In the open block.
    void perform(Kind kind, Words operands);

    [[nodiscard]] TypeId void_type() const { return void_type_; }
    Id number(uint32_t value) { return module_.intern(spv::OpConstant, uint_type_, {value}); }
    Id text(std::string_view characters) { return module_.string(characters); }
    Id text(Name name) { return text(workspace_.names.text(name)); }
    // What is built in stands at line 0 of the unit's file.
    SourceLine line_of(Location location);
    // The operands Source, Line and Column.
    void append_location(Operands& operands, Location location);

private:
    struct EmbeddedFile {
        Id name = no_id;
        Id source = no_id;
        uint32_t line_count = 0;
        bool operator==(const EmbeddedFile&) const = default;
    };

    EmbeddedFile& find_embedded(Id name);
    Words with_prefix(Kind kind, Words operands);

    Workspace& workspace_;
    ModuleWriter& module_;
    Code& code_;
    Id set_;
    TypeId void_type_;
    TypeId uint_type_;
    Id unit_ = no_id;
    Id unit_source_ = no_id;
    HashTable<EmbeddedFile> embedded_;
    Vector<uint32_t> words_;
};

}  // namespace mspglsl::spirv
