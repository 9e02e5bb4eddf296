#include "harness/generator/goto_program.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "harness/base/random.h"

namespace mspglsl::tests::generator {
namespace {

// Every loop and backward jump spends fuel, so the function ends. Locals are always assigned before they are read: a
// jump never passes an initializer, and each label assigns the locals that have none, unless only jumps from within
// their scopes may reach it.
class GotoFunction {
public:
    explicit GotoFunction(std::uint64_t seed) : random_(seed), seed_(seed), budget_(random_.between(6, 22)) {}

    std::string write() && {
        line(fmt::format("uint program_{}(uint x) {{", seed_));
        line("int fuel = 24;");
        line("uint h = x, a = x * 2654435761u, b = x + 7u;");
        line("uint table[2] = {x, 3u};");
        while (budget_ > 0) statement();
        if (labels_.empty() || random_.chance(50)) goto_label();
        line("return h + a * 3u + b * 5u + table[0] * 7u + table[1];");
        line("}");
        for (const Site& site : gotos_) aim(site);
        return indented();
    }

private:
    struct Local {
        std::string name;
        bool has_initializer;
    };

    // A label or a goto. A goto must have all the locals in scope that its label has.
    struct Site {
        std::size_t line;
        std::vector<std::string> locals;
    };

    struct Construct {
        std::string name;
        bool is_loop;
        std::size_t first_local;
        int case_count = 0;
        bool has_default = false;
    };

    void line(std::string text) { lines_.push_back(std::move(text)); }
    std::string new_name(const char* prefix) { return prefix + std::to_string(name_count_++); }
    std::string constant() { return fmt::format("{}u", random_.between(1, 999)); }

    std::string variable() {
        if (!locals_.empty() && random_.chance(60)) return random_.pick(locals_).name;
        constexpr const char* outermost[] = {"a", "b", "a", "b", "table[h >> 9 & 1u]"};
        return random_.pick(outermost);
    }

    std::string condition() {
        const int kind = random_.between(0, 19);
        if (kind == 0) return random_.chance(50) ? "true" : "false";
        const std::string left = variable();
        // An effect shows whether the condition was evaluated.
        if (kind < 5) return fmt::format("((h = h * 5u + {}) >> 5 & 1u) == 0u", left);
        if (kind < 7) return "(step_of(b) >> 3 & 1u) == 0u";
        return fmt::format("((h ^ {}) >> {} & 3u) < {}u", left, 1 + kind / 2, 1 + kind % 3);
    }

    void statement() {
        --budget_;
        const int kind = random_.between(0, depth_ < 4 && budget_ > 0 ? 99 : 69);
        if (kind < 14) return assignment();
        if (kind < 20) return declaration();
        if (kind < 37) return goto_label();
        if (kind < 53) return jump();
        if (kind < 61) return exit_construct();
        if (kind < 63) return line(fmt::format("if ({}) return h;", condition()));
        if (kind < 70) return case_label();
        if (kind < 82) return if_chain();
        if (kind < 93) return loop();
        if (kind < 98) return switch_statement();
        block("{");
    }

    void assignment() {
        const std::string factor = constant();
        line(fmt::format("h = h * 33u + ({} ^ {});", variable(), factor));
        if (random_.chance(60)) line(fmt::format("{} += h >> 3;", variable()));
    }

    void declaration() {
        const std::string value = "h + " + variable();
        const Local& local = locals_.emplace_back(Local{new_name("v"), random_.chance(40)});
        line(fmt::format(fmt::runtime(local.has_initializer ? "uint {0} = {1};" : "uint {0}; {0} = {1};"), local.name,
                         value));
    }

    // Gives what follows a label that may be reached from outside the scopes of the locals from `first` on.
    std::string assignments_from(std::size_t first) {
        std::string text;
        for (std::size_t k = first; k < locals_.size(); ++k) {
            if (!locals_[k].has_initializer) text += fmt::format(" {} = h + {}u;", locals_[k].name, k);
        }
        return text;
    }

    Site site(bool with_all_locals) {
        Site here{lines_.size(), {}};
        for (const Local& local : locals_) {
            if (with_all_locals || local.has_initializer) here.locals.push_back(local.name);
        }
        return here;
    }

    void goto_label() {
        const bool keeps_locals = random_.chance(30);
        labels_.push_back(site(keeps_locals));
        line(fmt::format("label{}:;{}", lines_.size(), keeps_locals ? "" : assignments_from(0)));
        line(fmt::format("h = h * 33u + {};", constant()));
    }

    // Its label is chosen at the end.
    void jump() {
        const std::string test = random_.chance(80) ? fmt::format("if ({}) ", condition()) : "";
        gotos_.push_back(site(true));
        line(test);
    }

