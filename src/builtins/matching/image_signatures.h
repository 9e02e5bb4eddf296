// Derives the parameters of a texture or image function from its flags and the type of its image.
#pragma once

#include "builtins/rows/function_row.h"

namespace mspglsl::builtins {

// The numbers that address a texel within one layer. A cube has three.
constexpr unsigned dimensions_of(const ast::ImageShape& image) {
    if (image.dim == spv::Dim1D || image.dim == spv::DimBuffer) return 1;
    return image.dim == spv::Dim3D || image.dim == spv::DimCube ? 3 : 2;
}

constexpr bool has_levels(const ast::ImageShape& image) {
    const bool is_sampled = image.kind == ast::ImageKind::Combined || image.kind == ast::ImageKind::Texture;
    return is_sampled && !image.multisampled && image.dim != spv::DimRect && image.dim != spv::DimBuffer;
}

// Whether the row's function, which takes an image, exists for this type.
bool applies_to(const FunctionRow& row, const ast::Type& type);

// The whole signature for an image that the row applies to. A projective coordinate comes in two sizes, and
// `coordinate_size` chooses between them.
Signature image_signature(const FunctionRow& row, const ast::ImageShape& image, unsigned coordinate_size);

// The row's signature, with the parameters that the call's image implies, if it has one.
Signature signature_of(const ast::BuiltinCall& call);

}  // namespace mspglsl::builtins
