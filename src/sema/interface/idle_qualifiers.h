// The qualifiers that glslc passes over, by the kind of declaration.
//
// A misplaced qualifier of the whole stage, such as `local_size_x`, is never among them: to drop it would give a shader
// that its author did not mean. Nor is one that only a vendor's extension knows.
#pragma once

#include "sema/interface/qualification.h"

namespace mspglsl::sema::idle {

using enum ast::Qualifier;
using enum builtins::LayoutKind;
using ast::QualifierFlags;
using builtins::LayoutKinds;

constexpr QualifierFlags of_meshes{PerPrimitive, PerView, PerTask};
constexpr QualifierFlags of_intrinsics{ByReference, Literal};
constexpr QualifierFlags of_varyings =
    ast::sampling_qualifiers | QualifierFlags{Patch, PerPrimitive, ExplicitInterpolation};
constexpr QualifierFlags of_fragment_inputs{PerVertex, ExplicitInterpolation};
constexpr QualifierFlags of_memory = ast::memory_qualifiers - ReadOnly - WriteOnly;

constexpr LayoutKinds seldom_checked{InputAttachmentIndex, ConstantId, Heap, DescriptorSize, BufferType};
constexpr LayoutKinds of_resources =
    seldom_checked | LayoutKinds{Location, Component, Index, Set, Binding, Offset, Align, Packing, MatrixOrder, Format};

constexpr IdleQualifiers on_function{of_varyings | of_meshes | PerVertex,
                                     of_resources | LayoutKinds{Stream, Storage, BufferReference}};
constexpr IdleQualifiers on_parameter{of_meshes, seldom_checked - BufferType};
constexpr IdleQualifiers on_local{{}, Set};
constexpr IdleQualifiers on_struct_member{of_meshes, seldom_checked};

constexpr IdleQualifiers on_private_or_shared{of_varyings};
constexpr IdleQualifiers on_varying{of_intrinsics | ExplicitInterpolation};
constexpr IdleQualifiers on_payload{of_intrinsics | Smooth | ExplicitInterpolation};
constexpr IdleQualifiers on_uniform{of_varyings | of_intrinsics, BufferType};
constexpr IdleQualifiers on_builtin_variable{{}, (of_resources - Heap) | Storage};
constexpr IdleQualifiers on_earlier_variable{of_intrinsics, {InputAttachmentIndex, Heap, DescriptorSize}};

constexpr IdleQualifiers on_memory_block{of_intrinsics | QualifierFlags{Patch, PerPrimitive, PerTask}};
constexpr IdleQualifiers on_memory_member{{PerPrimitive, PerTask}, {Set, BufferType}};
constexpr IdleQualifiers on_heap_member{on_memory_member.flags | ast::sampling_qualifiers, on_memory_member.layout};
constexpr IdleQualifiers on_task_block{on_memory_block.flags | of_memory};
constexpr IdleQualifiers on_task_member{ast::sampling_qualifiers | ast::memory_qualifiers, Set};
constexpr IdleQualifiers on_varying_block{of_intrinsics | of_memory};
constexpr IdleQualifiers on_varying_member{ast::memory_qualifiers | of_fragment_inputs, Set};
constexpr IdleQualifiers on_builtin_block{of_memory, of_resources - BufferType};
constexpr IdleQualifiers on_builtin_member{of_fragment_inputs, {InputAttachmentIndex, ConstantId, DescriptorSize}};

constexpr IdleQualifiers on_defaults{of_meshes | QualifierFlags{Precise, NonUniform},
                                     {Set, InputAttachmentIndex, Format, Heap, DescriptorSize}};
constexpr IdleQualifiers on_varying_defaults{on_defaults.flags | Invariant, on_defaults.layout};

}  // namespace mspglsl::sema::idle
