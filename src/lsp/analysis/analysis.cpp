#include "lsp/analysis/analysis.h"

#include <algorithm>

#include "lsp/text/pieces.h"

namespace mspglsl::lsp {
namespace {

std::optional<Entity> entity_of(const sema::Symbol& symbol) {
    switch (symbol.kind) {
    case sema::Symbol::Kind::Variable: return symbol.variable;
    case sema::Symbol::Kind::BlockMember: return MemberOf{symbol.variable->type, symbol.member};
    case sema::Symbol::Kind::Functions: return symbol.overloads->function;
    case sema::Symbol::Kind::Type:
        if (symbol.type->is_error()) break;
        return symbol.type->is(ast::TypeKind::Reference) ? symbol.type->element : symbol.type;
    case sema::Symbol::Kind::BlockName: break;
    }
    return std::nullopt;
}

struct DeclarationFinder {
    Location operator()(MemberOf entity) const { return entity.member().location; }
    Location operator()(const ast::Type* type) const { return type->structure->location; }
    Location operator()(const ast::Expression* /*value*/) const { return Location::None; }
    Location operator()(const auto* declared) const { return declared->location; }
};

}  // namespace

Analysis::Analysis(Arena& arena, Target target, std::string text, bool keeps_tokens)
    : target_(std::move(target)),
      text_(std::move(text)),
      keeps_tokens_(keeps_tokens),
      compilation_((arena.rewind(), arena), {&source_, 1}, target_.options) {
    compilation_.observe(*this, *this);
    result = compilation_.check();
    if (target_.is_part) std::erase_if(result.diagnostics, [](const Diagnostic& each) { return each.is_link_error; });
}

std::optional<Site> Analysis::site_of(Location location, std::string_view name) {
    const auto [file, offset] = workspace().sources.where_spelt(location);
    // A member is located at its dot, and a struct at its keyword.
    constexpr std::string_view keyword = "struct";
    const std::size_t skipped_size = word_at(file.text, offset).in(file.text) == keyword ? keyword.size() : 0;
    const std::size_t start =
        std::min(file.text.find_first_not_of(". \t\r\n", offset + skipped_size), file.text.size());
    if (name.empty() || file.name.starts_with('<') || !file.text.substr(start).starts_with(name)) return std::nullopt;
    return Site{file.name, {start, start + name.size()}};
}

std::optional<Site> Analysis::declaration_of(const Mention& mention) {
    return site_of(std::visit(DeclarationFinder(), mention.entity), mention.name);
}

const Mention* Analysis::mention_at(std::string_view file, std::size_t offset) {
    const auto found = std::ranges::find_if(mentions, [&](const Mention& mention) {
        const std::optional<Site> site = site_of(mention);
        return site && site->span.touches(offset) && site->file == file;
    });
    return found != mentions.end() ? &*found : nullptr;
}

std::string_view Analysis::text_of(std::string_view file) {
    const std::span<const SourceFile> files = workspace().sources.files();
    const auto found = std::ranges::find(files, file, &SourceFile::name);
    return found != files.end() ? found->text : std::string_view();
}

// The sections of a file each have a reading of their own, and all of those count.
void Analysis::begins() {
    macros.clear();
    skipped.clear();
    included.clear();
    if (!has_ended_) mentions.clear();
}

void Analysis::defines(const parser::Macro& macro) {
    macros.push_back(&macro);
    mentions.push_back({macro.location, text(macro.name), &macro, true});
}

void Analysis::undefines(Name name) {
    std::erase_if(macros, [&](const parser::Macro* macro) { return macro->name == name; });
}

void Analysis::uses(const parser::Macro& macro, Location location) {
    if (!macro.is_predefined()) mentions.push_back({location, text(macro.name), &macro});
}

void Analysis::gives(std::span<const parser::Token> all) {
    if (keeps_tokens_) tokens.assign(all.begin(), all.end());
}

void Analysis::declares(const ast::Variable& variable) {
    mentions.push_back({variable.location, text(variable.name), &variable, true});
}

void Analysis::declares(const ast::Function& function, Location location) {
    mentions.push_back({location, text(function.name), &function, true});
}

void Analysis::declares(const ast::Type& type) {
    mentions.push_back({type.structure->location, type.structure->name, &type, true});
    for (uint32_t index = 0; const ast::Member& member : type.members())
        mentions.push_back({member.location, text(member.name), MemberOf{&type, index++}, true});
}

void Analysis::uses(const sema::Symbol& symbol, Location location) {
    if (const std::optional<Entity> entity = entity_of(symbol))
        mentions.push_back({location, text(symbol.name), *entity});
}

void Analysis::uses(Name name, const ast::Expression& value) {
    // Later steps may change the node, but neither its type nor its bits.
    if (!value.type->is_error()) mentions.push_back({value.location, text(name), &value});
}

void Analysis::calls(const ast::Function& function, Location location) {
    mentions.push_back({location, text(function.name), &function});
}

void Analysis::selects(const ast::Type& type, Name member, Location location) {
    const ast::Type& owner = type.is(ast::TypeKind::Reference) ? *type.element : type;
    if (text(member) == probe_name) selected = &owner;
    if (!owner.is_struct()) return;
    const auto found = std::ranges::find(owner.members(), member, &ast::Member::name);
    if (found != owner.members().end())
        mentions.push_back(
            {location, text(member), MemberOf{&owner, static_cast<uint32_t>(found - owner.members().begin())}});
}

void Analysis::misses(Name name, sema::Scopes& scopes) {
    if (text(name) != probe_name) return;
    visible.clear();
    for (uint32_t index = 1; index < workspace().names.size(); ++index) {
        const sema::Symbol* symbol = scopes.find(static_cast<Name>(index));
        const std::optional<Entity> entity =
            symbol != nullptr && symbol->location != Location::None ? entity_of(*symbol) : std::nullopt;
        if (entity) visible.push_back({symbol->location, text(symbol->name), *entity});
    }
}

void Analysis::ends(const ast::Dialect& final_dialect) {
    dialect = final_dialect;
    has_ended_ = true;
}

}  // namespace mspglsl::lsp
