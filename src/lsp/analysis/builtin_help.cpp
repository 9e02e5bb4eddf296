#include "lsp/analysis/builtin_help.h"

#include <algorithm>
#include <cctype>

#include "builtins/matching/image_signatures.h"
#include "builtins/matching/instance.h"
#include "builtins/rows/lookup.h"

namespace mspglsl::lsp {
namespace {

std::string needs_text(const builtins::Availability& availability, const ast::Dialect& dialect) {
    if (!availability.allows(dialect)) return availability.explain(dialect);
    ast::Dialect oldest{dialect.target, dialect.stage, static_cast<uint16_t>(dialect.es ? 100 : 110), dialect.es};
    return availability.allows(oldest) ? "" : availability.explain(oldest);
}

/// As the specification writes the types that take their size from the call.
std::string pattern_text(builtins::Pattern pattern, const ast::Type* instance) {
    using builtins::Shape;
    if (instance == nullptr || instance->is_void()) return pattern.shape == Shape::Void ? "void" : "T";
    std::string prefix(facts_of(instance->scalar).prefix);
    if (pattern.shape == Shape::Vector || pattern.shape == Shape::Row) return prefix + "vec";
    if (pattern.shape == Shape::Matrix || pattern.shape == Shape::Square || pattern.shape == Shape::Transposed)
        return prefix + "mat";
    if (pattern.shape != Shape::ScalarOrVector) return describe(*instance);
    std::ranges::transform(prefix, prefix.begin(), [](unsigned char letter) { return std::toupper(letter); });
    return "gen" + (prefix.empty() ? "F" : prefix) + "Type";
}

std::string with_role(builtins::Role role, const std::string& type) {
    using enum builtins::Role;
    constexpr std::pair<builtins::Role, const char*> names[] = {
        {Coordinate, " P"},    {Reference, " compare"}, {Bias, " bias"},       {Lod, " lod"},
        {Gradient, " dPd"},    {Offset, " offset"},     {Offsets, " offsets"}, {Sample, " sample"},
        {MinLod, " lodClamp"}, {Component, " comp"},    {Scope, " scope"},     {Semantics, " semantics"}};
    if (role == Out) return "out " + type;
    if (role == InOut || role == Updated) return "inout " + type;
    const auto* named = std::ranges::find(names, role, &std::pair<builtins::Role, const char*>::first);
    return named != std::end(names) ? type + named->second : type;
}

class FormWriter {
public:
    explicit FormWriter(Analysis& analysis) : dialect_(analysis.dialect), types_(analysis.workspace().arena) {}

    void add(const builtins::FunctionRow& row) {
        if (row.signature.takes_image()) return add_images(row);
        if (row.domain.empty()) return add_instance(row, row.signature, ast::Scalar::Float32, {});
        for (const builtins::ScalarRow& scalar : builtins::scalar_rows()) {
            const bool is_only = std::has_single_bit(row.domain.bits());
            if (row.domain.has(*scalar.kind) && (is_only || scalar.availability.allows(dialect_)))
                add_instance(row, row.signature, *scalar.kind, {});
        }
    }

    std::vector<CallForm> forms;

private:
    void add_images(const builtins::FunctionRow& row) {
        for (const builtins::TypeRow& named : builtins::type_rows()) {
            if (named.fixed != nullptr || named.opaque != nullptr || named.structure != nullptr ||
                !named.availability.allows(dialect_))
                continue;
            ast::Identifier image{Location::None};
            image.type = named.type(types_);
            ast::Expression* const argument = &image;
            if (applies_to(row, *image.type))
                add_instance(row, image_signature(row, named.image, 0), named.texel, {&argument, 1});
        }
    }

    void add_instance(const builtins::FunctionRow& row, const builtins::Signature& signature, ast::Scalar scalar,
                      builtins::Arguments arguments) {
        builtins::Instance instance(row, signature, arguments, types_);
        instance.set_scalar(scalar);
        CallForm form{pattern_text(signature.result, instance.result()) + ' ' + std::string(row.name),
                      {},
                      needs_text(row.availability, dialect_)};
        for (std::size_t index = 0; index < signature.count; ++index) {
            const builtins::Pattern pattern = signature.parameters[index];
            const std::string text = with_role(pattern.role, pattern_text(pattern, instance.parameter(index)));
            form.parameters.push_back(index < signature.required_count ? text : '[' + text + ']');
        }
        if (signature.is_variadic) form.parameters.emplace_back("...");
        if (std::ranges::count(forms, form.text(), &CallForm::text) == 0) forms.push_back(std::move(form));
    }

