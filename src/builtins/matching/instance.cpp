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
    return type.is_array() && type.element->is_scalar_or_vector() && type.element->scalar != Scalar::Bool;
}

// Any value may follow a format: all but handles, blocks, and types that only an instruction can read.
bool is_printable(const Type& type) {
    const Type& inner = *type.innermost();
    if (inner.is_struct()) return !inner.is_block() && !inner.holds(ast::Content::Opaque);
    return inner.is_basic() || inner.is(TypeKind::Reference) || inner.is(TypeKind::String);
}

}  // namespace

Instance::Instance(const Signature& signature, ast::Scalars domain, Arguments arguments, ast::TypeTable& types)
    : signature_(&signature), arguments_(arguments), types_(&types), scalar_(usual_scalar(domain)) {
    const auto at_least = [](uint8_t size, uint8_t least) { return std::max(size, least); };
    // Backwards, so that the first argument has the last word.
    for (size_t index = signature.count; index-- > 0;) {
        const Pattern pattern = signature.parameters[index];
        const Type& type = index < arguments.size() ? *arguments[index]->type : ast::void_type;
        if (pattern.element == Element::Generic && domain.has(type.scalar)) scalar_ = type.scalar;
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
    if (index < signature_->count) return type_of(signature_->parameters[index], argument);
    return is_printable(*argument) ? argument : nullptr;
}

const Type* Instance::result() const {
    // A parameterized type is returned with the arguments of the last required parameter.
    const Pattern pattern = signature_->result;
    const bool is_opaque = pattern.shape == Shape::Opaque && signature_->required_count != 0;
    return type_of(pattern, is_opaque ? parameter(signature_->required_count - 1U) : &ast::void_type);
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
    return row.parameters.empty() ? types_->handle({&row, row.name}) : nullptr;
}

const Type* Instance::element_of(Pattern pattern, const Type* argument) const {
    const Scalar scalar = scalar_of(pattern);
    switch (pattern.shape) {
    case Shape::Void: return &ast::void_type;
    case Shape::Scalar: return ast::basic_type(scalar);
    case Shape::Vector2: return ast::basic_type(scalar, 2);
    case Shape::Vector3: return ast::basic_type(scalar, 3);
    case Shape::Vector4: return ast::basic_type(scalar, 4);
    case Shape::Matrix4x3: return ast::basic_type(Scalar::Float32, 3, 4);
    case Shape::ScalarOrVector:
    case Shape::Vector: return ast::basic_type(scalar, rows_);
    case Shape::Row: return ast::basic_type(scalar, columns_);
    case Shape::Matrix:
    case Shape::Square: return ast::basic_type(scalar, rows_, columns_);
    case Shape::Transposed: return ast::basic_type(scalar, /*rows=*/columns_, /*columns=*/rows_);
    case Shape::AtomicCounter: return &ast::atomic_counter_type;
    case Shape::String: return &ast::string_type;
    case Shape::Opaque: return opaque_type(opaque_row(pattern.detail), argument);
    case Shape::Array: return is_array_of_numbers(*argument) ? argument : nullptr;
    case Shape::Sampler:
    case Shape::Texture:
    case Shape::Image:
    case Shape::Subpass: return argument;  // `applies_to` has checked it
    case Shape::Extent: break;
    }
    return nullptr;
}

}  // namespace mspglsl::builtins
