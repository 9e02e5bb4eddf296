// The functions that belong to a stage: derivatives, interpolation and the output of primitives.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::pipeline {

constexpr Lowering derivative(Op opcode) { return lowering(Family::Derivative, opcode); }
constexpr Lowering controlled(Op opcode) { return derivative(opcode).needs(CapabilityDerivativeControl); }
constexpr Lowering interpolate(GLSLstd450 instruction) {
    return lowering(Family::Interpolation, instruction).needs(CapabilityInterpolationFunction);
}
constexpr Lowering streamed(Op opcode) { return command(opcode).needs(CapabilityGeometryStreams); }

constexpr Availability derivatives = since(110, 300).or_with(OES_standard_derivatives);
constexpr Availability derivative_control =
    since(450, never).or_with(ARB_derivative_control, NV_compute_shader_derivatives);
constexpr Availability interpolation =
    since(400, 320).or_with(ARB_gpu_shader5, OES_shader_multisample_interpolation).in(Fragment);
constexpr Availability geometry = always.in(Geometry);
constexpr Availability streams = since(400, never).or_with(ARB_gpu_shader5).in(Geometry);

// clang-format off
constexpr WrittenFunction functions[] = {
    {"dFdx",         "T(T)", short_floats, derivatives,        derivative(OpDPdx)},
    {"dFdy",         "T(T)", short_floats, derivatives,        derivative(OpDPdy)},
    {"fwidth",       "T(T)", short_floats, derivatives,        derivative(OpFwidth)},
    {"dFdxFine",     "T(T)", short_floats, derivative_control, controlled(OpDPdxFine)},
    {"dFdyFine",     "T(T)", short_floats, derivative_control, controlled(OpDPdyFine)},
    {"fwidthFine",   "T(T)", short_floats, derivative_control, controlled(OpFwidthFine)},
    {"dFdxCoarse",   "T(T)", short_floats, derivative_control, controlled(OpDPdxCoarse)},
    {"dFdyCoarse",   "T(T)", short_floats, derivative_control, controlled(OpDPdyCoarse)},
    {"fwidthCoarse", "T(T)", short_floats, derivative_control, controlled(OpFwidthCoarse)},

    {"interpolateAtCentroid", "T(interpolant T)",       short_floats, interpolation,
                              interpolate(GLSLstd450InterpolateAtCentroid)},
    {"interpolateAtSample",   "T(interpolant T, int)",  short_floats, interpolation,
                              interpolate(GLSLstd450InterpolateAtSample)},
    {"interpolateAtOffset",   "T(interpolant T, vec2)", short_floats, interpolation,
                              interpolate(GLSLstd450InterpolateAtOffset)},

    {"EmitVertex",         "void()",       fixed, geometry, command(OpEmitVertex)},
    {"EndPrimitive",       "void()",       fixed, geometry, command(OpEndPrimitive)},
    {"EmitStreamVertex",   "void(stream)", fixed, streams,  streamed(OpEmitStreamVertex)},
    {"EndStreamPrimitive", "void(stream)", fixed, streams,  streamed(OpEndStreamPrimitive)},
};
// clang-format on

constexpr Description description{.functions = functions};

}  // namespace mspglsl::builtins::tables::pipeline
