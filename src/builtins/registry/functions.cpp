// The table of built-in functions, with their signatures parsed.
#include "builtins/registry/merge.h"
#include "builtins/registry/signature_parser.h"
#include "builtins/rows/lookup.h"
#include "support/text/row_index.h"

namespace mspglsl::builtins {
namespace registry {
namespace {

constexpr auto written_functions = grouped_by_name(concatenated<&Description::functions>());

constexpr auto functions = [] {
    std::array<FunctionRow, written_functions.size()> rows{};
    for (size_t index = 0; index < rows.size(); ++index) {
        const WrittenFunction& row = written_functions[index];
        rows[index] = {row.name, SignatureParser(row.signature).parse(), row.domain, row.availability, row.lowering};
    }
    return rows;
}();
constexpr auto function_index = index_rows(functions);

}  // namespace
}  // namespace registry

std::span<const FunctionRow> find_functions(const Spelling& name) { return registry::function_index.find(name); }
std::span<const FunctionRow> function_rows() { return registry::functions; }

}  // namespace mspglsl::builtins
