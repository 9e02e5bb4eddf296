// Rules for global variables that need the whole stage: its execution modes, or the final sizes of its arrays.
#pragma once

#include "sema/calls/call_graph.h"
#include "sema/state/stage_state.h"

namespace mspglsl::sema {

void check_mesh_output_reads(StageState& stage, const CallGraph& graph);

// A stage of ray tracing has at most one incoming payload, hit attribute and incoming callable data, but a header may
// declare one for each kind of ray. Those that the shader does not use become private, and so are left out.
void drop_surplus_payloads(StageState& stage);

void check_globals(StageState& stage, const ast::Shader& shader);

}  // namespace mspglsl::sema
