// The signature of a built-in function: a pattern for its result and for each parameter.
#pragma once

#include <array>
#include <span>

#include "ast/qualifiers.h"
#include "ast/scalar.h"

namespace mspglsl::builtins {

// What a function does with an argument. Sema's checks and the emitter's operands both follow from it.
enum class Role : uint8_t {
    Value,
    Splat,  // a scalar that stands for a vector of the result's size
    Out,
    // Places, which the instruction takes by pointer.
    Updated,  // memory that invocations share; so are the next two
    Loaded,
    Stored,
    Interpolant,
    Handle,  // a ray query or an atomic counter
    // Constant or specialization-constant expressions.
    Constant,
    ClusterSize,
    Stream,
    Lane,  // from SPIR-V 1.5 on, any value
    // Constant expressions proper.
    Literal,
    Committed,
    Payload,       // the location of one
    CallableData,  // likewise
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

constexpr bool is_place(Role role) { return (role >= Role::Out && role <= Role::Handle) || role == Role::Image; }
constexpr bool is_literal(Role role) { return role >= Role::Literal && role <= Role::Semantics; }

enum class Shape : uint8_t {
    Void,
    Scalar,
    Vector2,
    Vector3,
    Vector4,
    Matrix4x3,
    // These take their size from the call.
    ScalarOrVector,
    Vector,  // also a column of the Matrix
    Row,
    Matrix,
    Square,
    Transposed,
    // These have one type each.
    FourOffsets,
    ThreePositions,
    AtomicCounter,
    RayQuery,
    AccelerationStructure,
    String,
    // These take the argument's own type, if it is of their kind.
    CooperativeMatrix,
    Array,    // of numbers or vectors of them
    Sampler,  // a combined one
    Texture,  // a combined sampler too
    Image,
    Subpass,
    // Until the image is known: an integer for each of its dimensions.
    Extent,
};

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

    [[nodiscard]] constexpr bool is_generic(Shape wanted) const {
        return shape == wanted && element == Element::Generic && role == Role::Value;
    }
};

struct Signature {
    static constexpr size_t most_parameters = 11;

    constexpr Signature() = default;
    // Parses the notation that signature_parser.h describes, and is defined there.
    constexpr Signature(const char* text);  // NOLINT(*-explicit-*)

    Pattern result;
    ast::Precision precision = ast::Precision::None;  // of the result, if the prototype states one
    uint8_t count = 0;
    uint8_t required_count = 0;  // a call passes all of the others or none
    bool is_variadic = false;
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
    [[nodiscard]] constexpr Role role(size_t index) const {
        return index < count ? parameters[index].role : Role::Value;
    }
    [[nodiscard]] constexpr bool takes_image() const { return parameters[0].role == Role::Image; }
};

}  // namespace mspglsl::builtins
