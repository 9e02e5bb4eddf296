// The signature of a built-in function: a pattern for its result and for each parameter.
// registry/signature_parser.h has the notation in which the tables write them.
#pragma once

#include <array>
#include <span>

#include "ast/basics/qualifiers.h"
#include "ast/basics/scalar.h"
#include "ast/tree/type.h"

namespace mspglsl::builtins {

// What a function does with an argument. Sema's checks and the emitter's operands both follow from it.
enum class Role : uint8_t {
    Value,
    Splat,  // a scalar that stands for a vector of the result's size
    Mask,   // a constant with a bit beyond the first Pattern::detail ones would make the module invalid
    Out,
    InOut,
    Function,  // the name of one of the shader's
    Text,      // a string, which is not evaluated
    // Places, which the instruction takes by pointer.
    Updated,  // memory that invocations share; so are the next two
    Loaded,
    Stored,
    Interpolant,
    Texture,  // an image that is not the one that the signature follows from; it becomes its value
    Handle,   // an opaque value that lives in a variable, or an atomic counter
    // Constant or specialization-constant expressions.
    Constant,
    ClusterSize,
    Stream,
    Lane,  // from SPIR-V 1.5 on, any value
    // Constant expressions proper.
    Literal,
    TypeArgument,  // it is no operand, but an argument of the result's type; it may be specialized
    Location,      // like Located, but it stays a number
    Enumerant,     // it becomes the id of a uint constant
    Located,       // the location of a variable of the storage Pattern::detail; it becomes a pointer to that variable
    ExecutionScope,
    Scope,
    Storage,  // the storage classes of the Semantics that follows
    Semantics,
    // Of texture and image functions.
    Image,
    Coordinate,
    Reference,
    Bias,
    Lod,
    Gradient,
    Offset,
    Offsets,
    Sample,
    MinLod,
    Component,
};
using Roles = Flags<Role, Role::Component>;

constexpr Roles place_roles{Role::Out,    Role::InOut,       Role::Texture, Role::Updated, Role::Loaded,
                            Role::Stored, Role::Interpolant, Role::Handle,  Role::Image};
constexpr Roles literal_roles{Role::Literal,        Role::Enumerant, Role::Location, Role::Located,
                              Role::ExecutionScope, Role::Scope,     Role::Storage,  Role::Semantics};

constexpr bool is_place(Role role) { return place_roles.has(role); }
constexpr bool is_literal(Role role) { return literal_roles.has(role); }

enum class Shape : uint8_t {
    Void,
    Scalar,
    Vector2,
    Vector3,
    Vector4,
    Vector8,
    Vector16,
    Matrix4x3,
    // These take their size from the call.
    ScalarOrVector,
    Vector,  // also a column of the Matrix
    Row,
    Matrix,
    Square,
    Transposed,
    // These have one type each.
    AtomicCounter,
    String,
    Function,
    NamedImage,  // a combined sampler of floats; Pattern::detail is its `packed_shape`
    // These take the argument's own type, if it is of their kind.
    Opaque,   // that of the OpaqueRow with the number Pattern::detail
    Array,    // of numbers or vectors of them
    Sampler,  // a combined one
    Texture,  // a combined sampler too
    Image,
    Subpass,
    Attachment,
    Any,  // any value; a hook checks it
    // Until the image is known: an integer for each of its dimensions.
    Extent,
};

constexpr uint8_t packed_shape(const ast::ImageShape& shape) {
    return static_cast<uint8_t>(shape.dim << 1 | (shape.arrayed ? 1 : 0));
}

// Where a pattern's kind of scalar comes from.
enum class Element : uint8_t {
    Fixed,
    Generic,   // one of the row's domain, the same throughout the signature
    Signed,    // the signed integer as wide as that
    Unsigned,  // likewise
    Wide,      // the generic one, widened to at least 32 bits
};

struct Pattern {
    Shape shape = Shape::Void;
    Element element = Element::Fixed;
    ast::Scalar scalar = ast::Scalar::Bool;  // if Fixed
    Role role = Role::Value;
    uint8_t detail = 0;  // see the shape and the role
    uint8_t length = 0;  // not 0 for an array

    [[nodiscard]] constexpr bool is_generic(Shape wanted) const {
        return shape == wanted && element == Element::Generic && role == Role::Value && length == 0;
    }
};

struct Signature {
    static constexpr size_t most_parameters = 15;

    Pattern result;
    ast::Precision precision = ast::Precision::None;  // of the result, if the prototype states one
    uint8_t count = 0;
    uint8_t required_count = 0;  // a call passes all of the others or none
    bool is_variadic = false;
    bool repeats_last = false;  // further arguments are like the last parameter
    bool takes_function = false;
    bool is_uniform = false;  // it is `T(T, ...)` or `S(T, ...)`, as most are
    std::array<Pattern, most_parameters> parameters{};

    constexpr void add(Pattern parameter) {
        if (required_count == count) ++required_count;
        add_optional(parameter);
    }
    constexpr void add_optional(Pattern parameter) { parameters.at(count++) = parameter; }

    [[nodiscard]] constexpr bool takes(size_t arguments) const {
        return arguments == count || arguments == required_count || (is_variadic && arguments > count);
    }
    [[nodiscard]] constexpr Pattern pattern(size_t index) const {
        return index < count ? parameters[index] : repeats_last ? parameters[count - 1U] : Pattern{};
    }
    [[nodiscard]] constexpr Role role(size_t index) const {
        return index < count ? parameters[index].role : pattern(index).role;
    }
    [[nodiscard]] constexpr bool takes_image() const { return parameters[0].role == Role::Image; }
};

}  // namespace mspglsl::builtins
