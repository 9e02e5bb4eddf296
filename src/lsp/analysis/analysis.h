// One run of the front end over a shader, and all that it told its observers.
#pragma once

#include <list>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "driver/compilation/compilation.h"
#include "lsp/text/text.h"
#include "parser/macros/macro_table.h"
#include "sema/state/observer.h"

namespace mspglsl::lsp {

struct MemberOf {
    const ast::Type* owner;
    uint32_t index;

    [[nodiscard]] const ast::Member& member() const { return owner->members()[index]; }
};

/// What a name stands for. An expression is the value of a built-in that has no variable.
using Entity = std::variant<const ast::Variable*, MemberOf, const ast::Function*, const ast::Type*,
                            const parser::Macro*, const ast::Expression*>;

struct Mention {
    Location location;
    std::string_view name;
    Entity entity;
    bool declares = false;
};

/// A name as it is written in a file.
struct Site {
    std::string_view file;
    Span span;

    bool operator==(const Site& other) const { return file == other.file && span.begin == other.span.begin; }
};

/// A shader with the options that it is built with.
struct Target {
    std::string path;
    std::optional<Stage> stage;
    Options options;
    /// Other sources join it, so what only linking finds is no fault.
    bool is_part = false;
};

/// A name that no shader has. Where it stands, the analysis keeps what could stand there.
inline constexpr std::string_view probe_name = "name_at_the_cursor_";

class Analysis final : parser::Observer, sema::Observer {
public:
    struct Include {
        Location location;
        std::string_view file;
    };

    /// It uses the arena until it is destroyed.
    Analysis(Arena& arena, Target target, std::string text, bool keeps_tokens = false);

    /// Nothing if the name is not written anywhere: it is built in, or pasted together by a macro.
    [[nodiscard]] std::optional<Site> site_of(Location location, std::string_view name);
    [[nodiscard]] std::optional<Site> site_of(const Mention& mention) {
        return site_of(mention.location, mention.name);
    }
    /// That of a function's body, if it has one.
    [[nodiscard]] std::optional<Site> declaration_of(const Mention& mention);
    [[nodiscard]] const Mention* mention_at(std::string_view file, std::size_t offset);
    /// Empty for a file that the shader does not read.
    [[nodiscard]] std::string_view text_of(std::string_view file);
    Workspace& workspace() { return compilation_.workspace(); }

    Result result;
    ast::Dialect dialect{.version = 460};
    std::vector<Mention> mentions;
    std::vector<Include> included;
    std::vector<std::pair<Location, Location>> skipped;
    /// Those that are defined at the end.
    std::vector<const parser::Macro*> macros;
    std::vector<parser::Token> tokens;
    /// At the probe: the names in scope, or after a dot the type before it.
    std::vector<Mention> visible;
    const ast::Type* selected = nullptr;

private:
    void begins() override;
    void defines(const parser::Macro& macro) override;
    void undefines(Name name) override;
    void uses(const parser::Macro& macro, Location location) override;
    void includes(Location location, std::string_view file) override { included.push_back({location, file}); }
    void skips(Location first, Location end) override { skipped.emplace_back(first, end); }
    void gives(std::span<const parser::Token> all) override;

    void declares(const ast::Variable& variable) override;
    void declares(const ast::Function& function, Location location) override;
    void declares(const ast::Type& type) override;
    void uses(const sema::Symbol& symbol, Location location) override;
    void uses(Name name, const ast::Expression& value) override;
    void calls(const ast::Function& function, Location location) override;
    void selects(const ast::Type& type, Name member, Location location) override;
    void misses(Name name, sema::Scopes& scopes) override;
    void ends(const ast::Dialect& final_dialect) override;

    std::string_view text(Name name) { return workspace().names.text(name); }

    Target target_;
    std::string text_;
    Source source_{target_.path, text_, target_.stage};
    bool keeps_tokens_;
    bool has_ended_ = false;
    driver::Compilation compilation_;
};

}  // namespace mspglsl::lsp
