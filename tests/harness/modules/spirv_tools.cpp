#include "harness/modules/spirv_tools.h"

#include <spirv-tools/libspirv.h>

#include <algorithm>

#include "harness/base/report.h"
#include "harness/base/text.h"
#include "harness/base/tools.h"
#include "harness/modules/module.h"

namespace mspglsl::tests {
namespace {

// Each use looks its function up once.
#define TOOL(function)                                                                               \
    [] {                                                                                             \
        static const auto chosen = choose_function(function, "libSPIRV-Tools-shared.so", #function); \
        return chosen;                                                                               \
    }()

// By name, because the enumerators differ between releases.
auto create_context(const std::string& name) {
    spv_target_env target{};
    if (!TOOL(spvParseTargetEnv)(name.c_str(), &target)) throw Unsupported("the validator does not know " + name);
    return owning(TOOL(spvContextCreate)(target), TOOL(spvContextDestroy));
}

// --target-spv can ask for a newer SPIR-V than the environment has, and the module then needs a newer Vulkan.
std::string target_name(const Words& module, Environment environment) {
    const std::uint32_t spirv_minor = (module.at(1) >> 8U) & 0xffU;
    if (environment == Environment::OpenGL4_5) {
        return spirv_minor == 0 ? "opengl4.5" : "spv1." + std::to_string(spirv_minor);
    }
    constexpr int vulkan_for_spirv[] = {0, 1, 1, 1, 2, 2, 3};
    return "vulkan1." + std::to_string(std::max(static_cast<int>(environment), vulkan_for_spirv[spirv_minor]));
}

std::string take_message(spv_diagnostic diagnostic) {
    const auto owner = owning(diagnostic, TOOL(spvDiagnosticDestroy));
    return std::string(trim(diagnostic == nullptr ? "" : diagnostic->error));
}

}  // namespace

void validate(const Words& module, Environment environment) {
    const auto context = create_context(target_name(module, environment));
    const auto options = owning(TOOL(spvValidatorOptionsCreate)(), TOOL(spvValidatorOptionsDestroy));
    // A module does not say that it uses scalar layout; the application turns on a device feature for it.
    TOOL(spvValidatorOptionsSetScalarBlockLayout)(options.get(), true);
    TOOL(spvValidatorOptionsSetWorkgroupScalarBlockLayout)(options.get(), true);
    // Likewise for texel offsets that are not constant.
    if (has_current_tools()) {
        using Setter = void(spv_validator_options, bool);
        reinterpret_cast<Setter*>(current_symbol(
            "libSPIRV-Tools-shared.so", "spvValidatorOptionsSetAllowOffsetTextureOperand"))(options.get(), true);
    }

    spv_const_binary_t binary{module.data(), module.size()};
    spv_diagnostic diagnostic = nullptr;
    if (TOOL(spvValidateWithOptions)(context.get(), options.get(), &binary, &diagnostic) == SPV_SUCCESS) return;

    const std::string message = take_message(diagnostic);
    const bool unknown_word =
        message.starts_with("Invalid capability operand") || message.starts_with("Invalid execution mode operand");
    // It knows some capabilities of this extension, but only as another's.
    const bool unknown_extension =
        contains(message, "(or requires extension)") &&
        contains({reinterpret_cast<const char*>(module.data()), module.size() * sizeof(module[0])},
                 "SPV_EXT_cooperative_matrix_maintenance1");
    if (unknown_word || unknown_extension) throw Unsupported("the validator is too old: " + message);
    throw std::runtime_error("is invalid: " + message);
}

bool can_validate_symbols(const Words& module) {
    return has_current_tools() || !Module(module).has_capability(spv::CapabilityPhysicalStorageBufferAddresses);
}

std::string disassemble(const Words& module) {
    const auto context = create_context("spv1.6");
    constexpr std::uint32_t style = SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES | SPV_BINARY_TO_TEXT_OPTION_NO_HEADER;
    spv_text text = nullptr;
    spv_diagnostic diagnostic = nullptr;
    if (TOOL(spvBinaryToText)(context.get(), module.data(), module.size(), style, &text, &diagnostic) != SPV_SUCCESS) {
        throw std::runtime_error("cannot disassemble: " + take_message(diagnostic));
    }
    const auto owner = owning(text, TOOL(spvTextDestroy));
    return {text->str, text->length};
}

bool can_disassemble(const Words& module) {
    try {
        return !disassemble(module).empty();
    } catch (const std::runtime_error&) {
        return false;
    }
}

}  // namespace mspglsl::tests
