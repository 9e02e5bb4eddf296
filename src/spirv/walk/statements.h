// Emits statements. Those that cannot be reached are skipped.
#pragma once

#include "spirv/flow/control_flow.h"

namespace mspglsl::spirv {

class StatementEmitter {
public:
    explicit StatementEmitter(const Context& context) : context_(context), open_links_(context.workspace.arena) {}

    void emit(const ast::Statement& statement);

private:
    void emit_declaration(const ast::Declare& node);
    void emit_if(const ast::If& node);
    const ast::Statement* emit_links(const ast::Statement* link, Id& none_taken);
    void emit_switch(const ast::Switch& node);
    void emit_loop(const ast::Loop& node);
    void emit_jump(const ast::Jump& node);
    void emit_discard();

    const Context& context_;
    Vector<Selection> open_links_;  // of else-if chains, whose else arms are being emitted
};

}  // namespace mspglsl::spirv
