// The scalars of the core, from which the vectors and matrices are named.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::basic_types {

constexpr Availability float64 =
    since(400, never)
        .or_with(ARB_gpu_shader_fp64, ARB_vertex_attrib_64bit, EXT_shader_explicit_arithmetic_types_float64);

constexpr Scalars wider = integers64 | Scalars{Float32, Float64};

constexpr ScalarRow scalars[] = {
    {.kind = Bool, .facts = {"bool", "b", 32}},
    {.kind = Int32, .facts = {"int", "i", 32}, .converts_to = wider | Uint32},
    {.kind = Uint32, .facts = {"uint", "u", 32}, .availability = modern, .suffix = "u", .converts_to = wider},
    {.kind = Float32,
     .facts = {"float", "", 32, {8, 23}},
     .suffix = "f",
     .abilities = Abilities::all(),
     .converts_to = Float64},
    {.kind = Float64,
     .facts = {"double", "d", 64, {11, 52}},
     .availability = float64,
     .suffix = "lf",
     .abilities = Abilities::all(),
     .capability = CapabilityFloat64},
};

constexpr PlainTypeRow plain_types[] = {
    {"void", &ast::void_type, always},
};

constexpr Description description{.scalars = scalars, .plain_types = plain_types};

}  // namespace mspglsl::builtins::tables::basic_types
