#include "cli/flags/limits.h"

#include <algorithm>

#include "cli/flags/flag_values.h"

namespace mspglsl::cli {
namespace {

// glslang's files have these too. They restrict ESSL 1.00 only, which cannot become SPIR-V.
constexpr std::string_view essl_100_switches[] = {"nonInductiveForLoops",
                                                  "whileLoops",
                                                  "doWhileLoops",
                                                  "generalUniformIndexing",
                                                  "generalAttributeMatrixVectorIndexing",
                                                  "generalVaryingIndexing",
                                                  "generalSamplerIndexing",
                                                  "generalVariableIndexing",
                                                  "generalConstantMatrixVectorIndexing"};

}  // namespace

void parse_limits(std::string_view text, std::vector<Limit>& limits) {
    const std::vector<Limit> known = default_limits();
    const std::vector<std::string> words = split_arguments(text);
    for (std::size_t index = 0; index < words.size(); index += 2) {
        const std::string& name = words[index];
        const bool is_limit = std::ranges::find(known, name, &Limit::name) != known.end();
        if (!is_limit && std::ranges::count(essl_100_switches, name) == 0)
            throw Failure("there is no limit called '" + name + "'; --show-limits lists them");
        if (index + 1 == words.size()) throw Failure("missing value for the limit '" + name + "'");
        const auto value = parse_number<std::int32_t>(words[index + 1]);
        if (is_limit) limits.push_back({name, value});
    }
}

std::string describe_default_limits() {
    std::string text;
    for (const Limit& limit : default_limits()) text += limit.name + ' ' + std::to_string(limit.value) + '\n';
    return text;
}

}  // namespace mspglsl::cli
