#include "builtins/matching/image_signatures.h"

#include <algorithm>

#include "builtins/rows/short_names.h"
#include "support/base/compiler_extras.h"

namespace mspglsl::builtins {
namespace {

constexpr unsigned largest_vector = 4;

constexpr Pattern parameter(Role role, Scalar scalar, unsigned size = 1) {
    constexpr Shape by_size[] = {Shape::Void, Shape::Scalar, Shape::Vector2, Shape::Vector3, Shape::Vector4};
    return {by_size[size], Element::Fixed, scalar, role};
}

unsigned layer_count(const ImageShape& image) { return image.arrayed ? 1 : 0; }

bool is_of_kind(Shape shape, ImageKind kind) {
    switch (shape) {
    case Shape::Sampler: return kind == ImageKind::Combined;
    case Shape::Texture: return kind == ImageKind::Combined || kind == ImageKind::Texture;
    case Shape::Image: return kind == ImageKind::Storage;
    case Shape::Attachment: return kind == ImageKind::Attachment;
    case Shape::Subpass: return kind == ImageKind::Subpass;
    default: return false;
    }
}

bool can_be_sparse(const ImageShape& image) { return image.dim != spv::Dim1D && image.dim != spv::DimBuffer; }

bool can_sample(SamplingFlags flags, const ImageShape& image) {
    const bool is_cube = image.dim == spv::DimCube;
    const bool is_unfiltered = image.multisampled || image.dim == spv::DimBuffer;
    if (flags.has(Sampling::Fetch) ? is_cube || image.shadow : is_unfiltered) return false;
    if (flags.has_any({Sampling::Offset, Sampling::Offsets}) && (is_cube || is_unfiltered)) return false;
    if (flags.has(Sampling::Proj) && (is_cube || image.arrayed)) return false;
    if (flags.has_any({Sampling::Lod, Sampling::Clamp}) && !has_levels(image)) return false;
    if (flags.has(Sampling::Gather) && flags.has_any({Sampling::Lod, Sampling::Bias}) &&
        (image.shadow || !has_levels(image)))
        return false;
    if (flags.has(Sampling::Gather) && !is_cube && dimensions_of(image) != 2) return false;
    return !flags.has(Sampling::Sparse) || can_be_sparse(image);
}

bool is_named_by(std::string_view function, const ImageShape& image) {
    const auto [kind, dim, multisampled, arrayed, shadow] = ast::image_name_parts(image);
    const auto has = [&](std::string_view part) { return function.find(part) != std::string_view::npos; };
    return has(dim) && has("Rect") == (image.dim == spv::DimRect) && has("Array") == image.arrayed &&
           has("shadow") == image.shadow;
}

// The coordinate, which holds the depth reference too wherever it has room for it.
void add_coordinate(Signature& signature, SamplingFlags flags, const ImageShape& image, unsigned written_size) {
    unsigned size = dimensions_of(image) + layer_count(image);
    const bool has_separate_reference = image.shadow && (size == largest_vector || flags.has(Sampling::Gather));
    if (image.shadow && !has_separate_reference) size = std::max(size, 2U) + 1;
    if (flags.has(Sampling::Proj)) size = written_size == largest_vector ? largest_vector : size + 1;
    signature.add(parameter(Role::Coordinate, flags.has(Sampling::Fetch) ? Scalar::Int32 : Scalar::Float32, size));
    if (has_separate_reference) signature.add(parameter(Role::Reference, Scalar::Float32));
}

void add_sampling_parameters(Signature& signature, SamplingFlags flags, const ImageShape& image) {
    const unsigned dimensions = dimensions_of(image);
    if (flags.has(Sampling::Lod)) signature.add(parameter(Role::Lod, Scalar::Float32));
    if (flags.has(Sampling::Fetch) && has_levels(image)) signature.add(parameter(Role::Lod, Scalar::Int32));
    if (image.multisampled) signature.add(parameter(Role::Sample, Scalar::Int32));
    if (flags.has(Sampling::Grad)) {
        signature.add(parameter(Role::Gradient, Scalar::Float32, dimensions));
        signature.add(parameter(Role::Gradient, Scalar::Float32, dimensions));
    }
    if (flags.has(Sampling::Offset)) signature.add(parameter(Role::Offset, Scalar::Int32, dimensions));
    if (flags.has(Sampling::Offsets))
        signature.add({.shape = Shape::Vector2, .scalar = Scalar::Int32, .role = Role::Offsets, .length = 4});
    if (flags.has(Sampling::Clamp)) signature.add(parameter(Role::MinLod, Scalar::Float32));
}

// What differs for a shadow sampler, and the optional last parameter.
void finish_sampling(Signature& signature, SamplingFlags flags, const ImageShape& image) {
    if (flags.has(Sampling::Gather)) {
        if (flags.has(Sampling::Bias)) {
            signature.add(parameter(Role::Component, Scalar::Int32));
            signature.add(parameter(Role::Bias, Scalar::Float32));
        } else if (!image.shadow) {
            signature.add_optional(parameter(Role::Component, Scalar::Int32));
        }
        return;
    }
    if (image.shadow) {
        Pattern& texel = flags.has(Sampling::Sparse) ? signature.parameters[signature.count - 1] : signature.result;
        texel.shape = Shape::Scalar;
    }
    if (has_levels(image) && !flags.has_any({Sampling::Lod, Sampling::Grad, Sampling::Fetch})) {
        signature.add_optional(parameter(Role::Bias, Scalar::Float32));
    }
}

void add_texel_address(Signature& signature, const ImageShape& image) {
    if (image.kind == ImageKind::Storage) {
        // A cube's third coordinate counts faces and layers together.
        const unsigned size = std::min(dimensions_of(image) + layer_count(image), 3U);
        signature.add(parameter(Role::Coordinate, Scalar::Int32, size));
    }
    if (image.multisampled) signature.add(parameter(Role::Sample, Scalar::Int32));
}

}  // namespace

bool applies_to(const FunctionRow& row, const ast::Type& type) {
    if (!type.is(ast::TypeKind::Image) || !row.domain.has(type.scalar)) return false;
    if (!is_of_kind(row.signature.parameters[0].shape, type.image.kind)) return false;
    switch (row.lowering.family) {
    case Family::Sample:
        if (row.lowering.sampling.has(Sampling::Typed) && !is_named_by(row.name, type.image)) return false;
        // A gather with an instruction of its own has no form for shadows or cubes.
        if (row.lowering.opcodes[0] != spv::OpNop && (type.image.shadow || type.image.dim == spv::DimCube))
            return false;
        return can_sample(row.lowering.sampling, type.image);
    case Family::Levels:
    case Family::QueryLod: return has_levels(type.image);
    case Family::Fragment:
    case Family::Samples: return type.image.multisampled;
    case Family::Texel:
        if (row.lowering.sampling.has(Sampling::Lod) &&
            (type.image.multisampled || type.image.dim == spv::DimRect || type.image.dim == spv::DimBuffer))
            return false;
        return row.lowering.opcodes[0] != spv::OpImageSparseRead || can_be_sparse(type.image);
    default: return true;
    }
}

MSPGLSL_OUTLINED Signature image_signature(const FunctionRow& row, const ImageShape& image, unsigned coordinate_size) {
    const Signature& stated = row.signature;
    const SamplingFlags flags = row.lowering.sampling;
    Signature signature;
    signature.result = stated.result;
    signature.precision = stated.precision;
    signature.add(stated.parameters[0]);
    switch (row.lowering.family) {
    case Family::Sample:
        add_coordinate(signature, flags, image, coordinate_size);
        add_sampling_parameters(signature, flags, image);
        break;
    case Family::Size:
        signature.result = parameter(Role::Value, Scalar::Int32,
                                     (image.dim == spv::DimCube ? 2 : dimensions_of(image)) + layer_count(image));
        if (has_levels(image)) signature.add(parameter(Role::Lod, Scalar::Int32));
        break;
    case Family::QueryLod: signature.add(parameter(Role::Coordinate, Scalar::Float32, dimensions_of(image))); break;
    case Family::Texel:
    case Family::Atomic:
        add_texel_address(signature, image);
        if (flags.has(Sampling::Lod)) signature.add(parameter(Role::Lod, Scalar::Int32));
        break;
    case Family::Fragment:
        if (image.kind != ImageKind::Subpass)
            signature.add(parameter(Role::Coordinate, Scalar::Int32, 2 + layer_count(image)));
        break;
    default: break;
    }
    for (size_t index = 1; index < stated.count; ++index) {
        if (index < stated.required_count) {
            signature.add(stated.parameters[index]);
        } else {
            signature.add_optional(stated.parameters[index]);
        }
    }
    if (row.lowering.family == Family::Sample) finish_sampling(signature, flags, image);
    return signature;
}

Signature signature_of(const ast::BuiltinCall& call) {
    if (!call.row->signature.takes_image()) return call.row->signature;
    const std::span<const ast::Type*> types = call.parameter_types;
    return image_signature(*call.row, types[0]->image, types.size() > 1 ? types[1]->rows : 0);
}

}  // namespace mspglsl::builtins
