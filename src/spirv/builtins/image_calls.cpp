#include "spirv/builtins/image_calls.h"

#include "builtins/extensions/descriptor_heap.h"
#include "builtins/matching/image_signatures.h"
#include "builtins/matching/stage_facts.h"
#include "spirv/code/values.h"
#include "spirv/module/short_names.h"
#include "spirv/storage/memory.h"

namespace mspglsl::spirv {
namespace {

Marks uniformity_of(const Place& image) { return image.is_non_uniform ? Marks(Mark::NonUniform) : Marks(); }

// The image itself, out of a combined sampler too.
Id load_image(const BuiltinTools& tools, const Place& place) {
    if (place.root == Place::Root::Combined && tools.module.target().combines_samplers) {
        Place texture = place.texture_and_sampler[0];
        texture.is_non_uniform |= place.is_non_uniform;
        return load_image(tools, texture);
    }
    const Id loaded = tools.memory.load(place);
    if (!tools.types.is_sampled_image(place.type)) return loaded;
    return tools.code.pure_in_block(spv::OpImage, tools.types.image(place.type, place.form), {loaded},
                                    uniformity_of(place));
}

// The optional operands of an image instruction. They are added in the order of their bits.
class ImageOperands {
public:
    ImageOperands(const BuiltinTools& tools, const BuiltinArguments& arguments)
        : tools_(tools), arguments_(arguments) {}

    [[nodiscard]] bool has_explicit_level() const {
        return (mask_ & (spv::ImageOperandsLodMask | spv::ImageOperandsGradMask)) != 0;
    }

    // Without derivatives, the implicit level is the base one.
    void add_base_level() {
        const ast::ImageShape& image = arguments_.type(0)->image;
        if (builtins::has_levels(image))
            return add(spv::ImageOperandsLodMask, {tools_.constants.number(ast::float_type(), 0)});
        const Id flat = tools_.constants.number(ast::basic_type(Scalar::Float32, builtins::dimensions_of(image)), 0);
        add(spv::ImageOperandsGradMask, {flat, flat});
    }

    void add_arguments() {
        add_argument(Role::Bias, spv::ImageOperandsBiasMask);
        add_argument(Role::Lod, spv::ImageOperandsLodMask);
        if (const auto index = arguments_.find(Role::Gradient)) {
            add(spv::ImageOperandsGradMask, {arguments_[*index], arguments_[*index + 1]});
        }
        if (const auto index = arguments_.find(Role::Offset)) {
            if (arguments_.call.arguments[*index]->constness == ast::Constness::RunTime) {
                add_argument(Role::Offset, spv::ImageOperandsOffsetMask, spv::CapabilityImageGatherExtended);
            } else {
                add_argument(Role::Offset, spv::ImageOperandsConstOffsetMask);
            }
        }
        add_argument(Role::Offsets, spv::ImageOperandsConstOffsetsMask, spv::CapabilityImageGatherExtended);
        add_argument(Role::Sample, spv::ImageOperandsSampleMask);
        add_argument(Role::MinLod, spv::ImageOperandsMinLodMask, spv::CapabilityMinLod);
    }

    // Under the Vulkan memory model, each access states what decorations otherwise say of the image.
    void add_memory_qualifiers(Access access) {
        ast::QualifierFlags qualifiers = arguments_.place(0).qualifiers;
        if (!tools_.traits.uses_vulkan_memory_model) qualifiers = qualifiers & Qualifier::Nontemporal;
        if (qualifiers.empty()) return;
        const std::optional<spv::Scope> scope = tools_.memory.coherence_scope(qualifiers);
        if (scope) {
            add(access == Access::Write ? spv::ImageOperandsMakeTexelAvailableMask
                                        : spv::ImageOperandsMakeTexelVisibleMask,
                {tools_.memory.scope(*scope)});
        }
        if (scope || qualifiers.has(Qualifier::NonPrivate)) add(spv::ImageOperandsNonPrivateTexelMask, {});
        if (qualifiers.has(Qualifier::Volatile)) add(spv::ImageOperandsVolatileTexelMask, {});
        if (qualifiers.has(Qualifier::Nontemporal) && tools_.module.is_at_least(6))
            add(spv::ImageOperandsNontemporalMask, {});
    }

