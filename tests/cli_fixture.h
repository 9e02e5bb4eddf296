// A sandbox with the programs and a few small shaders, for the tests of the command line.
#pragma once

#include "harness/catch.h"
#include "harness/sandbox.h"
#include "harness/text.h"

namespace mspglsl::tests {

struct CommandLine : Sandbox {
    CommandLine() : Sandbox(MSPGLSL_BINARY_DIR) {
        write("s.vert", "#version 450\nvoid main() { gl_Position = vec4(1.0); }\n");
        write("bad.vert", "#version 450\nvoid main() {\n    nope = 1;\n}\n");
        write("warns.vert", "#version 450\n#extension GL_FOO_bar : warn\nvoid main() {}\n");
        write("i.frag",
              "#version 450\n#extension GL_GOOGLE_include_directive : require\n#include \"inc/x.h\"\n"
              "layout(location = 0) out vec4 color;\nvoid main() { color = vec4(X); }\n");
        write("inc/x.h", "#define X 0.5\n");
    }

    /// The command must fail with `status`, say `reason` on standard error, and create no file.
    void refuses(const std::string& command, const std::string& reason, int status = 1) const {
        const std::string before = files();
        const Finished finished = attempt(command);
        INFO(command << "\n" << finished.errors);
        CHECK(finished.status == status);
        CHECK(contains(finished.errors, reason));
        CHECK(files() == before);
    }

    [[nodiscard]] std::string assembly(const std::string& arguments) const {
        return run("mspglslc -S -o - " + arguments);
    }
};

}  // namespace mspglsl::tests
