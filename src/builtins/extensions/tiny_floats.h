// Floats of 8, 6 and 4 bits, and the scales and integers that microscaling formats have beside them.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::sema {
builtins::CheckHook check_saturated_conversion;
}  // namespace mspglsl::sema

namespace mspglsl::spirv {
builtins::LowerHook lower_saturated_conversion;
}  // namespace mspglsl::spirv

namespace mspglsl::builtins::tables::tiny_floats {

constexpr auto CapabilityFloat8EXT = static_cast<Capability>(4212);
constexpr auto CapabilityFloat8CooperativeMatrixEXT = static_cast<Capability>(4213);
constexpr auto CapabilityFloat6EXT = static_cast<Capability>(4228);
constexpr auto CapabilityFloat4EXT = static_cast<Capability>(4229);
constexpr auto CapabilityFloat8UnsignedE8M0EXT = static_cast<Capability>(4230);
constexpr auto CapabilityMXInt8EXT = static_cast<Capability>(4231);
constexpr auto CapabilityBitcastExtractEXT = static_cast<Capability>(4232);
constexpr auto DecorationSaturatedToLargestFloat8NormalConversionEXT = static_cast<Decoration>(4216);
constexpr auto OpBitcastExtractEXT = static_cast<Op>(4195);

using enum ast::FloatScheme;

constexpr Availability e5m2 = with(EXT_float_e5m2);
constexpr Availability e4m3 = with(EXT_float_e4m3);
constexpr Availability e3m2 = with(EXT_float_e3m2);
constexpr Availability e2m3 = with(EXT_float_e2m3);
constexpr Availability e2m1 = with(EXT_float_e2m1);
constexpr Availability ue8m0 = with(EXT_float_ue8m0);
constexpr Availability mxint8 = with(EXT_float_mxint8);

constexpr ScalarRow short_float(ast::ScalarFacts facts, Availability availability, uint32_t encoding,
                                Capability capability) {
    const bool is_float8 = capability == CapabilityFloat8EXT;
    return {.facts = facts,
            .availability = availability,
            .suffix = is_float8 ? "" : facts.prefix,
            .abilities = facts.width == 8 ? Ability::Memory : Abilities(),
            .converts_to = facts.format.scheme == ExponentOnly ? Scalars() : floats,
            .converts_to_added = facts.format.scheme == ExponentOnly ? "" : "bfloat16_t",
            .encoding = encoding,
            .capability = capability,
            .cooperative_capability = is_float8 ? CapabilityFloat8CooperativeMatrixEXT : no_capability};
}

constexpr Lowering extract = command(OpBitcastExtractEXT).needs(CapabilityBitcastExtractEXT);

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_float_e5m2", Both},   {"GL_EXT_float_e4m3", Both}, {"GL_EXT_float_e3m2", Both},
    {"GL_EXT_float_e2m3", Both},   {"GL_EXT_float_e2m1", Both}, {"GL_EXT_float_ue8m0", Both},
    {"GL_EXT_float_mxint8", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityFloat8EXT, {"SPV_EXT_float8"}},
    {CapabilityFloat8CooperativeMatrixEXT, {"SPV_EXT_float8"}},
    {CapabilityFloat6EXT, {"SPV_EXT_ocp_microscaling_types"}},
    {CapabilityFloat4EXT, {"SPV_EXT_ocp_microscaling_types"}},
    {CapabilityFloat8UnsignedE8M0EXT, {"SPV_EXT_ocp_microscaling_types"}},
    {CapabilityMXInt8EXT, {"SPV_EXT_ocp_microscaling_types"}},
    {CapabilityBitcastExtractEXT, {"SPV_EXT_ocp_microscaling_types"}},
};

constexpr ScalarRow scalars[] = {
    short_float({"floate5m2_t", "fe5m2", 8, {5, 2}}, e5m2, 4215, CapabilityFloat8EXT),
    short_float({"floate4m3_t", "fe4m3", 8, {4, 3, NoInfinity}}, e4m3, 4214, CapabilityFloat8EXT),
    short_float({"floate3m2_t", "fe3m2", 6, {3, 2, Finite}}, e3m2, 4224, CapabilityFloat6EXT),
    short_float({"floate2m3_t", "fe2m3", 6, {2, 3, Finite}}, e2m3, 4223, CapabilityFloat6EXT),
    short_float({"floate2m1_t", "fe2m1", 4, {2, 1, Finite}}, e2m1, 4225, CapabilityFloat4EXT),
    short_float({"floatue8m0_t", "fue8m0", 8, {8, 0, ExponentOnly}}, ue8m0, 4226, CapabilityFloat8UnsignedE8M0EXT),
    short_float({"floatmxint8_t", "fmxint8", 8, {0, 6, FixedPoint}}, mxint8, 4227, CapabilityMXInt8EXT),
};

