#include "fuzz/mutation/mutator.h"

#include <algorithm>

#include "fuzz/mutation/tokens.h"
#include "fuzz/mutation/vocabulary.h"
#include "harness/base/text.h"

namespace mspglsl::tests::fuzz {
namespace {

// Each mutation gives the whole new text.
class Mutator {
public:
    Mutator(std::string_view text, Random& random) : tokens_(tokenize(text)), random_(random) {
        if (tokens_.empty()) tokens_.emplace_back(";");
    }

    std::string mutated() {
        using Mutation = std::string (Mutator::*)();
        constexpr std::pair<int, Mutation> percentages[] = {
            {17, &Mutator::replace_word},     {7, &Mutator::replace_word_everywhere},
            {11, &Mutator::replace_operand},  {11, &Mutator::wrap_operand},
            {9, &Mutator::wrap_statement},    {6, &Mutator::move_statement},
            {5, &Mutator::add_qualifier},     {4, &Mutator::add_layout},
            {4, &Mutator::add_array_size},    {3, &Mutator::add_declaration},
            {4, &Mutator::call_built_in},     {3, &Mutator::change_directive},
            {4, &Mutator::disturb_tokens},    {5, &Mutator::move_into_function},
            {4, &Mutator::specialize_number}, {3, &Mutator::make_local_global}};
        int roll = random_.between(0, 99);
        return (this->*std::ranges::find_if(percentages, [&](auto row) { return (roll -= row.first) < 0; })->second)();
    }

    std::string with_statement_of(Mutator donor) { return inserted(statement().begin, donor.text(donor.statement())); }

    // The donor's own names get a suffix, and its `main` is called from some statement.
    std::string with_all_of(const Mutator& donor) {
        const std::string suffix = '_' + std::to_string(random_.between(0, 9));
        std::string added;
        for (size_t index = 0; index < donor.tokens_.size(); ++index) {
            const std::string_view token = donor.tokens_[index];
            if (token.starts_with("#version")) continue;
            if (token[0] == '#') added += '\n';
            added += token;
            added += donor.is_declared(token) ? suffix + ' ' : " ";
        }
        const size_t call = std::max<size_t>(statement_around(tokens_, where(&Mutator::is_assignment)).begin, 1);
        return text({0, 1}) + added + '\n' + text({1, call}) + "main" + suffix + "();" + text({call, tokens_.size()});
    }

private:
    using Test = bool (Mutator::*)(size_t) const;

    [[nodiscard]] std::string_view before(size_t index) const { return index == 0 ? ";" : tokens_[index - 1]; }
    [[nodiscard]] const Family* family(size_t index) const { return words_.family_of(tokens_[index]); }
    [[nodiscard]] bool is_type(size_t index) const { return family(index) == &words_.types; }
    [[nodiscard]] bool is_known(size_t index) const { return family(index) != nullptr; }
    [[nodiscard]] bool is_literal(size_t index) const { return family(index) == &words_.numbers && is_in_code(index); }
    [[nodiscard]] bool is_word(size_t index) const { return is_known(index) || is_name(tokens_[index]); }
    [[nodiscard]] bool is_assignment(size_t index) const { return tokens_[index] == "=" && is_in_code(index); }
    [[nodiscard]] bool is_declarator(size_t index) const {
        return index > 0 && is_name(tokens_[index]) && (is_type(index - 1) || before(index) == "}");
    }
    [[nodiscard]] bool is_qualifiable(size_t index) const {
        return family(index) == &words_.qualifiers || (index + 1 < tokens_.size() && is_declarator(index + 1));
    }
    [[nodiscard]] bool is_in_code(size_t index) const { return index == 0 || family(index - 1) != &words_.layouts; }

    [[nodiscard]] bool is_operand(size_t index) const {
        const std::string_view token = tokens_[index];
        if (is_name(before(index)) ? before(index) != "return" : before(index) == ".") return false;
        if (index + 1 < tokens_.size() && is_name(tokens_[index + 1])) return false;
        for (const std::string_view keyword : {"layout", "if", "else", "for", "while", "do", "switch", "return"}) {
            if (token == keyword) return false;
        }
        return is_number(token) || (is_name(token) && family(index) != &words_.layouts);
    }

    [[nodiscard]] bool is_declared(std::string_view name) const {
        if (!is_name(name) || name.starts_with("gl_") || std::ranges::count(words_.swizzles, name) != 0) return false;
        const auto first = static_cast<size_t>(std::ranges::find(tokens_, name) - tokens_.begin());
        return is_declarator(first) && words_.family_of(name) == nullptr;
    }