    void aim(const Site& jump) {
        const auto is_in_scope = [&](const std::string& name) {
            return std::find(jump.locals.begin(), jump.locals.end(), name) != jump.locals.end();
        };
        std::vector<std::size_t> reachable;
        for (const Site& label : labels_) {
            if (std::all_of(label.locals.begin(), label.locals.end(), is_in_scope)) reachable.push_back(label.line);
        }
        std::string& text = lines_[jump.line];
        if (reachable.empty()) {
            text += "h++;";
            return;
        }
        const std::size_t target = random_.pick(reachable);
        const char* form = target > jump.line   ? "goto label{};"
                           : random_.chance(80) ? "if (fuel-- > 0) goto label{};"
                                                : "{{ if (fuel-- <= 0) return h; goto label{}; }}";
        text += fmt::format(fmt::runtime(form), target);
    }

    void exit_construct() {
        if (constructs_.empty()) return assignment();
        const Construct construct = random_.pick(constructs_);
        const bool continues = construct.is_loop && random_.chance(50);
        const std::string test = random_.chance(80) ? fmt::format("if ({}) ", condition()) : "";
        if (random_.chance(50)) return line(test + (continues ? "continue;" : "break;"));
        line(fmt::format("{}{}({});", test, continues ? "CONTINUE" : "BREAK", construct.name));
    }

    void case_label() {
        const auto found =
            std::find_if(constructs_.rbegin(), constructs_.rend(), [](const Construct& each) { return !each.is_loop; });
        if (found == constructs_.rend()) return jump();
        for (std::size_t k = found->first_local; k < locals_.size(); ++k) {
            if (locals_[k].has_initializer) return assignment();
        }
        const bool is_default = !found->has_default && random_.chance(25);
        found->has_default = found->has_default || is_default;
        const std::string label = is_default ? "default" : fmt::format("case {}u", found->case_count++);
        line(fmt::format("{}:;{}", label, assignments_from(found->first_local)));
    }

    template <typename Contents>
    void scope(const std::string& head, const Contents& contents) {
        const std::size_t local_count = locals_.size();
        line(head);
        ++depth_;
        contents();
        --depth_;
        locals_.resize(local_count);
    }

    void statements() {
        for (int count = budget_ > 0 ? random_.between(1, 4) : 1; count > 0; --count) statement();
    }

    void block(const std::string& head) {
        scope(head, [&] { statements(); });
        line("}");
    }

    void if_chain() {
        block(fmt::format("if ({}) {{", condition()));
        while (random_.chance(25)) block(fmt::format("else if ({}) {{", condition()));
        if (random_.chance(50)) block("else {");
    }

    void loop() {
        const std::string name = new_name("loop");
        const std::string test = "fuel-- > 0 && " + condition();
        const std::size_t local_count = locals_.size();
        const int form = random_.between(0, 4);
        std::string head = "do {";
        if (form == 1) head = fmt::format("while ({}) {{", test);
        if (form == 2) head = fmt::format("for (a ^= h; {}; h += b) {{", test);
        if (form == 3) head = "for (;; h ^= 85u) { if (fuel-- <= 0) break;";
        if (form == 4) {
            head = fmt::format("for (uint {0} = 0u; fuel-- > 0 && {0} < 3u; ++{0}) {{", name + "_index");
            locals_.push_back({name + "_index", true});
        }
        constructs_.push_back({name, true, locals_.size()});
        scope(name + ": " + head, [&] { statements(); });
        constructs_.pop_back();
        locals_.resize(local_count);
        line(fmt::format("END_BODY({0}) }}{1} END({0})", name, form == 0 ? " while (" + test + ");" : ""));
    }

    void switch_statement() {
        const std::string name = new_name("choice");
        constructs_.push_back({name, false, locals_.size()});
        scope(fmt::format("{}: switch (step_of(h) >> 7 & 3u) {{", name), [&] {
            if (random_.chance(15)) statements();
            for (int count = random_.between(1, 3); count > 0; --count) {
                case_label();
                if (random_.chance(85)) statements();
                if (random_.chance(50)) line("break;");
            }
        });
        constructs_.pop_back();
        line(fmt::format("}} END({})", name));
    }

    [[nodiscard]] std::string indented() const {
        std::string text;
        std::ptrdiff_t depth = 0;
        for (const std::string& each : lines_) {
            const std::ptrdiff_t change =
                std::count(each.begin(), each.end(), '{') - std::count(each.begin(), each.end(), '}');
            text += std::string(static_cast<std::size_t>(std::min(depth, depth + change)) * 4, ' ') + each + "\n";
            depth += change;
        }
        return text;
    }

    Random random_;
    std::uint64_t seed_;
    int budget_;
    int depth_ = 0;
    int name_count_ = 0;
    std::vector<std::string> lines_;
    std::vector<Local> locals_;
    std::vector<Site> labels_;
    std::vector<Site> gotos_;
    std::vector<Construct> constructs_;
};

}  // namespace

std::string random_goto_function(std::uint64_t seed) { return GotoFunction(seed).write(); }

}  // namespace mspglsl::tests::generator
