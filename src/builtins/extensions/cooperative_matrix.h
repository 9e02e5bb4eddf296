// Matrices that the invocations of a subgroup or workgroup hold and multiply together.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::sema {
builtins::CheckHook check_matrix_access;
builtins::CheckHook check_matrix_product;
}  // namespace mspglsl::sema

namespace mspglsl::spirv {
builtins::LowerHook lower_matrix_access;
builtins::LowerHook lower_matrix_product;
}  // namespace mspglsl::spirv

namespace mspglsl::builtins::tables::cooperative_matrix {

constexpr auto CapabilityCooperativeMatrixLayoutsARM = static_cast<Capability>(4201);
constexpr auto CapabilityCooperativeMatrixKHR = static_cast<Capability>(6022);
constexpr auto OpTypeCooperativeMatrixKHR = static_cast<Op>(4456);
constexpr auto OpCooperativeMatrixLoadKHR = static_cast<Op>(4457);
constexpr auto OpCooperativeMatrixStoreKHR = static_cast<Op>(4458);
constexpr auto OpCooperativeMatrixMulAddKHR = static_cast<Op>(4459);
constexpr auto OpCooperativeMatrixLengthKHR = static_cast<Op>(4460);

constexpr Availability matrix_names = with(KHR_cooperative_matrix);
constexpr Availability matrices = matrix_names.from_spirv(3);

constexpr Availability older = with(NV_cooperative_matrix, NV_integer_cooperative_matrix);
constexpr Availability long_offsets = with(EXT_shader_64bit_indexing).from_spirv(3);

enum class MatrixParameter : uint8_t { Scope, Rows, Columns, Use };
enum MatrixUse : uint8_t { UseA, UseB, UseAccumulator };

constexpr TypeParameter matrix_parameters[] = {
    {.name = "scope", .least = ScopeWorkgroup, .most = ScopeSubgroup, .is_scope = true},
    {"number of rows", 1},
    {"number of columns", 1},
    {"use", UseA, UseAccumulator}};

constexpr uint32_t interleaved_by_rows = 4202;
constexpr uint32_t interleaved_by_columns = 4203;
constexpr bool is_interleaved(uint64_t layout) {
    return layout == interleaved_by_rows || layout == interleaved_by_columns;
}

// The older matrices have no use, and name their components by a width.
constexpr OpaqueRow older_matrix(std::string_view name, Scalars components, Availability availability) {
    return {.name = name,
            .noun = "a cooperative matrix",
            .availability = availability,
            .home = Home::Cooperative,
            .opcode = OpTypeCooperativeMatrixNV,
            .capability = CapabilityCooperativeMatrixNV,
            .length = OpCooperativeMatrixLengthNV,
            .components = components,
            .names_component_by_width = true,
            .has_product = false,
            .same_as = "fcoopmatNV",
            .parameters = std::span(matrix_parameters).first(3),
            .takes = "a width in bits, a scope, rows and columns",
            .needs_vulkan_memory_model = true};
}

constexpr Lowering access(Op opcode) {
    return command(opcode).checked_by(sema::check_matrix_access).lowered_by(spirv::lower_matrix_access);
}
constexpr Lowering multiply_add = command(OpCooperativeMatrixMulAddKHR)
                                      .checked_by(sema::check_matrix_product)
                                      .lowered_by(spirv::lower_matrix_product);

constexpr ExtensionRow extensions[] = {
    {"GL_KHR_cooperative_matrix", Both},
    {"GL_NV_cooperative_matrix", Both},
    {"GL_NV_integer_cooperative_matrix", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityCooperativeMatrixKHR, {"SPV_KHR_cooperative_matrix"}},
    {CapabilityCooperativeMatrixNV, {"SPV_NV_cooperative_matrix"}},
    {CapabilityCooperativeMatrixLayoutsARM, {"SPV_ARM_cooperative_matrix_layouts"}},
};

constexpr OpaqueRow opaque_types[] = {
    {.name = "coopmat",
     .noun = "a cooperative matrix",
     .availability = matrices,
     .home = Home::Cooperative,
     .opcode = OpTypeCooperativeMatrixKHR,
     .capability = CapabilityCooperativeMatrixKHR,
     .length = OpCooperativeMatrixLengthKHR,
     .components = all_numbers,
     .parameters = matrix_parameters,
     .takes = "a numeric scalar type, a scope, rows, columns and a use",
     .needs_vulkan_memory_model = true},
    older_matrix("fcoopmatNV", floats, older),
    older_matrix("icoopmatNV", signed_integers, with(NV_integer_cooperative_matrix)),
    older_matrix("ucoopmatNV", unsigned_integers, with(NV_integer_cooperative_matrix)),
};

constexpr ConstantRow constants[] = {
    {"gl_MatrixUseA", "int", {UseA}, matrix_names},
    {"gl_MatrixUseB", "int", {UseB}, matrix_names},
    {"gl_MatrixUseAccumulator", "int", {UseAccumulator}, matrix_names},
    {"gl_MatrixOperandsSaturatingAccumulation", "int", {0x10}, matrix_names},
    {"gl_CooperativeMatrixLayoutRowMajor", "int", {0}, matrix_names},
    {"gl_CooperativeMatrixLayoutColumnMajor", "int", {1}, matrix_names},
    {"gl_CooperativeMatrixLayoutRowBlockedInterleavedARM", "int", {interleaved_by_rows}, matrix_names},
    {"gl_CooperativeMatrixLayoutColumnBlockedInterleavedARM", "int", {interleaved_by_columns}, matrix_names},
};

// clang-format off
constexpr WrittenFunction functions[] = {
    {"coopMatLoad",   "void(out coopmat, loaded array, uint, uint, const int)", fixed, matrices,
                      access(OpCooperativeMatrixLoadKHR)},
    {"coopMatStore",  "void(coopmat, stored array, uint, uint, const int)", fixed, matrices,
                      access(OpCooperativeMatrixStoreKHR)},
    {"coopMatMulAdd", "coopmat(coopmat, coopmat, coopmat, [literal int])", fixed, matrices, multiply_add},
    {"coopMatLoad", "void(out coopmat, loaded array, uint64_t, uint, const int)", fixed, long_offsets, access(OpCooperativeMatrixLoadKHR)},
    {"coopMatStore", "void(coopmat, stored array, uint64_t, uint, const int)", fixed, long_offsets, access(OpCooperativeMatrixStoreKHR)},
    {"coopMatLoadNV", "void(out fcoopmatNV, loaded array, uint, uint, const bool)", fixed, older, access(OpCooperativeMatrixLoadNV)},
    {"coopMatStoreNV", "void(fcoopmatNV, stored array, uint, uint, const bool)", fixed, older, access(OpCooperativeMatrixStoreNV)},
    {"coopMatMulAddNV", "fcoopmatNV(fcoopmatNV, fcoopmatNV, fcoopmatNV)", fixed, older, command(OpCooperativeMatrixMulAddNV).checked_by(sema::check_matrix_product)},
};
// clang-format on

constexpr Description description{.extensions = extensions,
                                  .capabilities = capabilities,
                                  .opaque_types = opaque_types,
                                  .constants = constants,
                                  .functions = functions};

}  // namespace mspglsl::builtins::tables::cooperative_matrix
