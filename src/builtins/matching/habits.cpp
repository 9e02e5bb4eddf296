#include "builtins/matching/habits.h"

#include "support/text/closest_spelling.h"

namespace mspglsl::builtins {
namespace {

struct Habit {
    std::string_view written;
    std::string_view instead;
};

constexpr Habit synonyms[] = {
    {"lerp", "mix"},
    {"frac", "fract"},
    {"rsqrt", "inversesqrt"},
    {"atan2", "atan"},
    {"fmod", "mod"},
    {"fabs", "abs"},
    {"fmin", "min"},
    {"fmax", "max"},
    {"mad", "fma"},
    {"ddx", "dFdx"},
    {"ddy", "dFdy"},
    {"tex2D", "texture"},
    {"tex3D", "texture"},
    {"texCUBE", "texture"},
    {"tex2Dlod", "textureLod"},
    {"asfloat", "uintBitsToFloat"},
    {"asint", "floatBitsToInt"},
    {"asuint", "floatBitsToUint"},
    {"countbits", "bitCount"},
    {"firstbitlow", "findLSB"},
    {"firstbithigh", "findMSB"},
    {"reversebits", "bitfieldReverse"},
    {"InterlockedAdd", "atomicAdd"},
    {"GroupMemoryBarrierWithGroupSync", "barrier"},
    {"printf", "debugPrintfEXT"},
    {"groupshared", "shared"},
    {"cbuffer", "uniform"},
    {"nointerpolation", "flat"},
    {"Texture2D", "texture2D"},
    {"RWTexture2D", "image2D"},
    {"SamplerState", "sampler"},
    {"unsigned", "uint"},
    {"half", "float"},
    {"fixed", "float"},
    {"long", "int"},
    {"short", "int"},
    {"class", "struct"},
    {"elif", "else if"},
    {"elseif", "else if"},
};

constexpr std::string_view shadertoy = "Shadertoy declares it for you, but here it belongs in a uniform block";
constexpr std::string_view no_pi = "GLSL has no such constant, but 'radians(180.0)' is pi";
constexpr std::string_view needless = "GLSL has no need of it, so leave it out";

constexpr Habit rewrites[] = {
    {"saturate", "use 'clamp(x, 0.0, 1.0)'"},
    {"mul", "GLSL multiplies matrices and vectors with '*'"},
    {"rcp", "use '1.0 / x'"},
    {"clip", "use 'if (x < 0.0) discard;'"},
    {"log10", "use 'log(x) / log(10.0)'"},
    {"M_PI", no_pi},
    {"iTime", shadertoy},
    {"iResolution", shadertoy},
    {"iMouse", shadertoy},
    {"static", needless},
    {"inline", needless},
    {"typedef", "use '#define' to give a type another name"},
    {"enum", "use a 'const int' for each value"},
};

// HLSL's names for scalars, and the prefixes of GLSL's vectors of them.
constexpr Habit scalars[] = {{"float", ""}, {"half", ""},    {"fixed", ""}, {"int", "i"},
                             {"uint", "u"}, {"double", "d"}, {"bool", "b"}};

// "vec3" for "float3", and "mat4" for "float4x4". HLSL names the rows first, and GLSL the columns.
std::string glsl_type_for(std::string_view word) {
    const auto is_size = [](char digit) { return digit >= '2' && digit <= '4'; };
    for (const auto& [scalar, prefix] : scalars) {
        if (!word.starts_with(scalar)) continue;
        const std::string_view shape = word.substr(scalar.size());
        if (shape.size() == 1 && is_size(shape[0])) return std::string(prefix) + "vec" + shape[0];
        if (shape.size() != 3 || !is_size(shape[0]) || shape[1] != 'x' || !is_size(shape[2])) continue;
        const std::string columns = (prefix == "d" ? "dmat" : "mat") + std::string(1, shape[2]);
        return shape[0] == shape[2] ? columns : columns + 'x' + shape[0];
    }
    return {};
}

}  // namespace

std::string advice_for_habit(std::string_view word) {
    for (const Habit& habit : synonyms) {
        if (habit.written == word) return did_you_mean(habit.instead);
    }
    for (const Habit& habit : rewrites) {
        if (habit.written == word) return "; " + std::string(habit.instead);
    }
    return did_you_mean(glsl_type_for(word));
}

}  // namespace mspglsl::builtins
