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

constexpr auto CapabilityCooperativeMatrixKHR = static_cast<Capability>(6022);
constexpr auto OpTypeCooperativeMatrixKHR = static_cast<Op>(4456);
constexpr auto OpCooperativeMatrixLoadKHR = static_cast<Op>(4457);
constexpr auto OpCooperativeMatrixStoreKHR = static_cast<Op>(4458);
constexpr auto OpCooperativeMatrixMulAddKHR = static_cast<Op>(4459);
constexpr auto OpCooperativeMatrixLengthKHR = static_cast<Op>(4460);

constexpr Availability matrix_names = with(KHR_cooperative_matrix);
constexpr Availability matrices = matrix_names.from_spirv(3);

constexpr TypeParameter matrix_parameters[] = {
    {"scope", ScopeWorkgroup, ScopeSubgroup}, {"number of rows", 1}, {"number of columns", 1}, {"use", 0, 2}};

constexpr Lowering access(Op opcode) {
    return command(opcode).checked_by(sema::check_matrix_access).lowered_by(spirv::lower_matrix_access);
}
constexpr Lowering multiply_add = command(OpCooperativeMatrixMulAddKHR)
                                      .checked_by(sema::check_matrix_product)
                                      .lowered_by(spirv::lower_matrix_product);

constexpr ExtensionRow extensions[] = {
    {"GL_KHR_cooperative_matrix", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityCooperativeMatrixKHR, {"SPV_KHR_cooperative_matrix"}},
};

constexpr OpaqueRow opaque_types[] = {
    {.name = "coopmat",
     .noun = "a cooperative matrix",
     .availability = matrices,
     .home = Home::Cooperative,
     .opcode = OpTypeCooperativeMatrixKHR,
     .capability = CapabilityCooperativeMatrixKHR,
     .length = OpCooperativeMatrixLengthKHR,
     .parameters = matrix_parameters,
     .takes = "a numeric scalar type, a scope, rows, columns and a use",
     .needs_vulkan_memory_model = true},
};

constexpr ConstantRow constants[] = {
    {"gl_MatrixUseA", "int", {0}, matrix_names},
    {"gl_MatrixUseB", "int", {1}, matrix_names},
    {"gl_MatrixUseAccumulator", "int", {2}, matrix_names},
    {"gl_MatrixOperandsSaturatingAccumulation", "int", {0x10}, matrix_names},
    {"gl_CooperativeMatrixLayoutRowMajor", "int", {0}, matrix_names},
    {"gl_CooperativeMatrixLayoutColumnMajor", "int", {1}, matrix_names},
};

// clang-format off
constexpr WrittenFunction functions[] = {
    {"coopMatLoad",   "void(out coopmat, loaded array, uint, uint, const int)", fixed, matrices,
                      access(OpCooperativeMatrixLoadKHR)},
    {"coopMatStore",  "void(coopmat, stored array, uint, uint, const int)", fixed, matrices,
                      access(OpCooperativeMatrixStoreKHR)},
    {"coopMatMulAdd", "coopmat(coopmat, coopmat, coopmat, [literal int])", fixed, matrices, multiply_add},
};
// clang-format on

constexpr Description description{.extensions = extensions,
                                  .capabilities = capabilities,
                                  .opaque_types = opaque_types,
                                  .constants = constants,
                                  .functions = functions};

}  // namespace mspglsl::builtins::tables::cooperative_matrix
