#include "spirv/debug/symbol_types.h"

namespace mspglsl::spirv {
namespace {

constexpr uint32_t public_flag = NonSemanticShaderDebugInfo100FlagIsPublic;

uint32_t encoding_of(ast::Scalar scalar) {
    if (scalar == ast::Scalar::Bool) return NonSemanticShaderDebugInfo100Boolean;
    if (ast::is_float(scalar)) return NonSemanticShaderDebugInfo100Float;
    return ast::is_signed(scalar) ? NonSemanticShaderDebugInfo100Signed : NonSemanticShaderDebugInfo100Unsigned;
}

}  // namespace

SymbolTypes::SymbolTypes(Arena& arena, ModuleWriter& module, Types& types, SymbolWriter& writer)
    : arena_(arena), module_(module), types_(types), writer_(writer), structs_(arena), parts_(arena) {}

Id SymbolTypes::of(const ast::Type* type, ast::LayoutRules rules) {
    type = type->original();
    switch (type->kind) {
    case ast::TypeKind::Void: return Id(uint32_t{writer_.void_type()});  // the one type that describes itself
    case ast::TypeKind::Scalar: return scalar(type->scalar);
    case ast::TypeKind::Vector:
        return writer_.shared(NonSemanticShaderDebugInfo100DebugTypeVector,
                              {of(type->element), writer_.number(type->rows)});
    case ast::TypeKind::Matrix:
        // A value is made of columns, whatever the order in memory.
        return writer_.shared(NonSemanticShaderDebugInfo100DebugTypeMatrix,
                              {of(type->element), writer_.number(type->columns),
                               module_.intern(spv::OpConstantTrue, types_.of(ast::bool_type()), {})});
    case ast::TypeKind::Array: return array(type, rules);
    case ast::TypeKind::Struct: return structure(type, type->is_block() ? ast::LayoutRules() : rules);
    case ast::TypeKind::Reference: return reference(type->element);
    default: return without_members(arena_.copy('@' + ast::describe(*type)), Location::None, public_flag);
    }
}

Id SymbolTypes::signature_of(const ast::Function& function) {
    parts_.push_back(writer_.number(public_flag));
    parts_.push_back(of(function.return_type));
    for (const ast::Variable* parameter : function.parameters) parts_.push_back(of(parameter->type));
    const Id id = writer_.shared(NonSemanticShaderDebugInfo100DebugTypeFunction, parts_.all());
    parts_.clear();
    return id;
}

Id SymbolTypes::scalar(ast::Scalar kind) {
    return writer_.shared(NonSemanticShaderDebugInfo100DebugTypeBasic,
                          {writer_.text(ast::facts_of(kind).name), writer_.number(ast::width_of(kind)),
                           writer_.number(encoding_of(kind)), writer_.number(0)});
}

// A specialized length is given by its default, since older tools take only a plain constant.
Id SymbolTypes::array(const ast::Type* type, ast::LayoutRules rules) {
    Path operands{of(type->innermost(), rules)};
    for (; type->is_array(); type = type->element) operands.push_back(writer_.number(type->length));
    return writer_.shared(NonSemanticShaderDebugInfo100DebugTypeArray, operands);
}

// Nothing may refer forward, so a cycle of references, or a long chain, ends in a block that is only named.
Id SymbolTypes::reference(const ast::Type* block) {
    const DescribedStruct known = find_struct(block, {});
    const bool must_end = known.id == no_id && (known.type != nullptr || depth_ >= limits::type_nesting);
    const Id pointee = must_end ? without_members(block->structure->name, block->structure->location,
                                                  NonSemanticShaderDebugInfo100FlagFwdDecl)
                                : of(block);
    return writer_.shared(NonSemanticShaderDebugInfo100DebugTypePointer,
                          {pointee, writer_.number(spv::StorageClassPhysicalStorageBuffer), writer_.number(0)});
}

SymbolTypes::DescribedStruct& SymbolTypes::find_struct(const ast::Type* type, ast::LayoutRules rules) {
    return structs_.find(mix_hash(type->id, 0),
                         [&](const DescribedStruct& known) { return known.type == type && known.rules == rules; });
}

Id SymbolTypes::structure(const ast::Type* type, ast::LayoutRules rules) {
    DescribedStruct& known = find_struct(type, rules);
    if (known.id != no_id) return known.id;
    known = {type, rules};
    ++depth_;
    const Id id = describe_struct(type, rules);
    --depth_;
    return find_struct(type, rules).id = id;
}

Id SymbolTypes::describe_struct(const ast::Type* type, ast::LayoutRules rules) {
    const ast::Struct& owner = *type->structure;
    const bool has_layout = (owner.is_block ? owner.packing : rules.packing) != ast::Packing::None;
    const uint32_t flags = public_flag | (has_layout ? 0 : NonSemanticShaderDebugInfo100FlagUnknownPhysicalLayout);
    const uint32_t start = parts_.size();
    uint64_t end = 0;
    for (uint32_t index = 0; index < owner.members.size(); ++index) {
        const ast::Member& member = owner.members[index];
        const ast::LayoutRules member_rules = ast::rules_of_member(owner, member, rules);
        const uint64_t offset = has_layout ? types_.layout().member_offset(*type, index, rules) : end;
        const uint64_t size = size_of(*member.type, member_rules);
        end = std::max(end, offset + size);
        Operands operands{writer_.text(member.name), of(member.type, member_rules)};
        writer_.append_location(operands, member.location);
        operands.append(Words{in_bits(offset), in_bits(size), writer_.number(flags)});
        parts_.push_back(writer_.distinct(NonSemanticShaderDebugInfo100DebugTypeMember, operands));
    }
    const Operands header = composite_header(owner.name, owner.location, in_bits(end), flags);
    parts_.append(Words(header));
    std::rotate(parts_.begin() + start, parts_.end() - header.size(), parts_.end());
    const Id id = writer_.distinct(NonSemanticShaderDebugInfo100DebugTypeComposite, parts_.from(start));
    parts_.truncate(start);
    return id;
}

Id SymbolTypes::without_members(std::string_view name, Location location, uint32_t flags) {
    const Id no_size = writer_.shared(NonSemanticShaderDebugInfo100DebugInfoNone, {});
    return writer_.shared(NonSemanticShaderDebugInfo100DebugTypeComposite,
                          composite_header(name, location, no_size, flags));
}

Operands SymbolTypes::composite_header(std::string_view name, Location location, Id size, uint32_t flags) {
    Operands operands{writer_.text(name), writer_.number(NonSemanticShaderDebugInfo100Structure)};
    writer_.append_location(operands, location);
    operands.append(Words{writer_.unit(), writer_.text(name), size, writer_.number(flags)});
    return operands;
}

// Without a layout, a size only has to keep the members apart.
uint64_t SymbolTypes::size_of(const ast::Type& type, ast::LayoutRules rules) {
    if (rules.packing != ast::Packing::None) return types_.layout().extent(type, rules).size;
    return uint64_t{type.components} * (type.scalars.has_any(ast::scalars_of_64_bits) ? 8 : 4);
}

// A constant of 64 bits would ask the device for a capability.
Id SymbolTypes::in_bits(uint64_t bytes) {
    return writer_.number(static_cast<uint32_t>(std::min<uint64_t>(bytes * 8, UINT32_MAX)));
}

}  // namespace mspglsl::spirv
