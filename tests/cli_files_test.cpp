#include "cli_fixture.h"

namespace mspglsl::tests {

TEST_CASE_METHOD(CommandLine, "a failure leaves the old output as it was", "[cli]") {
    write("out.spv", "old");
    refuses("mspglslc bad.vert -o out.spv", "error");
    refuses("mspglslc s.vert -o nowhere/out.spv", "cannot write output file: 'nowhere/out.spv': No such file");
    refuses("mspglslc s.vert -o inc", "Is a directory");

    // A limit on the size of files stands in for a full disk.
    write("big.vert", read("s.vert") + "// " + std::string(4096, '.'));
    refuses("trap '' XFSZ; ulimit -f 1; mspglslc -g big.vert -o out.spv", "File too large");
    CHECK(attempt("ulimit -c 0; ulimit -f 1; mspglslc -g big.vert -o out.spv").status > 128);
    CHECK(read("out.spv") == "old");
}

TEST_CASE_METHOD(CommandLine, "no source is overwritten", "[cli]") {
    const std::string sources = run("ln -s s.vert link; cat s.vert inc/x.h");
    refuses("mspglslc s.vert -o ./s.vert", "would overwrite");
    refuses("mspglslc s.vert -o link", "would overwrite");
    refuses("mspglslc i.frag -MD -MF inc/x.h", "would overwrite");
    CHECK(run("cat s.vert inc/x.h") == sources);
}

TEST_CASE_METHOD(CommandLine, "devices, pipes and links are written through", "[cli]") {
    const std::string module = run("mspglslc s.vert -o -");
    run("mspglslc s.vert -o /dev/null; test -c /dev/null");
    refuses("mspglslc s.vert -o /dev/full", "No space left");
    refuses("mspglslc s.vert -o - > /dev/full", "No space left");
    CHECK(run("mspglslc s.vert -o /dev/stdout") == module);
    CHECK(run("mkfifo pipe; mspglslc s.vert -o pipe & cat pipe; test -p pipe") == module);

    run("ln -s ../target inc/link; ln -s inc/link link; mspglslc s.vert -o link; test -L link -a -L inc/link");
    CHECK(read("target") == module);
    CHECK(run("echo old > target; chmod 600 target; mspglslc s.vert -o link; stat -c %a target") == "600\n");
    CHECK(read("target") == module);
}

TEST_CASE_METHOD(CommandLine, "several inputs without -c make one module", "[cli]") {
    run("mspglslc s.vert i.frag -o both.spv -MD");
    CHECK(read("both.spv.d") == "both.spv: s.vert i.frag inc/x.h\n");
    CHECK(run("spirv-dis both.spv | grep -c OpEntryPoint") == "2\n");
    refuses("mspglslc s.vert i.frag -o i.frag", "would overwrite");
    refuses("mspglslc i.frag bad.vert -o other.spv", "bad.vert:3");
}

TEST_CASE_METHOD(CommandLine, "-fsyntax-only writes nothing", "[cli]") {
    const std::string before = files();
    CHECK(run("mspglslc -fsyntax-only s.vert i.frag").empty());
    CHECK(files() == before);
    refuses("mspglslc -fsyntax-only s.vert bad.vert", "bad.vert:3");
}

TEST_CASE_METHOD(CommandLine, "depfile flags", "[cli]") {
    CHECK(run("mspglslc -M i.frag -MP") == "i.frag.spv: i.frag inc/x.h\ninc/x.h:\n");
    CHECK(run("mspglslc -M s.vert -MT '$(A)' -MQ '$b c'") == "$(A) $$b\\ c: s.vert\n");
    CHECK(run("mspglslc -M s.vert -MF rule; cat rule") == "s.vert.spv: s.vert\n");
    CHECK(attempt("mspglslc -MD bad.vert -o bad.spv").status == 1);
    CHECK(read("bad.spv.d") == "bad.spv: bad.vert\n");
    refuses("mspglslang -V bad.vert --depfile never.d", "ERROR", 2);
}

TEST_CASE_METHOD(CommandLine, "Make and Ninja read odd paths back from a depfile", "[cli]") {
    write("odd.vert", read("s.vert") + "#include \"a b#c$d:e.h\"\n");
    write("a b#c$d:e.h", "");
    write("Makefile",
          "o\\ ut.spv: odd.vert\n\t@mspglslc -MD -MF rule odd.vert -o 'o ut.spv'; echo compiled\n-include rule\n");
    write("build.ninja",
          "rule glsl\n command = mspglslc -MD -MF rule $in -o $out; echo compiled\n description = -\n depfile = rule\n"
          "build o$ ut.spv: glsl odd.vert\n");
    const std::string tool = GENERATE("make", "ninja");
    INFO(tool);
    run("touch -d 2001-01-01 *.h odd.vert");
    CHECK(contains(run(tool), "compiled"));
    CHECK_FALSE(contains(run(tool), "compiled"));
    CHECK(contains(run("touch -d tomorrow *.h; " + tool), "compiled"));
}

TEST_CASE_METHOD(CommandLine, "a batch gives the same files and messages on any number of threads", "[cli]") {
    std::string jobs = "# a comment\r\n\r\n";
    for (int index = 0; index < 60; ++index) {
        const std::string number = std::to_string(index);
        write("w" + number + ".vert", read(index % 2 == 0 ? "warns.vert" : "bad.vert"));
        jobs += "w" + number + ".vert -o /dev/null\r\n";
        jobs += "v.frag -DN=" + number + " -o 'out/v " + number + ".spv'\r\n";
    }
    write("v.frag", read("i.frag") + "layout(constant_id = N) const int outer = OUTER;\n");
    write("jobs", jobs + "--nonsense\ns.vert -o out/last.spv");

    const Finished one = attempt("mkdir out; mspglslc --batch jobs -DOUTER=1 -j1");
    const Finished eight = attempt("mv out first; mkdir out; mspglslc --batch jobs -DOUTER=1 -j8");
    CHECK(one.status == 1);
    CHECK(eight.status == 1);
    CHECK(one.errors == eight.errors);
    CHECK(one.errors.ends_with("jobs:123: unknown argument: '--nonsense'\n30 warnings and 30 errors generated.\n"));
    CHECK(run("diff -r first out; ls out | wc -l") == "61\n");
    CHECK(read("out/v 7.spv") == run("mspglslc v.frag -DN=7 -DOUTER=1 -o -"));
}

TEST_CASE_METHOD(CommandLine, "of two jobs with one output, the later wins", "[cli]") {
    write("jobs", "-O " MSPGLSL_SOURCE_DIR "/shaders/pbr.frag -o out.spv\ns.vert -o ./out.spv\n");
    CHECK(run("mspglslc --batch jobs -j2; cat out.spv") == run("mspglslc s.vert -o -"));
}

TEST_CASE_METHOD(CommandLine, "#pragma once knows a file by any path, and no copy of it", "[cli]") {
    write("inc/once.h", "#pragma once\n#include \"own.h\"\n");
    write("inc/own.h", "float original;\n");
    write("copy/once.h", read("inc/once.h"));
    write("copy/own.h", "float copied;\n");
    write("o.vert",
          "#version 450\n#include \"inc/once.h\"\n#include <once.h>\n#include \"link/once.h\"\n"
          "#include \"copy/once.h\"\nvoid main() { gl_Position = vec4(original + copied); }\n");
    CHECK(run("ln -s inc link; mspglslc o.vert -I \"$PWD/inc\" -MD -MF -") ==
          "o.vert.spv: o.vert inc/once.h inc/own.h copy/once.h copy/own.h\n");
}

TEST_CASE_METHOD(CommandLine, "a long run shows its progress on a terminal only", "[cli]") {
    // The first job waits for its source.
    write("slow.sh", "(sleep 0.6; cat s.vert) | mspglslc -j 1 -c -fshader-stage=vert - s.vert\n");
    CHECK(contains(run("script -qec 'sh slow.sh' /dev/null < /dev/null"), "\r[1/2]"));
    CHECK(run("sh slow.sh 2>&1").empty());
}

TEST_CASE_METHOD(CommandLine, "a batch reads each included file once", "[cli]") {
    // A pipe gives its text only once, and a second reader would wait for ever.
    write("j.frag", read("i.frag"));
    run("mv inc/x.h text; mkfifo inc/x.h; cat text > inc/x.h & timeout 20 mspglslc -c i.frag j.frag");
    CHECK(read("i.frag.spv") == read("j.frag.spv"));
}

}  // namespace mspglsl::tests
