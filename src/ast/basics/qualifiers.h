// What qualifiers say of a variable, member or parameter, once sema has checked them and filled in what is inherited.
#pragma once

#include <cstdint>
#include <span>

#include "support/base/spirv_enums.h"
#include "support/containers/flags.h"
#include "support/text/location.h"

namespace mspglsl::builtins {
struct LayoutRow;
}

namespace mspglsl::ast {

struct Expression;
struct Variable;

// Those that the phases know by name. The registry numbers the storages that extensions add after them.
enum class Storage : uint8_t {
    Local,
    Parameter,
    Constant,  // at any scope; its initializer is a constant or specialization-constant expression
    Global,
    Input,
    Output,
    Uniform,  // a block, an opaque variable, or for OpenGL a loose uniform
    Buffer,
    PushConstant,
    Shared,
    ShaderRecord,
    TaskInput,   // a `taskNV` block
    TaskOutput,  //
    Heap,        // a `resourceheap` block
    SamplerHeap,
    Explicit,  // spirv_storage_class; see Layout::storage_class
};
constexpr Storage last_named_storage = Storage::Explicit;
using Storages = Flags<Storage, static_cast<Storage>(31)>;

// Ordered, so that an operation takes the greatest of its operands'.
enum class Precision : uint8_t { None, Low, Medium, High };

constexpr bool is_below_highp(Precision precision) {
    return precision == Precision::Low || precision == Precision::Medium;
}

enum class Qualifier : uint8_t {
    Const,
    In,   // on parameters, and `inout` is both
    Out,  //
    Smooth,
    Flat,
    NoPerspective,
    Centroid,
    Sample,
    Patch,
    PerPrimitive,
    PerVertex,
    PerView,
    PerTask,
    ExplicitInterpolation,
    Invariant,
    Precise,
    NonUniform,
    Coherent,
    DeviceCoherent,
    QueueFamilyCoherent,
    WorkgroupCoherent,
    SubgroupCoherent,
    ShaderCallCoherent,
    NonPrivate,
    Nontemporal,
    Volatile,
    Restrict,
    ReadOnly,
    WriteOnly,
    ByReference,  // spirv_by_reference
    Literal,      // spirv_literal
};
using QualifierFlags = Flags<Qualifier, Qualifier::Literal>;

constexpr QualifierFlags coherence_qualifiers{
    Qualifier::Coherent,          Qualifier::DeviceCoherent,   Qualifier::QueueFamilyCoherent,
    Qualifier::WorkgroupCoherent, Qualifier::SubgroupCoherent, Qualifier::ShaderCallCoherent};
constexpr QualifierFlags memory_qualifiers =
    coherence_qualifiers | QualifierFlags{Qualifier::NonPrivate, Qualifier::Nontemporal, Qualifier::Volatile,
                                          Qualifier::Restrict,   Qualifier::ReadOnly,    Qualifier::WriteOnly};

constexpr QualifierFlags interpolation_qualifiers{Qualifier::Smooth, Qualifier::Flat, Qualifier::NoPerspective};
constexpr QualifierFlags auxiliary_qualifiers{Qualifier::Centroid, Qualifier::Sample, Qualifier::Patch};
constexpr QualifierFlags sampling_qualifiers = interpolation_qualifiers | (auxiliary_qualifiers - Qualifier::Patch);
constexpr QualifierFlags direction_qualifiers{Qualifier::In, Qualifier::Out};

enum class Packing : uint8_t { None, Std140, Std430, Scalar };
enum class MatrixOrder : uint8_t { Unstated, ColumnMajor, RowMajor };

// `extensions = [...], capabilities = [...]` of GL_EXT_spirv_intrinsics.
struct SpirvRequirements {
    std::span<Expression*> extensions;    // strings
    std::span<Expression*> capabilities;  // integer constants
};

// A spirv_decorate* qualifier or a spirv_execution_mode*.
struct SpirvAnnotation {
    spv::Op opcode;  // OpDecorate, OpDecorateId, OpDecorateString, OpExecutionMode or OpExecutionModeId
    uint32_t value;
    std::span<Expression*> operands;
    SpirvRequirements requirements;
    spv::Capability capability = no_capability;
};

constexpr uint32_t unset = UINT32_MAX;

// A layout qualifier of which the phases know only what its row says.
struct ExtraQualifier {
    const builtins::LayoutRow* row;
    uint32_t number;  // unset if it takes none
    Location location;
};

// The rarer qualifiers, kept apart so that a local variable stays small.
struct Layout {
    uint32_t location = unset;
    uint32_t component = unset;
    uint32_t index = unset;
    uint32_t set = unset;
    uint32_t binding = unset;
    uint32_t offset = unset;  // as written for a member (see Member::offset); final for an atomic counter
    uint32_t align = unset;
    uint32_t input_attachment_index = unset;
    uint32_t constant_id = unset;
    uint32_t stream = unset;
    uint32_t xfb_buffer = unset;
    uint32_t xfb_offset = unset;
    uint32_t xfb_stride = unset;
    uint32_t reference_alignment = unset;
    uint32_t descriptor_size = unset;  // the room that each descriptor takes in a heap
    bool is_in_heap = false;           // it has no binding, and is no variable in the module
    Packing packing = Packing::None;
    MatrixOrder matrix_order = MatrixOrder::Unstated;
    spv::ImageFormat format = spv::ImageFormatUnknown;
    spv::BuiltIn builtin = spv::BuiltInMax;
    spv::Capability capability = no_capability;  // needed once this built-in is used
    spv::StorageClass storage_class = spv::StorageClassMax;
    SpirvRequirements storage_requirements;
    std::span<const SpirvAnnotation> decorations;
    std::span<const ExtraQualifier> extras;
    // An absorbed uniform is no variable in the module. It is that member of its holder or, without a holder, a
    // sampler under Target::combines_samplers.
    const Variable* holder = nullptr;
    uint32_t member = 0;
    bool is_absorbed = false;

    [[nodiscard]] bool is_builtin() const { return builtin != spv::BuiltInMax; }
};

inline constexpr Layout no_layout;

struct Qualifiers {
    QualifierFlags flags;
    Precision precision = Precision::None;
    const Layout* layout = &no_layout;

    [[nodiscard]] bool has(Qualifier qualifier) const { return flags.has(qualifier); }
};

}  // namespace mspglsl::ast
