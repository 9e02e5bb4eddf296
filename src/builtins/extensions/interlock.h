// A critical section among the fragments of one pixel or sample.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::sema {
builtins::CheckHook check_interlock_begin;
builtins::CheckHook check_interlock_end;
}  // namespace mspglsl::sema

namespace mspglsl::builtins::tables::interlock {

constexpr Availability interlocks = with(ARB_fragment_shader_interlock).in(Fragment);
constexpr Availability bounds = interlocks.or_overlooked(Overlooked::Always);

constexpr LayoutRow ordering(std::string_view name, ExecutionMode value, Capability capability) {
    return mode(name, interlocks, ModeSite::In, value, ModeGroup::Interlock, capability);
}

constexpr ExtensionRow extensions[] = {
    {"GL_ARB_fragment_shader_interlock", Desktop},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityFragmentShaderSampleInterlockEXT, {"SPV_EXT_fragment_shader_interlock"}},
    {CapabilityFragmentShaderShadingRateInterlockEXT, {"SPV_EXT_fragment_shader_interlock"}},
    {CapabilityFragmentShaderPixelInterlockEXT, {"SPV_EXT_fragment_shader_interlock"}},
};

constexpr LayoutRow layouts[] = {
    ordering("pixel_interlock_ordered", ExecutionModePixelInterlockOrderedEXT,
             CapabilityFragmentShaderPixelInterlockEXT),
    ordering("pixel_interlock_unordered", ExecutionModePixelInterlockUnorderedEXT,
             CapabilityFragmentShaderPixelInterlockEXT),
    ordering("sample_interlock_ordered", ExecutionModeSampleInterlockOrderedEXT,
             CapabilityFragmentShaderSampleInterlockEXT),
    ordering("sample_interlock_unordered", ExecutionModeSampleInterlockUnorderedEXT,
             CapabilityFragmentShaderSampleInterlockEXT),
    ordering("shading_rate_interlock_ordered", ExecutionModeShadingRateInterlockOrderedEXT,
             CapabilityFragmentShaderShadingRateInterlockEXT),
    ordering("shading_rate_interlock_unordered", ExecutionModeShadingRateInterlockUnorderedEXT,
             CapabilityFragmentShaderShadingRateInterlockEXT),
};

// clang-format off
constexpr WrittenFunction functions[] = {
    {"beginInvocationInterlockARB", "void()", fixed, bounds,
        command(OpBeginInvocationInterlockEXT).checked_by(sema::check_interlock_begin)},
    {"endInvocationInterlockARB", "void()", fixed, bounds,
        command(OpEndInvocationInterlockEXT).checked_by(sema::check_interlock_end)},
};
// clang-format on

constexpr Description description{
    .extensions = extensions, .capabilities = capabilities, .layouts = layouts, .functions = functions};

}  // namespace mspglsl::builtins::tables::interlock
