// Tensor addressing for cooperative matrices, and reductions, conversions and functions of their elements.
#pragma once

#include "builtins/extensions/cooperative_matrix.h"
#include "builtins/rows/notation.h"

namespace mspglsl::sema {
builtins::CheckHook check_tensor_access;
builtins::CheckHook check_per_dimension;
builtins::CheckHook check_reduction;
builtins::CheckHook check_per_element;
builtins::CheckHook check_transposition;
}  // namespace mspglsl::sema

namespace mspglsl::spirv {
builtins::LowerHook lower_tensor_access;
builtins::LowerHook lower_use_change;
builtins::LowerHook lower_transposition;
}  // namespace mspglsl::spirv

namespace mspglsl::builtins::tables::cooperative_matrix2 {

constexpr auto CapabilityCooperativeMatrixConversionsEXT = static_cast<Capability>(5429);
constexpr auto CapabilityCooperativeMatrixReductionsNV = static_cast<Capability>(5430);
constexpr auto CapabilityCooperativeMatrixConversionsNV = static_cast<Capability>(5431);
constexpr auto CapabilityCooperativeMatrixPerElementOperationsNV = static_cast<Capability>(5432);
constexpr auto CapabilityCooperativeMatrixTensorAddressingNV = static_cast<Capability>(5433);
constexpr auto CapabilityCooperativeMatrixBlockLoadsNV = static_cast<Capability>(5434);
constexpr auto CapabilityCooperativeMatrixGetCoordinateEXT = static_cast<Capability>(5438);
constexpr auto CapabilityTensorAddressingNV = static_cast<Capability>(5439);
constexpr auto CapabilityCooperativeMatrixDecodeVectorNV = static_cast<Capability>(5447);
constexpr auto DecorationCooperativeMatrixTransposeEXT = static_cast<Decoration>(5440);
constexpr auto OpCooperativeMatrixConvertNV = static_cast<Op>(5293);
constexpr auto OpCooperativeMatrixGetCoordinateEXT = static_cast<Op>(5363);
constexpr auto OpCooperativeMatrixReduceNV = static_cast<Op>(5366);
constexpr auto OpCooperativeMatrixLoadTensorNV = static_cast<Op>(5367);
constexpr auto OpCooperativeMatrixStoreTensorNV = static_cast<Op>(5368);
constexpr auto OpCooperativeMatrixPerElementOpNV = static_cast<Op>(5369);
constexpr auto OpTypeTensorLayoutNV = static_cast<Op>(5370);
constexpr auto OpTypeTensorViewNV = static_cast<Op>(5371);
constexpr auto OpCreateTensorLayoutNV = static_cast<Op>(5372);
constexpr auto OpTensorLayoutSetDimensionNV = static_cast<Op>(5373);
constexpr auto OpTensorLayoutSetStrideNV = static_cast<Op>(5374);
constexpr auto OpTensorLayoutSliceNV = static_cast<Op>(5375);
constexpr auto OpTensorLayoutSetClampValueNV = static_cast<Op>(5376);
constexpr auto OpCreateTensorViewNV = static_cast<Op>(5377);
constexpr auto OpTensorViewSetDimensionNV = static_cast<Op>(5378);
constexpr auto OpTensorViewSetStrideNV = static_cast<Op>(5379);
constexpr auto OpTensorViewSetClipNV = static_cast<Op>(5382);
constexpr auto OpTensorLayoutSetBlockSizeNV = static_cast<Op>(5384);
constexpr auto OpCooperativeMatrixTransposeNV = static_cast<Op>(5390);

using cooperative_matrix::long_offsets;

constexpr Availability tensors = with(NV_cooperative_matrix2).from_spirv(3);
constexpr Availability decoded_vectors = with(NV_cooperative_matrix_decode_vector).from_spirv(3);
constexpr Availability maintained = with(EXT_cooperative_matrix_maintenance1).from_spirv(3);

constexpr TypeParameter layout_parameters[] = {{"number of dimensions", 1, 5}, {"clamp mode", 0, 4, 0}};
constexpr TypeParameter view_parameters[] = {
    {"number of dimensions", 1, 5}, {"flag", 0, 1, 0, true}, {"dimension", 0, 4, 0}, {"dimension", 0, 4, 1},
    {"dimension", 0, 4, 2},         {"dimension", 0, 4, 3},  {"dimension", 0, 4, 4}};

constexpr Lowering access(Op opcode) {
    return command(opcode)
        .needs(CapabilityCooperativeMatrixTensorAddressingNV)
        .checked_by(sema::check_tensor_access)
        .lowered_by(spirv::lower_tensor_access);
}
constexpr Lowering load = access(OpCooperativeMatrixLoadTensorNV);
constexpr Lowering load_vectors = load.also_needs(CapabilityCooperativeMatrixDecodeVectorNV);
constexpr Lowering store = access(OpCooperativeMatrixStoreTensorNV);
constexpr Lowering per_dimension(Op opcode) { return command(opcode).checked_by(sema::check_per_dimension); }
constexpr Lowering reduce = command(OpCooperativeMatrixReduceNV)
                                .needs(CapabilityCooperativeMatrixReductionsNV)
                                .checked_by(sema::check_reduction);
constexpr Lowering per_element = command(OpCooperativeMatrixPerElementOpNV)
                                     .needs(CapabilityCooperativeMatrixPerElementOperationsNV)
                                     .checked_by(sema::check_per_element);
constexpr Lowering change_use = command(OpCooperativeMatrixConvertNV).lowered_by(spirv::lower_use_change);
constexpr Lowering transposition(Op opcode, Capability capability) {
    return command(opcode)
        .needs(capability)
        .checked_by(sema::check_transposition)
        .lowered_by(spirv::lower_transposition);
}

constexpr CapabilityVariant maintained_form(Capability capability) {
    return {EXT_cooperative_matrix_maintenance1,
            NV_cooperative_matrix2,
            capability,
            {capability, {"SPV_EXT_cooperative_matrix_maintenance1"}}};
}

constexpr ExtensionRow extensions[] = {
    {"GL_NV_cooperative_matrix2", Both, {KHR_cooperative_matrix}},
    {"GL_NV_cooperative_matrix_decode_vector", Both, {NV_cooperative_matrix2, KHR_cooperative_matrix}},
    {"GL_EXT_cooperative_matrix_maintenance1", Both, {KHR_cooperative_matrix}},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityCooperativeMatrixReductionsNV, {"SPV_NV_cooperative_matrix2"}},
    {CapabilityCooperativeMatrixConversionsNV, {"SPV_NV_cooperative_matrix2"}},
    {CapabilityCooperativeMatrixPerElementOperationsNV, {"SPV_NV_cooperative_matrix2"}},
    {CapabilityCooperativeMatrixTensorAddressingNV, {"SPV_NV_cooperative_matrix2"}},
    {CapabilityCooperativeMatrixBlockLoadsNV, {"SPV_NV_cooperative_matrix2"}},
    {CapabilityTensorAddressingNV, {"SPV_NV_tensor_addressing"}},
    {CapabilityCooperativeMatrixDecodeVectorNV, {"SPV_NV_cooperative_matrix_decode_vector"}},
    {CapabilityCooperativeMatrixConversionsEXT, {"SPV_EXT_cooperative_matrix_maintenance1"}},
    {CapabilityCooperativeMatrixGetCoordinateEXT, {"SPV_EXT_cooperative_matrix_maintenance1"}},
};

