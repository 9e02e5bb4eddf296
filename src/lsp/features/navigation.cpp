// From a name to its declaration and its other uses, and from an `#include` to its file.
#include <algorithm>
#include <set>

#include "lsp/analysis/builtin_help.h"
#include "lsp/features/query.h"
#include "lsp/text/pieces.h"
#include "parser/lexer/alphabet.h"

namespace mspglsl::lsp {
namespace {

/// A declaration, as every analysis knows it.
struct Origin {
    std::string file;
    std::size_t offset;
    std::string name;
};

std::optional<Origin> origin_at(const Query& query) {
    const auto [analysis, mention] = query.find_mention();
    const std::optional<Site> site = mention != nullptr ? analysis->declaration_of(*mention) : std::nullopt;
    return site ? std::optional(Origin{std::string(site->file), site->span.begin, std::string(mention->name)})
                : std::nullopt;
}

bool is_of(Analysis& analysis, const Mention& mention, const Origin& origin) {
    return mention.name == origin.name && analysis.declaration_of(mention) == Site{origin.file, {origin.offset}};
}

/// Calls `visit` with each mention once, in whichever shader reads the declaration.
template <class Visit>
void for_each_mention(const Query& query, const Origin& origin, Visit visit) {
    std::set<std::pair<std::string, std::size_t>> seen;
    for (const std::string& shader : query.project.shaders_with(origin.file)) {
        Analysis& analysis = query.project.analyze(shader);
        Ranges ranges(query.project, analysis, query.encoding);
        for (const Mention& mention : analysis.mentions) {
            const std::optional<Site> site =
                is_of(analysis, mention, origin) ? analysis.site_of(mention) : std::nullopt;
            if (site && seen.emplace(site->file, site->span.begin).second) visit(mention, ranges.location(*site));
        }
    }
}

bool is_local(const Entity& entity) {
    const auto* variable = std::get_if<const ast::Variable*>(&entity);
    return variable != nullptr && (*variable)->is_local();
}

/// Whether the new name could hide something or be hidden. For a local, only what lies among its uses counts.
bool clashes(Analysis& analysis, const Origin& origin, std::string_view name) {
    const std::vector<Mention>& all = analysis.mentions;
    const auto is_renamed = [&](const Mention& mention) { return is_of(analysis, mention, origin); };
    const auto first = std::ranges::find_if(all, is_renamed);
    if (first == all.end()) return false;
    const auto last = std::find_if(all.rbegin(), all.rend(), is_renamed).base();
    const auto begins_function = [](const Mention& mention) {
        return mention.declares && std::holds_alternative<const ast::Function*>(mention.entity);
    };
    const auto start = std::find_if(std::make_reverse_iterator(first), all.rend(), begins_function).base();
    const auto* renamed_member = std::get_if<MemberOf>(&first->entity);
    for (auto other = all.begin(); other != all.end(); ++other) {
        if (other->name != name) continue;
        const auto* member = std::get_if<MemberOf>(&other->entity);
        if (member != nullptr && renamed_member != nullptr && member->owner == renamed_member->owner) return true;
        if ((member != nullptr && !member->owner->is_block()) ||
            (renamed_member != nullptr && !renamed_member->owner->is_block() &&
             !std::holds_alternative<const parser::Macro*>(other->entity)))
            continue;
        if (!is_local(first->entity) || (other >= start && other < last) ||
            std::holds_alternative<const parser::Macro*>(other->entity))
            return true;
    }
    return false;
}

Json symbol_kind(const Entity& entity) {
    enum Kind : std::uint8_t { Field = 8, Interface = 11, Function = 12, Variable = 13, Constant = 14, Struct = 23 };
    if (const auto* type = std::get_if<const ast::Type*>(&entity)) return (*type)->is_block() ? Interface : Struct;
    if (const auto* variable = std::get_if<const ast::Variable*>(&entity))
        return (*variable)->storage == ast::Storage::Constant ? Constant : Variable;
    return std::holds_alternative<MemberOf>(entity)               ? Field
           : std::holds_alternative<const ast::Function*>(entity) ? Function
                                                                  : Constant;
}

/// A function reaches to the end of its body, and a struct to its last member.
std::size_t end_of(Analysis& analysis, const Mention& mention, const Site& site) {
    Location last = Location::None;
    std::size_t size = 1;
    if (const auto* function = std::get_if<const ast::Function*>(&mention.entity);
        function != nullptr && (*function)->location == mention.location && (*function)->body != nullptr) {
        last = (*function)->body->end;
    } else if (const auto* type = std::get_if<const ast::Type*>(&mention.entity);
               type != nullptr && !(*type)->members().empty()) {
        last = (*type)->members().back().location;
        size = analysis.workspace().names.text((*type)->members().back().name).size();
    }
    const Spot spot = analysis.workspace().sources.where_used(last);
    return spot.file.name == site.file ? std::clamp(spot.offset + size, site.span.end, spot.file.text.size())
                                       : site.span.end;
}

/// The name of each included file with its quotes, and the path that it led to.
std::vector<std::pair<Span, std::string_view>> includes_in(const Query& query, Analysis& analysis) {
    std::map<std::size_t, std::pair<Span, std::string_view>> found;
    for (const Analysis::Include& include : analysis.included) {
        const auto [file, offset] = analysis.workspace().sources.where_used(include.location);
        const std::size_t last = file.text.find_first_of("\">\r\n", offset + 1);
        if (file.name == query.path && last != std::string_view::npos)
            found[offset] = {{offset, last + (parser::is_newline(file.text[last]) ? 0 : 1)}, include.file};
    }
    std::vector<std::pair<Span, std::string_view>> includes;
    for (const auto& [offset, include] : found) includes.push_back(include);
    return includes;
}

}  // namespace

Json definition(const Query& query) {
    const auto [analysis, mention] = query.find_mention();
    Ranges ranges(query.project, *analysis, query.encoding);
    if (const std::optional<Site> site = mention != nullptr ? analysis->declaration_of(*mention) : std::nullopt)
        return ranges.location(*site);
    for (const auto& [span, file] : includes_in(query, *analysis)) {
        if (span.touches(query.offset())) return ranges.location({file, {}});
    }
    return nullptr;
}

Json references(const Query& query) {
    const bool wants_declarations = query.parameters.value("/context/includeDeclaration"_json_pointer, true);
    Json locations = Json::array();
    if (const std::optional<Origin> origin = origin_at(query)) {
        for_each_mention(query, *origin, [&](const Mention& mention, const Json& location) {
            if (wants_declarations || !mention.declares) locations.push_back(location);
        });
    }
    return locations;
}

Json prepare_rename(const Query& query) {
    return origin_at(query) ? query.range(word_at(query.text, query.offset())) : Json();
}

Json rename(const Query& query) {
    const auto name = query.parameters.at("newName").get<std::string>();
    const std::optional<Origin> origin = origin_at(query);
    if (!origin) throw RequestError{ErrorCode::RequestFailed, "only what a file declares can be renamed"};
    for (const std::string& shader : query.project.shaders_with(origin->file)) {
        Analysis& analysis = query.project.analyze(shader);
        const std::optional<WordKind> builtin = kind_of_word(analysis.dialect, name);
        if (!is_name(name) || name.starts_with("gl_") || builtin == WordKind::Keyword || builtin == WordKind::Type)
            throw RequestError{ErrorCode::RequestFailed, "'" + name + "' is not a name that a shader can declare"};
        if (name != origin->name && clashes(analysis, *origin, name))
            throw RequestError{ErrorCode::RequestFailed, "'" + name + "' is in use in " + shader};
    }
    Json changes = Json::object();
    for_each_mention(query, *origin, [&](const Mention& /*mention*/, const Json& location) {
        changes[location.at("uri").get<std::string>()].push_back({{"range", location.at("range")}, {"newText", name}});
    });
    return {{"changes", changes}};
}

Json document_symbols(const Query& query) {
    Analysis& analysis = query.analyze();
    Ranges ranges(query.project, analysis, query.encoding);
    std::map<std::size_t, Json> symbols;
    Span outer;  // of the last function or struct
    for (const Mention& mention : analysis.mentions) {
        const std::optional<Site> site =
            mention.declares && !is_local(mention.entity) ? analysis.site_of(mention) : std::nullopt;
        if (!site || site->file != query.path || symbols.contains(site->span.begin)) continue;
        const Span whole{site->span.begin, end_of(analysis, mention, *site)};
        Json symbol{{"name", mention.name},
                    {"kind", symbol_kind(mention.entity)},
                    {"range", ranges.range({site->file, whole})},
                    {"selectionRange", ranges.range(*site)}};
        if (outer.end != 0 && outer.touches(whole.begin) && outer.touches(whole.end)) {
            symbols[outer.begin]["children"].push_back(std::move(symbol));
        } else {
            symbols[(outer = whole).begin] = std::move(symbol);
        }
    }
    Json list = Json::array();
    for (auto& [offset, symbol] : symbols) list.push_back(std::move(symbol));
    return list;
}

Json document_links(const Query& query) {
    Json links = Json::array();
    for (const auto& [span, file] : includes_in(query, query.analyze()))
        links.push_back({{"range", query.range(span)}, {"target", query.project.uri_of(file)}});
    return links;
}

}  // namespace mspglsl::lsp
