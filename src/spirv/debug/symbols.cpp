#include "spirv/debug/symbols.h"

namespace mspglsl::spirv {
namespace {

// Follows the `#include`s that led to the location back to the first of them.
Location in_main_file(Sources& sources, Location location) {
    for (;;) {
        const auto chain = sources.origins(location);
        if (chain.empty() || !chain.back().macro.empty()) return location;
        location = chain.back().location;
    }
}

}  // namespace

Symbols::Symbols(Workspace& workspace, ModuleWriter& module, Types& types, Code& code, bool with_text)
    : workspace_(workspace),
      code_(code),
      writer_(workspace, module, types, code),
      types_(workspace.arena, module, types, writer_),
      inlined_scopes_(workspace.arena) {
    if (with_text) writer_.embed_sources();
    code.set_annotator(*this);
}

void Symbols::begin_shader(const ast::Shader& shader) {
    main_ = shader.main;
    inlined_scopes_.clear();
    writer_.begin_unit(in_main_file(workspace_.sources, main_->location), language_of(shader.dialect));
}

void Symbols::describe_global(const ast::Variable& variable, Id id) {
    const Id name = writer_.text(variable.name);
    Operands operands{name, types_.of(variable.type)};
    writer_.append_location(operands, variable.location);
    operands.append(Words{writer_.unit(), name, id, writer_.number(NonSemanticShaderDebugInfo100FlagIsDefinition)});
    writer_.distinct(NonSemanticShaderDebugInfo100DebugGlobalVariable, operands);
}

Id Symbols::describe_function(const ast::Function& function) {
    const Id name = writer_.text(function.name);
    Operands operands{name, types_.signature_of(function)};
    writer_.append_location(operands, function.location);
    operands.append(Words{writer_.unit(), name, writer_.number(NonSemanticShaderDebugInfo100FlagIsPublic),
                          writer_.number(writer_.line_of(function.body->location).line)});
    return writer_.distinct(NonSemanticShaderDebugInfo100DebugFunction, operands);
}

Symbols::Caller Symbols::begin_inlined(const ast::Function& function, Location call) {
    const Caller caller{scopes_, scope_, inlined_at_};
    Operands operands{writer_.number(writer_.line_of(call).line), scope_};
    if (inlined_at_ != no_id) operands.push_back(inlined_at_);
    inlined_at_ = writer_.distinct(NonSemanticShaderDebugInfo100DebugInlinedAt, operands);
    SymbolScopes*& known = inlined_scopes_.grown_to(function.index);
    if (known == nullptr)
        known = workspace_.arena.make<SymbolScopes>(workspace_.arena, writer_, types_, function,
                                                    describe_function(function));
    scopes_ = known;
    move_to(function.location);
    return caller;
}

void Symbols::end_inlined(Caller caller) {
    scopes_ = caller.scopes;
    inlined_at_ = caller.inlined_at;
    enter(caller.scope);
}

void Symbols::begin_function(const ast::Function& function, Id id) {
    const Id described = describe_function(function);
    // The arguments are left empty, so that the module does not depend on how its options were spelled.
    if (&function == main_) {
        writer_.distinct(NonSemanticShaderDebugInfo100DebugEntryPoint,
                         {described, writer_.unit(), writer_.text("mspglsl"), writer_.text("")});
    }
    scopes_ = workspace_.arena.make<SymbolScopes>(workspace_.arena, writer_, types_, function, described);
    move_to(function.location);
    writer_.perform(NonSemanticShaderDebugInfo100DebugFunctionDefinition, {described, id});
}

void Symbols::declare_local(const ast::Variable& variable, Id pointer) {
    describe_local(NonSemanticShaderDebugInfo100DebugDeclare, variable, pointer);
}

void Symbols::declare_handle(const ast::Variable& parameter, Id pointer) {
    describe_local(NonSemanticShaderDebugInfo100DebugValue, parameter, pointer);
}

void Symbols::describe_local(SymbolWriter::Kind kind, const ast::Variable& variable, Id pointer) {
    const SymbolScopes::Local local = scopes_->local(variable);
    if (local.id == no_id) return;
    // A jump over the declaration brings it ahead, perhaps out of its scope.
    const Id outer = scope_;
    enter(local.scope);
    writer_.perform(kind, {local.id, pointer, writer_.shared(NonSemanticShaderDebugInfo100DebugExpression, {})});
    enter(outer);
}

void Symbols::move_to(Location location) {
    line_ = writer_.line_of(location);
    const Id scope = scopes_->scope_at(location);
    enter(scope != no_id ? scope : scope_);
}

void Symbols::enter(Id scope) {
    scope_ = scope;
    code_.request_annotation();
}

void Symbols::annotate() {
    if (std::exchange(annotated_block_, code_.block()) != code_.block()) {
        annotated_scope_ = no_id;
        annotated_line_ = {};
    }
    if (annotated_scope_ != scope_ || annotated_inlined_at_ != inlined_at_) {
        Operands operands{annotated_scope_ = scope_};
        if ((annotated_inlined_at_ = inlined_at_) != no_id) operands.push_back(inlined_at_);
        writer_.perform(NonSemanticShaderDebugInfo100DebugScope, operands);
    }
    if (std::exchange(annotated_line_, line_) == line_) return;
    if (line_.line == 0) return writer_.perform(NonSemanticShaderDebugInfo100DebugNoLine, {});
    const Id line = writer_.number(line_.line);
    const Id column = writer_.number(0);
    writer_.perform(NonSemanticShaderDebugInfo100DebugLine, {line_.source, line, line, column, column});
}

}  // namespace mspglsl::spirv