constexpr CapabilityVariant variants[] = {
    maintained_form(CapabilityCooperativeMatrixReductionsNV),
    maintained_form(CapabilityCooperativeMatrixPerElementOperationsNV),
};

constexpr OpaqueRow opaque_types[] = {
    {.name = "tensorLayoutNV",
     .noun = "a tensor layout",
     .availability = tensors,
     .home = Home::Cooperative,
     .opcode = OpTypeTensorLayoutNV,
     .capability = CapabilityTensorAddressingNV,
     .parameters = layout_parameters,
     .takes = "a number of dimensions, and perhaps a clamp mode"},
    {.name = "tensorViewNV",
     .noun = "a tensor view",
     .availability = tensors,
     .home = Home::Cooperative,
     .opcode = OpTypeTensorViewNV,
     .capability = CapabilityTensorAddressingNV,
     .parameters = view_parameters,
     .per_dimension = 5,
     .takes = "a number of dimensions, and perhaps a bool and an order of the dimensions"},
};

constexpr ConstantRow constants[] = {
    {"gl_CooperativeMatrixReduceRowNV", "int", {1}, tensors},
    {"gl_CooperativeMatrixReduceColumnNV", "int", {2}, tensors},
    {"gl_CooperativeMatrixReduceRowAndColumnNV", "int", {3}, tensors},
    {"gl_CooperativeMatrixReduce2x2NV", "int", {4}, tensors},
    {"gl_CooperativeMatrixReduceRowEXT", "int", {1}, maintained},
    {"gl_CooperativeMatrixReduceColumnEXT", "int", {2}, maintained},
    {"gl_CooperativeMatrixReduceRowAndColumnEXT", "int", {3}, maintained},
    {"gl_CooperativeMatrixReduce2x2EXT", "int", {4}, maintained},
    {"gl_CooperativeMatrixClampModeUndefinedNV", "int", {0}, tensors},
    {"gl_CooperativeMatrixClampModeConstantNV", "int", {1}, tensors},
    {"gl_CooperativeMatrixClampModeClampToEdgeNV", "int", {2}, tensors},
    {"gl_CooperativeMatrixClampModeRepeatNV", "int", {3}, tensors},
    {"gl_CooperativeMatrixClampModeMirrorRepeatNV", "int", {4}, tensors},
};