constexpr WrittenFunction functions[] = {
    {"saturatedConvertEXT", "void(out any, any)", fixed, e5m2.or_with(EXT_float_e4m3),
     command(OpFConvert).checked_by(sema::check_saturated_conversion).lowered_by(spirv::lower_saturated_conversion)},
    {"floate5m2BitsToIntEXT", "i8vecN(fe5m2vecN)", fixed, e5m2, bitcast},
    {"floate5m2BitsToUintEXT", "u8vecN(fe5m2vecN)", fixed, e5m2, bitcast},
    {"intBitsToFloate5m2EXT", "fe5m2vecN(i8vecN)", fixed, e5m2, bitcast},
    {"uintBitsToFloate5m2EXT", "fe5m2vecN(u8vecN)", fixed, e5m2, bitcast},
    {"floate4m3BitsToIntEXT", "i8vecN(fe4m3vecN)", fixed, e4m3, bitcast},
    {"floate4m3BitsToUintEXT", "u8vecN(fe4m3vecN)", fixed, e4m3, bitcast},
    {"intBitsToFloate4m3EXT", "fe4m3vecN(i8vecN)", fixed, e4m3, bitcast},
    {"uintBitsToFloate4m3EXT", "fe4m3vecN(u8vecN)", fixed, e4m3, bitcast},
    {"floatue8m0BitsToIntEXT", "i8vecN(fue8m0vecN)", fixed, ue8m0, bitcast},
    {"floatue8m0BitsToUintEXT", "u8vecN(fue8m0vecN)", fixed, ue8m0, bitcast},
    {"intBitsToFloatue8m0EXT", "fue8m0vecN(i8vecN)", fixed, ue8m0, bitcast},
    {"uintBitsToFloatue8m0EXT", "fue8m0vecN(u8vecN)", fixed, ue8m0, bitcast},
    {"floatmxint8BitsToIntEXT", "i8vecN(fmxint8vecN)", fixed, mxint8, bitcast},
    {"floatmxint8BitsToUintEXT", "u8vecN(fmxint8vecN)", fixed, mxint8, bitcast},
    {"intBitsToFloatmxint8EXT", "fmxint8vecN(i8vecN)", fixed, mxint8, bitcast},
    {"uintBitsToFloatmxint8EXT", "fmxint8vecN(u8vecN)", fixed, mxint8, bitcast},
    {"unpackFloat2xfe2m1EXT", "fe2m1vec2(uint8_t)", fixed, e2m1, bitcast},
    {"packFloat2xfe2m1EXT", "uint8_t(fe2m1vec2)", fixed, e2m1, bitcast},
    {"unpackFloat4xfe2m1EXT", "fe2m1vec4(uint16_t)", fixed, e2m1, bitcast},
    {"packFloat4xfe2m1EXT", "uint16_t(fe2m1vec4)", fixed, e2m1, bitcast},
    {"unpackFloat8xfe2m1EXT", "fe2m1vec8(uint)", fixed, e2m1, bitcast},
    {"packFloat8xfe2m1EXT", "uint(fe2m1vec8)", fixed, e2m1, bitcast},
    {"unpackFloat16xfe2m1EXT", "fe2m1vec16(uvec2)", fixed, e2m1, bitcast},
    {"packFloat16xfe2m1EXT", "uvec2(fe2m1vec16)", fixed, e2m1, bitcast},
    {"bitcastExtractfe2m1EXT", "fe2m1vecN(u8vecN, uint)", fixed, e2m1, extract},
    {"unpackFloat4xfe3m2EXT", "fe3m2vec4(u8vec3)", fixed, e3m2, bitcast},
    {"packFloat4xfe3m2EXT", "u8vec3(fe3m2vec4)", fixed, e3m2, bitcast},
    {"unpackFloat8xfe3m2EXT", "fe3m2vec8(u16vec3)", fixed, e3m2, bitcast},
    {"packFloat8xfe3m2EXT", "u16vec3(fe3m2vec8)", fixed, e3m2, bitcast},
    {"unpackFloat16xfe3m2EXT", "fe3m2vec16(uvec3)", fixed, e3m2, bitcast},
    {"packFloat16xfe3m2EXT", "uvec3(fe3m2vec16)", fixed, e3m2, bitcast},
    {"bitcastExtractfe3m2EXT", "fe3m2vecN(u8vecN, uint)", fixed, e3m2, extract},
    {"unpackFloat4xfe2m3EXT", "fe2m3vec4(u8vec3)", fixed, e2m3, bitcast},
    {"packFloat4xfe2m3EXT", "u8vec3(fe2m3vec4)", fixed, e2m3, bitcast},
    {"unpackFloat8xfe2m3EXT", "fe2m3vec8(u16vec3)", fixed, e2m3, bitcast},
    {"packFloat8xfe2m3EXT", "u16vec3(fe2m3vec8)", fixed, e2m3, bitcast},
    {"unpackFloat16xfe2m3EXT", "fe2m3vec16(uvec3)", fixed, e2m3, bitcast},
    {"packFloat16xfe2m3EXT", "uvec3(fe2m3vec16)", fixed, e2m3, bitcast},
    {"bitcastExtractfe2m3EXT", "fe2m3vecN(u8vecN, uint)", fixed, e2m3, extract},
};

constexpr Description description{
    .extensions = extensions, .capabilities = capabilities, .scalars = scalars, .functions = functions};

}  // namespace mspglsl::builtins::tables::tiny_floats
