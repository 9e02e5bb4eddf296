#include "sema/relaxed/split_structs.h"

#include <algorithm>

#include "ast/queries/operands.h"
#include "sema/calls/calls.h"
#include "sema/operations/access.h"
#include "sema/operations/operators.h"
#include "support/base/limits.h"

namespace mspglsl::sema {
namespace {

constexpr uint64_t most_handles_in_struct = 4096;

constexpr uint64_t most_copied_nodes = 1 << 20;

// The last element in a chain of members and elements whose index is no constant.
const ast::Index* run_time_index(const ast::Expression& chain) {
    for (const ast::Expression* part = &chain; part != nullptr; part = ast::base_of(*part)) {
        const auto* element = ast::try_as<ast::Index>(part);
        if (element != nullptr && element->index->kind != ast::ExpressionKind::Constant) return element;
    }
    return nullptr;
}

bool is_single_handle(const ast::Type& type) {
    return type.holds(ast::Content::Opaque) && !type.is_array() && !type.is_struct();
}

}  // namespace

SplitStructs::TypeFacts SplitStructs::facts_of(const ast::Type& type) {
    if (!type.holds(ast::Content::Opaque)) return {&type, 0};
    if (is_single_handle(type)) return {ast::int_type(), 1};
    if (const TypeFacts known = facts_.grown_to(type.id); known.data != nullptr) return known;
    TypeFacts facts;
    if (type.is_array()) {
        const TypeFacts element = facts_of(*type.element);
        facts = {unit_.types.array(element.data, type.length), element.handle_count * type.length};
    } else {
        auto* structure = unit_.arena.make<ast::Struct>(*type.structure);
        structure->members = unit_.arena.copy(type.members());
        for (ast::Member& member : structure->members) {
            const TypeFacts part = facts_of(*member.type);
            if (is_single_handle(*member.type->innermost()))
                member.name = unit_.names.intern(
                    unit_.arena.copy(std::string_view("/*" + std::string(unit_.names.text(member.name)) + "*/")));
            member.type = part.data;
            facts.handle_count += part.handle_count;
        }
        facts.data = unit_.types.structure(structure);
    }
    facts.handle_count = std::min(facts.handle_count, most_handles_in_struct + 1);
    return facts_[type.id] = facts;
}

const SplitStructs::Split*& SplitStructs::entry_for(const ast::Variable& variable) {
    Entry*& entry = entries_.find(mix_hash(static_cast<uint64_t>(variable.location), 0),
                                  [&](const Entry* other) { return other->variable == &variable; });
    if (entry == nullptr) entry = unit_.arena.make<Entry>(&variable, nullptr);
    return entry->split;
}

ast::Variable* SplitStructs::add_part(const ast::Variable& whole, Name name, const ast::Type* type,
                                      ast::Qualifiers qualifiers) {
    if (!whole.is_local()) return unit_.add_variable(name, whole.location, type, whole.storage, qualifiers);
    auto* parameter = unit_.arena.make<ast::Variable>(name, whole.location, type, qualifiers);
    parameter->storage = whole.storage;
    return parameter;
}

void SplitStructs::add_handles(const ast::Variable& whole, const ast::Type& type, const std::string& path,
                               ast::Precision precision, Vector<ast::Variable*>& handles) {
    if (!type.holds(ast::Content::Opaque)) return;
    if (type.is_array()) {
        for (uint32_t index = 0; index < type.length; ++index)
            add_handles(whole, *type.element, path + '[' + std::to_string(index) + ']', precision, handles);
    } else if (type.is_struct()) {
        for (const ast::Member& member : type.members()) {
            add_handles(whole, *member.type, path + '.' + std::string(unit_.names.text(member.name)),
                        member.qualifiers.precision, handles);
        }
    } else {
        ast::Qualifiers qualifiers{whole.qualifiers.flags, precision, whole.qualifiers.layout};
        // As in OpenGL, they take the bindings from the struct's on.
        if (whole.layout().binding != ast::unset) edit_layout(unit_.arena, qualifiers).binding += handles.size();
        const Name name =
            whole.name == Name::None ? Name::None : unit_.names.intern(unit_.arena.copy(std::string_view(path)));
        handles.push_back(add_part(whole, name, &type, qualifiers));
    }
}

const SplitStructs::Split& SplitStructs::split(ast::Variable& whole) {
    const TypeFacts facts = facts_of(*whole.type);
    if (facts.handle_count > most_handles_in_struct ||
        whole.type->contents.has_any({ast::Content::UnsizedArray, ast::Content::SpecializedArray})) {
        unit_.diagnostics.fatal(whole.location, "'{}' must have a fixed number of opaque members, and at most {}",
                                whole.name, most_handles_in_struct);
    }
    ast::Variable* data = add_part(whole, whole.name, facts.data, {whole.qualifiers.flags});
    Vector<ast::Variable*> handles(unit_.arena);
    add_handles(whole, *whole.type, std::string(unit_.names.text(whole.name)), {}, handles);
    const Split* parts = unit_.arena.make<Split>(&whole, data, handles.all());
    entry_for(whole) = parts;
    entry_for(*data) = parts;
    return *parts;
}

ast::Variable& SplitStructs::split_uniform(ast::Variable& whole) {
    ast::Variable& data = *split(whole).data;
    edit_layout(unit_.arena, whole.qualifiers).is_absorbed = true;
    return data;
}

void SplitStructs::split_parameters(ast::Function& function) {
    Vector<ast::Variable*> parameters(unit_.arena);
    for (ast::Variable* parameter : function.parameters) {
        if (parameter->type->holds(ast::Content::AtomicCounter)) {
            unit_.diagnostics.error(parameter->location,
                                    "for Vulkan a counter lies in a buffer, and cannot be a parameter");
        }
        if (applies_to(*parameter->type)) {
            const Split& parts = split(*parameter);
            parameters.push_back(parts.data);
            parameters.append(parts.handles);
        } else {
            parameters.push_back(parameter);
        }
    }
    if (parameters.size() > limits::function_parameters) {
        unit_.diagnostics.fatal(function.location,
                                "with the opaque members of its structs, this function has more than {} parameters",
                                limits::function_parameters);
    }
    function.parameters = parameters.all();
    function.local_count = 0;
    for (ast::Variable* parameter : parameters) parameter->index = function.local_count++;
}

ast::Variable& SplitStructs::named_by(ast::Variable& parameter) {
    const Split* parts = entry_for(parameter);
    return parts != nullptr ? *parts->whole : parameter;
}

const SplitStructs::Split* SplitStructs::split_behind(const ast::Expression& expression) {
    const ast::Variable* root = root_variable(expression);
    return root != nullptr && applies_to(*root->type) ? entry_for(*root) : nullptr;
}

ast::Expression* SplitStructs::use(ast::Variable& variable, Location location) {
    return use_variable(unit_, *unit_.arena.make<ast::Identifier>(location, variable.name), variable);
}

ast::Expression* SplitStructs::within_data(const Split& parts, const ast::Expression& expression) {
    if (const auto* field = ast::try_as<ast::Field>(&expression))
        return make_field(unit_, within_data(parts, *field->base), field->member, field->location);
    if (const auto* element = ast::try_as<ast::Index>(&expression)) {
        return type_index(unit_, *unit_.arena.make<ast::Index>(element->location, within_data(parts, *element->base),
                                                               element->index));
    }
    return use(*parts.data, expression.location);
}

// All of its indices are constants.
uint64_t SplitStructs::first_handle(const ast::Expression& expression) {
    const ast::Expression* base = ast::base_of(expression);
    if (base == nullptr) return 0;
    uint64_t first = first_handle(*base);
    if (const auto* element = ast::try_as<ast::Index>(&expression))
        return first + ast::as<ast::Constant>(*element->index).at(0) * facts_of(*expression.type).handle_count;
    for (const ast::Member& member : base->type->members().first(ast::as<ast::Field>(expression).member))
        first += facts_of(*member.type).handle_count;
    return first;
}

ast::Expression* SplitStructs::narrow(ast::Expression* part) {
    const Split* parts = split_behind(*part);
    if (parts == nullptr) return part;
    if (!part->type->holds(ast::Content::Opaque)) return within_data(*parts, *part);
    if (!is_single_handle(*part->type) || run_time_index(*part) != nullptr) return part;
    return use(*parts->handles[first_handle(*part)], part->location);
}

ast::Expression* SplitStructs::data_of(ast::Expression* expression) {
    const Split* parts = split_behind(*expression);
    if (parts == nullptr) return expression;
    if (applies_to(*expression->type)) return within_data(*parts, *expression);
    unit_.diagnostics.error(
        expression->location, "for Vulkan each opaque member of a struct is a uniform of its own, so this {}",
        expression->type->is_array() ? "array can only be indexed" : "can only be an argument of a function");
    return unit_.error_expression(expression->location);
}

std::span<ast::Expression*> SplitStructs::split_arguments(std::span<ast::Expression*> arguments) {
    Vector<ast::Expression*> result(unit_.arena);
    for (ast::Expression* argument : arguments) {
        const Split* parts = split_behind(*argument);
        if (result.push_back(data_of(argument))->type->is_error() || parts == nullptr) continue;
        for (ast::Variable* handle :
             parts->handles.subspan(first_handle(*argument), facts_of(*argument->type).handle_count))
            result.push_back(use(*handle, argument->location));
    }
    return result.all();
}

// A copy of the chain of members and elements, with another index in one place.
ast::Expression* SplitStructs::with_index(const ast::Expression& chain, const ast::Index& chosen,
                                          ast::Expression* index) {
    if (&chain == &chosen) return type_index(unit_, *unit_.arena.make<ast::Index>(chosen.location, chosen.base, index));
    ast::Expression* base = with_index(*ast::base_of(chain), chosen, index);
    if (const auto* field = ast::try_as<ast::Field>(&chain))
        return make_field(unit_, base, field->member, field->location);
    return type_index(unit_, *unit_.arena.make<ast::Index>(chain.location, base, ast::as<ast::Index>(chain).index));
}

// The copies share their nodes, but the emitter walks each, and such calls may nest.
void SplitStructs::count_copies(std::span<ast::Expression*> arguments, uint32_t count, Location location) {
    Vector<ast::Expression*> pending(unit_.arena);
    pending.append(arguments);
    for (; !pending.empty() && copied_nodes_ <= most_copied_nodes; copied_nodes_ += count)
        ast::for_each_operand(*pending.pop_back(), [&](ast::Expression* operand) { pending.push_back(operand); });
    if (copied_nodes_ <= most_copied_nodes) return;
    unit_.diagnostics.fatal(
        location,
        "choosing among the samplers of structs at run time may repeat at most {} operations; use an array of samplers",
        most_copied_nodes);
}

ast::Expression* SplitStructs::call(Calls& calls, Name name, std::span<ast::Expression*> arguments, Location location) {
    const auto chooses = [&](const ast::Expression* each) {
        return split_behind(*each) != nullptr && run_time_index(*each) != nullptr;
    };
    const auto chooser = std::ranges::find_if(arguments, chooses);
    if (chooser == arguments.end()) return calls.resolve(name, split_arguments(arguments), location);
    const ast::Index& element = *run_time_index(**chooser);
    const auto has_effects = [](const ast::Expression* each) { return each->has_effects(); };
    if (std::any_of(arguments.begin(), chooser + 1, has_effects)) {
        unit_.diagnostics.error(element.index->location,
                                "this index chooses among the samplers of structs, so neither it nor an earlier "
                                "argument may have side effects");
        return unit_.error_expression(location);
    }
    count_copies(arguments, element.base->type->length, location);

    // Halving the range keeps the tree shallow.
    const auto among = [&](auto& self, uint32_t first, uint32_t count) -> ast::Expression* {
        const auto number = [&](uint32_t value) {
            return unit_.scalar_constant(element.index->type->scalar, value, element.location);
        };
        if (count == 1) {
            const std::span<ast::Expression*> copy = unit_.arena.copy(arguments);
            copy[chooser - arguments.begin()] = narrow(with_index(**chooser, element, number(first)));
            return call(calls, name, copy, location);
        }
        const uint32_t half = count / 2;
        ast::Expression* lower = self(self, first, half);
        if (lower == nullptr || lower->type->is_error()) return lower;
        ast::Expression* is_lower = combine(unit_, ast::BinaryOperator::Less, element.index, number(first + half));
        return type_conditional(unit_, *unit_.arena.make<ast::Conditional>(location, is_lower, lower,
                                                                           self(self, first + half, count - half)));
    };
    return among(among, 0, element.base->type->length);
}

}  // namespace mspglsl::sema
