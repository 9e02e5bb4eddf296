#include "lsp/analysis/descriptions.h"

#include <fmt/format.h>

#include "ast/queries/memory_layout.h"
#include "builtins/matching/vocabulary.h"
#include "builtins/rows/lookup.h"

namespace mspglsl::lsp {
namespace {

constexpr uint32_t most_shown_components = 16;

std::string scalar_text(ast::Scalar scalar, ast::Bits bits) {
    if (scalar == ast::Scalar::Bool) return bits != 0 ? "true" : "false";
    if (is_integer(scalar))
        return is_signed(scalar) ? std::to_string(static_cast<int64_t>(bits)) : std::to_string(bits) + 'u';
    const double value = float_value(scalar, bits);
    const std::string digits =
        scalar == ast::Scalar::Float64 ? fmt::format("{}", value) : fmt::format("{}", static_cast<float>(value));
    return digits.find_first_not_of("-0123456789") == std::string::npos ? digits + ".0" : digits;
}

/// `next` counts the scalars that have been shown.
std::string value_text(const ast::Type& type, const ast::Constant& constant, uint32_t& next) {
    if (type.is_scalar()) return scalar_text(type.scalar, constant.at(next++));
    const std::size_t count = type.is_struct()   ? type.members().size()
                              : type.is_array()  ? type.length
                              : type.is_matrix() ? type.columns
                                                 : type.rows;
    std::string text = describe(type) + '(';
    for (std::size_t index = 0; index < count; ++index) {
        if (index != 0) text += ", ";
        if (next >= most_shown_components) return text + "...)";
        text += value_text(type.is_struct() ? *type.members()[index].type : *type.element, constant, next);
    }
    return text + ')';
}

std::string value_suffix(const ast::Expression* value) {
    const auto* constant = value != nullptr ? ast::try_as<ast::Constant>(value) : nullptr;
    if (constant == nullptr || constant->type->is_error() ||
        constant->type->contents.has_any(
            {ast::Content::Cooperative, ast::Content::LongVector, ast::Content::Reference}))
        return {};
    uint32_t next = 0;
    return " = " + value_text(*constant->type, *constant, next);
}

std::string layout_text(const ast::Layout& layout, const ast::Dialect& dialect) {
    // For plain GLSL the numbers are the driver's to choose, unless the shader states them.
    if (dialect.target.is_plain) return {};
    const std::pair<std::string_view, uint32_t> numbers[] = {{"set", layout.set},
                                                             {"binding", layout.binding},
                                                             {"location", layout.location},
                                                             {"component", layout.component},
                                                             {"constant_id", layout.constant_id}};
    std::vector<std::string> items;
    for (const auto& [name, number] : numbers) {
        if (number != ast::unset) items.push_back(fmt::format("{} = {}", name, number));
    }
    if (layout.format != spv::ImageFormatUnknown) items.emplace_back(builtins::format_name(layout.format));
    return items.empty() ? "" : fmt::format("layout({}) ", fmt::join(items, ", "));
}

std::string qualifier_text(const ast::Qualifiers& qualifiers, const ast::Dialect& dialect) {
    std::string text = layout_text(*qualifiers.layout, dialect);
    ast::QualifierFlags left = qualifiers.flags - ast::direction_qualifiers;
    for (const builtins::KeywordRow& row : builtins::keyword_rows()) {
        if (row.keyword != builtins::Keyword::Flag || !left.has(static_cast<ast::Qualifier>(row.value))) continue;
        left -= static_cast<ast::Qualifier>(row.value);
        text += std::string(row.name) + ' ';
    }
    return text;
}

std::string typed_name(const ast::Type& type, ast::Precision precision, std::string_view name) {
    const char* word = precision == ast::Precision::Low      ? "lowp "
                       : precision == ast::Precision::Medium ? "mediump "
                                                             : "";
    return word + describe(type) + (name.empty() ? "" : " ") + std::string(name);
}

std::string storage_text(const ast::Variable& variable) {
    const bool is_read = variable.storage == ast::Storage::Input;
    if (variable.storage == ast::Storage::Parameter && variable.qualifiers.has(ast::Qualifier::Out))
        return variable.qualifiers.has(ast::Qualifier::In) ? "inout " : "out ";
    if (is_read || variable.storage == ast::Storage::Output) return is_read ? "in " : "out ";
    if (variable.storage == ast::Storage::PushConstant) return "layout(push_constant) uniform ";
    const std::string_view word = builtins::storage_row(variable.storage).name;
    return word.empty() ? "" : std::string(word) + ' ';
}

struct Describer {
    Analysis& analysis;
    std::string_view name;

