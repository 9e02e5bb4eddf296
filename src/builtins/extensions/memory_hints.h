// Smaller additions to blocks and memory qualifiers. Sema asks for the unsized arrays where it checks that rule.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::memory_hints {

constexpr auto CapabilityPushConstantBanksNV = static_cast<Capability>(5423);
constexpr auto DecorationMemberOffsetNV = static_cast<Decoration>(5358);
constexpr auto DecorationBankNV = static_cast<Decoration>(5397);

constexpr Availability banks = with(NV_push_constant_bank).only_for(ast::Api::Vulkan);

constexpr LayoutRow also_on_block(LayoutRow row) {
    row.decorates_block = true;
    return row;
}

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_nontemporal_keyword", Both},
    {"GL_EXT_uniform_buffer_unsized_array", Both},
    {"GL_NV_push_constant_bank", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityPushConstantBanksNV, {"SPV_NV_push_constant_bank"}},
};

constexpr QualifierRow qualifiers[] = {
    {"nontemporal", Qualifier::Nontemporal, with(EXT_nontemporal_keyword)},
};

constexpr LayoutRow layouts[] = {
    also_on_block(
        counted(decorating("bank", banks, Storage::PushConstant, DecorationBankNV, CapabilityPushConstantBanksNV), 0)),
    counted(decorating("member_offset", banks, Storage::PushConstant, DecorationMemberOffsetNV,
                       CapabilityPushConstantBanksNV),
            0),
};

constexpr Description description{
    .extensions = extensions, .capabilities = capabilities, .qualifiers = qualifiers, .layouts = layouts};

}  // namespace mspglsl::builtins::tables::memory_hints
