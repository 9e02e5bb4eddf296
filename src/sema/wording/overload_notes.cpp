#include "sema/wording/overload_notes.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "ast/queries/source_range.h"
#include "builtins/matching/instance.h"
#include "builtins/rows/function_row.h"
#include "sema/names/short_names.h"
#include "sema/wording/suggestions.h"
#include "support/base/limits.h"

namespace mspglsl::sema {
namespace {

constexpr size_t most_candidates_listed = 4;
constexpr size_t most_candidates_ranked = 256;
constexpr size_t wrong_count_penalty = 2;

struct Candidate {
    Location location;
    std::string prototype;
    std::string fault;  // the first
    size_t distance = 0;
};

Prototype prototype_of(const ast::Function& function, const NameTable& names) {
    Prototype prototype{.required_count = function.parameters.size()};
    std::string list;
    for (const ast::Variable* parameter : function.parameters) {
        const bool is_read = parameter->qualifiers.has(ast::Qualifier::In);
        const bool is_written = parameter->qualifiers.has(ast::Qualifier::Out);
        prototype.parameters.push_back({parameter->type, is_read, is_written});
        if (!list.empty()) list += ", ";
        list += (!is_written ? "" : is_read ? "inout " : "out ") + describe(*parameter->type);
    }
    prototype.text = fmt::format("{} {}({})", describe(*function.return_type), names.text(function.name), list);
    return prototype;
}

// Empty if the argument fits.
std::string argument_fault(const UnitState& unit, const Prototype::Parameter& parameter, const ast::Type& argument) {
    if (parameter.type == nullptr) return fmt::format("cannot be '{}'", describe(argument));
    const bool fits = (!parameter.is_read || unit.conversions.allows(&argument, parameter.type)) &&
                      (!parameter.is_written || unit.conversions.allows(parameter.type, &argument));
    if (fits) return {};
    return fmt::format("is '{}', not '{}'{}", describe(argument), describe(*parameter.type),
                       tell_namesakes_apart(argument, *parameter.type));
}

Candidate judge(const UnitState& unit, const Prototype& prototype, builtins::Arguments arguments, Location location) {
    Candidate candidate{location, prototype.text};
    const size_t most = prototype.parameters.size();
    if (arguments.size() != most && arguments.size() != prototype.required_count &&
        !(prototype.is_variadic && arguments.size() > most)) {
        const std::string least =
            most == prototype.required_count ? "" : fmt::format("{} or ", prototype.required_count);
        candidate.fault =
            fmt::format("it takes {}{} argument{}, not {}", least, most, most == 1 ? "" : "s", arguments.size());
        candidate.distance = wrong_count_penalty;
    }
    for (size_t index = 0; index < std::min(most, arguments.size()); ++index) {
        const std::string fault = argument_fault(unit, prototype.parameters[index], *arguments[index]->type);
        if (fault.empty()) continue;
        ++candidate.distance;
        if (candidate.fault.empty()) candidate.fault = fmt::format("argument {} {}", index + 1, fault);
    }
    if (candidate.fault.empty()) candidate.fault = "an argument would need a conversion that it does not allow";
    return candidate;
}

void note_unfit_image(UnitState& unit, Name name, const builtins::FunctionRow& row, const ast::Expression& image) {
    const bool lacks_sampler = image.type->is(ast::TypeKind::Image) &&
                               image.type->image.kind == ast::ImageKind::Texture &&
                               row.signature.parameters[0].shape == builtins::Shape::Sampler;
    unit.diagnostics.note(range_of(image), "'{}' cannot be used on '{}'{}", name, *image.type,
                          lacks_sampler ? "; combine it with a sampler, as in 'sampler2D(t, s)'" : "");
}

}  // namespace

std::string describe_types(builtins::Arguments arguments) {
    std::string text;
    for (const ast::Expression* argument :
         arguments.first(std::min<size_t>(arguments.size(), limits::function_parameters)))
        text += (text.empty() ? "" : ", ") + describe(*argument->type);
    return text;
}

void report_no_overload(UnitState& unit, Name name, const Overload* own, builtins::Overloads builtin,
                        builtins::Arguments arguments, Location location) {
    unit.diagnostics.error({location, location, location}, "no overload of '{}' takes ({})", name,
                           describe_types(arguments));
    std::vector<Candidate> candidates;
    for (; own != nullptr && candidates.size() < most_candidates_ranked; own = own->next) {
        const ast::Function& function = *own->function;
        candidates.push_back(judge(unit, prototype_of(function, unit.names), arguments, function.location));
    }
    std::ranges::reverse(candidates);  // into the order of the text
    for (const builtins::FunctionRow& row : builtin) {
        if (!row.availability.allows(unit.dialect)) continue;
        const Prototype prototype = builtins::closest_prototype(row, arguments, unit.types);
        const bool is_new = std::ranges::find(candidates, prototype.text, &Candidate::prototype) == candidates.end();
        if (is_new && !prototype.text.empty()) candidates.push_back(judge(unit, prototype, arguments, location));
    }
    if (candidates.empty() && !arguments.empty()) return note_unfit_image(unit, name, builtin.front(), *arguments[0]);

    std::ranges::stable_sort(candidates, {}, &Candidate::distance);
    candidates.resize(std::min(candidates.size(), most_candidates_listed));
    for (const Candidate& candidate : candidates)
        unit.diagnostics.note(candidate.location, "'{}' does not fit: {}", candidate.prototype, candidate.fault);
}

}  // namespace mspglsl::sema
