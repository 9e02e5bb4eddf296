// mspglsl-lsp: the language server.
#include "cli/system/files.h"
#include "lsp/server.h"
#include "mspglsl/version.h"

int main(int argc, char** argv) {
    using mspglsl::cli::Stream;
    // Editors pass `--stdio` and the like, and need nothing of them.
    for (const std::string& argument : mspglsl::cli::begin_process(argc, argv)) {
        if (argument != "--version" && argument != "--help") continue;
        print(Stream::Output, std::string("mspglsl-lsp ") + mspglsl_version() +
                                  "\nA language server for GLSL, on standard input and output.\n");
        return 0;
    }
    return mspglsl::lsp::Server().run();
}
