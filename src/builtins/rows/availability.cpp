#include "builtins/rows/availability.h"

#include <optional>

#include "builtins/rows/lookup.h"

namespace mspglsl::builtins {
namespace {

// The first named, unless only another suits the profile.
std::optional<ast::Extension> extension_to_suggest(const Availability& availability, bool es) {
    if (availability.extensions.empty()) return std::nullopt;
    ast::Extension best = availability.first_named;
    availability.extensions.for_each([&](ast::Extension other) {
        if (!has_macro(best, es) && has_macro(other, es)) best = other;
    });
    return best;
}

std::string explain_language(const Availability& availability, const ast::Dialect& dialect) {
    const uint16_t version = dialect.es ? availability.es_version : availability.desktop_version;
    const std::optional<ast::Extension> extension = extension_to_suggest(availability, dialect.es);
    if (version == never && !extension) {
        return dialect.es ? "is not available in ESSL" : "is available in ESSL only";
    }
    std::string text = "needs ";
    if (version != never) text += "'#version " + std::to_string(version) + (dialect.es ? " es'" : "'");
    if (version != never && extension) text += " or ";
    if (extension) text += "'#extension " + std::string(extension_name(*extension)) + " : require'";
    return text;
}

std::string_view environment_for(uint8_t spirv_minor) {
    if (spirv_minor <= 3) return "vulkan1.1";
    return spirv_minor <= 5 ? "vulkan1.2" : "vulkan1.3";
}

}  // namespace

std::string Availability::explain(const ast::Dialect& dialect) const {
    if (!suits(dialect.target) && in_plain_glsl) return "is not in GLSL for SPIR-V";
    if (!suits(dialect.target)) return dialect.is_vulkan() ? "is not available for Vulkan" : "needs a Vulkan target";
    if (!stages.has(dialect.stage)) return "is not available in the " + std::string(describe(dialect.stage)) + " stage";
    if (!is_in_language(dialect)) return explain_language(*this, dialect);
    if (is_removed(dialect)) return "was removed in version " + std::to_string(dialect.es ? es_removed_in : removed_in);
    return "needs SPIR-V 1." + std::to_string(spirv_minor) +
           ": use --target-env=" + std::string(environment_for(spirv_minor)) + " or later";
}

}  // namespace mspglsl::builtins
