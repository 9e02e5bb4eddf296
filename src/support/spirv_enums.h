// SPIR-V's enumerants: SPIRV-Headers', and in `recent` those that Debian 12's release of it lacks.
#pragma once

#include <spirv/unified1/GLSL.std.450.h>
#include <spirv/unified1/spirv.hpp>

namespace mspglsl {

constexpr spv::Capability no_capability = spv::CapabilityMax;

namespace recent {

constexpr auto CapabilityQuadControlKHR = spv::Capability{5087};
constexpr auto CapabilityComputeDerivativeGroupQuadsKHR = spv::Capability{5288};
constexpr auto CapabilityRayTracingPositionFetchKHR = spv::Capability{5336};
constexpr auto CapabilityComputeDerivativeGroupLinearKHR = spv::Capability{5350};
constexpr auto CapabilityRayQueryPositionFetchKHR = spv::Capability{5391};
constexpr auto CapabilityCooperativeMatrixKHR = spv::Capability{6022};

constexpr auto ExecutionModeQuadDerivativesKHR = spv::ExecutionMode{5088};
constexpr auto ExecutionModeRequireFullQuadsKHR = spv::ExecutionMode{5089};
constexpr auto ExecutionModeMaximallyReconvergesKHR = spv::ExecutionMode{6023};

constexpr auto BuiltInHitTriangleVertexPositionsKHR = spv::BuiltIn{5335};

constexpr auto OpTypeCooperativeMatrixKHR = spv::Op{4456};
constexpr auto OpCooperativeMatrixLoadKHR = spv::Op{4457};
constexpr auto OpCooperativeMatrixStoreKHR = spv::Op{4458};
constexpr auto OpCooperativeMatrixMulAddKHR = spv::Op{4459};
constexpr auto OpCooperativeMatrixLengthKHR = spv::Op{4460};
constexpr auto OpGroupNonUniformQuadAllKHR = spv::Op{5110};
constexpr auto OpGroupNonUniformQuadAnyKHR = spv::Op{5111};
constexpr auto OpRayQueryGetIntersectionTriangleVertexPositionsKHR = spv::Op{5340};

}  // namespace recent
}  // namespace mspglsl
