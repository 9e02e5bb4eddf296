#include "spirv/walk/mangling.h"

namespace mspglsl::spirv {
namespace {

// Structs that each hold the next one twice would otherwise have names of any length.
constexpr size_t longest_mangled_name = 4096;

std::string mangled_scalar(ast::Scalar scalar) {
    if (scalar == ast::Scalar::Bool) return "b";
    if (scalar == ast::Scalar::Float64) return "d";
    const std::string letter = is_float(scalar) ? "f" : is_signed(scalar) ? "i" : "u";
    return width_of(scalar) == 32 ? letter : letter + std::to_string(width_of(scalar));
}

std::string mangled_image(const ast::Type& type) {
    constexpr std::string_view dimensions[] = {"1", "2", "3", "C", "R2", "B", "P"};  // by spv::Dim
    const ast::ImageShape shape = type.image;
    std::string text = type.scalar == ast::Scalar::Float32 ? "" : mangled_scalar(type.scalar);
    text += shape.kind == ast::ImageKind::Combined ? 's' : shape.kind == ast::ImageKind::Texture ? 't' : 'I';
    if (shape.arrayed) text += 'A';
    if (shape.shadow) text += 'S';
    if (shape.dim < std::size(dimensions)) text += dimensions[shape.dim];
    return text + (shape.multisampled ? "M1" : "1");
}

void append_mangled(std::string& text, const ast::Type& type) {
    if (text.size() > longest_mangled_name) return;
    const ast::Type& inner = *type.innermost();
    if (inner.is_matrix()) {
        text += 'm' + mangled_scalar(inner.scalar) + std::to_string(inner.columns) + std::to_string(inner.rows);
    } else if (inner.is_basic()) {
        text += (inner.is_vector() ? "v" : "") + mangled_scalar(inner.scalar) + std::to_string(inner.rows);
    } else if (inner.is_struct()) {
        text += "struct-" + std::string(inner.structure->name);
        for (const ast::Member& member : inner.members()) append_mangled(text += '-', *member.type);
        text += '1';
    } else if (inner.is(ast::TypeKind::Sampler)) {
        text += inner.image.shadow ? "pS1" : "p1";
    } else {
        text += inner.is(ast::TypeKind::Image) ? mangled_image(inner) : describe(inner) + '1';
    }
    for (const ast::Type* array = &type; array->is_array(); array = array->element)
        text += '[' + std::to_string(array->length) + ']';
}

}  // namespace

std::string mangled_name(const NameTable& names, const ast::Function& function) {
    std::string text = std::string(names.text(function.name)) + '(';
    for (const ast::Variable* parameter : function.parameters) {
        append_mangled(text, *parameter->type);
        text += ';';
    }
    return text;
}

}  // namespace mspglsl::spirv
