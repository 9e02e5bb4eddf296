#include "cli/formats/spirv_tools.h"

#include <spirv-tools/libspirv.hpp>

#include "cli/system/dependencies.h"

namespace mspglsl::cli {
namespace {

spv_target_env environment_of(SpirvVersion version) {
    switch (version) {
    case SpirvVersion::V1_0: return SPV_ENV_UNIVERSAL_1_0;
    case SpirvVersion::V1_1: return SPV_ENV_UNIVERSAL_1_1;
    case SpirvVersion::V1_2: return SPV_ENV_UNIVERSAL_1_2;
    case SpirvVersion::V1_3: return SPV_ENV_UNIVERSAL_1_3;
    case SpirvVersion::V1_4: return SPV_ENV_UNIVERSAL_1_4;
    case SpirvVersion::V1_5: return SPV_ENV_UNIVERSAL_1_5;
    case SpirvVersion::V1_6: break;
    }
    return SPV_ENV_UNIVERSAL_1_6;
}

spv_target_env environment_of(const std::vector<std::uint32_t>& words) {
    return environment_of(static_cast<SpirvVersion>(words.at(1)));
}

}  // namespace

std::string disassemble(const std::vector<std::uint32_t>& words, const std::string& source_name) {
    initialize_dependencies();
    spvtools::SpirvTools tools(environment_of(words));
    std::string reason;
    tools.SetMessageConsumer(
        [&](spv_message_level_t, const char*, const spv_position_t&, const char* message) { reason = message; });
    std::string text;
    if (!tools.Disassemble(words, &text, SPV_BINARY_TO_TEXT_OPTION_INDENT | SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES)) {
        throw Failure(std::string("SPIRV-Tools ") + spvSoftwareVersionString() + " is too old to write '" +
                      source_name + "' as assembly: " + reason +
                      "; build mspglsl with a newer one, or give the binary module to a newer spirv-dis");
    }
    return text;
}

Result assemble(const Source& source, const Options& options) {
    initialize_dependencies();
    spvtools::SpirvTools tools(environment_of(options.spirv_version.value_or(spirv_version_of(options.environment))));
    Result result;
    tools.SetMessageConsumer([&](spv_message_level_t, const char*, const spv_position_t& at, const char* message) {
        result.diagnostics.push_back({.file = std::string(source.name),
                                      .line = static_cast<std::uint32_t>(at.line + 1),
                                      .column = static_cast<std::uint32_t>(at.column + 1),
                                      .message = message});
    });
    result.success = tools.Assemble(source.text.data(), source.text.size(), &result.spirv);
    return result;
}

}  // namespace mspglsl::cli
