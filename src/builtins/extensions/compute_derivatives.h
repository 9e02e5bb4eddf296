// Derivatives in the stages that have workgroups.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::compute_derivatives {

constexpr auto CapabilityComputeDerivativeGroupQuadsKHR = static_cast<Capability>(5288);
constexpr auto CapabilityComputeDerivativeGroupLinearKHR = static_cast<Capability>(5350);

constexpr Availability derivatives = with(KHR_compute_shader_derivatives).in(ast::workgroup_stages);

constexpr Availability older = with(NV_compute_shader_derivatives).in(ast::workgroup_stages);

constexpr CapabilityVariant older_form(Capability capability) {
    return {NV_compute_shader_derivatives,
            KHR_compute_shader_derivatives,
            capability,
            {capability, {"SPV_NV_compute_shader_derivatives"}}};
}

constexpr ExtensionRow extensions[] = {
    {"GL_KHR_compute_shader_derivatives", Both},
    {"GL_NV_compute_shader_derivatives", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityComputeDerivativeGroupQuadsKHR, {"SPV_KHR_compute_shader_derivatives"}},
    {CapabilityComputeDerivativeGroupLinearKHR, {"SPV_KHR_compute_shader_derivatives"}},
};

constexpr LayoutRow layouts[] = {
    mode("derivative_group_quadsKHR", derivatives, ModeSite::In, ExecutionModeDerivativeGroupQuadsNV,
         ModeGroup::DerivativeGroup, CapabilityComputeDerivativeGroupQuadsKHR),
    mode("derivative_group_linearKHR", derivatives, ModeSite::In, ExecutionModeDerivativeGroupLinearNV,
         ModeGroup::DerivativeGroup, CapabilityComputeDerivativeGroupLinearKHR),
    mode("derivative_group_quadsNV", older, ModeSite::In, ExecutionModeDerivativeGroupQuadsNV,
         ModeGroup::DerivativeGroup, CapabilityComputeDerivativeGroupQuadsKHR),
    mode("derivative_group_linearNV", older, ModeSite::In, ExecutionModeDerivativeGroupLinearNV,
         ModeGroup::DerivativeGroup, CapabilityComputeDerivativeGroupLinearKHR),
};

constexpr CapabilityVariant variants[] = {
    older_form(CapabilityComputeDerivativeGroupQuadsKHR),
    older_form(CapabilityComputeDerivativeGroupLinearKHR),
};

constexpr Description description{
    .extensions = extensions, .capabilities = capabilities, .variants = variants, .layouts = layouts};

}  // namespace mspglsl::builtins::tables::compute_derivatives
