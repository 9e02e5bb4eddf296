// Ending the work of the device, with a message for the host.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::sema {
builtins::CheckHook check_abort;
}  // namespace mspglsl::sema

namespace mspglsl::spirv {
builtins::LowerHook lower_abort;
}  // namespace mspglsl::spirv

namespace mspglsl::builtins::tables::abort {

constexpr auto CapabilityAbortKHR = static_cast<Capability>(5120);
constexpr auto CapabilityConstantDataKHR = static_cast<Capability>(5146);
constexpr auto DecorationUTFEncodedKHR = static_cast<Decoration>(5145);
constexpr auto OpAbortKHR = static_cast<Op>(5121);
constexpr auto OpConstantDataKHR = static_cast<Op>(5147);

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_abort", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityAbortKHR, {"SPV_KHR_abort"}},
    {CapabilityConstantDataKHR, {"SPV_KHR_constant_data"}},
};

constexpr WrittenFunction functions[] = {
    {"abortEXT", "void([text], ...)", fixed, with(EXT_abort),
     lowering(Family::Terminator, OpAbortKHR)
         .needs(CapabilityAbortKHR)
         .also_needs(CapabilityConstantDataKHR)
         .checked_by(sema::check_abort)
         .lowered_by(spirv::lower_abort)},
};

constexpr Description description{.extensions = extensions, .capabilities = capabilities, .functions = functions};

}  // namespace mspglsl::builtins::tables::abort
