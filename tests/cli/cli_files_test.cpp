#include "harness/fixtures/cli_fixture.h"

namespace mspglsl::tests {

TEST_CASE_METHOD(CommandLine, "a failure leaves the old output as it was", "[cli]") {
    write("out.spv", "old");
    refuses("mspglslc bad.vert -o out.spv", "error");
    refuses("mspglslc s.vert -o nowhere/out.spv", "cannot write output file: 'nowhere/out.spv': No such file");
    refuses("mspglslc s.vert -o inc", "Is a directory");
    CHECK(read("out.spv") == "old");
}

// A limit on the size of files stands in for it.
TEST_CASE_METHOD(CommandLine, "a full disk leaves the old output as it was", "[cli][posix]") {
    write("out.spv", "old");
    write("big.vert", read("s.vert") + "// " + std::string(4096, '.'));
    refuses("ulimit -f 1; mspglslc -g big.vert -o out.spv", "File too large");
    CHECK(read("out.spv") == "old");
}

TEST_CASE_METHOD(CommandLine, "no input of the run is overwritten", "[cli]") {
    write("arguments", "s.vert");
    write("limits.conf", "MaxLights 8");
    write("itself", "s.vert -o itself");
    write("earlier", "s.vert -o inc/x.h\ni.frag -o /dev/null");
    write("later", "i.frag -o /dev/null\ns.vert -MD -MF i.frag");
    write("unread", "s.vert -o i.frag\nmissing.vert i.frag");
    run("ln -s s.vert link; ln s.vert hard");
    const std::string inputs = run("cat " + files());
    for (const char* command :
         {"mspglslc s.vert -o ./s.vert", "mspglslc s.vert -o link", "mspglslc s.vert -o hard",
          "mspglslc -E s.vert -o s.vert", "mspglslc i.frag -MD -MF inc/x.h", "mspglslc i.frag -MD --reflect inc/x.h",
          "mspglslc i.frag -MD -o inc/x.h", "mspglslc @arguments -o arguments",
          "mspglslc s.vert -flimit-file limits.conf -o limits.conf",
          "mspglslang -V limits.conf s.vert --vn v -o limits.conf", "mspglslc --batch itself",
          "mspglslc --batch earlier -j1", "mspglslc --batch later -j2", "mspglslc --batch unread"}) {
        refuses(command, "would overwrite the input");
    }
    CHECK(run("cat " + files()) == inputs);
}

TEST_CASE_METHOD(CommandLine, "no file behind a stream or a dangling link is overwritten", "[cli][posix]") {
    write("itself", "s.vert -o itself");
    refuses("mspglslc -fshader-stage=vert - -o s.vert < s.vert", "would overwrite the input");
    refuses("mspglslc --batch - < itself", "would overwrite the input");
    run("ln -s out link");
    refuses("mspglslc s.vert -o out --reflect link", "two outputs would be written to");
}

TEST_CASE_METHOD(CommandLine, "two outputs of a job cannot be one file", "[cli]") {
    run("ln -s inc folder");
    for (const char* command : {"mspglslc s.vert -o out --reflect out", "mspglslc s.vert -o out -MD -MF inc/../out",
                                "mspglslc s.vert -o inc/out --reflect folder/out",
                                "mspglslc s.vert -MD --reflect s.vert.spv.d", "mspglslc -E s.vert -o out -MD -MF out",
                                "mspglslang -V s.vert --depfile vert.spv", "mspglslang -V s.vert i.frag -o out"}) {
        refuses(command, "two outputs would be written to");
    }
    run("mspglslc s.vert -o /dev/null --reflect /dev/null; mspglslang -V s.vert i.frag -o /dev/null");
}

TEST_CASE_METHOD(CommandLine, "a replaced file keeps its mode, and a new one follows the umask", "[cli][posix]") {
    CHECK(run("touch old; chmod 775 old; umask 077; mspglslc s.vert -o old --reflect new; stat -c %a old new") ==
          "775\n600\n");
}

TEST_CASE_METHOD(CommandLine, "an endless file is refused at the limit on its size", "[cli]") {
    write("z.vert", "#version 450\n#include \"/dev/zero\"\n");
    run("ln -s /dev/zero zero.spvasm; ln -s /dev/zero zero.conf; truncate -s 100G sparse.vert");
    for (const char* arguments : {"z.vert", "sparse.vert", "-fshader-stage=vert /dev/zero", "-E - < /dev/zero"})
        refuses(std::string("mspglslc ") + arguments, "longer than 16777216 bytes");
    for (const char* arguments : {"--batch /dev/zero", "@/dev/zero", "s.vert -flimit-file /dev/zero", "zero.spvasm"})
        refuses(std::string("mspglslc ") + arguments, "longer than 67108864 bytes");
    refuses("mspglslang -V s.vert zero.conf", "longer than 67108864 bytes");

    write("0", "");
    for (int level = 1; level < 12; ++level) {
        const std::string lower = " @" + std::to_string(level - 1);
        write(std::to_string(level), lower + lower + lower + lower + lower + lower);
    }
    refuses("mspglslc s.vert @11", "more than 65536 response files");
}

TEST_CASE_METHOD(CommandLine, "a source is never cut short at the limit", "[cli]") {
    std::string text = read("s.vert") + "//";
    text.resize(std::size_t{1} << 24, '.');
    write("full.vert", "\xEF\xBB\xBF" + text);
    run("mspglslc full.vert -o /dev/null; echo >> full.vert");
    refuses("mspglslc full.vert", "longer than 16777216 bytes");
}

TEST_CASE_METHOD(CommandLine, "-q refuses a listing without end", "[cli]") {
    write("q.comp",
          "#version 450\nstruct S { float a; };\nlayout(binding = 0) buffer B { S x[N]; };\n"
          "void main() { x[gl_GlobalInvocationID.x].a = 1.0; }\n");
    CHECK(contains(run("mspglslang -V -q q.comp -DN=1000 -o /dev/null"), "x[999].a: offset 3996"));
    refuses("mspglslang -V -q q.comp -DN=100000000 --depfile rule", "-q would list more than 262144 names");
}

TEST_CASE_METHOD(CommandLine, "non-blocking pipes give and get all their bytes", "[cli]") {
    std::string text = "#version 450\n";
    for (int line = 0; line < 50000; ++line) text += "word\n";
    write("long.vert", text);

    // The other programs of the pipeline start late. dd sets the flag on the pipes that it shares with mspglslc.
    CHECK(run("(sleep 0.2; cat long.vert) | (dd iflag=nonblock oflag=nonblock count=0; mspglslc -E -) | "
              "(sleep 1; grep -c word)") == "50000\n");
}

TEST_CASE_METHOD(CommandLine, "batch, response and limit files may have any line ends", "[cli]") {
    const std::string end = GENERATE("\n", "\r\n", "\r");
    const std::string mark = GENERATE("", "\xEF\xBB\xBF");
    write("l.vert", "#version 450\nint fits[gl_MaxLights == 77 ? 1 : -1];\nvoid main() {}\n");
    write("limits", mark + "MaxDrawBuffers 4" + end + "MaxLights 77" + end);
    write("arguments", mark + "-flimit-file" + end + "limits" + end);
    write("jobs", mark + "# jobs" + end + end + "l.vert @arguments -o one" + end + "s.vert -o two" + end + "-nope");
    CHECK(attempt("mspglslc --batch jobs").errors == "mspglslc: error: jobs:5: unknown argument: '-nope'\n");
    run("test -s one -a -s two");
}

TEST_CASE_METHOD(CommandLine, "devices, pipes and links are written through", "[cli][posix]") {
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
    write("jobs", MSPGLSL_SOURCE_DIR "/shaders/pbr.frag -o out.spv\ns.vert -o ./out.spv\n");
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

TEST_CASE_METHOD(CommandLine, "a long run shows its progress on a terminal only", "[cli][posix]") {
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
