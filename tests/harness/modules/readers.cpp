#include "harness/modules/readers.h"

#include <cstring>

#include "harness/base/report.h"
#include "harness/base/sandbox.h"
#include "harness/base/tools.h"

namespace mspglsl::tests {
namespace {

std::string run_on_module(const Words& module, const std::string& programs, const std::string& script) {
    const Sandbox sandbox(programs);
    sandbox.write("in.spv", {reinterpret_cast<const char*>(module.data()), module.size() * sizeof(module[0])});
    return sandbox.run(script);
}

}  // namespace

Words optimize(const Words& module) {
    if (!has_current_tools()) throw Unsupported("it takes the current spirv-opt");
    const std::string bytes = run_on_module(module, current_programs(), "spirv-opt -O in.spv -o -");
    Words optimized(bytes.size() / sizeof(module[0]));
    std::memcpy(optimized.data(), bytes.data(), optimized.size() * sizeof(module[0]));
    return optimized;
}

std::string cross_compile(const Words& module, const std::string& flags) {
    return run_on_module(module, "", "spirv-cross in.spv " + flags);
}

}  // namespace mspglsl::tests
