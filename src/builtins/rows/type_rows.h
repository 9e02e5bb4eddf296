// The rows that describe types: scalars, opaque and parameterized types, images, and the names of them all.
#pragma once

#include <optional>
#include <span>

#include "ast/tree/type_table.h"
#include "builtins/rows/availability.h"

namespace mspglsl::builtins {

// What a kind of scalar can do beyond being stored, copied and converted to other numbers.
enum class Ability : uint8_t {
    Operators,
    Matrices,
    BoolConversion,
    Memory,     // it may be in a block
    Interface,  // it may be an input or an output
};
using Abilities = Flags<Ability, Ability::Interface>;

constexpr uint32_t no_encoding = UINT32_MAX;

struct ScalarRow {
    // Without one the registry gives it a number, and it is a float of fewer than 32 bits with an `encoding`.
    std::optional<ast::Scalar> kind;
    ast::ScalarFacts facts;
    Availability availability = always;  // of its literals, its arithmetic and its matrices
    ast::Extensions for_storage{};       // these bring its scalars and vectors too, but only to load, store and convert
    std::string_view suffix{};           // of its literals, in lower case; empty if it has none
    Abilities abilities = Abilities::all() - Ability::Matrices;
    ast::Scalars converts_to{};            // implicitly
    std::string_view converts_to_added{};  // and to the kind of this name, which the registry numbers
    Availability in_subgroups = always;    // where the subgroup functions take it
    uint32_t encoding = no_encoding;       // SPIR-V's FPEncoding
    spv::Capability capability = no_capability;
    spv::Capability cooperative_capability = no_capability;  // for it to be the component of a cooperative type
};

// Further names for a kind of scalar and its vectors and matrices.
struct ScalarAlias {
    ast::Scalar kind;
    std::string_view name;
    std::string_view prefix;
    Availability availability;
};

// Vulkan's descriptor types, as far as a declaration decides them.
enum class Descriptor : uint8_t {
    Other,
    Sampler,
    CombinedImageSampler,
    SampledImage,
    StorageImage,
    UniformTexelBuffer,
    StorageTexelBuffer,
    UniformBuffer,
    StorageBuffer,
    InputAttachment,
    AccelerationStructure,
    Tensor,
};
using Descriptors = Flags<Descriptor, Descriptor::Tensor>;

// Where the values of an opaque type live, which also decides how they are passed.
enum class Home : uint8_t {
    Descriptor,   // in a uniform; instructions take the loaded value
    Variable,     // in a variable without a storage qualifier; instructions take a pointer to it, and it has no copies
    Cooperative,  // in local and global variables; it is copied like a number, and has the operators of its components
    Vector,       // wherever a vector may be; its one argument is its length
};

// A constant in `name<...>`.
struct TypeParameter {
    std::string_view name;
    uint32_t least = 0;
    uint32_t most = INT32_MAX;
    std::optional<uint32_t> usual{};  // if it may be left out
    bool is_bool = false;
    bool is_scope = false;
};

// A type that is one instruction of SPIR-V, whose operands are the type's arguments.
struct OpaqueRow {
    std::string_view name;
    std::string_view noun;  // as in "{} cannot be a uniform"
    Availability availability;
    Home home = Home::Variable;
    spv::Op opcode = spv::OpNop;
    spv::Capability capability = no_capability;
    std::span<const spv::Capability> alternatives{};  // a module that has one of these needs no other
    Descriptor descriptor = Descriptor::Other;
    spv::Op from_address = spv::OpNop;  // its constructor from a uint64_t or a uvec2
    spv::Op length = spv::OpNop;        // its `.length()`, which takes the type
    ast::Scalars components{};          // if there are any, one of them is the first argument
    bool names_component_by_width = false;
    bool has_product = true;     // under Home::Cooperative: `*` takes two of them
    std::string_view same_as{};  // the row of the type that this name stands for
    std::span<const TypeParameter> parameters{};
    uint8_t per_dimension = 0;                      // of so many last parameters, it has as many as its first one says
    std::span<const std::string_view> functions{};  // under Home::Vector, those of the core that take it, if not all
    bool has_memory_qualifiers = false;
    std::string_view takes{};  // all of its arguments, for a message
    bool needs_vulkan_memory_model = false;

    // Whether its name is followed by `<...>`.
    [[nodiscard]] constexpr bool is_parameterized() const { return !parameters.empty(); }
};

// A family has a sampler, a texture and an image type for each kind of texel of 32 bits.
struct ImageFamily {
    spv::Dim dim;
    bool arrayed;
    bool multisampled;
    bool has_shadow;
    Availability availability;
};

// A further kind of texel for the storage images of every family.
struct TexelRow {
    ast::Scalar texel;
    Availability availability;
};

// A type that has no parts.
struct PlainTypeRow {
    std::string_view name;
    const ast::Type* type;
    Availability availability;
};

// An image type that belongs to no family, or a further name for one that does.
struct ImageRow {
    std::string_view name;
    ast::Scalar texel;
    ast::ImageShape shape;
    Availability availability;
};

struct MemberRow {
    std::string_view name;
    ast::Scalar scalar;
    uint8_t rows = 1;
};

// A struct that the language declares.
struct StructRow {
    std::string_view name;
    std::span<const MemberRow> members;
    Availability availability;
};

// The name of a type. The registry makes these from the rows above.
struct TypeRow {
    // Most names are put together from parts, so a row holds its own text.
    struct Text {
        std::array<char, 31> characters{};
        uint8_t size = 0;

        constexpr operator std::string_view() const { return {characters.data(), size}; }  // NOLINT(*-explicit-*)
    };

    Text name;
    Availability availability;
    const ast::Type* fixed = nullptr;  // null for an opaque type or an image
    const OpaqueRow* opaque = nullptr;
    ast::Scalar texel = ast::Scalar::Float32;
    ast::ImageShape image;
    const StructRow* structure = nullptr;  // sema makes its type

    const ast::Type* type(ast::TypeTable& types) const {
        if (fixed != nullptr) return fixed;
        return opaque != nullptr ? types.handle({opaque, opaque->name}) : types.image(texel, image);
    }
};

// The row of a TypeKind::Handle, Cooperative or LongVector; null for any other type.
inline const OpaqueRow* opaque_row_of(const ast::Type& type) {
    return type.is(ast::TypeKind::Handle) || type.is(ast::TypeKind::Cooperative) || type.is_long_vector()
               ? type.opaque->row
               : nullptr;
}

// Whether the type, or each element of the array, is a handle that lives in a variable of the shader's own.
inline bool lives_in_variable(const ast::Type& type) {
    const ast::Type& inner = *type.innermost();
    return inner.is(ast::TypeKind::Handle) && inner.opaque->row->home == Home::Variable;
}

}  // namespace mspglsl::builtins
