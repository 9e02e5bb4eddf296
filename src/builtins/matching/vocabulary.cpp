#include "builtins/matching/vocabulary.h"

#include <algorithm>

#include "builtins/rows/lookup.h"

namespace mspglsl::builtins {
namespace {

template <class Rows>
void offer_available(ClosestSpelling& closest, const Rows& rows, const ast::Dialect& dialect) {
    for (const auto& row : rows) {
        if (row.availability.allows(dialect)) closest.offer(row.name);
    }
}

ast::Stages all_if_empty(ast::Stages stages) { return stages.empty() ? ast::all_stages : stages; }

// A name that starts with "gl_" is never the shader's own, so it counts even without its extension.
ast::Stages stages_with_variable(const Spelling& word) {
    ast::Stages stages;
    for (const VariableRow& row : find_variable(word)) stages |= row.availability.stages;
    for (const BlockRow& block : builtin_blocks()) {
        const bool is_member = std::ranges::find(block.members, word.text(), &VariableRow::name) != block.members.end();
        if (is_member || word.text() == block.name || word.text() == block.block_name) stages |= block.stages;
    }
    return stages;
}

}  // namespace

void offer_keywords(ClosestSpelling& closest, const ast::Dialect& dialect) {
    for (const KeywordRow& row : keyword_rows()) {
        if (row.keyword != Keyword::Reserved && row.availability.allows(dialect)) closest.offer(row.name);
    }
}

void offer_types(ClosestSpelling& closest, const ast::Dialect& dialect) {
    offer_available(closest, type_rows(), dialect);
}

void offer_functions(ClosestSpelling& closest, const ast::Dialect& dialect) {
    offer_available(closest, function_rows(), dialect);
}

void offer_variables(ClosestSpelling& closest, const ast::Dialect& dialect) {
    offer_available(closest, variable_rows(), dialect);
    for (const BlockRow& block : builtin_blocks()) {
        if (!block.stages.has(dialect.stage)) continue;
        closest.offer(block.name);
        if (block.name.empty()) offer_available(closest, block.members, dialect);
    }
}

void offer_constants(ClosestSpelling& closest, const ast::Dialect& dialect) {
    offer_available(closest, constant_rows(), dialect);
}

void offer_layout_qualifiers(ClosestSpelling& closest) { closest.offer_names_of(layout_rows()); }

void offer_extensions(ClosestSpelling& closest) { closest.offer_names_of(extension_rows()); }

ast::Stages stages_with_word(const Spelling& word, const ast::Dialect& dialect) {
    if (word.text().starts_with("gl_")) return all_if_empty(stages_with_variable(word));
    ast::Stages stages;
    const auto add = [&](const Availability& availability, ast::Stages at_most = ast::all_stages) {
        if (availability.is_in_language(dialect)) stages |= availability.stages & at_most;
    };
    if (const KeywordRow* row = find_keyword(word)) add(row->availability);
    if (const TypeRow* row = find_type(word)) add(row->availability);
    for (const FunctionRow& row : find_functions(word)) {
        add(row.availability, row.needs_derivatives() ? ast::workgroup_stages | ast::Stage::Fragment : ast::all_stages);
    }
    return all_if_empty(stages);
}

ast::Stages stages_with_layout_qualifier(const Spelling& word) {
    ast::Stages stages;
    for (const LayoutRow& row : find_layout_qualifier(word)) stages |= row.availability.stages;
    return all_if_empty(stages);
}

std::string_view format_name(spv::ImageFormat format) {
    for (const LayoutRow& row : layout_rows()) {
        if (row.kind == LayoutKind::Format && row.value == format) return row.name;
    }
    return {};
}

}  // namespace mspglsl::builtins