    size_t anywhere() { return random_.word() % tokens_.size(); }

    // A token that passes the test, if a few tries find one.
    size_t where(Test test) {
        size_t index = anywhere();
        for (int tries = 0; tries < 50 && !(this->*test)(index); ++tries) index = anywhere();
        return index;
    }

    // What stands shortly before a place is likely to be in scope there.
    size_t near(size_t place, Test test) {
        for (int tries = 0; tries < 20; ++tries) {
            const size_t index = place - random_.word() % std::min<size_t>(place + 1, 60);
            if ((this->*test)(index)) return index;
        }
        return where(test);
    }

    Run statement() {
        return statement_around(tokens_, random_.chance(60) ? where(&Mutator::is_assignment) : anywhere());
    }
    Run operand() { return operand_at(tokens_, where(&Mutator::is_operand)); }

    [[nodiscard]] std::string text(Run run) const { return join(tokens_, run); }
    [[nodiscard]] std::string replaced(Run run, const std::string& by) const {
        return text({0, run.begin}) + by + (by.ends_with('\n') ? "" : " ") + text({run.end, tokens_.size()});
    }
    [[nodiscard]] std::string inserted(size_t place, const std::string& added) const {
        return replaced({place, place}, added);
    }

    std::string filled(const std::string& phrase, Run run) {
        const size_t place = std::min(run.begin, tokens_.size() - 1);
        const std::string type =
            random_.chance(60) ? std::string(tokens_[where(&Mutator::is_type)]) : random_.pick(words_.types);
        std::string result;
        for (const char letter : phrase) {
            switch (letter) {
            case '$': result += text(run); break;
            case '#':
                result += text({run.begin, run.end - (run.end > run.begin && before(run.end) == ";" ? 1 : 0)});
                break;
            case '@': result += text(operand_at(tokens_, near(place, &Mutator::is_operand))); break;
            case '`': result += type; break;
            case '\'': result += random_.pick(words_.numbers); break;
            default: result += letter;
            }
        }
        return replaced(run, result);
    }

    std::string relative_of(size_t index) {
        const Family* relatives = family(index);
        if (before(index) == "." && random_.chance(70)) return random_.pick(words_.swizzles);
        if (relatives == nullptr) return std::string(tokens_[near(index, &Mutator::is_declarator)]);
        const auto position = std::ranges::find(*relatives, tokens_[index]) - relatives->begin();
        const auto neighbour = static_cast<size_t>(position + random_.between(-4, 4));
        return neighbour < relatives->size() && random_.chance(65) ? (*relatives)[neighbour] : random_.pick(*relatives);
    }

    std::string replace_word() {
        const size_t index = where(&Mutator::is_word);
        return replaced({index, index + 1}, relative_of(index));
    }

    std::string replace_word_everywhere() {
        const size_t index = where(random_.chance(70) ? &Mutator::is_type : &Mutator::is_known);
        const std::string relative = relative_of(index);
        Tokens changed = tokens_;
        std::replace(changed.begin(), changed.end(), tokens_[index], std::string_view(relative));
        return join(changed, {0, changed.size()});
    }

    std::string replace_operand() {
        const Run run = operand();
        return random_.chance(15) ? replaced(run, random_.pick(words_.variables)) : filled("@", run);
    }

    std::string wrap_operand() {
        const Run run = operand();
        return filled(random_.pick(words_.expressions), run);
    }

    std::string wrap_statement() {
        const Run run = statement();
        return filled(random_.pick(words_.statements), run);
    }

    std::string move_statement() {
        const Run run = statement();
        if (random_.chance(50)) return replaced(run, "");
        const size_t place = statement().begin;
        return inserted(place, text(run));
    }

    std::string add_qualifier() {
        const size_t place = where(&Mutator::is_qualifiable);
        return inserted(place, random_.pick(words_.qualifiers));
    }

    std::string add_layout() {
        const size_t place = where(&Mutator::is_qualifiable);
        const std::string name = random_.pick(words_.layouts);
        return filled("layout(" + name + (random_.chance(50) ? " = ')" : ")"), {place, place});
    }

    std::string add_array_size() {
        const size_t place = where(&Mutator::is_declarator) + 1;
        return filled(random_.pick(words_.array_sizes), {place, place});
    }

    std::string add_declaration() {
        const auto first = std::ranges::find_if(tokens_, [](std::string_view token) { return token[0] != '#'; });
        const auto place = static_cast<size_t>(first - tokens_.begin());
        return filled(random_.pick(words_.declarations), {place, place});
    }

