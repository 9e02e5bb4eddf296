// Counters of time, for a subgroup or for the device.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::clocks {

constexpr Lowering read_clock(Scope scope) {
    return command(OpReadClockKHR).at(scope).with_effects().needs(CapabilityShaderClockKHR);
}

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_shader_realtime_clock", Both},
    {"GL_ARB_shader_clock", Desktop},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityShaderClockKHR, {"SPV_KHR_shader_clock"}},
};

// clang-format off
constexpr WrittenFunction functions[] = {
    {"clockARB",             "uint64_t()",    fixed, with(ARB_shader_clock),          read_clock(ScopeSubgroup)},
    {"clock2x32ARB",         "highp uvec2()", fixed, with(ARB_shader_clock),          read_clock(ScopeSubgroup)},
    {"clockRealtimeEXT",     "uint64_t()",    fixed, with(EXT_shader_realtime_clock), read_clock(ScopeDevice)},
    {"clockRealtime2x32EXT", "highp uvec2()", fixed, with(EXT_shader_realtime_clock), read_clock(ScopeDevice)},
};
// clang-format on

constexpr Description description{.extensions = extensions, .capabilities = capabilities, .functions = functions};

}  // namespace mspglsl::builtins::tables::clocks
