#include "builtins/matching/functions.h"

#include <algorithm>

#include "builtins/matching/image_signatures.h"
#include "builtins/matching/instance.h"
#include "builtins/rows/lookup.h"
#include "builtins/rows/short_names.h"
#include "support/base/compiler_extras.h"
#include "support/containers/vector.h"

namespace mspglsl::builtins {
namespace {

// The row's signature for these arguments, or null if it has none. That of an image function is kept in `derived`.
const Signature* signature_for(const FunctionRow& row, Arguments arguments, Signature& derived) {
    if (!row.signature.takes_image()) return &row.signature;
    if (arguments.empty() || !applies_to(row, *arguments[0]->type)) return nullptr;
    derived = image_signature(row, arguments[0]->type->image, arguments.size() > 1 ? arguments[1]->type->rows : 0);
    return &derived;
}

bool is_written(Role role) {
    return role == Role::Out || role == Role::InOut || role == Role::Updated || role == Role::Stored;
}

// Images and loaded memory are not read as a whole, so the rules for built-in functions check them.
bool is_read(Role role) {
    return role != Role::Out && role != Role::Stored && role != Role::Loaded && role != Role::Image;
}

class Matcher {
public:
    Matcher(Arguments arguments, const MatchContext& context, bool ignores_dialect)
        : arguments_(arguments), context_(context), ignores_dialect_(ignores_dialect) {}

    [[nodiscard]] Match best_of(Overloads overloads) const {
        const FunctionRow& first = overloads.front();
        return fits_uniformly(first) ? uniform_match(first) : best_of_any(overloads);
    }

private:
    // The short way for most calls, such as `max(a, b)` with two of one type.
    [[nodiscard]] bool fits_uniformly(const FunctionRow& row) const {
        if (!row.signature.is_uniform || row.signature.count != arguments_.size()) return false;
        const Type* type = arguments_.front()->type;
        for (const ast::Expression* argument : arguments_.subspan(1)) {
            if (argument->type != type) return false;
        }
        return type->is_scalar_or_vector() && row.domain.has(type->scalar) && row.availability.allows(context_.dialect);
    }

    [[nodiscard]] Match uniform_match(const FunctionRow& row) const {
        const Type* type = arguments_.front()->type;
        const std::span parameters(context_.arena.allocate<const Type*>(arguments_.size()), arguments_.size());
        std::ranges::fill(parameters, type);
        const Type* result = row.signature.result.shape == Shape::Scalar ? ast::basic_type(type->scalar) : type;
        return {.row = &row,
                .return_type = result,
                .parameter_types = parameters,
                .read_parameters = ~0U,
                .is_exact = true};
    }

    [[nodiscard]] MSPGLSL_FLATTENED MSPGLSL_OUTLINED Match best_of_any(Overloads overloads) const {
        Signature derived;
        for (const FunctionRow& row : overloads) {
            const Signature* signature = candidate_signature(row, derived);
            if (signature == nullptr) continue;
            const Instance instance(row, *signature, arguments_, context_.types);
            if (fits_exactly(instance)) return make_match(row, instance, true);
        }
        return best_with_conversions(overloads);
    }

    const Signature* candidate_signature(const FunctionRow& row, Signature& derived) const {
        if (!ignores_dialect_ && !row.availability.allows(context_.dialect)) return nullptr;
        const Signature* signature = signature_for(row, arguments_, derived);
        return signature != nullptr && signature->takes(arguments_.size()) ? signature : nullptr;
    }

    [[nodiscard]] bool fits_exactly(const Instance& instance) const {
        for (size_t index = 0; index < arguments_.size(); ++index) {
            if (instance.parameter(index) != arguments_[index]->type) return false;
        }
        return true;
    }

