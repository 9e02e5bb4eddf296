// What may be typed at the cursor, and the parameters of the call that is being typed.
#include <set>

#include "builtins/rows/lookup.h"
#include "lsp/analysis/builtin_help.h"
#include "lsp/features/query.h"
#include "lsp/text/cursor.h"

namespace mspglsl::lsp {
namespace {

enum class ItemKind : std::uint8_t {
    Method = 2,
    Function = 3,
    Field = 5,
    Variable = 6,
    Module = 9,
    Property = 10,
    Keyword = 14,
    Constant = 21,
    Struct = 22
};

ItemKind item_kind(const Entity& entity) {
    if (std::holds_alternative<const ast::Function*>(entity)) return ItemKind::Function;
    if (std::holds_alternative<const ast::Type*>(entity)) return ItemKind::Struct;
    if (std::holds_alternative<const parser::Macro*>(entity)) return ItemKind::Constant;
    return std::holds_alternative<MemberOf>(entity) ? ItemKind::Field : ItemKind::Variable;
}

ItemKind item_kind(WordKind kind) {
    switch (kind) {
    case WordKind::Keyword: return ItemKind::Keyword;
    case WordKind::Type: return ItemKind::Struct;
    case WordKind::Function: return ItemKind::Function;
    case WordKind::Variable: return ItemKind::Variable;
    case WordKind::Constant: break;
    }
    return ItemKind::Constant;
}

class Completions {
public:
    explicit Completions(Analysis& analysis) : analysis_(analysis) {}

    void add_names() {
        for (const Mention& mention : analysis_.visible) add(mention);
        add_macros();
        for (const auto& [name, kind] : builtin_words(analysis_.dialect)) add(name, item_kind(kind));
    }

    void add_macros() {
        for (const parser::Macro* macro : analysis_.macros)
            add({macro->location, analysis_.workspace().names.text(macro->name), macro});
    }

    void add_parts(const ast::Type& type, std::string_view typed) {
        if (type.is_array() || type.is_matrix() || type.is_any_vector())
            add("length", ItemKind::Method, "int length()");
        if (type.is_scalar_or_vector()) add_swizzles(type, typed);
        for (uint32_t index = 0; type.is_struct() && index < type.members().size(); ++index)
            add({Location::None, analysis_.workspace().names.text(type.members()[index].name), MemberOf{&type, index}});
    }

    void add_layout_qualifiers() {
        for (const builtins::LayoutRow& row : builtins::layout_rows()) {
            if (row.availability.allows(analysis_.dialect) && row.kind != builtins::LayoutKind::Unsupported)
                add(row.name, ItemKind::Property);
        }
    }

    void add_extensions() {
        for (std::size_t index = 0; index < ast::extension_count; ++index) {
            const auto extension = static_cast<ast::Extension>(index);
            if (builtins::has_macro(extension, analysis_.dialect.es))
                add(builtins::extension_name(extension), ItemKind::Module);
        }
    }

    void add_directives() {
        for (const char* name : {"define", "undef", "if", "ifdef", "ifndef", "elif", "else", "endif", "include", "line",
                                 "error", "version", "extension", "pragma"})
            add(name, ItemKind::Keyword);
    }

    Json items = Json::array();

private:
    // Each component, the leading ones together, and each way to go on from what has been typed.
    void add_swizzles(const ast::Type& type, std::string_view typed) {
        const auto add_swizzle = [&](const std::string& letters) {
            add(letters, ItemKind::Field, describe(*ast::basic_type(type.scalar, letters.size())));
        };
        for (const std::string_view set : {"xyzw", "rgba", "stpq"}) {
            const std::string letters(set.substr(0, type.rows));
            for (std::size_t index = 0; index < letters.size(); ++index) {
                add_swizzle(letters.substr(index, 1));
                add_swizzle(letters.substr(0, index + 1));
                if (typed.size() < set.size() && typed.find_first_not_of(letters) == std::string_view::npos)
                    add_swizzle(std::string(typed) + letters[index]);
            }
        }
    }

    void add(const Mention& mention) {
        if (mention.name == "function_at_cursor") return;
        add(mention.name, item_kind(mention.entity),
            std::holds_alternative<const ast::Type*>(mention.entity) ? "" : declaration_text(analysis_, mention));
    }

    void add(std::string_view name, ItemKind kind, const std::string& detail = {}) {
        if (!labels_.emplace(name).second) return;
        Json& item = items.emplace_back();
        item["label"] = name;
        item["kind"] = kind;
        if (!detail.empty()) item["detail"] = detail;
    }

    Analysis& analysis_;
    std::set<std::string> labels_;
};

Analysis& probe(const Query& query, const CursorContext& context) {
    return query.project.analyze_with(query.path, context.before + std::string(probe_name) + context.after);
}

std::vector<CallForm> forms_named(Analysis& analysis, std::string_view name) {
    std::vector<CallForm> forms;
    for (const Mention& mention : analysis.mentions) {
        const std::optional<CallForm> form =
            mention.declares && mention.name == name ? form_of(analysis, mention) : std::nullopt;
        if (form && std::ranges::count(forms, form->text(), &CallForm::text) == 0) forms.push_back(*form);
    }
    if (kind_of_word(analysis.dialect, name))
        std::ranges::move(builtin_forms(analysis, name), std::back_inserter(forms));
    return forms;
}

}  // namespace

Json completion(const Query& query) {
    const Span typed{word_at(query.text, query.offset()).begin, query.offset()};
    const CursorContext context = context_at(query.text, typed.begin);
    if (context.place == CursorContext::Place::Comment) return Json::array();
    Analysis& analysis = probe(query, context);
    Completions completions(analysis);
    switch (context.place) {
    case CursorContext::Place::Layout: completions.add_layout_qualifiers(); break;
    case CursorContext::Place::DirectiveName: completions.add_directives(); break;
    case CursorContext::Place::ExtensionName: completions.add_extensions(); break;
    case CursorContext::Place::Directive: completions.add_macros(); break;
    case CursorContext::Place::Comment:
    case CursorContext::Place::Code:
        if (!context.follows_dot) completions.add_names();
        if (analysis.selected != nullptr) completions.add_parts(*analysis.selected, typed.in(query.text));
    }
    return std::move(completions.items);
}

Json signature_help(const Query& query) {
    const CursorContext context = context_at(query.text, query.offset());
    if (!context.call) return nullptr;
    const std::vector<CallForm> forms = forms_named(probe(query, context), context.call->name);
    if (forms.empty()) return nullptr;
    Json signatures = Json::array();
    for (const CallForm& form : forms) {
        // Offsets tell two parameters of one type apart. Names and types are ASCII.
        Json parameters = Json::array();
        std::size_t at = form.head.size() + 1;
        for (const std::string& parameter : form.parameters) {
            parameters.push_back({{"label", {at, at + parameter.size()}}});
            at += parameter.size() + 2;
        }
        signatures.push_back({{"label", form.text()}, {"parameters", parameters}});
    }
    const auto fitting = std::ranges::find_if(
        forms, [&](const CallForm& form) { return form.parameters.size() > context.call->argument; });
    return {{"signatures", signatures},
            {"activeSignature", fitting != forms.end() ? fitting - forms.begin() : 0},
            {"activeParameter", context.call->argument}};
}

}  // namespace mspglsl::lsp
