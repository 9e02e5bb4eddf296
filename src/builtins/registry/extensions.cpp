// The tables of GLSL's extensions and of SPIR-V's capabilities.
#include <algorithm>

#include "builtins/registry/merge.h"
#include "builtins/rows/lookup.h"
#include "support/text/row_index.h"

namespace mspglsl::builtins {
namespace registry {
namespace {

// In alphabetical order, each stands at the number of its enumerator.
constexpr auto extensions = [] {
    auto rows = concatenated<&Description::extensions>();
    std::sort(rows.begin(), rows.end(), [](const auto& left, const auto& right) { return left.name < right.name; });
    return rows;
}();
static_assert(extensions.size() == ast::extension_count, "an extension is named in quotes outside of its row");
constexpr auto extension_index = index_rows(extensions);

constexpr auto capabilities = [] {
    auto rows = concatenated<&Description::capabilities>();
    std::sort(rows.begin(), rows.end(),
              [](const auto& left, const auto& right) { return left.capability < right.capability; });
    for (size_t index = 1; index < rows.size(); ++index) {
        if (rows[index - 1].capability == rows[index].capability) throw std::logic_error("a capability has two rows");
    }
    return rows;
}();

constexpr auto variants = concatenated<&Description::variants>();

}  // namespace
}  // namespace registry

std::optional<ast::Extension> find_extension(const Spelling& name) {
    const std::span<const ExtensionRow> found = registry::extension_index.find(name);
    if (found.empty()) return std::nullopt;
    return static_cast<ast::Extension>(found.data() - registry::extensions.data());
}

const ExtensionRow& extension_row(ast::Extension extension) {
    return registry::extensions[static_cast<size_t>(extension)];
}

std::span<const ExtensionRow> extension_rows() { return registry::extensions; }

const CapabilityRow* find_capability(spv::Capability capability) {
    const auto found = std::ranges::lower_bound(registry::capabilities, capability, {}, &CapabilityRow::capability);
    return found != registry::capabilities.end() && found->capability == capability ? &*found : nullptr;
}

std::span<const CapabilityVariant> capability_variants() { return registry::variants; }
std::span<const CapabilityRow> capability_rows() { return registry::capabilities; }

}  // namespace mspglsl::builtins
