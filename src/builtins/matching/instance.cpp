#include "builtins/matching/instance.h"

#include <algorithm>

#include "builtins/rows/lookup.h"
#include "builtins/rows/short_names.h"

namespace mspglsl::builtins {
namespace {

// The one to show in a message when the call does not suggest any.
Scalar usual_scalar(ast::Scalars domain) {
    if (domain.empty() || domain.has(Scalar::Float32)) return Scalar::Float32;
    return domain.has(Scalar::Int32) ? Scalar::Int32 : *domain.begin();
}

bool is_array_of_numbers(const Type& type) {
    return type.is_array() && (type.element->is_scalar() || type.element->is_any_vector()) &&
           type.element->scalar != Scalar::Bool;
}

// Any value may follow a format: all but handles, blocks, and types that only an instruction can read.
bool is_printable(const Type& type) {
    const Type& inner = *type.innermost();
    if (inner.is_struct()) return !inner.is_block() && !inner.holds(ast::Content::Opaque);
    return inner.is_basic() || inner.is(TypeKind::Reference) || inner.is(TypeKind::String);
}

bool takes_long_vector(const FunctionRow& row, const Type& vector) {
    constexpr Families only_short{Family::Interpolation, Family::ComponentWise, Family::Command,
                                  Family::ExtendedCommand, Family::Extended};
    const std::span<const std::string_view> only = vector.opaque->row->functions;
    if (only_short.has(row.lowering.family) || row.signature.result.shape == Shape::Matrix) return false;
    return only.empty() || std::ranges::find(only, row.name) != only.end();
}

bool is_named_image(const Type& type, uint8_t shape) {
    return type.is(TypeKind::Image) && type.scalar == Scalar::Float32 && type.image.kind == ast::ImageKind::Combined &&
           !type.image.multisampled && !type.image.shadow && packed_shape(type.image) == shape;
}

bool is_value(const Type& type) {
    return !type.is_void() && !type.is(TypeKind::String) && !type.is(TypeKind::Function) &&
           !type.innermost()->is_block() && !type.contents.has_any({ast::Content::Opaque, ast::Content::BufferType});
}

}  // namespace

Instance::Instance(const FunctionRow& row, const Signature& signature, Arguments arguments, ast::TypeTable& types)
    : signature_(&signature), arguments_(arguments), types_(&types), scalar_(usual_scalar(row.domain)) {
    const auto at_least = [](uint8_t size, uint8_t least) { return std::max(size, least); };
    // Backwards, so that the first argument has the last word.
    for (size_t index = signature.count; index-- > 0;) {
        const Pattern pattern = signature.parameters[index];
        const Type& type = index < arguments.size() ? *arguments[index]->type : ast::void_type;
        if (pattern.element == Element::Generic && row.domain.has(type.scalar)) scalar_ = type.scalar;
        if (type.is_long_vector() && (pattern.shape == Shape::ScalarOrVector || pattern.shape == Shape::Vector) &&
            takes_long_vector(row, type))
            long_vector_ = &type;
        switch (pattern.shape) {
        case Shape::ScalarOrVector: rows_ = at_least(type.rows, 1); break;
        case Shape::Vector: rows_ = at_least(type.rows, 2); break;
        case Shape::Row: columns_ = at_least(type.rows, 2); break;
        case Shape::Square: rows_ = columns_ = at_least(type.rows, 2); break;
        case Shape::Matrix:
            rows_ = at_least(type.rows, 2);
            columns_ = at_least(type.columns, 2);
            break;
        default: break;
        }
    }
}

const Type* Instance::parameter(size_t index) const {
    const Type* argument = index < arguments_.size() ? arguments_[index]->type : &ast::void_type;
    if (index < signature_->count || signature_->repeats_last) return type_of(signature_->pattern(index), argument);
    return is_printable(*argument) ? argument : nullptr;
}

const Type* Instance::result() const {
    const Pattern pattern = signature_->result;
    if (pattern.shape != Shape::Opaque) return type_of(pattern, &ast::void_type);
    // A parameterized type is returned with the arguments of its last parameter. Without one, sema makes the type.
    for (size_t index = signature_->required_count; index-- > 0;) {
        const Pattern other = signature_->parameters[index];
        if (other.shape == Shape::Opaque && other.detail == pattern.detail) return parameter(index);
    }
    return nullptr;
}

Scalar Instance::scalar_of(Pattern pattern) const {
    switch (pattern.element) {
    case Element::Fixed: return pattern.scalar;
    case Element::Generic: return scalar_;
    case Element::Signed: return ast::integer_of(ast::width_of(scalar_), true);
    case Element::Unsigned: return ast::integer_of(ast::width_of(scalar_), false);
    case Element::Wide: return ast::integer_of(std::max(ast::width_of(scalar_), 32U), ast::is_signed(scalar_));
    }
    return scalar_;
}

const Type* Instance::type_of(Pattern pattern, const Type* argument) const {
    const Type* element = element_of(pattern, argument);
    return pattern.length == 0 ? element : types_->array(element, pattern.length);
}

const Type* Instance::opaque_type(const OpaqueRow& row, const Type* argument) const {
    if (argument != nullptr && opaque_row_of(*argument) == &row) return argument;
    return !row.is_parameterized() ? types_->handle({&row, row.name}) : nullptr;
}

const Type* Instance::element_of(Pattern pattern, const Type* argument) const {
    const Scalar scalar = scalar_of(pattern);
    switch (pattern.shape) {
    case Shape::Void: return &ast::void_type;
    case Shape::Scalar: return ast::basic_type(scalar);
    case Shape::Vector2: return ast::basic_type(scalar, 2);
    case Shape::Vector3: return ast::basic_type(scalar, 3);
    case Shape::Vector4: return ast::basic_type(scalar, 4);
    case Shape::Vector8: return types_->long_vector(long_vector_row(), long_vector_row().name, scalar, 8);
    case Shape::Vector16: return types_->long_vector(long_vector_row(), long_vector_row().name, scalar, 16);
    case Shape::Matrix4x3: return ast::basic_type(Scalar::Float32, 3, 4);
    case Shape::ScalarOrVector:
    case Shape::Vector:
        return long_vector_ != nullptr ? with_scalar(long_vector_, scalar) : ast::basic_type(scalar, rows_);
    case Shape::Row: return ast::basic_type(scalar, columns_);
    case Shape::Matrix:
    case Shape::Square: return ast::basic_type(scalar, rows_, columns_);
    case Shape::Transposed: return ast::basic_type(scalar, /*rows=*/columns_, /*columns=*/rows_);
    case Shape::AtomicCounter: return &ast::atomic_counter_type;
    case Shape::String: return &ast::string_type;
    case Shape::Opaque: return opaque_type(opaque_row(pattern.detail), argument);
    case Shape::Array: return is_array_of_numbers(*argument) ? argument : nullptr;
    case Shape::Function: return &ast::function_type;
    case Shape::NamedImage: return is_named_image(*argument, pattern.detail) ? argument : nullptr;
    case Shape::Any: return is_value(*argument) ? argument : nullptr;
    case Shape::Attachment:
    case Shape::Sampler:
    case Shape::Texture:
    case Shape::Image:
    case Shape::Subpass: return argument;  // `applies_to` has checked it
    case Shape::Extent: break;
    }
    return nullptr;
}

}  // namespace mspglsl::builtins