    [[nodiscard]] bool fits(const Instance& instance) const {
        for (size_t index = 0; index < arguments_.size(); ++index) {
            const Type* parameter = instance.parameter(index);
            if (parameter == nullptr ||
                !can_pass(arguments_[index]->type, parameter, instance.signature().role(index))) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool can_pass(const Type* argument, const Type* parameter, Role role) const {
        switch (role) {
        case Role::Out: return context_.conversions.allows(parameter, argument);
        case Role::InOut:
        case Role::Updated:
        case Role::Loaded:
        case Role::Stored:
        case Role::Interpolant: return argument == parameter;
        default: return context_.conversions.allows(argument, parameter);
        }
    }

    [[nodiscard]] Match make_match(const FunctionRow& row, const Instance& instance, bool is_exact) const {
        Match match{
            &row, instance.result(), {context_.arena.allocate<const Type*>(arguments_.size()), arguments_.size()}};
        match.is_exact = is_exact;
        for (size_t index = 0; index < arguments_.size(); ++index) {
            match.parameter_types[index] = is_exact ? arguments_[index]->type : instance.parameter(index);
            const Role role = instance.signature().role(index);
            const uint32_t bit = index < 32 ? 1U << index : 0;
            if (is_read(role)) match.read_parameters |= bit;
            if (is_written(role)) match.written_parameters |= bit;
        }
        return match;
    }

    // GLSL's rule: the one candidate that is better than every other.
    [[nodiscard]] MSPGLSL_OUTLINED Match best_with_conversions(Overloads overloads) const {
        Vector<Match> candidates(context_.arena);
        for (const FunctionRow& row : overloads) add_candidates(row, candidates);
        if (candidates.empty()) return {};
        const Match* best = candidates.begin();
        for (const Match& candidate : candidates) {
            if (is_better(candidate, *best)) best = &candidate;
        }
        Match result = *best;
        result.is_ambiguous = std::any_of(candidates.begin(), candidates.end(), [&](const Match& other) {
            return &other != best && !is_better(*best, other);
        });
        return result;
    }

    void add_candidates(const FunctionRow& row, Vector<Match>& candidates) const {
        Signature derived;
        const Signature* signature = candidate_signature(row, derived);
        if (signature == nullptr) return;
        Instance instance(row, *signature, arguments_, context_.types);
        if (row.domain.empty() || signature->takes_image()) {
            if (fits(instance)) candidates.push_back(make_match(row, instance, false));
            return;
        }
        for (const ast::Scalar kind : row.domain) {
            if (!has_overloads_for(kind)) continue;
            instance.set_scalar(kind);
            if (fits(instance)) candidates.push_back(make_match(row, instance, false));
        }
    }

    // A kind that the dialect lacks must not make a call ambiguous, as int64_t would make `abs(1u)`.
    [[nodiscard]] bool has_overloads_for(ast::Scalar kind) const {
        const auto has_kind = [&](const ast::Expression* argument) { return argument->type->scalar == kind; };
        return scalar_row(kind).availability.allows(context_.dialect) || std::ranges::any_of(arguments_, has_kind);
    }

    [[nodiscard]] bool is_better(const Match& one, const Match& other) const {
        return context_.conversions.is_better_match(arguments_, one.parameter_type(), other.parameter_type());
    }

    Arguments arguments_;
    const MatchContext& context_;
    bool ignores_dialect_;
};

std::string describe_pattern(const Type* type, Pattern pattern) {
    const std::string prefix = pattern.role == Role::Updated || pattern.role == Role::InOut ? "inout "
                               : is_written(pattern.role)                                   ? "out "
                                                                                            : "";
    if (type != nullptr) return prefix + describe(*type);
    if (pattern.shape == Shape::Opaque) return prefix + std::string(opaque_row(pattern.detail).name);
    if (pattern.shape != Shape::NamedImage)
        return prefix + (pattern.shape == Shape::Array ? "an array of numbers" : "a value");
    std::string name;
    for (const std::string_view part : ast::image_name_parts(
             {.dim = static_cast<uint8_t>(pattern.detail >> 1), .arrayed = (pattern.detail & 1) != 0}))
        name += part;
    return name;
}

std::string describe_prototype(const FunctionRow& row, const Instance& instance) {
    const Signature& signature = instance.signature();
    std::string text = describe_pattern(instance.result(), signature.result) + " " + std::string(row.name) + "(";
    for (size_t index = 0; index < signature.count; ++index) {
        if (index == signature.required_count) text += "[";
        if (index > 0) text += ", ";
        text += describe_pattern(instance.parameter(index), signature.parameters[index]);
    }
    if (signature.required_count < signature.count) text += "]";
    return text + (signature.is_variadic ? ", ...)" : ")");
}

// The overloads that `#extension all` adds must not spoil a call that is clear without them.
MSPGLSL_COLD void prefer_named_extensions(Match& best, Overloads overloads, Arguments arguments,
                                          const MatchContext& context) {
    const ast::Dialect dialect = context.dialect.with_named_extensions();
    const MatchContext named{context.arena, context.types, dialect, context.conversions};
    if (const Match other = Matcher(arguments, named, false).best_of(overloads); other.row != nullptr) best = other;
}

}  // namespace

bool is_in_stage(Overloads overloads, const ast::Dialect& dialect) {
    return std::ranges::any_of(overloads, [&](const FunctionRow& row) {
        return row.availability.is_in_language(dialect) && row.availability.stages.has(dialect.stage);
    });
}

Match match(Overloads overloads, Arguments arguments, const MatchContext& context) {
    Match best = Matcher(arguments, context, false).best_of(overloads);
    if (best.is_ambiguous) [[unlikely]] {
        prefer_named_extensions(best, overloads, arguments, context);
    }
    return best;
}

Match match_in_any_dialect(Overloads overloads, Arguments arguments, const MatchContext& context) {
    return Matcher(arguments, context, true).best_of(overloads);
}

Prototype closest_prototype(const FunctionRow& row, Arguments arguments, ast::TypeTable& types) {
    Signature derived;
    const Signature* signature = signature_for(row, arguments, derived);
    if (signature == nullptr) return {};
    const Instance instance(row, *signature, arguments, types);
    Prototype prototype{describe_prototype(row, instance), {}, signature->required_count, signature->is_variadic};
    for (size_t index = 0; index < signature->count; ++index) {
        const Role role = signature->role(index);
        prototype.parameters.push_back({instance.parameter(index), role != Role::Out, is_written(role)});
    }
    return prototype;
}

}  // namespace mspglsl::builtins
