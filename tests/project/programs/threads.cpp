// Compiles the files that it is given, with random edits and flags, on eight threads that share a cache. It fails
// unless all get the bytes and the messages that one thread gets without a cache.
#include <mspglsl/compiler.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <future>
#include <random>
#include <utility>

namespace {

constexpr int thread_count = 8;
constexpr unsigned trial_count = 400;

// Most keep the size, or change what is lexed and skipped after them.
std::string edited(std::string text, std::minstd_rand& random) {
    constexpr std::array insertions{"\n#if FLAG\n", "\n#else\n", "\n#endif\n",  "\n#if 0\n'\n#elif FLAG\n#endif\n",
                                    "/*",           "*/",        "//",          "\\\n",
                                    "\r\n",         "\"",        "\n#line 7\n", "\n#define vec3 vec4\n",
                                    "QUOTE(",       " "};
    const std::size_t at = random() % text.size();
    if (random() % 2 == 0) return text.insert(at, insertions.at(random() % insertions.size()));
    text[at] = static_cast<char>(' ' + random() % 95);
    return text;
}

/// All that comes of one trial. Neighbouring trials have the same texts, so that the cache knows them.
std::string outcome_of(mspglsl::Compiler& compiler, const std::vector<mspglsl::IncludedFile>& files, unsigned trial,
                       const std::shared_ptr<mspglsl::IncludeCache>& cache) {
    std::minstd_rand of_texts(1 + trial / 2 * 7919);
    std::minstd_rand of_flags(1 + trial * 104729);
    mspglsl::IncludedFile file = files[trial / 2 % files.size()];
    if (of_texts() % 3 == 0) file.text = edited(file.text, of_texts);
    const auto includer = [&](const mspglsl::IncludeRequest& request) {
        std::optional<mspglsl::IncludedFile> header = mspglsl::file_system_includer()(request);
        if (header && of_texts() % 4 == 0) header->text = edited(header->text, of_texts);
        if (header && of_flags() % 2 == 0)
            header->shared_text = std::make_shared<std::string>(std::exchange(header->text, {}));
        return header;
    };
    const mspglsl::Options options{.environment = mspglsl::Environment::Vulkan1_3,
                                   .macros = {{"FLAG", std::to_string(of_flags() % 2)}, {"QUOTE(x)", "#x"}},
                                   .includer = includer,
                                   .debug_info = static_cast<mspglsl::DebugInfo>(of_flags() % 5),
                                   .reflect = true,
                                   .extra_warnings = mspglsl::ExtraWarnings::all(),
                                   .optimization = static_cast<mspglsl::Optimization>(of_flags() % 4),
                                   .include_cache = cache};
    const mspglsl::Source source{file.name, file.text};
    const mspglsl::Result result =
        of_flags() % 4 == 0 ? compiler.preprocess(source, options) : compiler.compile(source, options);
    std::string outcome = (result.success ? "good " : "bad ") + result.preprocessed;
    outcome.append(reinterpret_cast<const char*>(result.spirv.data()), result.spirv.size() * sizeof(std::uint32_t));
    for (const mspglsl::Diagnostic& diagnostic : result.diagnostics) outcome += render(diagnostic);
    for (const std::string& name : result.included_files) outcome += name;
    return outcome;
}

std::vector<std::string> try_all(const std::vector<mspglsl::IncludedFile>& files,
                                 const std::shared_ptr<mspglsl::IncludeCache>& cache) {
    mspglsl::Compiler compiler;
    std::vector<std::string> outcomes;
    for (unsigned trial = 0; trial < trial_count; ++trial)
        outcomes.push_back(outcome_of(compiler, files, trial, cache));
    return outcomes;
}

}  // namespace

int main(int argc, char** argv) {
    std::vector<mspglsl::IncludedFile> files;
    for (int index = 1; index < argc; ++index) files.push_back(mspglsl::file_system_includer()({argv[index]}).value());

    // It is small, so that texts are dropped while other threads read them.
    constexpr std::size_t most_bytes = 200000;
    const auto cache = std::make_shared<mspglsl::IncludeCache>(most_bytes);
    // The threads come first, so that they would also race for anything that is set up on first use.
    std::vector<std::future<std::vector<std::string>>> threads(thread_count);
    for (auto& thread : threads) thread = std::async(std::launch::async, [&] { return try_all(files, cache); });
    for (const auto& thread : threads) thread.wait();

    const std::vector<std::string> alone = try_all(files, nullptr);
    const auto successes = std::count_if(alone.begin(), alone.end(),
                                         [](const std::string& outcome) { return outcome.starts_with("good"); });
    int agreeing = 0;
    for (auto& thread : threads) agreeing += thread.get() == alone ? 1 : 0;
    std::printf("%d threads agree\n", agreeing);
    const bool was_tried = successes > trial_count / 4 && successes < trial_count && cache->bytes() > most_bytes / 2;
    return agreeing == thread_count && was_tried && cache->bytes() <= most_bytes ? 0 : 1;
}
