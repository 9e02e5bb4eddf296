// Types. They are interned, so two types are equal when their addresses are. Memory layout is no part of a type.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "ast/basics/qualifiers.h"
#include "ast/basics/scalar.h"
#include "support/text/location.h"
#include "support/text/names.h"

namespace mspglsl::builtins {
struct OpaqueRow;
}

namespace mspglsl::ast {

struct Type;

enum class TypeKind : uint8_t {
    Scalar,
    Vector,
    Matrix,
    Array,
    Struct,  // blocks too
    Image,   // combined samplers, textures, storage images and subpass inputs
    Sampler,
    AtomicCounter,
    Handle,       // an opaque type that a row describes, such as an acceleration structure
    Reference,    // GL_EXT_buffer_reference; `element` is its block
    Cooperative,  // numbers in a type that a row describes, such as a cooperative matrix
    LongVector,   // a vector that is longer or shorter than GLSL's, or of a specialized length; a row describes it
    Spirv,        // spirv_type
    String,
    Function,  // of the name of a function, as an argument of a built-in one
    Void,
    Error,  // of an expression that has been reported; it never reaches the emitter
};

// What a type is or holds, at any depth short of a reference.
enum class Content : uint8_t {
    Opaque,
    AtomicCounter,
    Reference,
    Matrix,
    Array,
    Struct,
    UnsizedArray,
    SpecializedArray,
    BufferType,  // a block that stands for its descriptor in a heap
    LongVector,
    Cooperative,  // a matrix or vector that only private memory can hold
};
using Contents = Flags<Content, Content::Cooperative>;

enum class ImageKind : uint8_t { Combined, Texture, Storage, Subpass, Attachment };

struct ImageShape {
    ImageKind kind = ImageKind::Combined;
    uint8_t dim = spv::Dim2D;
    bool arrayed = false;
    bool multisampled = false;
    bool shadow = false;  // also tells samplerShadow from sampler

    bool operator==(const ImageShape&) const = default;
};

struct Member {
    Name name = Name::None;
    Location location = Location::None;
    const Type* type = nullptr;
    // In a block these include what the member inherits: memory and interpolation qualifiers, and matrix order.
    Qualifiers qualifiers;
    // Only in a block that has a packing. Offsets within plain structs depend on their use: see memory_layout.h.
    uint32_t offset = 0;
};

struct Struct {
    std::string_view name;
    Location location = Location::None;
    std::span<Member> members;
    bool is_block = false;
    Packing packing = Packing::None;      // of a block in memory that the host sees, or a shared block
    uint32_t reference_alignment = 0;     // of a buffer_reference block
    QualifierFlags reference_qualifiers;  // its memory qualifiers
    const Type* reference = nullptr;      // and the type that refers to it
    // The same struct in an earlier stage of the module, which stands for this one too.
    const Type* same_as = nullptr;
    bool has_hlsl_offsets = false;
    std::optional<Storage> heap_storage{};  // Uniform or Buffer, if the block is reached through a descriptor in a heap
    std::span<const ExtraQualifier> extras{};
};

// spirv_type(id = opcode, operands...)
struct SpirvType {
    struct Operand {
        const Expression* value;  // null for a type
        const Type* type;
        bool is_id;
    };
    uint32_t opcode;
    std::span<const Operand> operands;
    SpirvRequirements requirements;
};

// `name<arguments>`, or just a name, of a row in src/builtins.
struct OpaqueType {
    const builtins::OpaqueRow* row;
    std::string_view name;
    std::span<const Expression* const> arguments{};  // scalars that are constant or specialized
};

struct Type {
    TypeKind kind = TypeKind::Error;
    Scalar scalar = Scalar::Bool;  // of the components; of an image's texels
    uint8_t rows = 0;              // 1 for a scalar, a vector's size, or the size of a matrix's columns
    uint8_t columns = 0;           // 1 for a scalar or vector
    Contents contents;
    uint8_t depth = 0;  // of arrays and structs within it
    Scalars scalars;    // the kinds that it holds
    uint32_t id = 0;    // counts up from 0, for side tables
    // How many entries of Bits a constant of this type has. Types without scalars count as one.
    uint32_t components = 1;
    // Of an array or a long vector: 0 if unsized; the default value if it is specialized.
    uint32_t length = 0;
    ImageShape image;
    // What indexing gives: an array's element, a matrix's column, or the scalar of a vector or cooperative matrix.
    const Type* element = nullptr;
    union {
        const Expression* specialized_length = nullptr;  // Array
        Struct* structure;                               // Struct
        const OpaqueType* opaque;                        // Handle, Cooperative, LongVector
        const SpirvType* spirv;                          // Spirv
    };

