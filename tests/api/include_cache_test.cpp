// What a cache keeps. tests/project/programs/threads.cpp holds its results against those without one.
#include "harness/base/text.h"
#include "harness/fixtures/catch.h"
#include "mspglsl/c_api.h"
#include "mspglsl/compiler.h"

namespace mspglsl::tests {
namespace {

struct CachedHeader {
    std::string preprocessed() {
        return Compiler().preprocess({"a.vert", "#version 450\n#include \"h\"\n"}, options).preprocessed;
    }

    std::string header = std::string(5000, ' ') + "\n#if PICK\nfirst\n#else\nsecond\n#endif\n" + std::string(7000, ' ');
    Options options{.includer =
                        [this](const IncludeRequest& /*request*/) {
                            return IncludedFile{"h", header};
                        },
                    .include_cache = std::make_shared<IncludeCache>()};
};

}  // namespace

TEST_CASE_METHOD(CachedHeader, "a cache keeps a text from its second reading on, for any macros", "[cache]") {
    CHECK(contains(preprocessed(), "second"));
    CHECK(options.include_cache->bytes() < header.size());
    CHECK(contains(preprocessed(), "second"));
    CHECK(options.include_cache->bytes() > header.size());
    options.macros = {{"PICK", "1"}};
    CHECK(contains(preprocessed(), "first"));
}

TEST_CASE_METHOD(CachedHeader, "a cache sees an edit that keeps the name and the size", "[cache]") {
    for (const std::string word : {"second", "second", "secend", "secend", "secend", "second"}) {
        header.replace(header.find("sec"), word.size(), word);
        CHECK(contains(preprocessed(), word));
    }
}

TEST_CASE_METHOD(CachedHeader, "a cache stays within its bound", "[cache]") {
    const std::size_t bound = GENERATE(0, 100, 12100, 40000);
    options.include_cache = std::make_shared<IncludeCache>(bound);
    for (int reading = 0; reading < 60; ++reading) {
        if (reading % 3 == 0) header += ' ';
        CHECK(contains(preprocessed(), "second"));
        CHECK(options.include_cache->bytes() <= bound);
    }
}

TEST_CASE("the C API's options may have a cache", "[cache]") {
    const std::string text = "#version 450\n" + std::string(300, ' ') + "void main() {}\n";
    mspglsl_compiler* compiler = mspglsl_compiler_create();
    mspglsl_options* options = mspglsl_options_create();
    for (const std::size_t bytes : {100000, 0}) {
        CHECK(mspglsl_options_set_include_cache(options, bytes));
        for (int reading = 0; reading < 3; ++reading) {
            mspglsl_result* result =
                mspglsl_compile(compiler, "a.vert", text.data(), text.size(), MSPGLSL_STAGE_UNSTATED, options);
            CHECK(mspglsl_result_success(result));
            mspglsl_result_destroy(result);
        }
    }
    mspglsl_options_destroy(options);
    mspglsl_compiler_destroy(compiler);
}

}  // namespace mspglsl::tests
