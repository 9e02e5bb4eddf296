// Long conversations: no text makes the server fail, and none makes it grow.
#include "harness/fixtures/editor.h"

namespace mspglsl::tests {

TEST_CASE_METHOD(Editor, "every example is typed a few characters at a time", "[typing]") {
    run("cp -r '" MSPGLSL_SOURCE_DIR "/shaders/include' .");
    initialization["initializationOptions"]["flags"] = "--target-env=vulkan1.3 -w";
    for (const std::string& file : shader_files(MSPGLSL_SOURCE_DIR "/shaders")) {
        const std::string name = file.substr(file.rfind('/') + 1);
        const std::string text = read_file(file);
        INFO(name);
        conversation.clear();
        open(name, "");
        for (std::size_t step = 0; texts[name].size() < text.size(); ++step) {
            replace(name, texts[name].size(), 0, text.substr(texts[name].size(), 3 + step % 11));
            const Json end{{"textDocument", {{"uri", uri(name)}}}, {"position", position(name, texts[name].size())}};
            if (step % 3 == 0) request("textDocument/hover", end);
            if (step % 17 == 0) request("textDocument/completion", end);
            if (step % 19 == 0) request("textDocument/signatureHelp", end);
            if (step % 53 == 0) request("textDocument/semanticTokens/full", end);
            if (step % 59 == 0) request("textDocument/documentSymbol", end);
        }
        const std::string output = play("timeout 600");
        CHECK_FALSE(contains(output, R"({"error":)"));
        CHECK_FALSE(contains(output, "window/showMessage"));
        CHECK(output.rfind(R"("diagnostics":[])") == output.rfind(R"("diagnostics":)"));
    }
}

TEST_CASE_METHOD(Editor, "the server's memory is flat over 10,000 edits", "[large]") {
    const auto peak_after = [&](int edits) {
        conversation.clear();
        open("a.vert", "#version 450\nvoid main() { float name100000; }");
        for (int edit = 0; edit < edits; ++edit) {
            replace("a.vert", texts["a.vert"].find("name") + 4, 6, std::to_string(100000 + edit));
            request("textDocument/hover", place("a.vert", "n|ame"));
        }
        play("/usr/bin/time --format=%M --output=../kilobytes");
        return std::stoi(read("../kilobytes"));
    };
    // The same run varies by more than the allowance, so each side takes its highest of several.
    const auto highest_after = [&](int edits) {
        int highest = 0;
        for (int run = 0; run < 5; ++run) highest = std::max(highest, peak_after(edits));
        return highest;
    };
    CHECK(highest_after(10000) < highest_after(500) + 512);
}

}  // namespace mspglsl::tests
