#include "sema/suggestions.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace mspglsl::sema {
namespace {

constexpr size_t longest_compared = 63;

struct Substitute {
    std::string_view written;
    std::string_view meant;
};

// Habits from HLSL and from OpenGL.
constexpr Substitute substitutes[] = {
    {"float2", "vec2"},   {"float3", "vec3"},   {"float4", "vec4"}, {"int2", "ivec2"},         {"int3", "ivec3"},
    {"int4", "ivec4"},    {"uint2", "uvec2"},   {"uint3", "uvec3"}, {"uint4", "uvec4"},        {"float2x2", "mat2"},
    {"float3x3", "mat3"}, {"float4x4", "mat4"}, {"lerp", "mix"},    {"frac", "fract"},         {"rsqrt", "inversesqrt"},
    {"atan2", "atan"},    {"ddx", "dFdx"},      {"ddy", "dFdy"},    {"groupshared", "shared"},
};

// Levenshtein's.
size_t edit_distance(std::string_view left, std::string_view right) {
    std::array<size_t, longest_compared + 1> row{};
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : left) {
        size_t diagonal = row[0]++;
        for (size_t column = 1; column <= right.size(); ++column) {
            const size_t replaced = diagonal + (letter == right[column - 1] ? 0 : 1);
            diagonal = std::exchange(row[column], std::min({replaced, row[column] + 1, row[column - 1] + 1}));
        }
    }
    return row[right.size()];
}

std::string_view closest_name(Context& context, std::string_view written) {
    for (const Substitute& substitute : substitutes) {
        if (substitute.written == written) return substitute.meant;
    }
    if (written.size() > longest_compared) return {};
    std::string_view closest;
    size_t best = std::min<size_t>(written.size() / 3, 2) + 1;
    for (uint32_t index = 1; index < context.names.size(); ++index) {
        const auto name = static_cast<Name>(index);
        const std::string_view text = context.names.text(name);
        if (context.scopes.find(name) == nullptr || text.size() > longest_compared) continue;
        if (const size_t distance = edit_distance(written, text); distance < best) {
            best = distance;
            closest = text;
        }
    }
    return closest;
}

}  // namespace

std::string suggest_name(Context& context, Name name) {
    const std::string_view meant = closest_name(context, context.names.text(name));
    return meant.empty() ? "" : "; did you mean '" + std::string(meant) + "'?";
}

}  // namespace mspglsl::sema
