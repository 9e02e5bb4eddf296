#include "builtins/extensions.h"

#include "builtins/vocabulary.h"
#include "support/row_index.h"

namespace mspglsl::builtins {
namespace {

using ast::Extension;
using enum ast::Extension;

enum class Profiles : uint8_t { Desktop, Es, Both };

struct ExtensionRow {
    std::string_view name;
    Profiles profiles;
};

constexpr ExtensionRow rows[] = {
#define MSPGLSL_ROW(name, profiles) {"GL_" #name, Profiles::profiles},
    MSPGLSL_EXTENSIONS(MSPGLSL_ROW)
#undef MSPGLSL_ROW
};
constexpr auto index = index_rows(rows);

// Enabling any of `causes` enables all of `effects`.
struct Implication {
    ast::Extensions causes;
    ast::Extensions effects;
};

constexpr Implication implications[] = {
    {{GOOGLE_include_directive}, {GOOGLE_cpp_style_line_directive}},
    {{EXT_geometry_shader, EXT_tessellation_shader}, {EXT_shader_io_blocks}},
    {{OES_geometry_shader, OES_tessellation_shader}, {OES_shader_io_blocks}},
    {{EXT_shader_explicit_arithmetic_types},
     {EXT_shader_explicit_arithmetic_types_int8, EXT_shader_explicit_arithmetic_types_int16,
      EXT_shader_explicit_arithmetic_types_int32, EXT_shader_explicit_arithmetic_types_int64,
      EXT_shader_explicit_arithmetic_types_float16, EXT_shader_explicit_arithmetic_types_float32,
      EXT_shader_explicit_arithmetic_types_float64}},
    {{KHR_shader_subgroup_vote, KHR_shader_subgroup_arithmetic, KHR_shader_subgroup_ballot, KHR_shader_subgroup_shuffle,
      KHR_shader_subgroup_shuffle_relative, KHR_shader_subgroup_clustered, KHR_shader_subgroup_quad,
      KHR_shader_subgroup_rotate},
     {KHR_shader_subgroup_basic}},
    {{EXT_shader_subgroup_extended_types_int8}, {EXT_shader_explicit_arithmetic_types_int8}},
    {{EXT_shader_subgroup_extended_types_int16}, {EXT_shader_explicit_arithmetic_types_int16}},
    {{EXT_shader_subgroup_extended_types_int64}, {EXT_shader_explicit_arithmetic_types_int64}},
    {{EXT_shader_subgroup_extended_types_float16}, {EXT_shader_explicit_arithmetic_types_float16}},
    {{EXT_buffer_reference2, EXT_buffer_reference_uvec2}, {EXT_buffer_reference}},
    {{EXT_control_flow_attributes2}, {EXT_control_flow_attributes}},
    {{ARB_shader_ballot}, {ARB_gpu_shader_int64}},
    {{OVR_multiview2}, {OVR_multiview}},
};

const ExtensionRow& row_of(Extension extension) { return rows[static_cast<size_t>(extension)]; }

}  // namespace

std::optional<Extension> find_extension(const Spelling& name) {
    const std::span<const ExtensionRow> found = index.find(name);
    if (found.empty()) return std::nullopt;
    return static_cast<Extension>(found.data() - rows);
}

std::string_view extension_name(Extension extension) { return row_of(extension).name; }

bool has_macro(Extension extension, bool es) {
    return row_of(extension).profiles != (es ? Profiles::Desktop : Profiles::Es);
}

ast::Extensions with_implied(Extension extension) {
    ast::Extensions enabled{extension};
    for (const Implication& implication : implications) {
        if (implication.causes.has(extension)) enabled = enabled | implication.effects;
    }
    return enabled;
}

void offer_extensions(ClosestSpelling& closest) { closest.offer_names_of(rows); }

}  // namespace mspglsl::builtins
