#include "sema/expressions/fixed_function_state.h"

#include <algorithm>
#include <optional>

#include "builtins/rows/lookup.h"

namespace mspglsl::sema {
namespace {

struct StateUniform {
    std::string_view names;      // without their "gl_"
    std::string_view type;       // a basic type, or else the name of a struct
    uint32_t length = 0;         // of an array
    std::string_view members{};  // a type, the members that have it, the next type, and so on
};

constexpr uint32_t unit_count = 8;  // of lights, clip planes and texture units

constexpr StateUniform state_uniforms[] = {
    {"DepthRange", "gl_DepthRangeParameters", 0, "float near far diff"},
    {"ModelViewMatrix ModelViewMatrixInverse ModelViewMatrixTranspose ModelViewMatrixInverseTranspose "
     "ProjectionMatrix ProjectionMatrixInverse ProjectionMatrixTranspose ProjectionMatrixInverseTranspose "
     "ModelViewProjectionMatrix ModelViewProjectionMatrixInverse ModelViewProjectionMatrixTranspose "
     "ModelViewProjectionMatrixInverseTranspose",
     "mat4"},
    {"TextureMatrix TextureMatrixInverse TextureMatrixTranspose TextureMatrixInverseTranspose", "mat4", unit_count},
    {"NormalMatrix", "mat3"},
    {"NormalScale", "float"},
    {"ClipPlane TextureEnvColor EyePlaneS EyePlaneT EyePlaneR EyePlaneQ ObjectPlaneS ObjectPlaneT ObjectPlaneR "
     "ObjectPlaneQ",
     "vec4", unit_count},
    {"Point", "gl_PointParameters", 0,
     "float size sizeMin sizeMax fadeThresholdSize distanceConstantAttenuation distanceLinearAttenuation "
     "distanceQuadraticAttenuation"},
    {"FrontMaterial BackMaterial", "gl_MaterialParameters", 0,
     "vec4 emission ambient diffuse specular float shininess"},
    {"LightSource", "gl_LightSourceParameters", unit_count,
     "vec4 ambient diffuse specular position halfVector vec3 spotDirection float spotExponent spotCutoff spotCosCutoff "
     "constantAttenuation linearAttenuation quadraticAttenuation"},
    {"LightModel", "gl_LightModelParameters", 0, "vec4 ambient"},
    {"FrontLightModelProduct BackLightModelProduct", "gl_LightModelProducts", 0, "vec4 sceneColor"},
    {"FrontLightProduct BackLightProduct", "gl_LightProducts", unit_count, "vec4 ambient diffuse specular"},
    {"Fog", "gl_FogParameters", 0, "vec4 color float density start end scale"},
};

std::string_view take_word(std::string_view& words) {
    const std::string_view word = words.substr(0, words.find(' '));
    words.remove_prefix(std::min(word.size() + 1, words.size()));
    return word;
}

const StateUniform* find_state_uniform(std::string_view name) {
    if (!name.starts_with("gl_")) return nullptr;
    for (const StateUniform& row : state_uniforms) {
        for (std::string_view names = row.names; !names.empty();) {
            if (take_word(names) == name.substr(3)) return &row;
        }
    }
    return nullptr;
}

bool has_state(const ast::Dialect& dialect, const StateUniform& row) {
    return dialect.target.is_plain && (dialect.compatibility || dialect.is_before(150, 0) || row.names == "DepthRange");
}

const ast::Type* basic_type_named(std::string_view name) {
    const builtins::TypeRow* row = builtins::find_type(Spelling(name));
    return row != nullptr ? row->fixed : nullptr;
}

const ast::Type* struct_of(UnitState& unit, const StateUniform& row) {
    const Name name = unit.names.intern(row.type);
    if (const Symbol* known = unit.scopes.find(name); known != nullptr && known->kind == Symbol::Kind::Type)
        return known->type;
    Vector<ast::Member> members(unit.arena);
    const ast::Type* type = nullptr;
    for (std::string_view words = row.members; !words.empty();) {
        const std::string_view word = take_word(words);
        if (const ast::Type* named = basic_type_named(word)) {
            type = named;
        } else {
            members.push_back({unit.names.intern(word), Location::None, type, {.precision = ast::Precision::High}});
        }
    }
    return unit.scopes.declare_builtin(Symbol::Kind::Type, name).type =
               unit.types.structure(unit.arena.make<ast::Struct>(row.type, Location::None, members.all()));
}

const builtins::VariableRow* find_state_varying(const UnitState& unit, Name name) {
    const auto is_it = [&](const builtins::VariableRow& row) {
        return row.builtin == builtins::fixed_function_builtin && row.name == unit.names.text(name) &&
               row.availability.stages.has(unit.dialect.stage);
    };
    for (const builtins::VariableRow& row : builtins::find_variable(unit.names.spelling(name))) {
        if (is_it(row)) return &row;
    }
    for (const builtins::BlockRow& block : builtins::builtin_blocks()) {
        if (const auto row = std::ranges::find_if(block.members, is_it); row != block.members.end()) return &*row;
    }
    return nullptr;
}

}  // namespace

const ast::Type* declare_state_struct(UnitState& unit, Name name) {
    const StateUniform* row = std::ranges::find(state_uniforms, unit.names.text(name), &StateUniform::type);
    return row != std::end(state_uniforms) && !row->members.empty() && has_state(unit.dialect, *row)
               ? struct_of(unit, *row)
               : nullptr;
}

ast::Variable* declare_state_uniform(UnitState& unit, Name name) {
    const StateUniform* row = unit.dialect.target.is_plain ? find_state_uniform(unit.names.text(name)) : nullptr;
    if (row == nullptr || !has_state(unit.dialect, *row)) return nullptr;
    const ast::Type* type = row->members.empty() ? basic_type_named(row->type) : struct_of(unit, *row);
    ast::Variable* uniform =
        unit.add_variable(name, Location::None, row->length != 0 ? unit.types.array(type, row->length) : type,
                          ast::Storage::Uniform, {.precision = ast::Precision::High});
    edit_layout(unit.arena, uniform->qualifiers).is_absorbed = true;
    return uniform;
}

std::string substitute_for_state(UnitState& unit, Name name) {
    const std::string_view text = unit.names.text(name);
    if (const StateUniform* row = find_state_uniform(text)) {
        return "uniform " + std::string(row->type.substr(row->members.empty() ? 0 : 3)) + ' ' +
               std::string(text.substr(3)) + (row->length != 0 ? "[8];" : ";");
    }
    const builtins::VariableRow* row = find_state_varying(unit, name);
    if (row == nullptr) return {};
    const bool is_input = row->storage == ast::Storage::Input;
    const bool is_attribute = is_input && unit.dialect.stage == ast::Stage::Vertex;
    const char* storage = !unit.dialect.is_before(130, 300) ? (is_input ? "in " : "out ")
                          : is_attribute                    ? "attribute "
                                                            : "varying ";
    return storage + describe(*row->type.type(unit.types)) + ' ' + std::string(text.substr(3)) + ';';
}

}  // namespace mspglsl::sema
