#include "assembly/assembly.h"

#ifdef MSPGLSL_HAS_SPIRV_TOOLS
#include <spirv-tools/libspirv.hpp>
#endif

namespace mspglsl::assembly {

#ifdef MSPGLSL_HAS_SPIRV_TOOLS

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

}  // namespace

Disassembly disassemble(const std::vector<std::uint32_t>& words, const std::string& source_name) {
    spvtools::SpirvTools tools(environment_of(static_cast<SpirvVersion>(words.at(1))));
    std::string reason;
    tools.SetMessageConsumer(
        [&](spv_message_level_t, const char*, const spv_position_t&, const char* message) { reason = message; });
    std::string text;
    if (tools.Disassemble(words, &text, SPV_BINARY_TO_TEXT_OPTION_INDENT | SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES))
        return {.text = std::move(text)};
    return {.failure = std::string("SPIRV-Tools ") + spvSoftwareVersionString() + " is too old to write '" +
                       source_name + "' as assembly: " + reason +
                       "; build mspglsl with a newer one, or give the binary module to a newer spirv-dis"};
}

Result assemble(const Source& source, const Options& options) {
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

#else

constexpr const char* lack =
    "this build of mspglsl has no SPIRV-Tools, and so neither reads nor writes assembly; use spirv-as or spirv-dis";

Disassembly disassemble(const std::vector<std::uint32_t>& /*words*/, const std::string& /*source_name*/) {
    return {.failure = lack};
}

Result assemble(const Source& source, const Options& /*options*/) {
    return {.diagnostics = {{.file = std::string(source.name), .message = lack}}};
}

#endif

}  // namespace mspglsl::assembly
