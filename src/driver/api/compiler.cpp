#include "mspglsl/compiler.h"

#include "driver/compilation/compilation.h"

namespace mspglsl {

struct Compiler::State {
    static Result run(std::unique_ptr<State>& state, std::span<const Source> sources, const Options& options,
                      Result (driver::Compilation::*goal)()) {
        if (sources.empty()) return {.diagnostics = {{.message = "a program needs at least one source"}}};
        try {
            // The state is taken away meanwhile, so that an includer that calls this compiler gets a new one.
            std::unique_ptr<State> taken = state ? std::move(state) : std::make_unique<State>();
            taken->arena.rewind();
            Result result = (driver::Compilation(taken->arena, sources, options).*goal)();
            state = std::move(taken);
            return result;
        } catch (const std::bad_alloc&) {
            state.reset();  // gives back enough memory to say so
        }
        try {
            return {.diagnostics = {{.file = std::string(sources.front().name), .message = "out of memory"}}};
        } catch (const std::bad_alloc&) {
            return {};
        }
    }

    Arena arena;
};

Compiler::Compiler() = default;
Compiler::~Compiler() = default;
Compiler::Compiler(Compiler&& other) noexcept = default;
Compiler& Compiler::operator=(Compiler&& other) noexcept = default;

Result Compiler::compile(const Source& source, const Options& options) {
    return State::run(state_, {&source, 1}, options, &driver::Compilation::compile);
}

Result Compiler::compile_program(const std::vector<Source>& sources, const Options& options) {
    return State::run(state_, sources, options, &driver::Compilation::compile);
}

Result Compiler::check(const std::vector<Source>& sources, const Options& options) {
    return State::run(state_, sources, options, &driver::Compilation::check);
}

Result Compiler::preprocess(const Source& source, const Options& options) {
    return State::run(state_, {&source, 1}, options, &driver::Compilation::preprocess);
}

}  // namespace mspglsl
