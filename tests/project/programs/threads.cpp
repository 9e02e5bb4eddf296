// Compiles the files that it is given on eight threads at once, and fails unless all get what one thread gets.
#include <mspglsl/compiler.h>

#include <cstdio>
#include <future>

namespace {

using Modules = std::vector<std::vector<std::uint32_t>>;

constexpr int thread_count = 8;

Modules compile_all(const std::vector<mspglsl::IncludedFile>& files, const mspglsl::Options& options) {
    mspglsl::Compiler compiler;
    Modules modules;
    for (const mspglsl::IncludedFile& file : files) {
        const mspglsl::Result result = compiler.compile({file.name, file.text}, options);
        if (!result.success) throw std::runtime_error(to_string(result.diagnostics.front()));
        modules.push_back(result.spirv);
    }
    return modules;
}

}  // namespace

int main(int argc, char** argv) {
    const mspglsl::Options options{.environment = mspglsl::Environment::Vulkan1_3,
                                   .includer = mspglsl::file_system_includer(),
                                   .debug_info = mspglsl::DebugInfo::SymbolsAndSource,
                                   .reflect = true};
    std::vector<mspglsl::IncludedFile> files;
    for (int index = 1; index < argc; ++index) files.push_back(options.includer({argv[index]}).value());

    // The threads come first, so that they would also race for anything that is set up on first use.
    std::vector<std::future<Modules>> threads(thread_count);
    for (std::future<Modules>& thread : threads)
        thread = std::async(std::launch::async, [&] { return compile_all(files, options); });
    for (const std::future<Modules>& thread : threads) thread.wait();

    const Modules alone = compile_all(files, options);
    int agreeing = 0;
    for (std::future<Modules>& thread : threads) agreeing += thread.get() == alone ? 1 : 0;
    std::printf("%d threads agree\n", agreeing);
    return agreeing == thread_count ? 0 : 1;
}
