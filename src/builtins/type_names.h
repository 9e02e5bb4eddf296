// The names of the built-in types.
#pragma once

#include "ast/type_table.h"
#include "builtins/availability.h"

namespace mspglsl::builtins {

struct TypeRow {
    // Most names are put together from parts, so a row holds its own text.
    struct Text {
        std::array<char, 27> characters{};
        uint8_t size = 0;

        constexpr operator std::string_view() const { return {characters.data(), size}; }  // NOLINT(*-explicit-*)
    };

    Text name;
    Availability availability;
    const ast::Type* fixed = nullptr;  // null for an image
    ast::Scalar texel = ast::Scalar::Float32;
    ast::ImageShape image;

    const ast::Type* type(ast::TypeTable& types) const { return fixed != nullptr ? fixed : types.image(texel, image); }
};

// Null if the name is a type in no dialect.
const TypeRow* find_type(const Spelling& name);

// Where literals and arithmetic of that kind exist. 8 and 16-bit types can also be had for storage only.
const Availability& arithmetic_availability(ast::Scalar scalar);

}  // namespace mspglsl::builtins