    std::string operator()(const ast::Variable* variable) const {
        return qualifier_text(variable->qualifiers, analysis.dialect) + storage_text(*variable) +
               typed_name(*variable->type, variable->qualifiers.precision, name) +
               (variable->storage == ast::Storage::Constant ? value_suffix(variable->initializer) : "");
    }
    std::string operator()(MemberOf entity) const {
        const ast::Member& member = entity.member();
        return qualifier_text(member.qualifiers, analysis.dialect) +
               typed_name(*member.type, member.qualifiers.precision, analysis.workspace().names.text(member.name));
    }
    std::string operator()(const ast::Function* function) const { return form_of(analysis, *function).text(); }
    std::string operator()(const ast::Type* type) const {
        std::string text = (type->is_block() ? "" : "struct ") + std::string(name) + " {\n";
        for (uint32_t index = 0; index < type->members().size(); ++index)
            text += "    " + (*this)(MemberOf{type, index}) + ";\n";
        return text + '}';
    }
    std::string operator()(const parser::Macro* macro) const {
        const std::optional<CallForm> form = form_of(analysis, {macro->location, name, macro});
        return "#define " + (form ? form->text() : std::string(name)) + ' ' +
               parser::Lexer(macro->body_text).spell_line();
    }
    std::string operator()(const ast::Expression* value) const {
        const std::string suffix = value_suffix(value);
        return (suffix.empty() ? "" : "const ") + typed_name(*value->type, {}, name) + suffix;
    }
};

}  // namespace

std::string CallForm::text() const { return fmt::format("{}({})", head, fmt::join(parameters, ", ")); }

CallForm form_of(Analysis& analysis, const ast::Function& function) {
    const NameTable& names = analysis.workspace().names;
    CallForm form{typed_name(*function.return_type, function.return_qualifiers.precision, names.text(function.name))};
    for (const ast::Variable* parameter : function.parameters)
        form.parameters.push_back(Describer{analysis, names.text(parameter->name)}(parameter));
    return form;
}

std::optional<CallForm> form_of(Analysis& analysis, const Mention& mention) {
    if (const auto* function = std::get_if<const ast::Function*>(&mention.entity)) return form_of(analysis, **function);
    CallForm form{std::string(mention.name)};
    if (const auto* type = std::get_if<const ast::Type*>(&mention.entity); type != nullptr && !(*type)->is_block()) {
        for (uint32_t index = 0; index < (*type)->members().size(); ++index)
            form.parameters.push_back(Describer{analysis}(MemberOf{*type, index}));
        return form;
    }
    const auto* macro = std::get_if<const parser::Macro*>(&mention.entity);
    if (macro == nullptr || (*macro)->kind != parser::Macro::Kind::Function) return std::nullopt;
    for (const Name parameter : (*macro)->parameters)
        form.parameters.emplace_back(analysis.workspace().names.text(parameter));
    if ((*macro)->variadic) form.parameters.back() = "...";
    return form;
}

std::string declaration_text(Analysis& analysis, const Mention& mention) {
    try {
        return std::visit(Describer{analysis, mention.name}, mention.entity);
    } catch (const CompileAborted&) {
        return std::string(mention.name);  // a macro whose body has a token past the limit
    }
}

std::string placement_text(Analysis& analysis, const Entity& entity) {
    const auto* part = std::get_if<MemberOf>(&entity);
    if (part == nullptr || part->owner->structure->packing == ast::Packing::None ||
        part->owner->structure->heap_storage)
        return {};
    const ast::Member& member = part->member();
    if (member.type->is_error()) return {};
    ast::MemoryLayout layout(analysis.workspace().arena);
    const ast::LayoutRules rules = rules_of_member(*part->owner->structure, member, {});
    std::string text = fmt::format("offset {}", member.offset);
    if (!member.type->is_unsized_array()) text += fmt::format(", size {}", layout.extent(*member.type, rules).size);
    if (member.type->is_array()) text += fmt::format(", stride {}", layout.array_stride(*member.type, rules));
    return text;
}

}  // namespace mspglsl::lsp
