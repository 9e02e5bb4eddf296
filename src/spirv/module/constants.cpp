#include "spirv/module/constants.h"

#include "builtins/extensions/long_vector.h"
#include "spirv/module/short_names.h"

namespace mspglsl::spirv {

Constants::Constants(Arena& arena, ModuleWriter& module, Types& types)
    : module_(module), types_(types), parts_(arena), large_(arena) {}

Id Constants::of(const ast::Constant& constant) {
    return constant.bits == nullptr ? null(types_.of(constant.type)) : from_bits(constant.type, constant.bits);
}

Id Constants::from_bits(const ast::Type* type, const ast::Bits* bits) {
    if (type->is_scalar()) return scalar(type->scalar, *bits);
    if (type->is_specialized_vector()) return repeated(type, scalar(type->scalar, *bits));
    // Bits of this number lie in the arena, so their address tells them apart.
    constexpr uint32_t large = 64;
    if (type->components < large) return from_parts(type, bits);
    const auto look_up = [&]() -> Large& {
        return large_.find(mix_hash(type->id, reinterpret_cast<uintptr_t>(bits)),
                           [&](const Large& known) { return known.type == type && known.bits == bits; });
    };
    if (const Id known = look_up().id; known != no_id) return known;
    const Id id = from_parts(type, bits);
    look_up() = {type, bits, id};
    return id;
}

Id Constants::from_parts(const ast::Type* type, const ast::Bits* bits) {
    const uint32_t start = parts_.size();
    const ast::Bits* const end = bits + type->components;
    for (size_t index = 0; bits != end; ++index) {
        const ast::Type* part = type->is_struct() ? type->members()[index].type : type->element;
        parts_.push_back(from_bits(part, bits));
        bits += part->components;
    }
    const Id id = module_.intern(spv::OpConstantComposite, types_.of(type), parts_.from(start));
    parts_.truncate(start);
    return id;
}

Operands Constants::words_of(Scalar kind, ast::Bits bits) {
    Operands words{static_cast<uint32_t>(bits)};
    if (ast::width_of(kind) == 64) words.push_back(static_cast<uint32_t>(bits >> 32));
    return words;
}

Id Constants::scalar(Scalar kind, ast::Bits bits) {
    if (kind != Scalar::Int32 || bits >= small_ints_.size()) return intern_scalar(kind, bits);
    Id& known = small_ints_[bits];
    return known != no_id ? known : known = intern_scalar(kind, bits);
}

Id Constants::intern_scalar(Scalar kind, ast::Bits bits) {
    const TypeId type = types_.of(ast::basic_type(kind));
    if (kind == Scalar::Bool) return module_.intern(bits != 0 ? spv::OpConstantTrue : spv::OpConstantFalse, type, {});
    return module_.intern(spv::OpConstant, type, words_of(kind, bits));
}

Id Constants::specializable(Scalar kind, ast::Bits bits) {
    const TypeId type = types_.of(ast::basic_type(kind));
    if (kind != Scalar::Bool) return module_.declare(spv::OpSpecConstant, type, words_of(kind, bits));
    return module_.declare(bits != 0 ? spv::OpSpecConstantTrue : spv::OpSpecConstantFalse, type, {});
}

Id Constants::number(const ast::Type* type, int32_t value) {
    const ast::Bits bits = ast::convert_bits(Scalar::Int32, type->scalar, static_cast<ast::Bits>(int64_t{value}));
    if (type->is_long_vector()) return repeated(type, scalar(type->scalar, bits));
    const std::array<ast::Bits, 4> components{bits, bits, bits, bits};
    return from_bits(type, components.data());
}

Id Constants::composite(TypeId type, Words parts) {
    const bool is_specialized = std::any_of(parts.begin(), parts.end(), [&](uint32_t part) {
        return module_.facts(part).origin == Origin::Specialization;
    });
    return module_.intern(is_specialized ? spv::OpSpecConstantComposite : spv::OpConstantComposite, type, parts);
}

Id Constants::repeated(const ast::Type* vector, Id scalar) {
    using namespace builtins::tables::long_vector;
    const TypeId type = types_.of(vector);
    if (!vector->is_specialized_vector())
        return composite(type, std::span<const uint32_t>(std::vector<uint32_t>(vector->length, scalar)));
    module_.require(CapabilityReplicatedCompositesEXT);
    const bool is_plain = module_.facts(scalar).origin == Origin::Constant;
    return module_.intern(is_plain ? OpConstantCompositeReplicateEXT : OpSpecConstantCompositeReplicateEXT, type,
                          {scalar});
}

Id Constants::null(TypeId type) { return module_.intern(spv::OpConstantNull, type, {}); }

Id Constants::undefined(TypeId type) { return module_.intern(spv::OpUndef, type, {}); }

std::optional<uint32_t> Constants::word_of(Id id) const {
    if (module_.facts(id).origin != Origin::Constant) return std::nullopt;
    const Instruction definition = module_.global_definition(id);
    if (definition.opcode == spv::OpConstantTrue) return 1;
    if (definition.opcode == spv::OpConstantFalse) return 0;
    if (definition.opcode == spv::OpConstant && definition.operands.size() == 1) return definition.operands[0];
    return std::nullopt;
}

}  // namespace mspglsl::spirv
