// Emits statements. Those that cannot be reached are skipped.
#pragma once

#include "spirv/code/code.h"
#include "spirv/debug/debug_info.h"
#include "spirv/flow/control_flow.h"
#include "spirv/module/constants.h"
#include "spirv/module/module_writer.h"
#include "spirv/module/options.h"
#include "spirv/storage/memory.h"
#include "spirv/storage/variables.h"
#include "spirv/walk/unrolling.h"

namespace mspglsl::spirv {

class ExpressionEmitter;
class Functions;

class StatementEmitter {
public:
    StatementEmitter(Arena& arena, const EmitterOptions& options, const ast::Shader& shader, ModuleWriter& module,
                     Constants& constants, Code& code, DebugInfo& debug_info, ControlFlow& flow, Memory& memory,
                     Variables& variables, ExpressionEmitter& expressions, Functions& functions, Unrolling& unrolling,
                     Plan* plan);

    void emit(const ast::Statement& statement);
    // Runs the initializers that are not constant, in the open block.
    void initialize_globals();

private:
    void declare_initialized(const ast::Variable& variable);
    void emit_declaration(const ast::Declare& node);
    void emit_if(const ast::If& node);
    const ast::Statement* emit_links(const ast::Statement* link, Id& none_taken);
    void emit_switch(const ast::Switch& node);
    bool try_chosen_case(const ast::Switch& node, Id selector);
    bool try_unrolled(const LoopPlan& loop);
    void emit_loop(const ast::Loop& node);
    void emit_jump(const ast::Jump& node);
    void emit_discard();

    const EmitterOptions& options_;
    const ast::Shader& shader_;
    ModuleWriter& module_;
    Constants& constants_;
    Code& code_;
    DebugInfo& debug_info_;
    ControlFlow& flow_;
    Memory& memory_;
    Variables& variables_;
    ExpressionEmitter& expressions_;
    Functions& functions_;
    Unrolling& unrolling_;
    Plan* plan_;  // null without optimization

    Vector<Selection> open_links_;  // of else-if chains, whose else arms are being emitted
};

}  // namespace mspglsl::spirv