    void append_to(Operands& operands) const {
        if (mask_ == 0) return;
        operands.push_back(mask_);
        operands.append(Words(ids_));
    }

private:
    void add(spv::ImageOperandsMask bit, Words ids) {
        assert(mask_ < bit);
        mask_ |= bit;
        ids_.append(ids);
    }

    void add_argument(Role role, spv::ImageOperandsMask bit, spv::Capability capability = no_capability) {
        const std::optional<size_t> index = arguments_.find(role);
        if (!index) return;
        tools_.module.require(capability);
        add(bit, {arguments_[*index]});
    }

    const BuiltinTools& tools_;
    const BuiltinArguments& arguments_;
    uint32_t mask_ = 0;
    Operands ids_;
};

spv::Op sampling_opcode(builtins::SamplingFlags flags, bool compares, bool has_explicit_level) {
    const bool is_sparse = flags.has(Sampling::Sparse);
    if (flags.has(Sampling::Fetch)) return is_sparse ? spv::OpImageSparseFetch : spv::OpImageFetch;
    if (flags.has(Sampling::Gather)) {
        if (compares) return is_sparse ? spv::OpImageSparseDrefGather : spv::OpImageDrefGather;
        return is_sparse ? spv::OpImageSparseGather : spv::OpImageGather;
    }
    // The eight variants are numbered so that each choice is one bit.
    const unsigned variant =
        (flags.has(Sampling::Proj) ? 4U : 0U) | (compares ? 2U : 0U) | (has_explicit_level ? 1U : 0U);
    return static_cast<spv::Op>((is_sparse ? spv::OpImageSparseSampleImplicitLod : spv::OpImageSampleImplicitLod) +
                                variant);
}

// GLSL has a projective coordinate's divisor last, and SPIR-V right after the dimensions.
Id sampling_coordinate(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    const ast::Type* type = arguments.type(1);
    const unsigned dimensions = builtins::dimensions_of(arguments.type(0)->image);
    if (!arguments.lowering.sampling.has(Sampling::Proj) || type->rows == dimensions + 1) return arguments[1];
    std::array<uint8_t, 4> components{0, 1};
    components[dimensions] = 3;
    return tools.values.swizzle(ast::basic_type(Scalar::Float32, dimensions + 1), arguments[1], type, components);
}

Id depth_reference(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    if (const auto index = arguments.find(Role::Reference)) return arguments[*index];
    const uint32_t last = arguments.type(1)->rows - 1U;
    const uint32_t component = arguments.lowering.sampling.has(Sampling::Proj) ? last - 1 : last;
    return tools.values.extract(ast::float_type(), arguments[1], component);
}

// A sparse instruction gives the residency code, which is the call's result, together with the texel.
Id emit_read(const BuiltinTools& tools, const BuiltinArguments& arguments, spv::Op opcode, Words operands) {
    const std::optional<size_t> out = arguments.find(Role::Out);
    if (!out) return tools.code.emit(opcode, arguments.call.type, operands, arguments.marks);
    tools.module.require(spv::CapabilitySparseResidency);
    const ast::Type* texel = arguments.type(*out);
    const TypeId tuple = tools.types.tuple({tools.types.of(ast::int_type()), tools.types.of(texel)});
    const Id both = tools.code.emit(opcode, tuple, operands);
    tools.memory.store_converted(arguments.place(*out), tools.values.extract(texel, both, 1), texel);
    return tools.values.extract(ast::int_type(), both, 0);
}

}  // namespace

Id emit_sampling(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    const builtins::SamplingFlags flags = arguments.lowering.sampling;
    const Place& image = arguments.place(0);
    const bool compares = image.type->image.shadow;

    Operands operands{Id(no_id), sampling_coordinate(tools, arguments)};
    if (compares) {
        operands.push_back(depth_reference(tools, arguments));
    } else if (flags.has(Sampling::Gather)) {
        const std::optional<size_t> component = arguments.find(Role::Component);
        operands.push_back(component ? arguments[*component] : tools.constants.int32(0));
    }
    if (arguments.lowering.last_operand != builtins::Lowering::none)
        operands.push_back(tools.constants.int32(arguments.lowering.last_operand));
    operands[0] = flags.has(Sampling::Fetch) ? load_image(tools, image) : tools.memory.load(image);

    ImageOperands optional(tools, arguments);
    const bool is_implicit = !flags.has_any({Sampling::Lod, Sampling::Grad, Sampling::Fetch, Sampling::Gather});
    if (is_implicit && !arguments.find(Role::Bias) && !builtins::has_derivatives(tools.shader))
        optional.add_base_level();
    optional.add_arguments();
    optional.add_memory_qualifiers(Access::Read);
    optional.append_to(operands);
    const spv::Op opcode = arguments.opcode != spv::OpNop
                               ? arguments.opcode
                               : sampling_opcode(flags, compares, optional.has_explicit_level());
    return emit_read(tools, arguments, opcode, operands);
}

Id emit_image_query(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    const ast::Type* type = arguments.call.type;
    const Place& image = arguments.place(0);
    if (arguments.opcode == spv::OpImageQueryLod) {
        return tools.code.emit(arguments.opcode, type, {tools.memory.load(image), arguments[1]}, arguments.marks);
    }
    // Only here is it known what a parameter stands for.
    if (is_tile_attachment(image) && image.type->image.kind != ast::ImageKind::Combined)
        tools.diagnostics.fatal(arguments.call.location, "'{}' cannot take a tile attachment",
                                arguments.call.row->name);
    const Id loaded = load_image(tools, image);
    if (arguments.size() == 1) return tools.code.pure(arguments.opcode, type, {loaded}, arguments.marks);
    return tools.code.pure(spv::OpImageQuerySizeLod, type, {loaded, arguments[1]}, arguments.marks);
}

Id emit_texel_access(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    const Place& image = arguments.place(0);
    const bool is_subpass = image.type->image.kind == ast::ImageKind::Subpass;
    const bool writes = arguments.opcode == spv::OpImageWrite;
    if (!is_subpass && image.form.format == spv::ImageFormatUnknown) {
        tools.module.require(writes ? spv::CapabilityStorageImageWriteWithoutFormat
                                    : spv::CapabilityStorageImageReadWithoutFormat);
    }
    // A subpass input is addressed relative to the fragment.
    const Id coordinate = is_subpass ? tools.constants.number(ast::basic_type(Scalar::Int32, 2), 0) : arguments[1];
    Operands operands{tools.memory.load(image), coordinate};
    if (writes) operands.push_back(arguments[arguments.size() - 1]);

    ImageOperands optional(tools, arguments);
    optional.add_arguments();
    optional.add_memory_qualifiers(writes ? Access::Write : Access::Read);
    optional.append_to(operands);
    if (writes) {
        tools.code.perform(arguments.opcode, operands);
        return no_id;
    }
    const Id result = emit_read(tools, arguments, arguments.opcode, operands);
    if (arguments.opcode != spv::OpImageRead || is_subpass || !tools.code.is_open()) return result;
    tools.module.facts(result).is_kept = image.keeps_reads();
    if (!image.qualifiers.has(Qualifier::ReadOnly)) tools.code.note_unwatched_load(result, Overlooked::Effects);
    return result;
}

Id emit_fragment_fetch(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    const Place& image = arguments.place(0);
    Operands operands{load_image(tools, image)};
    if (image.type->image.kind == ast::ImageKind::Subpass)
        operands.push_back(tools.constants.number(ast::basic_type(Scalar::Int32, 2), 0));
    for (size_t index = 1; index < arguments.size(); ++index) operands.push_back(arguments[index]);
    return tools.code.emit(arguments.opcode, arguments.call.type, operands, arguments.marks);
}

Id emit_texel_pointer(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    const Place& image = arguments.place(0);
    const ast::Type* texel =
        arguments.call.type->is_vector() ? arguments.call.type : ast::basic_type(image.type->scalar);
    const TypeId type = tools.types.pointer(spv::StorageClassImage, tools.types.of(texel));
    const std::optional<size_t> sample = arguments.find(Role::Sample);
    const Operands address{tools.memory.pointer(image), arguments[1],
                           sample ? arguments[*sample] : tools.constants.uint32(0)};
    if (!image.is_untyped) return tools.code.emit(spv::OpImageTexelPointer, type, address, uniformity_of(image));
    using namespace builtins::tables::descriptor_heap;
    Operands operands{tools.types.of(image.type, image.form)};
    operands.append(address);
    return tools.code.emit(OpUntypedImageTexelPointerEXT,
                           tools.module.intern_type(OpTypeUntypedPointerKHR, {spv::StorageClassImage}), operands,
                           uniformity_of(image));
}

}  // namespace mspglsl::spirv