    [[nodiscard]] constexpr bool is(TypeKind other) const { return kind == other; }
    [[nodiscard]] constexpr bool is_error() const { return kind == TypeKind::Error; }
    [[nodiscard]] constexpr bool is_void() const { return kind == TypeKind::Void; }
    [[nodiscard]] constexpr bool is_scalar() const { return kind == TypeKind::Scalar; }
    [[nodiscard]] constexpr bool is_vector() const { return kind == TypeKind::Vector; }
    [[nodiscard]] constexpr bool is_matrix() const { return kind == TypeKind::Matrix; }
    [[nodiscard]] constexpr bool is_array() const { return kind == TypeKind::Array; }
    [[nodiscard]] constexpr bool is_struct() const { return kind == TypeKind::Struct; }
    [[nodiscard]] constexpr bool is_block() const { return is_struct() && structure->is_block; }
    [[nodiscard]] constexpr bool is_scalar_or_vector() const { return is_scalar() || is_vector(); }
    // A scalar, vector or matrix, bools included.
    [[nodiscard]] constexpr bool is_basic() const { return is_scalar_or_vector() || is_matrix(); }
    [[nodiscard]] constexpr bool is_long_vector() const { return kind == TypeKind::LongVector; }
    [[nodiscard]] constexpr bool is_any_vector() const { return is_vector() || is_long_vector(); }
    // Whether operators and conversions work on it component by component.
    [[nodiscard]] constexpr bool has_components() const { return is_basic() || is_long_vector(); }
    // A constant of such a vector has one entry of Bits, for all of its components.
    [[nodiscard]] constexpr bool is_specialized_vector() const {
        return is_long_vector() && holds(Content::SpecializedArray);
    }
    [[nodiscard]] constexpr bool is_unsized_array() const { return is_array() && length == 0; }
    [[nodiscard]] constexpr bool is_integer_scalar() const { return is_scalar() && is_integer(scalar); }
    [[nodiscard]] constexpr bool holds(Content content) const { return contents.has(content); }
    [[nodiscard]] std::span<Member> members() const { return structure->members; }

    // For a struct or reference that several stages declare alike, the first stage's.
    [[nodiscard]] const Type* original() const {
        const Type* same = is_struct()               ? structure->same_as
                           : is(TypeKind::Reference) ? element->structure->same_as
                                                     : nullptr;
        if (same == nullptr) return this;
        return is_struct() ? same : same->structure->reference;
    }

    // The type without any of its array dimensions.
    [[nodiscard]] const Type* innermost() const {
        const Type* type = this;
        while (type->is_array()) type = type->element;
        return type;
    }
};

// As GLSL spells it.
std::string describe(const Type& type);

// After the prefix of its texels, these are the name of an image type.
constexpr std::array<std::string_view, 5> image_name_parts(ImageShape shape) {
    if (shape.kind == ImageKind::Attachment) return {"attachmentEXT"};
    constexpr std::array<std::string_view, 4> kinds{"sampler", "texture", "image", "subpassInput"};
    constexpr std::array<std::string_view, 7> dims{"1D", "2D", "3D", "Cube", "2DRect", "Buffer", ""};
    return {kinds[static_cast<size_t>(shape.kind)], dims[shape.dim], shape.multisampled ? "MS" : "",
            shape.arrayed ? "Array" : "", shape.shadow ? "Shadow" : ""};
}

constexpr uint32_t basic_type_count = scalar_capacity * 16;
// Not a std::array: the types point at one another, and a constant cannot call its own operator[].
struct BasicTypes {
    Type by_id[basic_type_count];
};
extern const BasicTypes basic_types;

constexpr uint32_t basic_type_id(Scalar scalar, unsigned rows, unsigned columns) {
    return (static_cast<unsigned>(scalar) * 4 + columns - 1) * 4 + rows - 1;
}

// A scalar, vector or matrix.
inline const Type* basic_type(Scalar scalar, unsigned rows = 1, unsigned columns = 1) {
    return &basic_types.by_id[basic_type_id(scalar, rows, columns)];
}

// The type of the same shape with other components. It has components, or is cooperative.
inline const Type* with_scalar(const Type* type, Scalar scalar) {
    if (type->id < basic_type_count) return basic_type(scalar, type->rows, type->columns);
    // TypeTable makes these together, in the order of the scalars.
    return type + (static_cast<int>(scalar) - static_cast<int>(type->scalar));
}

inline const Type* bool_type() { return basic_type(Scalar::Bool); }
inline const Type* int_type() { return basic_type(Scalar::Int32); }
inline const Type* uint_type() { return basic_type(Scalar::Uint32); }
inline const Type* float_type() { return basic_type(Scalar::Float32); }

extern const Type error_type;
extern const Type void_type;
extern const Type string_type;
extern const Type function_type;
extern const Type sampler_type;
extern const Type shadow_sampler_type;
extern const Type atomic_counter_type;
constexpr uint32_t fixed_type_count = basic_type_count + 7;

}  // namespace mspglsl::ast
