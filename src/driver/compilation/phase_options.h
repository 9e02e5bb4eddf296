// Translates the public Options into each phase's own. A value that makes no sense is a fatal diagnostic.
#pragma once

#include "mspglsl/compiler.h"
#include "parser/preprocessor/preprocessor.h"
#include "sema/resolver.h"
#include "spirv/emitter.h"

namespace mspglsl::driver {

ast::Target target_of(const Options& options);

// Leaves the stage and the includer to the caller.
parser::PreprocessorOptions preprocessor_options(Workspace& workspace, const Options& options);

sema::ResolverOptions resolver_options(Workspace& workspace, const Options& options, ast::Stage stage);

spirv::EmitterOptions emitter_options(Workspace& workspace, const Options& options);

}  // namespace mspglsl::driver
