#include "fuzz/mutation/shrink.h"

#include <algorithm>

#include "fuzz/mutation/tokens.h"

namespace mspglsl::tests::fuzz {
namespace {

void drop_flags(Input& input, size_t part, const InputTest& passes) {
    for (const std::string& flag : std::vector(input[part].flags)) {
        Input smaller = input;
        std::erase(smaller[part].flags, flag);
        if (passes(smaller)) input = smaller;
    }
}

// `run_at` gives the run to drop for a token. Uses come after declarations, so this works from the end.
template <typename RunAt>
void drop_runs(Input& input, size_t part, const InputTest& passes, RunAt run_at) {
    const std::string text = input[part].text;
    Tokens tokens = tokenize(text);
    for (size_t index = tokens.size(); index-- > 0;) {
        const Run run = run_at(tokens, index);
        if (run.begin != index || run.end <= index || run.end > tokens.size()) continue;
        Tokens rest = tokens;
        rest.erase(rest.begin() + static_cast<ptrdiff_t>(run.begin), rest.begin() + static_cast<ptrdiff_t>(run.end));
        Input smaller = input;
        smaller[part].text = join(rest, {0, rest.size()});
        if (!passes(smaller)) continue;
        input = smaller;
        tokens = rest;
    }
}

}  // namespace

Input shrink(Input input, const InputTest& passes) {
    for (std::string before; before != to_bytes(input);) {
        before = to_bytes(input);
        for (size_t part = 0; part < input.size(); ++part) {
            drop_flags(input, part, passes);
            drop_runs(input, part, passes, statement_around);
            drop_runs(input, part, passes, operand_at);
            for (const size_t length : {4, 2, 1}) {
                drop_runs(input, part, passes, [&](const Tokens&, size_t index) { return Run{index, index + length}; });
            }
        }
    }
    return input;
}

}  // namespace mspglsl::tests::fuzz