    const ast::Dialect& dialect_;
    ast::TypeTable types_;
};

/// Of a name's rows, one that the dialect has if there is one.
template <class Rows>
const builtins::Availability* best_of(const Rows& rows, const ast::Dialect& dialect) {
    const auto found = std::ranges::find_if(rows, [&](const auto& row) { return row.availability.allows(dialect); });
    return rows.empty() ? nullptr : found != rows.end() ? &found->availability : &rows.front().availability;
}

std::pair<const builtins::Availability*, WordKind> look_up(const ast::Dialect& dialect, std::string_view name) {
    const Spelling spelling(name);
    if (const builtins::KeywordRow* row = builtins::find_keyword(spelling))
        return {&row->availability, WordKind::Keyword};
    if (const builtins::TypeRow* row = builtins::find_type(spelling);
        row != nullptr && row->availability.suits(dialect.target))
        return {&row->availability, WordKind::Type};
    if (const builtins::ConstantRow* row = builtins::find_constant(spelling))
        return {&row->availability, WordKind::Constant};
    if (const builtins::Availability* found = best_of(builtins::find_variable(spelling), dialect))
        return {found, WordKind::Variable};
    return {best_of(builtins::find_functions(spelling), dialect), WordKind::Function};
}

}  // namespace

std::vector<CallForm> builtin_forms(Analysis& analysis, std::string_view name) {
    const std::span<const builtins::FunctionRow> rows = builtins::find_functions(Spelling(name));
    FormWriter writer(analysis);
    for (const builtins::FunctionRow& row : rows) {
        if (row.availability.allows(analysis.dialect) || !best_of(rows, analysis.dialect)->allows(analysis.dialect))
            writer.add(row);
    }
    return std::move(writer.forms);
}

std::string needs_of(const ast::Dialect& dialect, std::string_view name) {
    const builtins::Availability* availability = look_up(dialect, name).first;
    return availability != nullptr ? needs_text(*availability, dialect) : "";
}

std::optional<WordKind> kind_of_word(const ast::Dialect& dialect, std::string_view name) {
    const auto [availability, kind] = look_up(dialect, name);
    return availability != nullptr && availability->is_in_language(dialect) ? std::optional(kind) : std::nullopt;
}

std::vector<BuiltinWord> builtin_words(const ast::Dialect& dialect) {
    std::vector<BuiltinWord> words;
    const auto add = [&](const auto& rows, WordKind kind) {
        for (const auto& row : rows) {
            const std::string_view name = row.name;
            if (row.availability.allows(dialect) && (words.empty() || words.back().name != name))
                words.push_back({name, kind});
        }
    };
    for (const builtins::KeywordRow& row : builtins::keyword_rows()) {
        if (row.keyword != builtins::Keyword::Reserved) add(std::span(&row, 1), WordKind::Keyword);
    }
    add(builtins::type_rows(), WordKind::Type);
    add(builtins::variable_rows(), WordKind::Variable);
    add(builtins::constant_rows(), WordKind::Constant);
    for (const builtins::BlockRow& block : builtins::builtin_blocks()) {
        if (!block.stages.has(dialect.stage)) continue;
        if (block.name.empty()) add(block.members, WordKind::Variable);
        if (!block.name.empty() && block.members.front().availability.allows(dialect))
            words.push_back({block.name, WordKind::Variable});
    }
    for (const builtins::FunctionRow& row : builtins::function_rows()) {
        const bool lacks_neighbours =
            row.needs_derivatives() && !(ast::workgroup_stages | ast::Stage::Fragment).has(dialect.stage);
        if (!lacks_neighbours) add(std::span(&row, 1), WordKind::Function);
    }
    return words;
}

}  // namespace mspglsl::lsp
