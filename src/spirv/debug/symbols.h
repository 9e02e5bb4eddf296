// -gV: describes units, functions and variables, and tells for each instruction its scope and line.
#pragma once

#include "spirv/debug/symbol_scopes.h"

namespace mspglsl::spirv {

class Symbols final : Code::Annotator {
public:
    Symbols(Workspace& workspace, ModuleWriter& module, Types& types, Code& code, bool with_text);

    void begin_shader(const ast::Shader& shader);
    void describe_global(const ast::Variable& variable, Id id);
    // In the function's first block.
    void begin_function(const ast::Function& function, Id id);
    // Where a function is inlined, and what holds again after it.
    struct Caller {
        SymbolScopes* scopes;
        Id scope;
        Id inlined_at;
    };
    Caller begin_inlined(const ast::Function& function, Location call);
    void end_inlined(Caller caller);
    void declare_local(const ast::Variable& variable, Id pointer);
    // An opaque parameter is no OpVariable, even once it is inlined, so its handle is given as its value.
    void declare_handle(const ast::Variable& parameter, Id pointer);
    void move_to(Location location);

private:
    Id describe_function(const ast::Function& function);
    void annotate() override;
    void describe_local(SymbolWriter::Kind kind, const ast::Variable& variable, Id pointer);
    void enter(Id scope);

    Workspace& workspace_;
    Code& code_;
    SymbolWriter writer_;
    SymbolTypes types_;
    const ast::Function* main_ = nullptr;
    SymbolScopes* scopes_ = nullptr;        // of the function in progress
    Vector<SymbolScopes*> inlined_scopes_;  // by Function::index
    Id scope_ = no_id;
    Id inlined_at_ = no_id;
    SourceLine line_;
    // What was last written, which holds until the end of its block.
    Label annotated_block_ = no_id;
    Id annotated_scope_ = no_id;
    Id annotated_inlined_at_ = no_id;
    SourceLine annotated_line_;
};

}  // namespace mspglsl::spirv