    std::string call_built_in() {
        const Run run = operand();
        const std::string function = random_.pick(words_.functions);
        constexpr const char* arguments[] = {"($)", "($)", "($, $)", "($, @)", "($, @, @)", "($, $, $)", "()"};
        return filled(function + random_.pick(arguments), run);
    }

    std::string change_directive() {
        if (random_.chance(60)) {
            const std::string name =
                random_.chance(40) ? "GL_EXT_shader_explicit_arithmetic_types" : random_.pick(words_.extensions);
            return inserted(1, "#extension " + name + " : enable\n");
        }
        const std::string version = random_.pick(words_.versions);
        return replaced({0, 1},
                        "#version " + version + (version.ends_with("es") ? "\nprecision highp float;\n" : "\n"));
    }

    std::string new_name() { return "n" + std::to_string(random_.between(0, 999)); }

    // Puts `global` before the function or declaration that holds the run.
    [[nodiscard]] std::string replaced_with_global(Run run, const std::string& by, const std::string& global) const {
        const size_t start = start_of_global(tokens_, run.begin);
        return text({0, start}) + global + '\n' + text({start, run.begin}) + by + ' ' + text({run.end, tokens_.size()});
    }

    // The type, name and array sizes in the last declaration of this name before it; empty if there is none.
    [[nodiscard]] Run declaration_of(size_t use) const {
        for (size_t index = use; index-- > 1;) {
            const bool is_declared_here =
                tokens_[index] == tokens_[use] && is_name(tokens_[index - 1]) && !is_operand(index);
            if (is_declared_here && before(index) != "else") return {index - 1, operand_at(tokens_, index).end};
        }
        return {};
    }

    // Its locals become parameters, and so do some of its globals.
    std::string move_into_function() {
        const Run run = statement();
        const size_t function = start_of_global(tokens_, run.begin);
        Tokens names;
        std::string parameters;
        std::string arguments;
        for (size_t index = run.begin; index < run.end; ++index) {
            if (!is_name(tokens_[index]) || !is_operand(index) || std::ranges::count(names, tokens_[index]) != 0)
                continue;
            names.push_back(tokens_[index]);
            const Run declaration = declaration_of(index);
            if (declaration.end == 0 || contains(text(declaration), "(") ||
                (declaration.begin < function && random_.chance(50)))
                continue;
            const std::string comma = arguments.empty() ? "" : ", ";
            parameters += comma + (random_.chance(30) ? "inout " : "") + text(declaration);
            arguments += comma + text({index, index + 1});
        }
        const std::string name = new_name();
        return replaced_with_global(run, name + '(' + arguments + ");",
                                    "void " + name + '(' + parameters + ") {" + text(run) + '}');
    }

    std::string specialize_number() {
        const size_t index = where(&Mutator::is_literal);
        const std::string value(tokens_[index]);
        const std::string type = !is_number(value)      ? "bool"
                                 : contains(value, ".") ? "float"
                                 : value.ends_with('u') ? "uint"
                                                        : "int";
        const std::string name = new_name();
        return replaced_with_global(
            {index, index + 1}, name,
            "layout(constant_id = " + name.substr(1) + ") const " + type + ' ' + name + " = " + value + ';');
    }

    // Its initializer stays behind as an assignment.
    std::string make_local_global() {
        const size_t name = std::max<size_t>(where(&Mutator::is_declarator), 1);
        if (name == tokens_.size()) return disturb_tokens();
        const Run declaration{name - 1, operand_at(tokens_, name).end};
        const std::string storage = random_.pick(words_.storages);
        return replaced_with_global(declaration, text({name, name + 1}),
                                    storage + ' ' + text(declaration) + (storage.ends_with('{') ? "; };" : ";"));
    }

    std::string disturb_tokens() {
        const size_t index = anywhere();
        const size_t other = anywhere();
        const size_t removed = random_.chance(60) ? 1 : 0;
        return replaced({index, index + removed}, random_.chance(50) ? "" : text({other, other + 1}));
    }

    const Vocabulary& words_ = vocabulary();
    Tokens tokens_;
    Random& random_;
};

}  // namespace

void mutate(Part& part, Random& random) {
    if (random.chance(8)) return part.change_a_flag(random);
    part.text = Mutator(part.text, random).mutated();
}

void cross_over(Part& part, const Part& donor, Random& random) {
    Mutator mutator(part.text, random);
    const Mutator other(donor.text, random);
    part.text = random.chance(60) ? mutator.with_statement_of(other) : mutator.with_all_of(other);
}

}  // namespace mspglsl::tests::fuzz
