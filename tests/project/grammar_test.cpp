// Holds what the rows say of SPIR-V against the grammar that comes with the current tools.
#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>
#include <regex>

#include "builtins/rows/lookup.h"
#include "harness/base/text.h"
#include "harness/base/tools.h"
#include "harness/fixtures/catch.h"

namespace mspglsl::tests {
namespace {

nlohmann::json current_grammar() {
    return nlohmann::json::parse(read_file(current_programs() + "/../include/spirv/unified1/spirv.core.grammar.json"));
}

// By their names in C++.
std::map<std::string, std::uint32_t> enumerants_of(const nlohmann::json& grammar) {
    std::map<std::string, std::uint32_t> numbers;
    const auto add = [&](const std::string& prefix, const nlohmann::json& entry, const char* name, const char* number) {
        if (!entry[number].is_number()) return;
        numbers[prefix + entry[name].get<std::string>()] = entry[number];
        for (const nlohmann::json& alias : entry.value("aliases", nlohmann::json::array()))
            numbers[prefix + alias.get<std::string>()] = entry[number];
    };
    for (const nlohmann::json& instruction : grammar["instructions"]) add("", instruction, "opname", "opcode");
    for (const nlohmann::json& kind : grammar["operand_kinds"]) {
        for (const nlohmann::json& entry : kind.value("enumerants", nlohmann::json::array()))
            add(kind["kind"], entry, "enumerant", "value");
    }
    return numbers;
}

}  // namespace

TEST_CASE("the enumerants that the rows state have the grammar's numbers", "[grammar]") {
    if (!has_current_tools()) {
        WARN("skipped: this needs the current grammar");
        return;
    }
    const std::map<std::string, std::uint32_t> numbers = enumerants_of(current_grammar());
    const std::regex statement(R"(constexpr auto (\w+) =\s+static_cast<\w+>\((\d+)\))");
    std::size_t stated = 0;
    std::size_t found = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(MSPGLSL_SOURCE_DIR "/src/builtins")) {
        const std::string text = entry.is_regular_file() ? read_file(entry.path()) : "";
        for (std::sregex_iterator match(text.begin(), text.end(), statement); match != std::sregex_iterator();
             ++match) {
            ++stated;
            const auto known = numbers.find((*match)[1]);
            if (known == numbers.end()) continue;
            ++found;
            INFO(known->first);
            CHECK(std::to_string(known->second) == (*match)[2]);
        }
    }
    // The validator, which is newer than the grammar's package, checks the rest.
    CHECK(found * 10 > stated * 9);
}

TEST_CASE("each capability comes from the extension and the version that the grammar names", "[grammar]") {
    if (!has_current_tools()) {
        WARN("skipped: this needs the current grammar");
        return;
    }
    const nlohmann::json grammar = current_grammar();
    std::size_t found = 0;
    for (const nlohmann::json& kind : grammar["operand_kinds"]) {
        if (kind["kind"] != "Capability") continue;
        for (const nlohmann::json& entry : kind["enumerants"]) {
            const builtins::CapabilityRow* row = builtins::find_capability(entry["value"].get<spv::Capability>());
            if (row == nullptr || row->extension.name.empty() || !entry.contains("extensions")) continue;
            // The grammar knows this one only under the name of the first vendor that had it.
            if (row->extension.name == "SPV_EXT_split_barrier") continue;
            ++found;
            INFO(entry["enumerant"]);
            const std::vector<std::string> extensions = entry["extensions"];
            CHECK(std::ranges::find(extensions, row->extension.name) != extensions.end());
            const std::uint8_t minor = row->extension.core_minor;
            CHECK(entry.value("version", "None") == (minor == UINT8_MAX ? "None" : "1." + std::to_string(minor)));
        }
    }
    // The rest need no extension, or are newer than the grammar's package.
    CHECK(found * 10 > builtins::capability_rows().size() * 8);
}

}  // namespace mspglsl::tests
