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

const Type* TypeTable::intern_opaque(Type type, const OpaqueType& description) {
    type.opaque = arena_.make<OpaqueType>(description);
    return intern(type, mix_hash(static_cast<uint64_t>(type.scalar), description.name.size()), [&](const Type& other) {
        return other.opaque->row == description.row &&
               std::ranges::equal(description.arguments, other.opaque->arguments, same_optional_expression);
    });
}

const Type* TypeTable::handle(const OpaqueType& description) {
    Type type;
    type.kind = TypeKind::Handle;
    type.contents = Content::Opaque;
    return intern_opaque(type, description);
}

const Type* TypeTable::cooperative(Scalar component, const OpaqueType& description) {
    Type type;
    type.kind = TypeKind::Cooperative;
    type.contents = Content::Cooperative;
    type.scalar = component;
    type.scalars = component;
    type.element = basic_type(component);
    return intern_opaque(type, description);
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
