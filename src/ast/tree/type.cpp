#include "ast/tree/type.h"

#include "ast/tree/expression.h"

namespace mspglsl::ast {
namespace {

constexpr BasicTypes make_basic_types() {
    BasicTypes types;
    for (uint32_t id = 0; id < basic_type_count; ++id) {
        Type& type = types.by_id[id];
        type.id = id;
        type.rows = static_cast<uint8_t>(id % 4 + 1);
        type.scalar = static_cast<Scalar>(id / 16);
        type.columns = static_cast<uint8_t>(id / 4 % 4 + 1);
        type.scalars = type.scalar;
        type.components = type.rows * type.columns;
        type.kind = TypeKind::Scalar;
        if (type.columns > 1) {
            type.kind = TypeKind::Matrix;
            type.contents = Content::Matrix;
            type.element = &basic_types.by_id[basic_type_id(type.scalar, type.rows, 1)];
        } else if (type.rows > 1) {
            type.kind = TypeKind::Vector;
            type.element = &basic_types.by_id[basic_type_id(type.scalar, 1, 1)];
        }
    }
    return types;
}

constexpr Type fixed_type(uint32_t number, TypeKind kind, Contents contents = {}, bool shadow = false) {
    Type type;
    type.kind = kind;
    type.id = basic_type_count + number;
    type.contents = contents;
    type.image.shadow = shadow;
    return type;
}

std::string describe_basic(const Type& type) {
    if (type.is_scalar()) return std::string(facts_of(type.scalar).name);
    const std::string prefix(facts_of(type.scalar).prefix);
    if (type.is_vector()) return prefix + "vec" + std::to_string(type.rows);
    const std::string square = prefix + "mat" + std::to_string(type.columns);
    return type.rows == type.columns ? square : square + "x" + std::to_string(type.rows);
}

std::string describe_image(const Type& type) {
    std::string text(facts_of(type.scalar).prefix);
    for (const std::string_view part : image_name_parts(type.image)) text += part;
    return text;
}

std::string describe_array(const Type& type) {
    std::string text = describe(*type.innermost());
    for (const Type* array = &type; array->is_array(); array = array->element) {
        text += "[" + (array->length == 0 ? "" : std::to_string(array->length));
        text += array->specialized_length != nullptr ? " (specialized)]" : "]";
    }
    return text;
}

std::string describe_opaque(const Type& type) {
    std::string arguments = type.scalars.empty() ? "" : describe(*basic_type(type.scalar));
    for (const Expression* argument : type.opaque->arguments) {
        const auto* constant = try_as<Constant>(argument);
        if (!arguments.empty()) arguments += ", ";
        arguments += constant != nullptr ? std::to_string(constant->at(0)) : "specialized";
    }
    return std::string(type.opaque->name) + (arguments.empty() ? "" : "<" + arguments + ">");
}

}  // namespace

constinit const BasicTypes basic_types = make_basic_types();

constinit const Type error_type = fixed_type(0, TypeKind::Error);
constinit const Type void_type = fixed_type(1, TypeKind::Void);
constinit const Type string_type = fixed_type(2, TypeKind::String);
constinit const Type sampler_type = fixed_type(3, TypeKind::Sampler, Content::Opaque);
constinit const Type shadow_sampler_type = fixed_type(4, TypeKind::Sampler, Content::Opaque, true);
constinit const Type atomic_counter_type =
    fixed_type(5, TypeKind::AtomicCounter, {Content::Opaque, Content::AtomicCounter});
constinit const Type function_type = fixed_type(6, TypeKind::Function);

std::string describe(const Type& type) {
    switch (type.kind) {
    case TypeKind::Scalar:
    case TypeKind::Vector:
    case TypeKind::Matrix: return describe_basic(type);
    case TypeKind::Array: return describe_array(type);
    case TypeKind::Struct: return type.structure->name.empty() ? "struct" : std::string(type.structure->name);
    case TypeKind::Image: return describe_image(type);
    case TypeKind::Sampler: return type.image.shadow ? "samplerShadow" : "sampler";
    case TypeKind::AtomicCounter: return "atomic_uint";
    case TypeKind::Reference: return describe(*type.element);
    case TypeKind::Handle:
    case TypeKind::LongVector:
    case TypeKind::Cooperative: return describe_opaque(type);
    case TypeKind::Spirv: return "spirv_type(id = " + std::to_string(type.spirv->opcode) + ")";
    case TypeKind::String: return "string";
    case TypeKind::Function: return "function";
    case TypeKind::Void: return "void";
    case TypeKind::Error: break;
    }
    return "<error>";
}

}  // namespace mspglsl::ast
