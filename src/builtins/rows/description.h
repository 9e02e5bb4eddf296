// All that one file of core/ or extensions/ adds to the language. The registry merges these.
#pragma once

#include <optional>
#include <span>

#include "builtins/rows/function_row.h"
#include "builtins/rows/keyword_row.h"
#include "builtins/rows/layout_row.h"
#include "builtins/rows/type_rows.h"
#include "builtins/rows/variable_row.h"

namespace mspglsl::builtins {

// Those that predefine an extension's macro.
enum class Profiles : uint8_t { Desktop, Es, Both };

struct ExtensionRow {
    std::string_view name;  // in quotes and with its "GL_", which is how the build finds it
    Profiles profiles = Profiles::Both;
    ast::Extensions implies{};
    // The one that has the same stages under other execution models or capabilities.
    std::optional<ast::Extension> older_form_of{};
};

// A capability that not every version of SPIR-V has in core.
struct CapabilityRow {
    spv::Capability capability = no_capability;
    SpirvExtension extension;
    // If these are stated, the capability means nothing without one of them, and is then left out.
    std::array<spv::Capability, 2> beside{no_capability, no_capability};
};

// An older extension of SPIR-V that has a capability, or one like it, under its own name.
struct CapabilityVariant {
    ast::Extension with;
    ast::Extension without;
    spv::Capability usual;
    CapabilityRow instead;
};

// Rows of one name may come from several descriptions. Those of core/ then come first.
struct Description {
    std::span<const ExtensionRow> extensions{};
    std::span<const CapabilityRow> capabilities{};
    std::span<const CapabilityVariant> variants{};
    std::span<const ScalarRow> scalars{};
    std::span<const ScalarAlias> aliases{};
    std::span<const PlainTypeRow> plain_types{};
    std::span<const OpaqueRow> opaque_types{};
    std::span<const ImageFamily> image_families{};
    std::span<const TexelRow> texels{};
    std::span<const ImageRow> images{};
    std::span<const StructRow> structs{};
    std::span<const KeywordRow> keywords{};
    std::span<const JumpRow> jumps{};
    std::span<const StorageRow> storages{};
    std::span<const QualifierRow> qualifiers{};
    std::span<const LayoutRow> layouts{};
    std::span<const AttributeRow> attributes{};
    std::span<const VariableRow> variables{};
    std::span<const BlockRow> blocks{};
    std::span<const BlockMemberRow> block_members{};
    std::span<const ConstantRow> constants{};
    std::span<const LimitRow> limits{};
    std::span<const WrittenFunction> functions{};
};

}  // namespace mspglsl::builtins
