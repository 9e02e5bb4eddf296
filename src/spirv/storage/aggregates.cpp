#include "spirv/storage/aggregates.h"

namespace mspglsl::spirv {
namespace {

constexpr uint32_t max_unrolled_components = 128;
// An extraction, and its share of what is done with it.
constexpr size_t words_per_part = 8;

}  // namespace

Aggregates::Aggregates(Arena& arena, ModuleWriter& module, Types& types, Constants& constants, Code& code,
                       Values& values, Operators& operators, ControlFlow& flow, Places& places, Allocator& allocator,
                       Memory& memory)
    : module_(module),
      types_(types),
      constants_(constants),
      code_(code),
      values_(values),
      operators_(operators),
      flow_(flow),
      places_(places),
      allocator_(allocator),
      memory_(memory),
      parts_(arena) {}

bool Aggregates::is_large(const ast::Type* type) {
    if (type->is_long_vector()) return false;
    return type->components > max_unrolled_components || type->holds(ast::Content::SpecializedArray);
}

bool Aggregates::can_copy_logically(const ast::Type* type) const {
    return module_.is_at_least(4) && !type->scalars.has(ast::Scalar::Bool);
}

Id Aggregates::change_form(const ast::Type* type, Id value, Form from, Form to) {
    const TypeId target = types_.of(type, to);
    if (types_.of(type, from) == target) return value;
    if (type->has_components()) {
        const ast::Type* stored = ast::with_scalar(type, ast::Scalar::Uint32);
        return to == Form{} ? values_.convert(type, value, stored) : values_.convert(stored, value, type);
    }
    if (can_copy_logically(type)) return code_.pure(spv::OpCopyLogical, target, {value});

    const uint32_t start = parts_.size();
    const size_t count = type->is_array() ? type->length : type->members().size();
    module_.note_implied_code(count * words_per_part);
    for (uint32_t index = 0; index < count; ++index) {
        const ast::Type* part = type->is_array() ? type->element : type->members()[index].type;
        const auto form_of_part = [&](Form whole) {
            return type->is_array() || whole == Form{} ? whole : form_of_member(type, index, whole);
        };
        const Id extracted = values_.extract_path(types_.of(part, form_of_part(from)), value, {index});
        parts_.push_back(change_form(part, extracted, form_of_part(from), form_of_part(to)));
    }
    const Id result = values_.assemble(target, parts_.from(start));
    parts_.truncate(start);
    return result;
}

// Calls `visit` on each pair of parts, with the bool that it last gave, if `initial` is one. Gives the last of them.
template <class Visit>
Id Aggregates::for_each_part(const Place& first, const Place& second, Id initial, Visit visit) {
    if (!code_.is_open()) return initial;
    if (first.type->is_struct()) {
        module_.note_implied_code(first.type->members().size() * words_per_part);
        for (uint32_t member = 0; member < first.type->members().size(); ++member) {
            std::array<Place, 2> parts{first, second};
            for (Place& part : parts) places_.to_member(part, member);
            initial = visit(parts[0], parts[1], initial);
        }
        return initial;
    }
    const ast::Type* uint = ast::uint_type();
    const ast::Expression* specialized = first.type->specialized_length;
    const Id length =
        values_.convert(uint, types_.length_of(first.type), specialized != nullptr ? specialized->type : uint);
    Loop loop(flow_, {}, nullptr);
    const Id index = loop.carry(uint, constants_.uint32(0));
    const Id so_far = initial == no_id ? no_id : loop.carry(ast::bool_type(), initial);
    loop.begin_body(code_.pure(spv::OpULessThan, ast::bool_type(), {index, length}));
    std::array<Place, 2> parts{first, second};
    for (Place& part : parts) places_.to_element(part, index);
    const Id next = visit(parts[0], parts[1], so_far);
    loop.begin_continue();
    loop.pass_on(index, code_.pure(spv::OpIAdd, uint, {index, constants_.uint32(1)}));
    if (so_far != no_id) loop.pass_on(so_far, next);
    loop.end();
    return so_far;
}

void Aggregates::copy_parts(const Place& target, const Place& source) {
    for_each_part(target, source, no_id, [&](const Place& target_part, const Place& source_part, Id) -> Id {
        if (needs_loops(target_part.type)) {
            copy_parts(target_part, source_part);
        } else {
            memory_.store(target_part, memory_.load(source_part));
        }
        return no_id;
    });
}

Id Aggregates::load_in_parts(const Place& place) {
    const Place copy = allocator_.temporary(place.type);
    copy_parts(copy, place);
    return memory_.load(copy);
}

void Aggregates::store_in_parts(const Place& place, Id value) {
    copy_parts(place, memory_.in_memory(Place::of_value(place.type, value)));
}

Id Aggregates::are_equal(const Place& left, const Place& right) {
    const ast::Type* boolean = ast::bool_type();
    if (!is_large(left.type)) {
        module_.note_implied_code(left.type->components * words_per_part);
        const Operand first{memory_.load(left), left.type};
        return operators_.binary(ast::BinaryOperator::Equal, boolean, first, {memory_.load(right), right.type}, {});
    }
    const Place first = memory_.in_memory(left);
    const Place second = memory_.in_memory(right);
    return for_each_part(first, second, constants_.boolean(true), [&](const Place& one, const Place& other, Id so_far) {
        return code_.pure(spv::OpLogicalAnd, boolean, {so_far, are_equal(one, other)});
    });
}

}  // namespace mspglsl::spirv
