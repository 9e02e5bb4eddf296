#include "ast/tree/type_table.h"

#include <algorithm>

#include "ast/tree/expression.h"

namespace mspglsl::ast {
namespace {

uint32_t saturated(uint64_t count) { return static_cast<uint32_t>(std::min<uint64_t>(count, UINT32_MAX)); }

void absorb(Type& whole, const Type& part) {
    whole.contents |= part.contents;
    whole.scalars |= part.scalars;
    whole.depth = std::max(whole.depth, static_cast<uint8_t>(std::min(part.depth + 1, int{UINT8_MAX})));
}

void complete_array(Type& array) {
    array.contents = Content::Array;
    if (array.length == 0) array.contents |= Content::UnsizedArray;
    if (array.specialized_length != nullptr) array.contents |= Content::SpecializedArray;
    absorb(array, *array.element);
    array.components = saturated(uint64_t{array.element->components} * std::max(array.length, 1U));
}

void complete_struct(Type& structure) {
    structure.contents = Content::Struct;
    if (structure.structure->heap_storage) structure.contents |= Content::BufferType;
    uint64_t components = 0;
    for (const Member& member : structure.members()) {
        absorb(structure, *member.type);
        components += member.type->components;
    }
    structure.components = saturated(components);
}

bool same_optional_expression(const Expression* left, const Expression* right) {
    return left == right || (left != nullptr && right != nullptr && same_constant_expression(*left, *right));
}

}  // namespace

Type* TypeTable::add(const Type& type) {
    Type* added = arena_.make<Type>(type);
    added->id = size_++;
    return added;
}

template <class Matches>
const Type* TypeTable::intern(const Type& type, uint64_t hash, Matches matches) {
    const Type*& known = interned_.find(mix_hash(hash, static_cast<uint64_t>(type.kind)), [&](const Type* other) {
        return other->kind == type.kind && other->element == type.element && matches(*other);
    });
    if (known == nullptr) known = add(type);
    return known;
}

const Type* TypeTable::array(const Type* element, uint32_t length, const Expression* specialized_length) {
    Type type;
    type.kind = TypeKind::Array;
    type.element = element;
    type.length = length;
    type.specialized_length = specialized_length;
    complete_array(type);
    return intern(type, uint64_t{element->id} << 32 | length, [&](const Type& other) {
        return other.length == length && same_optional_expression(other.specialized_length, specialized_length);
    });
}

const Type* TypeTable::image(Scalar texel, ImageShape shape) {
    Type type;
    type.kind = TypeKind::Image;
    type.scalar = texel;
    type.image = shape;
    type.contents = Content::Opaque;
    return intern(type, mix_hash(shape.dim, static_cast<uint64_t>(shape.kind) << 8),
                  [&](const Type& other) { return other.scalar == texel && other.image == shape; });
}

const Type*& TypeTable::find_opaque(const OpaqueType& description, std::optional<Scalar> component) {
    uint64_t hash = description.name.size();
    for (const Expression* argument : description.arguments) {
        if (const auto* constant = try_as<Constant>(argument)) hash = mix_hash(hash, constant->at(0));
    }
    return interned_.find(mix_hash(hash, 0), [&](const Type* other) {
        const bool has_row = other->is(TypeKind::Handle) || other->is(TypeKind::Cooperative) || other->is_long_vector();
        return has_row && other->opaque->row == description.row && other->scalar == component.value_or(other->scalar) &&
               std::ranges::equal(description.arguments, other->opaque->arguments, same_optional_expression);
    });
}

const Type* TypeTable::intern_opaque(Type type, const OpaqueType& description) {
    const Type*& known = find_opaque(description, type.scalar);
    if (known != nullptr) return known;
    type.opaque = arena_.make<OpaqueType>(description);
    return known = add(type);
}

// Makes the type for every kind of scalar at once, so that `with_scalar` needs no table.
const Type* TypeTable::intern_family(Type model, const OpaqueType& description, Scalar component) {
    const Type*& first = find_opaque(description, std::nullopt);
    if (first == nullptr) {
        model.opaque = arena_.make<OpaqueType>(description);
        Type* family = arena_.allocate<Type>(scalar_capacity);
        for (const Scalar scalar : Scalars::all()) {
            model.scalar = scalar;
            model.scalars = scalar;
            model.element = basic_type(scalar);
            model.id = size_++;
            new (family + static_cast<size_t>(scalar)) Type(model);
        }
        first = family;
    }
    return with_scalar(first, component);
}

const Type* TypeTable::handle(const OpaqueType& description, std::optional<Scalar> component) {
    Type type;
    type.kind = TypeKind::Handle;
    type.contents = Content::Opaque;
    if (component) type.scalars = type.scalar = *component;
    return intern_opaque(type, description);
}

const Type* TypeTable::cooperative(const OpaqueType& description, std::optional<Scalar> component) {
    Type type;
    type.kind = TypeKind::Cooperative;
    type.contents = Content::Cooperative;
    return component ? intern_family(type, description, *component) : intern_opaque(type, description);
}

const Type* TypeTable::long_vector(const OpaqueType& description, Scalar component, uint32_t length, Contents more) {
    Type type;
    type.kind = TypeKind::LongVector;
    type.contents = more | Content::LongVector;
    type.length = length;
    if (description.arguments.front()->kind == ExpressionKind::Constant) {
        type.components = length;
    } else {
        type.contents |= Content::SpecializedArray;
    }
    return intern_family(type, description, component);
}

const Type* TypeTable::long_vector(const builtins::OpaqueRow& row, std::string_view name, Scalar component,
                                   uint32_t length) {
    auto* size = arena_.make<Constant>(Location::None, arena_.make<Bits>(length));
    size->type = uint_type();
    size->constness = Constness::Constant;
    return long_vector({&row, name, arena_.list<const Expression*>({size})}, component, length);
}

const Type* TypeTable::spirv(const SpirvType& description) {
    Type type;
    type.kind = TypeKind::Spirv;
    type.spirv = arena_.make<SpirvType>(description);
    const auto same_operand = [](const SpirvType::Operand& left, const SpirvType::Operand& right) {
        return left.type == right.type && left.is_id == right.is_id &&
               same_optional_expression(left.value, right.value);
    };
    return intern(type, description.opcode, [&](const Type& other) {
        return other.spirv->opcode == description.opcode &&
               std::equal(description.operands.begin(), description.operands.end(), other.spirv->operands.begin(),
                          other.spirv->operands.end(), same_operand);
    });
}

const Type* TypeTable::structure(Struct* structure) {
    Type type;
    type.kind = TypeKind::Struct;
    type.structure = structure;
    complete_struct(type);
    return add(type);
}

void TypeTable::refresh(const Type* type) {
    // The table made every array and struct, so they are its own to change.
    auto& own = const_cast<Type&>(*type);  // NOLINT(*-const-cast)
    if (type->is_struct()) complete_struct(own);
    if (!type->is_array()) return;
    refresh(type->element);
    complete_array(own);
}

const Type* TypeTable::reference(const Type* block) {
    Type type;
    type.kind = TypeKind::Reference;
    type.element = block;
    type.contents = Content::Reference;
    return block->structure->reference = add(type);
}

}  // namespace mspglsl::ast
