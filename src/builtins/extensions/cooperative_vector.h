// Vectors that invocations multiply by a matrix together, and rows of cooperative matrices as arrays.
#pragma once

#include "builtins/extensions/cooperative_matrix.h"
#include "builtins/extensions/long_vector.h"
#include "builtins/rows/notation.h"

namespace mspglsl::sema {
builtins::CheckHook check_vector_memory;
builtins::CheckHook check_vector_product;
builtins::CheckHook check_outer_product;
builtins::CheckHook check_array_cast;
builtins::CheckHook check_matrix_row;
}  // namespace mspglsl::sema

namespace mspglsl::spirv {
builtins::LowerHook lower_vector_access;
builtins::LowerHook lower_vector_product;
}  // namespace mspglsl::spirv

namespace mspglsl::builtins::tables::cooperative_vector {

constexpr auto CapabilityCooperativeMatrixConversionQCOM = static_cast<Capability>(4496);
constexpr auto CapabilityCooperativeVectorNV = static_cast<Capability>(5394);
constexpr auto CapabilityCooperativeVectorTrainingNV = static_cast<Capability>(5435);
constexpr auto OpBitCastArrayQCOM = static_cast<Op>(4497);
constexpr auto OpCompositeConstructCoopMatQCOM = static_cast<Op>(4540);
constexpr auto OpCompositeExtractCoopMatQCOM = static_cast<Op>(4541);
constexpr auto OpExtractSubArrayQCOM = static_cast<Op>(4542);
constexpr auto OpCooperativeVectorMatrixMulNV = static_cast<Op>(5289);
constexpr auto OpCooperativeVectorOuterProductAccumulateNV = static_cast<Op>(5290);
constexpr auto OpCooperativeVectorReduceSumAccumulateNV = static_cast<Op>(5291);
constexpr auto OpCooperativeVectorMatrixMulAddNV = static_cast<Op>(5292);
constexpr auto OpCooperativeVectorLoadNV = static_cast<Op>(5302);
constexpr auto OpCooperativeVectorStoreNV = static_cast<Op>(5303);

using cooperative_matrix::long_offsets;

constexpr Availability vectors = with(NV_cooperative_vector);
constexpr Availability conversions = with(QCOM_cooperative_matrix_conversion).from_spirv(3);
constexpr std::string_view arithmetic[] = {"fma", "exp", "log", "tanh", "atan", "min", "max", "clamp", "step"};

constexpr Lowering access(Op opcode) {
    return command(opcode).checked_by(sema::check_vector_memory).lowered_by(spirv::lower_vector_access);
}
constexpr Lowering product(Op opcode) {
    return command(opcode).checked_by(sema::check_vector_product).lowered_by(spirv::lower_vector_product);
}
constexpr Lowering training(Op opcode) { return command(opcode).needs(CapabilityCooperativeVectorTrainingNV); }
constexpr Lowering outer_product =
    training(OpCooperativeVectorOuterProductAccumulateNV).in_order("2301564").checked_by(sema::check_outer_product);
constexpr Lowering reduce_sum =
    training(OpCooperativeVectorReduceSumAccumulateNV).in_order("120").checked_by(sema::check_vector_memory);
constexpr Lowering conversion(Op opcode, CheckHook* check) {
    return command(opcode).needs(CapabilityCooperativeMatrixConversionQCOM).checked_by(check);
}

constexpr ExtensionRow extensions[] = {
    {"GL_NV_cooperative_vector", Both},
    {"GL_QCOM_cooperative_matrix_conversion", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityCooperativeVectorNV, {"SPV_NV_cooperative_vector"}},
    {CapabilityCooperativeVectorTrainingNV, {"SPV_NV_cooperative_vector"}},
    {CapabilityCooperativeMatrixConversionQCOM, {"SPV_QCOM_cooperative_matrix_conversion"}},
};

constexpr OpaqueRow opaque_types[] = {
    {.name = "coopvecNV",
     .noun = "a cooperative vector",
     .availability = vectors,
     .home = Home::Vector,
     .opcode = long_vector::OpTypeVectorIdEXT,
     .capability = CapabilityCooperativeVectorNV,
     .components = numbers,
     .parameters = long_vector::vector_parameters,
     .functions = arithmetic,
     .takes = "a numeric scalar type and a length",
     .needs_vulkan_memory_model = true},
};

constexpr ConstantRow constants[] = {
    {"gl_CooperativeVectorMatrixLayoutRowMajorNV", "int", {0}, vectors},
    {"gl_CooperativeVectorMatrixLayoutColumnMajorNV", "int", {1}, vectors},
    {"gl_CooperativeVectorMatrixLayoutInferencingOptimalNV", "int", {2}, vectors},
    {"gl_CooperativeVectorMatrixLayoutTrainingOptimalNV", "int", {3}, vectors},
    {"gl_ComponentTypeFloat16NV", "int", {0}, vectors},
    {"gl_ComponentTypeFloat32NV", "int", {1}, vectors},
    {"gl_ComponentTypeFloat64NV", "int", {2}, vectors},
    {"gl_ComponentTypeSignedInt8NV", "int", {3}, vectors},
    {"gl_ComponentTypeSignedInt16NV", "int", {4}, vectors},
    {"gl_ComponentTypeSignedInt32NV", "int", {5}, vectors},
    {"gl_ComponentTypeSignedInt64NV", "int", {6}, vectors},
    {"gl_ComponentTypeUnsignedInt8NV", "int", {7}, vectors},
    {"gl_ComponentTypeUnsignedInt16NV", "int", {8}, vectors},
    {"gl_ComponentTypeUnsignedInt32NV", "int", {9}, vectors},
    {"gl_ComponentTypeUnsignedInt64NV", "int", {10}, vectors},
    {"gl_ComponentTypeSignedInt8PackedNV", "int", {1000491000}, vectors},
    {"gl_ComponentTypeUnsignedInt8PackedNV", "int", {1000491001}, vectors},
    {"gl_ComponentTypeFloatE4M3NV", "int", {1000491002}, vectors},
    {"gl_ComponentTypeFloatE5M2NV", "int", {1000491003}, vectors},
};

constexpr WrittenFunction functions[] = {
    {"coopVecMatMulNV",
     "void(out coopvecNV, coopvecNV, const int, loaded any, uint, const int, const uint, const uint, const int, const "
     "bool, uint)",
     fixed, vectors, product(OpCooperativeVectorMatrixMulNV)},
    {"coopVecMatMulNV",
     "void(out coopvecNV, coopvecNV, const int, loaded any, uint64_t, const int, const uint, const uint, const int, "
     "const bool, uint)",
     fixed, long_offsets, product(OpCooperativeVectorMatrixMulNV)},
    {"coopVecMatMulAddNV",
     "void(out coopvecNV, coopvecNV, const int, loaded any, uint, const int, loaded any, uint, const int, const uint, "
     "const uint, const int, const bool, uint)",
     fixed, vectors, product(OpCooperativeVectorMatrixMulAddNV)},
    {"coopVecMatMulAddNV",
     "void(out coopvecNV, coopvecNV, const int, loaded any, uint64_t, const int, loaded any, uint64_t, const int, "
     "const uint, const uint, const int, const bool, uint)",
     fixed, long_offsets, product(OpCooperativeVectorMatrixMulAddNV)},
    {"coopVecOuterProductAccumulateNV", "void(coopvecNV, coopvecNV, stored any, uint, uint, const int, const int)",
     fixed, vectors, outer_product},
    {"coopVecOuterProductAccumulateNV", "void(coopvecNV, coopvecNV, stored any, uint64_t, uint, const int, const int)",
     fixed, long_offsets, outer_product},
    {"coopVecReduceSumAccumulateNV", "void(coopvecNV, stored any, uint)", fixed, vectors, reduce_sum},
    {"coopVecReduceSumAccumulateNV", "void(coopvecNV, stored any, uint64_t)", fixed, long_offsets, reduce_sum},
    {"coopVecLoadNV", "void(out coopvecNV, loaded any, uint)", fixed, vectors, access(OpCooperativeVectorLoadNV)},
    {"coopVecLoadNV", "void(out coopvecNV, loaded any, uint64_t)", fixed, long_offsets,
     access(OpCooperativeVectorLoadNV)},
    {"coopVecStoreNV", "void(coopvecNV, stored any, uint)", fixed, vectors, access(OpCooperativeVectorStoreNV)},
    {"coopVecStoreNV", "void(coopvecNV, stored any, uint64_t)", fixed, long_offsets,
     access(OpCooperativeVectorStoreNV)},
    {"bitcastQCOM", "void(any, out any)", fixed, conversions, conversion(OpBitCastArrayQCOM, sema::check_array_cast)},
    {"extractSubArrayQCOM", "void(any, uint, out any)", fixed, conversions,
     conversion(OpExtractSubArrayQCOM, sema::check_array_cast)},
    {"vectorToCoopmatQCOM", "void(any, out coopmat)", fixed, conversions,
     conversion(OpCompositeConstructCoopMatQCOM, sema::check_matrix_row)},
    {"coopmatToVectorQCOM", "void(coopmat, out any)", fixed, conversions,
     conversion(OpCompositeExtractCoopMatQCOM, sema::check_matrix_row)},
};

constexpr Description description{.extensions = extensions,
                                  .capabilities = capabilities,
                                  .opaque_types = opaque_types,
                                  .constants = constants,
                                  .functions = functions};

}  // namespace mspglsl::builtins::tables::cooperative_vector
