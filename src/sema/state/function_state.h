// What sema knows of the body that it is in. One is built for each body.
#pragma once

#include "ast/tree/shader.h"
#include "support/containers/vector.h"

namespace mspglsl::sema {

struct FunctionState {
    ast::Function& function;
    bool is_main;
    Vector<ast::Variable*> local_writes;  // for Loop::written
    uint32_t control_flow_depth = 0;      // enclosing ifs, switches, loops and conditional operands
    bool after_return = false;
    bool after_label_or_goto = false;
};

}  // namespace mspglsl::sema