constexpr WrittenFunction functions[] = {
    {"coopMatLoadTensorNV", "void(inout coopmat, loaded any, uint, tensorLayoutNV, [tensorViewNV])", fixed, tensors,
     load},
    {"coopMatLoadTensorNV", "void(inout coopmat, loaded any, uint64_t, tensorLayoutNV, [tensorViewNV])", fixed,
     long_offsets, load},
    {"coopMatLoadTensorNV", "void(inout coopmat, loaded any, uint, tensorLayoutNV, function)", fixed, tensors, load},
    {"coopMatLoadTensorNV", "void(inout coopmat, loaded any, uint64_t, tensorLayoutNV, function)", fixed, long_offsets,
     load},
    {"coopMatLoadTensorNV", "void(inout coopmat, loaded any, uint, tensorLayoutNV, tensorViewNV, function)", fixed,
     tensors, load},
    {"coopMatLoadTensorNV", "void(inout coopmat, loaded any, uint64_t, tensorLayoutNV, tensorViewNV, function)", fixed,
     long_offsets, load},
    {"coopMatLoadTensorNV", "void(inout coopmat, loaded any, uint, tensorLayoutNV, function, function)", fixed,
     decoded_vectors, load_vectors},
    {"coopMatLoadTensorNV", "void(inout coopmat, loaded any, uint, tensorLayoutNV, tensorViewNV, function, function)",
     fixed, decoded_vectors, load_vectors},
    {"coopMatStoreTensorNV", "void(coopmat, stored any, uint, tensorLayoutNV, [tensorViewNV])", fixed, tensors, store},
    {"coopMatStoreTensorNV", "void(coopmat, stored any, uint64_t, tensorLayoutNV, [tensorViewNV])", fixed, long_offsets,
     store},
    {"createTensorLayoutNV", "tensorLayoutNV(argument uint, [argument uint])", fixed, tensors,
     command(OpCreateTensorLayoutNV)},
    {"setTensorLayoutBlockSizeNV", "tensorLayoutNV(tensorLayoutNV, uint, etc)", fixed, tensors,
     per_dimension(OpTensorLayoutSetBlockSizeNV)},
    {"setTensorLayoutDimensionNV", "tensorLayoutNV(tensorLayoutNV, uint, etc)", fixed, tensors,
     per_dimension(OpTensorLayoutSetDimensionNV)},
    {"setTensorLayoutStrideNV", "tensorLayoutNV(tensorLayoutNV, uint, etc)", fixed, tensors,
     per_dimension(OpTensorLayoutSetStrideNV)},
    {"sliceTensorLayoutNV", "tensorLayoutNV(tensorLayoutNV, uint, uint, etc)", fixed, tensors,
     per_dimension(OpTensorLayoutSliceNV)},
    {"setTensorLayoutClampValueNV", "tensorLayoutNV(tensorLayoutNV, uint)", fixed, tensors,
     command(OpTensorLayoutSetClampValueNV)},
    {"createTensorViewNV", "tensorViewNV(argument uint, [argument bool])", fixed, tensors,
     command(OpCreateTensorViewNV)},
    {"createTensorViewNV", "tensorViewNV(argument uint, argument bool, argument uint, etc)", fixed, tensors,
     command(OpCreateTensorViewNV)},
    {"setTensorViewDimensionsNV", "tensorViewNV(tensorViewNV, uint, etc)", fixed, tensors,
     per_dimension(OpTensorViewSetDimensionNV)},
    {"setTensorViewStrideNV", "tensorViewNV(tensorViewNV, uint, etc)", fixed, tensors,
     per_dimension(OpTensorViewSetStrideNV)},
    {"setTensorViewClipNV", "tensorViewNV(tensorViewNV, uint, uint, uint, uint)", fixed, tensors,
     command(OpTensorViewSetClipNV)},
    {"coopMatReduceNV", "void(out coopmat, coopmat, literal int, function)", fixed, tensors, reduce},
    {"coopMatPerElementNV", "void(out coopmat, coopmat, function, [any], etc)", fixed, tensors, per_element},
    {"coopMatTransposeNV", "void(out coopmat, coopmat)", fixed, tensors,
     transposition(OpCooperativeMatrixTransposeNV, CapabilityCooperativeMatrixConversionsNV)},
    {"coopmat", "coopmat(coopmat)", fixed, tensors, change_use.needs(CapabilityCooperativeMatrixConversionsNV)},
    {"coopMatReduceEXT", "void(out coopmat, coopmat, literal int, function)", fixed, maintained, reduce},
    {"coopMatPerElementEXT", "void(out coopmat, coopmat, function, [any], etc)", fixed, maintained, per_element},
    {"coopMatTransposeEXT", "void(out coopmat, coopmat)", fixed, maintained,
     transposition(OpCooperativeMatrixConvertNV, CapabilityCooperativeMatrixConversionsEXT)},
    {"coopmat", "coopmat(coopmat)", fixed, maintained, change_use.needs(CapabilityCooperativeMatrixConversionsEXT)},
    {"coopMatGetCoordinateEXT", "uvec2(coopmat, uint)", fixed, maintained,
     command(OpCooperativeMatrixGetCoordinateEXT).needs(CapabilityCooperativeMatrixGetCoordinateEXT)},
};

constexpr Description description{.extensions = extensions,
                                  .capabilities = capabilities,
                                  .variants = variants,
                                  .opaque_types = opaque_types,
                                  .constants = constants,
                                  .functions = functions};

}  // namespace mspglsl::builtins::tables::cooperative_matrix2
