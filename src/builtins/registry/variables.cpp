// The tables of built-in variables, blocks and constants.
#include "builtins/registry/merge.h"
#include "builtins/rows/lookup.h"
#include "support/text/row_index.h"

namespace mspglsl::builtins {
namespace registry {
namespace {

constexpr auto variables = grouped_by_name(concatenated<&Description::variables>());
constexpr auto variable_index = index_rows(variables);
constexpr auto blocks = concatenated<&Description::blocks>();
constexpr auto constants = concatenated<&Description::constants>();
constexpr auto constant_index = index_rows(constants);
constexpr auto other_limits = concatenated<&Description::limits>();

}  // namespace
}  // namespace registry

std::span<const VariableRow> find_variable(const Spelling& name) { return registry::variable_index.find(name); }
std::span<const VariableRow> variable_rows() { return registry::variables; }
std::span<const BlockRow> builtin_blocks() { return registry::blocks; }
const ConstantRow* find_constant(const Spelling& name) { return registry::constant_index.find(name).data(); }
std::span<const ConstantRow> constant_rows() { return registry::constants; }
std::span<const LimitRow> limit_rows() { return registry::other_limits; }

}  // namespace mspglsl::builtins
