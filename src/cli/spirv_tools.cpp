#include "cli/spirv_tools.h"

#include <spirv/unified1/NonSemanticShaderDebugInfo100.h>

#include <algorithm>
#include <spirv-tools/optimizer.hpp>
#include <spirv/unified1/spirv.hpp>
#include <utility>

#include "cli/dependencies.h"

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

// Older optimizers split the first block of a function that has several returns, and its DebugFunctionDefinition ends
// up in the second, where it is invalid.
void return_definitions_to_first_blocks(std::vector<std::uint32_t>& words) {
    constexpr std::size_t header_size = 5;
    std::uint32_t debug_set = 0;
    auto after_variables = words.end();
    bool is_in_first_block = false;
    for (auto next = words.begin() + header_size; next != words.end();) {
        const auto at = std::exchange(next, next + (*next >> spv::WordCountShift));
        const std::uint32_t opcode = *at & spv::OpCodeMask;
        if (opcode == spv::OpExtInstImport &&
            std::string_view(reinterpret_cast<const char*>(&at[2])) == "NonSemantic.Shader.DebugInfo.100") {
            debug_set = at[1];
        } else if (opcode == spv::OpFunction) {
            after_variables = words.end();
        } else if (opcode == spv::OpLabel || opcode == spv::OpVariable) {
            is_in_first_block = opcode == spv::OpVariable || after_variables == words.end();
            if (is_in_first_block) after_variables = next;
        } else if (opcode == spv::OpExtInst && at[3] == debug_set && !is_in_first_block &&
                   at[4] == NonSemanticShaderDebugInfo100DebugFunctionDefinition) {
            std::rotate(after_variables, at, next);
        }
    }
}

}  // namespace

void optimize(std::vector<std::uint32_t>& words, const Request& request) {
    initialize_dependencies();
    spvtools::Optimizer optimizer(environment_of(words));
    optimizer.SetMessageConsumer([](spv_message_level_t, const char*, const spv_position_t&, const char*) {});
    if (request.options.debug_info < DebugInfo::Source) optimizer.RegisterPass(spvtools::CreateStripDebugInfoPass());
    if (request.optimization == Optimization::Size) {
        optimizer.RegisterSizePasses();
    } else {
        optimizer.RegisterPerformancePasses();
    }

    // The validator runs first, and is what turns away unknown instructions. Block layout is the device's business.
    spvtools::ValidatorOptions validation;
    validation.SetSkipBlockLayout(true);
    spvtools::OptimizerOptions options;
    options.set_validator_options(validation);
    options.set_preserve_bindings(request.preserve_bindings);
    if (request.max_id_bound) options.set_max_id_bound(*request.max_id_bound);

    std::vector<std::uint32_t> optimized;
    if (!optimizer.Run(words.data(), words.size(), &optimized, options)) return;
    return_definitions_to_first_blocks(optimized);
    words = std::move(optimized);
}

std::string disassemble(const std::vector<std::uint32_t>& words) {
    initialize_dependencies();
    spvtools::SpirvTools tools(environment_of(words));
    std::string reason;
    tools.SetMessageConsumer(
        [&](spv_message_level_t, const char*, const spv_position_t&, const char* message) { reason = message; });
    std::string text;
    if (!tools.Disassemble(words, &text, SPV_BINARY_TO_TEXT_OPTION_INDENT | SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES)) {
        throw Failure(std::string("SPIRV-Tools ") + spvSoftwareVersionString() +
                      " is too old to write this module as assembly: " + reason);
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
