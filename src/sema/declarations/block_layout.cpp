#include "sema/declarations/block_layout.h"

#include <algorithm>

#include "ast/queries/locations.h"
#include "sema/names/short_names.h"

namespace mspglsl::sema {
namespace {

struct Range {
    uint64_t start;
    uint64_t end;
    const ast::Member* member;
};

// Vulkan lets a vector start at any multiple of its component's size, as long as it crosses no 16-byte boundary.
bool is_aligned(const ast::Member& member, uint64_t offset, ast::Extent extent, bool is_vulkan) {
    if (offset % extent.alignment == 0) return true;
    if (!is_vulkan || !member.type->is_vector() || offset % (width_of(member.type->scalar) / 8) != 0) return false;
    return extent.size <= 16 && offset / 16 == (offset + extent.size - 1) / 16;
}

void check_overlaps(StageState& stage, std::span<Range> ranges) {
    std::stable_sort(ranges.begin(), ranges.end(),
                     [](const Range& left, const Range& right) { return left.start < right.start; });
    for (size_t index = 1; index < ranges.size(); ++index) {
        if (ranges[index - 1].end <= ranges[index].start && !ranges[index - 1].member->type->is_unsized_array())
            continue;
        const auto [first, second] = std::minmax(ranges[index - 1].member, ranges[index].member);
        stage.diagnostics.error(second->location, "'{}' overlaps '{}'", second->name, first->name);
    }
}

}  // namespace

void assign_offsets(StageState& stage, const ast::Type& block, uint32_t align) {
    const bool is_vulkan = stage.dialect.is_vulkan();
    const bool is_plain = stage.dialect.target.is_plain;
    Vector<Range> ranges(stage.arena);
    bool is_in_order = true;
    uint64_t next = 0;
    for (ast::Member& member : block.members()) {
        const ast::Layout& layout = *member.qualifiers.layout;
        const ast::LayoutRules rules = rules_of_member(*block.structure, member, {});
        const ast::Extent extent = stage.memory_layout.extent(*member.type, rules);
        auto [offset, size] = stage.options.hlsl_offsets
                                  ? place_like_hlsl(*member.type, extent, rules, next)
                                  : ast::Placement{ast::round_up(next, extent.alignment), extent.size};
        if (layout.offset != unset) {
            if (!is_aligned(member, layout.offset, extent, is_vulkan)) {
                stage.diagnostics.error(member.location, "the offset of '{}' must be a multiple of {}", member.name,
                                        extent.alignment);
            } else if (layout.offset < next && is_plain) {
                stage.diagnostics.error(member.location,
                                        "the offset of '{}' lies before the end of the member above it", member.name);
            }
            is_in_order &= layout.offset >= next || is_plain;
            offset = layout.offset;
        }
        if (const uint32_t stated = layout.align != unset ? layout.align : align; stated != unset)
            offset = ast::round_up(offset, stated);
        next = offset + size;
        if (next > UINT32_MAX) return stage.diagnostics.error(member.location, "a block may take at most 4 GiB");
        member.offset = static_cast<uint32_t>(offset);
        ranges.push_back({offset, next, &member});
    }
    if (!is_in_order) check_overlaps(stage, ranges.all());
}

void assign_member_locations(StageState& stage, ast::Variable& variable, bool is_array_of_blocks) {
    const std::span<ast::Member> members = variable.type->innermost()->members();
    const auto is_located = [](const ast::Member& member) { return member.qualifiers.layout->location != unset; };
    const auto has_component = [](const ast::Member& member) { return member.qualifiers.layout->component != unset; };
    uint64_t next = variable.layout().location;
    const auto first = std::find_if(members.begin(), members.end(), is_located);
    if (first == members.end() && std::none_of(members.begin(), members.end(), has_component)) return;
    if (is_array_of_blocks) {
        return stage.diagnostics.error(first != members.end() ? first->location : variable.location,
                                       "the members of an array of blocks cannot have locations of their own");
    }
    if (next == unset && !std::all_of(members.begin(), members.end(), is_located)) {
        return stage.diagnostics.error(variable.location,
                                       "either the block or all of its members must have a location");
    }
    for (ast::Member& member : members) {
        if (!is_located(member))
            edit_layout(stage.arena, member.qualifiers).location =
                static_cast<uint32_t>(std::min<uint64_t>(next, INT32_MAX));
        next = member.qualifiers.layout->location + locations_taken(member);
    }
    edit_layout(stage.arena, variable.qualifiers).location = unset;
}

}  // namespace mspglsl::sema
