#include "spirv/module/types.h"

#include "builtins/extensions/descriptor_heap.h"
#include "builtins/extensions/tile_image.h"
#include "builtins/rows/lookup.h"
#include "spirv/module/capabilities.h"
#include "spirv/module/decorations.h"
#include "spirv/module/opcodes.h"
#include "spirv/module/short_names.h"

namespace mspglsl::spirv {
namespace {

// Drops what makes no difference to this type, so that it is declared no more often than it must be.
Form relevant_part(const ast::Type* type, Form form) {
    const ast::Type* inner = type->innermost();
    if (inner->is(TypeKind::Image)) return {.is_depth = form.is_depth, .format = form.format};
    if (inner->is_block() || form.rules.packing == ast::Packing::None) return {};
    if (!type->is_array() && !type->is_struct()) return {};
    return {.rules = {form.rules.packing,
                      form.rules.row_major && (inner->is_matrix() || type->holds(ast::Content::Matrix))}};
}

}  // namespace

Form form_of_member(const ast::Type* structure, uint32_t member, Form outer) {
    const ast::Member& declaration = structure->members()[member];
    return {.rules = ast::rules_of_member(*structure->structure, declaration, outer.rules),
            .format = declaration.qualifiers.layout->format};
}

Types::Types(Workspace& workspace, ModuleWriter& module, ConstantEvaluator& evaluator, Decorations& decorations)
    : names_(workspace.names),
      module_(module),
      evaluator_(evaluator),
      decorations_(decorations),
      layout_(workspace.arena),
      plain_(workspace.arena),
      formed_(workspace.arena),
      operands_(workspace.arena),
      incomplete_references_(workspace.arena) {
    plain_.grown_to(ast::fixed_type_count + 32);
}

Types::Formed& Types::look_up(const ast::Type* type, Form form) {
    return formed_.find(mix_hash(type->id, static_cast<uint64_t>(form.rules.packing) << 32),
                        [&](const Formed& known) { return known.type == type && known.form == form; });
}

TypeId Types::in_form(const ast::Type* type, Form form) {
    if (type->has_components() && type->scalar == Scalar::Bool && form.rules.packing != ast::Packing::None) {
        return of(ast::with_scalar(type, Scalar::Uint32));
    }
    type = type->original();
    form = relevant_part(type, form);
    const bool is_plain = form == Form{};
    if (const TypeId known = is_plain ? plain_.grown_to(type->id) : look_up(type, form).id; known != no_id)
        return known;

    ++depth_;
    const TypeId id = declare(type, form);
    if (!type->is(TypeKind::Reference)) module_.facts(id).small_scalars = type->scalars & small_scalars;
    if (is_plain) {
        plain_[type->id] = id;
    } else {
        look_up(type, form) = {type, form, id};
    }
    if (depth_ == 1) complete_references();
    --depth_;
    return id;
}

TypeId Types::declare(const ast::Type* type, Form form) {
    switch (type->kind) {
    case TypeKind::Scalar: return declare_scalar(type->scalar);
    case TypeKind::Vector: return module_.intern_type(spv::OpTypeVector, {of(type->element), type->rows});
    case TypeKind::Matrix: return module_.intern_type(spv::OpTypeMatrix, {of(type->element), type->columns});
    case TypeKind::Array: return declare_array(type, form);
    case TypeKind::Struct: return declare_struct(type, form);
    case TypeKind::Image: {
        const TypeId id = image(type, form);
        return is_sampled_image(type) ? module_.intern_type(spv::OpTypeSampledImage, {id}) : id;
    }
    case TypeKind::Sampler:
        // One that is not bound is a number that nothing reads.
        return module_.target().combines_samplers ? of(ast::uint_type()) : module_.intern_type(spv::OpTypeSampler, {});
    case TypeKind::AtomicCounter:
        if (!module_.target().has_relaxed_rules) module_.require(spv::CapabilityAtomicStorage);
        return of(ast::uint_type());
    case TypeKind::Handle:
    case TypeKind::Cooperative: return declare_opaque(type);
    case TypeKind::Reference: return declare_reference(type);
    case TypeKind::LongVector: return declare_long_vector(type);
    case TypeKind::Spirv: return declare_spirv(*type->spirv);
    case TypeKind::String:
    case TypeKind::Function:
    case TypeKind::Void:
    case TypeKind::Error: break;
    }
    return module_.intern_type(spv::OpTypeVoid, {});
}

TypeId Types::declare_scalar(Scalar scalar) {
    if (scalar == Scalar::Bool) return module_.intern_type(spv::OpTypeBool, {});
    const uint32_t width = ast::width_of(scalar);
    const builtins::ScalarRow& row = builtins::scalar_row(scalar);
    if (!small_scalars.has(scalar)) module_.require(row.capability);
    module_.note_declared(scalar);
    if (row.encoding != builtins::no_encoding) return module_.intern_type(spv::OpTypeFloat, {width, row.encoding});
    if (ast::is_float(scalar)) return module_.intern_type(spv::OpTypeFloat, {width});
    return module_.intern_type(spv::OpTypeInt, {width, ast::is_signed(scalar) ? 1U : 0U});
}

Id Types::length_of(const ast::Type* array) {
    const ast::Expression* specialized = array->specialized_length;
    if (specialized == nullptr) return module_.intern(spv::OpConstant, of(ast::uint_type()), {array->length});
    const Id length = evaluator_.value(*specialized);
    if (module_.facts(length).origin != Origin::Constant) return length;
    // It folded after all. The default is that value, but at least 1, as a length must be.
    Operands words{array->length};
    if (ast::width_of(specialized->type->scalar) == 64) words.push_back(0);
    return as_specialized(module_.intern(spv::OpConstant, of(specialized->type), words));
}

// Sema holds only plain sizes to the rules. So one that folds here, as `C ? 4 : 4` does, must not become plain.
Id Types::as_specialized(Id size) {
    if (module_.facts(size).origin != Origin::Constant) return size;
    return module_.intern(spv::OpSpecConstantOp, module_.facts(size).type, {spv::OpBitwiseOr, size, size});
}

TypeId Types::declare_array(const ast::Type* type, Form form) {
    Operands operands{of(type->element, form)};
    if (!type->is_unsized_array()) operands.push_back(length_of(type));
    const spv::Op opcode = type->is_unsized_array() ? spv::OpTypeRuntimeArray : spv::OpTypeArray;
    if (form.rules.packing == ast::Packing::None) return module_.intern_type(opcode, operands);

    const auto stride = static_cast<uint32_t>(layout_.array_stride(*type, form.rules));
    const uint32_t first_new_id = module_.id_bound();
    const TypeId id = module_.intern_type(opcode, operands, stride);
    if (id >= first_new_id) module_.decorate(id, spv::DecorationArrayStride, {stride});
    return id;
}

TypeId Types::declare_struct(const ast::Type* type, Form form) {
    const std::span<const ast::Member> members = type->members();
    const uint32_t start = operands_.size();
    for (uint32_t index = 0; index < members.size(); ++index) {
        operands_.push_back(of(members[index].type, form_of_member(type, index, form)));
    }
    const TypeId id = module_.declare_type(spv::OpTypeStruct, operands_.from(start));
    operands_.truncate(start);

    module_.name(id, type->structure->name);
    decorations_.describe_block(id, *type->structure);
    for (uint32_t index = 0; index < members.size(); ++index) {
        module_.name_member(id, index, names_.text(members[index].name));
        lay_out_member(id, type, index, form);
        decorations_.describe_member({id, index}, *type->structure);
    }
    return id;
}

void Types::lay_out_member(TypeId id, const ast::Type* structure, uint32_t member, Form form) {
    const ast::LayoutRules rules = form_of_member(structure, member, form).rules;
    if (rules.packing == ast::Packing::None) return;
    decorations_.add({id, member}, spv::DecorationOffset, {layout_.member_offset(*structure, member, form.rules)});
    const ast::Type* inner = structure->members()[member].type->innermost();
    if (!inner->is_matrix()) return;
    decorations_.add({id, member}, rules.row_major ? spv::DecorationRowMajor : spv::DecorationColMajor);
    decorations_.add({id, member}, spv::DecorationMatrixStride, {ast::MemoryLayout::matrix_stride(*inner, rules)});
}

// References may form cycles and long chains, so each is declared ahead, and defined once nothing else is in progress.
TypeId Types::declare_reference(const ast::Type* type) {
    module_.require(spv::CapabilityPhysicalStorageBufferAddresses);
    const TypeId id = module_.new_id<TypeId>();
    module_.add(Section::Globals, spv::OpTypeForwardPointer, {id, spv::StorageClassPhysicalStorageBuffer});
    incomplete_references_.push_back(type);
    return id;
}

void Types::complete_references() {
    while (!incomplete_references_.empty()) {
        const ast::Type* reference = incomplete_references_.pop_back();
        const ast::Type* block = reference->element;
        const TypeId pointee = of(block);
        module_.define(of(reference), spv::OpTypePointer, no_id, {spv::StorageClassPhysicalStorageBuffer, pointee});
        module_.facts(of(reference)).is_reference = true;
        mark_block(block, spv::DecorationBlock);
        if (block->scalars.has_any(ast::scalar_table.of_8_bits & small_scalars))
            module_.require(spv::CapabilityStorageBuffer8BitAccess);
        if (block->scalars.has_any(ast::scalar_table.of_16_bits & small_scalars))
            module_.require(spv::CapabilityStorageBuffer16BitAccess);
    }
}

TypeId Types::declare_long_vector(const ast::Type* type) {
    module_.require_arithmetic(type->scalars);
    const builtins::OpaqueRow& row = *type->opaque->row;
    // Only the newer extension lengthens the ordinary type.
    if (!row.functions.empty() || type->is_specialized_vector()) return declare_opaque(type);
    module_.require(row.capability);
    return module_.intern_type(spv::OpTypeVector, {of(type->element), type->length});
}

TypeId Types::declare_opaque(const ast::Type* type) {
    const ast::OpaqueType& description = *type->opaque;
    const builtins::OpaqueRow& row = *description.row;
    if (std::ranges::none_of(row.alternatives, [&](spv::Capability other) { return module_.has(other); }))
        module_.require(row.capability);
    Operands operands;
    if (!type->scalars.empty()) {
        module_.require_arithmetic(type->scalars);
        if (type->is(TypeKind::Cooperative)) module_.require(builtins::scalar_row(type->scalar).cooperative_capability);
        operands.push_back(of(ast::basic_type(type->scalar)));
    }
    for (const ast::Expression* parameter : description.arguments) {
        if (parameter->type == ast::bool_type()) {
            operands.push_back(evaluator_.value(*parameter));
        } else if (const auto* constant = ast::try_as<ast::Constant>(parameter)) {
            // Written as an int or as a uint, it is the same type.
            operands.push_back(
                module_.intern(spv::OpConstant, of(ast::uint_type()), {static_cast<uint32_t>(constant->at(0))}));
        } else {
            operands.push_back(as_specialized(evaluator_.value(*parameter)));
        }
    }
    return module_.intern_type(row.opcode, operands);
}

TypeId Types::declare_spirv(const ast::SpirvType& description) {
    if (description.opcode < first_opcode_of_extensions) module_.note_handwritten_core();
    module_.require(description.requirements);
    const uint32_t start = operands_.size();
    for (const ast::SpirvType::Operand& operand : description.operands) {
        if (operand.value == nullptr) {
            operands_.push_back(of(operand.type));
        } else if (operand.is_id) {
            operands_.push_back(evaluator_.value(*operand.value));
        } else {
            append_literal(operands_, *operand.value);
        }
    }
    const TypeId id =
        module_.intern_type(static_cast<spv::Op>(description.opcode & spv::OpCodeMask), operands_.from(start));
    operands_.truncate(start);
    return id;
}

bool Types::is_sampled_image(const ast::Type* type) const {
    if (type->image.kind == ast::ImageKind::Texture)
        return module_.target().combines_samplers && type->image.dim != spv::DimBuffer;
    return type->image.kind == ast::ImageKind::Combined &&
           !(type->image.dim == spv::DimBuffer && module_.is_at_least(6));
}

TypeId Types::image(const ast::Type* type, Form form) {
    const ast::ImageShape shape = type->image;
    const bool is_sampled = shape.kind == ast::ImageKind::Combined || shape.kind == ast::ImageKind::Texture;
    module_.require(capability_of_dimension(shape));
    module_.require(capability_of_format(form.format));
    if (shape.kind == ast::ImageKind::Storage && shape.multisampled && shape.arrayed) {
        module_.require(spv::CapabilityImageMSArray);
    }
    if (ast::width_of(type->scalar) == 64) module_.require(spv::CapabilityInt64ImageEXT);
    const uint32_t dim = shape.kind == ast::ImageKind::Attachment
                             ? uint32_t{builtins::tables::tile_image::DimTileImageDataEXT}
                             : shape.dim;
    return module_.intern_type(
        spv::OpTypeImage, {of(ast::basic_type(type->scalar)), dim, shape.shadow || form.is_depth ? 1U : 0U,
                           shape.arrayed ? 1U : 0U, shape.multisampled ? 1U : 0U, is_sampled ? 1U : 2U, form.format});
}

TypeId Types::pointer(spv::StorageClass storage, TypeId pointee) {
    return module_.intern_type(spv::OpTypePointer, {storage, pointee});
}

TypeId Types::untyped_pointer() {
    return module_.intern_type(builtins::tables::descriptor_heap::OpTypeUntypedPointerKHR,
                               {spv::StorageClassUniformConstant});
}

TypeId Types::tuple(Words members) {
    for (const uint32_t member : members) module_.require_arithmetic(module_.facts(member).small_scalars);
    return module_.intern_type(spv::OpTypeStruct, members);
}

void Types::mark_block(const ast::Type* block, spv::Decoration decoration) {
    const TypeId id = of(block);
    module_.decorate_once(id, decoration);
}

}  // namespace mspglsl::spirv
