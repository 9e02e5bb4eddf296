// The tables of built-in variables, blocks and constants.
#include "builtins/registry/merge.h"
#include "builtins/rows/lookup.h"
#include "support/text/row_index.h"

namespace mspglsl::builtins {
namespace registry {
namespace {

constexpr auto variables = grouped_by_name(concatenated<&Description::variables>());
constexpr auto variable_index = index_rows(variables);
constexpr auto written_blocks = concatenated<&Description::blocks>();

constexpr auto members_of_blocks = [] {
    constexpr size_t most_members = 17;
    std::array<Collector<VariableRow, most_members>, written_blocks.size()> all{};
    for (size_t index = 0; index < all.size(); ++index) {
        for (const VariableRow& member : written_blocks[index].members) all[index].add(member);
        for (const BlockMemberRow& row : concatenated<&Description::block_members>()) {
            if (row.block == written_blocks[index].name) all[index].add(row.member);
        }
    }
    return all;
}();

constexpr auto blocks = [] {
    auto rows = written_blocks;
    for (size_t index = 0; index < rows.size(); ++index)
        rows[index].members = {members_of_blocks[index].rows.data(), members_of_blocks[index].count};
    return rows;
}();

constexpr auto constants = concatenated<&Description::constants>();
constexpr auto constant_index = index_rows(constants);
constexpr auto mode_constants = collected<ConstantRow>([](auto& table) {
    for (const ConstantRow& row : constants) {
        if (row.mode != spv::ExecutionModeMax) table.add(row);
    }
});

constexpr auto other_limits = concatenated<&Description::limits>();

}  // namespace
}  // namespace registry

std::span<const VariableRow> find_variable(const Spelling& name) { return registry::variable_index.find(name); }
std::span<const VariableRow> variable_rows() { return registry::variables; }
std::span<const BlockRow> builtin_blocks() { return registry::blocks; }
const ConstantRow* find_constant(const Spelling& name) { return registry::constant_index.find(name).data(); }
std::span<const ConstantRow> constant_rows() { return registry::constants; }
std::span<const ConstantRow> constants_with_modes() { return registry::mode_constants; }
std::span<const LimitRow> limit_rows() { return registry::other_limits; }

}  // namespace mspglsl::builtins
