// SPIR-V's enumerants: SPIRV-Headers', and in `recent` those that Debian 12's release of it lacks.
#pragma once

#include <spirv/unified1/GLSL.std.450.h>
#include <spirv/unified1/spirv.hpp>

namespace mspglsl {

constexpr spv::Capability no_capability = spv::CapabilityMax;

namespace recent {

constexpr auto CapabilityQuadControlKHR = static_cast<spv::Capability>(5087);
constexpr auto CapabilityComputeDerivativeGroupQuadsKHR = static_cast<spv::Capability>(5288);
constexpr auto CapabilityRayTracingPositionFetchKHR = static_cast<spv::Capability>(5336);
constexpr auto CapabilityComputeDerivativeGroupLinearKHR = static_cast<spv::Capability>(5350);
constexpr auto CapabilityRayQueryPositionFetchKHR = static_cast<spv::Capability>(5391);
constexpr auto CapabilityCooperativeMatrixKHR = static_cast<spv::Capability>(6022);

constexpr auto ExecutionModeQuadDerivativesKHR = static_cast<spv::ExecutionMode>(5088);
constexpr auto ExecutionModeRequireFullQuadsKHR = static_cast<spv::ExecutionMode>(5089);
constexpr auto ExecutionModeMaximallyReconvergesKHR = static_cast<spv::ExecutionMode>(6023);

constexpr auto BuiltInHitTriangleVertexPositionsKHR = static_cast<spv::BuiltIn>(5335);

constexpr auto OpTypeCooperativeMatrixKHR = static_cast<spv::Op>(4456);
constexpr auto OpCooperativeMatrixLoadKHR = static_cast<spv::Op>(4457);
constexpr auto OpCooperativeMatrixStoreKHR = static_cast<spv::Op>(4458);
constexpr auto OpCooperativeMatrixMulAddKHR = static_cast<spv::Op>(4459);
constexpr auto OpCooperativeMatrixLengthKHR = static_cast<spv::Op>(4460);
constexpr auto OpGroupNonUniformQuadAllKHR = static_cast<spv::Op>(5110);
constexpr auto OpGroupNonUniformQuadAnyKHR = static_cast<spv::Op>(5111);
constexpr auto OpRayQueryGetIntersectionTriangleVertexPositionsKHR = static_cast<spv::Op>(5340);

}  // namespace recent
}  // namespace mspglsl
