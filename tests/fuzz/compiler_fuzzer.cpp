// A libFuzzer target for the whole compiler. Beyond what the sanitizers catch, each module must be valid.
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "fuzz/mutation/mutator.h"

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" size_t LLVMFuzzerMutate(uint8_t* bytes, size_t size, size_t capacity);
// NOLINTEND(readability-identifier-naming)

namespace mspglsl::tests::fuzz {
namespace {

// libFuzzer piles mutations on one another, and few shaders recover from a bad one. So it is mostly taken back.
struct History {
    std::string last_refused;
    std::string last_compiled;
    size_t runs = 0;
    size_t compiled = 0;

    ~History() { fmt::print(stderr, "{} of {} inputs compiled\n", compiled, runs); }
} history;

std::string_view as_text(const uint8_t* bytes, size_t size) { return {reinterpret_cast<const char*>(bytes), size}; }

size_t store(const Input& input, uint8_t* bytes, size_t capacity) {
    return to_bytes(input).copy(reinterpret_cast<char*>(bytes), capacity);
}

Part& some_part(Input& input, Random& random) { return input[random.word() % input.size()]; }

// With a folder for findings the run goes on, which shows many kinds of fault at once.
void report(const std::string& fault, std::string_view bytes) {
    const char* folder = std::getenv("MSPGLSL_FINDINGS");  // NOLINT(concurrency-mt-unsafe)
    if (folder != nullptr) return record_finding(folder, fault, bytes);
    fmt::print(stderr, "{}\n", fault);
    std::abort();
}

void run(std::string_view bytes) {
    try {
        const bool success = compile_and_check(parse_input(bytes)).success;
        (success ? history.last_compiled : history.last_refused) = bytes;
        history.compiled += success ? 1 : 0;
        ++history.runs;
    } catch (const std::exception& fault) {
        report(fault.what(), bytes);
    }
}

size_t mutate_bytes(uint8_t* bytes, size_t size, size_t capacity, Random random) {
    if (random.chance(4)) return LLVMFuzzerMutate(bytes, size, capacity);
    const bool takes_back = as_text(bytes, size) == history.last_refused && random.chance(85);
    Input input = parse_input(takes_back ? history.last_compiled : as_text(bytes, size));
    mutate(some_part(input, random), random);
    return store(input, bytes, capacity);
}

size_t cross_bytes(std::string_view first, std::string_view second, uint8_t* bytes, size_t capacity, Random random) {
    Input input = parse_input(first);
    Input donors = parse_input(second);
    const Part& donor = some_part(donors, random);
    if (random.chance(10)) {
        input.push_back(donor);
    } else {
        cross_over(some_part(input, random), donor, random);
    }
    return store(input, bytes, capacity);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
    run(as_text(bytes, size));
    return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* bytes, size_t size, size_t capacity, unsigned seed) {
    return mutate_bytes(bytes, size, capacity, Random(seed));
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t* first, size_t first_size, const uint8_t* second,
                                            size_t second_size, uint8_t* bytes, size_t capacity, unsigned seed) {
    // libFuzzer would have as many crossovers as mutations, but far fewer of them compile.
    Random random(seed);
    if (random.chance(85)) return 0;
    return cross_bytes(as_text(first, first_size), as_text(second, second_size), bytes, capacity, random);
}
// NOLINTEND(readability-identifier-naming)

}  // namespace mspglsl::tests::fuzz
