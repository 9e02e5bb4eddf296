// The inputs, outputs and functions of OpenGL's fixed-function pipeline. They can be checked, and SPIR-V has none of
// them.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::fixed_function {

constexpr Availability compatible = desktop.before(150).only_for_plain_glsl();

constexpr VariableRow input(std::string_view name, TypePattern type, Stages stages) {
    return {name, type, in, fixed_function_builtin, compatible.in(stages)};
}

constexpr BlockMemberRow varying(std::string_view block, std::string_view name, TypePattern type) {
    return {block, {name, type, out, fixed_function_builtin, compatible.in(ast::vertex_processing_stages)}};
}

constexpr VariableRow variables[] = {
    input("gl_Vertex", "vec4", Vertex),
    input("gl_Normal", "vec3", Vertex),
    input("gl_FogCoord", "float", Vertex),
    input("gl_MultiTexCoord0", "vec4", Vertex),
    input("gl_MultiTexCoord1", "vec4", Vertex),
    input("gl_MultiTexCoord2", "vec4", Vertex),
    input("gl_MultiTexCoord3", "vec4", Vertex),
    input("gl_MultiTexCoord4", "vec4", Vertex),
    input("gl_MultiTexCoord5", "vec4", Vertex),
    input("gl_MultiTexCoord6", "vec4", Vertex),
    input("gl_MultiTexCoord7", "vec4", Vertex),
    input("gl_Color", "vec4", {Vertex, Fragment}),
    input("gl_SecondaryColor", "vec4", {Vertex, Fragment}),
    input("gl_TexCoord", "vec4[]", Fragment),
    input("gl_FogFragCoord", "float", Fragment),
};

constexpr auto block_members = [] {
    std::array<BlockMemberRow, 21> rows{};
    auto* next = rows.data();
    for (const std::string_view block : {"", "gl_in", "gl_out"}) {
        for (const std::string_view name :
             {"gl_ClipVertex", "gl_FrontColor", "gl_BackColor", "gl_FrontSecondaryColor", "gl_BackSecondaryColor"})
            *next++ = varying(block, name, "vec4");
        *next++ = varying(block, "gl_TexCoord", "vec4[]");
        *next++ = varying(block, "gl_FogFragCoord", "float");
    }
    return rows;
}();

constexpr Availability noise = desktop.only_for_plain_glsl();

constexpr WrittenFunction functions[] = {
    {"ftransform", "vec4()", fixed, compatible.in(Vertex), command(OpNop)},
    {"noise1", "float(vecN)", fixed, noise, command(OpNop).with_effects()},
    {"noise2", "vec2(vecN)", fixed, noise, command(OpNop).with_effects()},
    {"noise3", "vec3(vecN)", fixed, noise, command(OpNop).with_effects()},
    {"noise4", "vec4(vecN)", fixed, noise, command(OpNop).with_effects()},
};

constexpr Description description{.variables = variables, .block_members = block_members, .functions = functions};

}  // namespace mspglsl::builtins::tables::fixed_function
