// The tables of keywords, layout qualifiers and attributes.
#include <algorithm>

#include "builtins/registry/numbered_tables.h"
#include "builtins/rows/lookup.h"
#include "support/text/row_index.h"

namespace mspglsl::builtins {
namespace registry {
namespace {

constexpr auto qualifiers = [] {
    std::array<QualifierRow, ast::QualifierFlags::capacity> by_flag{};
    for (const QualifierRow& row : concatenated<&Description::qualifiers>())
        if (QualifierRow& first = by_flag[static_cast<size_t>(row.flag)]; first.name.empty()) first = row;
    return by_flag;
}();

constexpr ast::QualifierFlags decorated = [] {
    ast::QualifierFlags flags;
    for (const QualifierRow& row : qualifiers) {
        if (row.decoration != spv::DecorationMax) flags |= row.flag;
    }
    return flags;
}();

constexpr auto keywords = collected<KeywordRow>([](auto& table) {
    const auto add = [&](Keyword keyword, const auto& row, auto value) {
        table.add({row.name, keyword, row.availability, static_cast<uint16_t>(value)});
    };
    for (const KeywordRow& row : concatenated<&Description::keywords>()) table.add(row);
    for (const QualifierRow& row : concatenated<&Description::qualifiers>()) add(Keyword::Flag, row, row.flag);
    for (const JumpRow& row : jumps) add(Keyword::Jump, row, &row - jumps.data());
    for (const StorageRow& row : storages) {
        if (!row.name.empty()) add(Keyword::Storage, row, *row.kind);
    }
    for (const OpaqueRow& row : opaque_types) {
        if (row.is_parameterized()) add(Keyword::ParameterizedType, row, &row - opaque_types.data());
    }
});
constexpr auto keyword_index = index_rows(keywords);

constexpr auto layouts = grouped_by_name(concatenated<&Description::layouts>());
constexpr auto layout_index = index_rows(layouts);

constexpr auto attributes = concatenated<&Description::attributes>();

constexpr char lower(char character) {
    return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
}

}  // namespace
}  // namespace registry

const KeywordRow* find_keyword(const Spelling& name) { return registry::keyword_index.find(name).data(); }
std::span<const KeywordRow> keyword_rows() { return registry::keywords; }
const JumpRow& jump_row(size_t number) { return registry::jumps[number]; }
const StorageRow& storage_row(ast::Storage storage) { return registry::storages[static_cast<size_t>(storage)]; }
ast::QualifierFlags decorated_qualifiers() { return registry::decorated; }
const QualifierRow& qualifier_row(ast::Qualifier flag) { return registry::qualifiers[static_cast<size_t>(flag)]; }
std::span<const AttributeRow> attribute_rows() { return registry::attributes; }
std::span<const LayoutRow> layout_rows() { return registry::layouts; }

std::span<const LayoutRow> find_layout_qualifier(const Spelling& name) {
    if (const std::span<const LayoutRow> found = registry::layout_index.find(name); !found.empty()) return found;
    for (const LayoutRow& row : registry::layouts) {
        if (std::ranges::equal(row.name, name.text(), {}, registry::lower, registry::lower)) {
            return registry::layout_index.find(Spelling(row.name));
        }
    }
    return {};
}

}  // namespace mspglsl::builtins
