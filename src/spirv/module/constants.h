// The ids of constants. Equal constants have one id.
#pragma once

#include <optional>

#include "ast/tree/expression.h"
#include "spirv/module/types.h"

namespace mspglsl::spirv {

class Constants {
public:
    Constants(Arena& arena, ModuleWriter& module, Types& types);

    Id of(const ast::Constant& constant);
    Id from_bits(const ast::Type* type, const ast::Bits* bits);
    Id scalar(ast::Scalar kind, ast::Bits bits);
    Id int32(int32_t value) { return scalar(ast::Scalar::Int32, static_cast<ast::Bits>(int64_t{value})); }
    Id uint32(uint32_t value) { return scalar(ast::Scalar::Uint32, value); }
    Id boolean(bool value) { return scalar(ast::Scalar::Bool, value ? 1 : 0); }
    // A specialization constant of its own, with this default.
    Id specializable(ast::Scalar kind, ast::Bits bits);
    // A scalar, vector or cooperative matrix of any kind with this value in each component.
    Id number(const ast::Type* type, int32_t value);
    // From constants. It is a specialization constant if one of them is.
    Id composite(TypeId type, Words parts);
    // A long vector with that constant in each component.
    Id repeated(const ast::Type* vector, Id scalar);
    Id null(TypeId type);
    Id undefined(TypeId type);

    // Whether it is a constant that cannot be specialized.
    [[nodiscard]] bool is_plain(Id id) const { return module_.facts(id).origin == Origin::Constant; }
    // The value, if the id is a true constant that is a bool, or an integer of 32 bits or fewer.
    [[nodiscard]] std::optional<uint32_t> word_of(Id id) const;

private:
    struct Large {
        const ast::Type* type = nullptr;
        const ast::Bits* bits = nullptr;
        Id id = no_id;
        bool operator==(const Large& other) const { return id == other.id; }
    };

    Id from_parts(const ast::Type* type, const ast::Bits* bits);
    Id intern_scalar(ast::Scalar kind, ast::Bits bits);
    // The literal of a numeric scalar.
    static Operands words_of(ast::Scalar kind, ast::Bits bits);

    ModuleWriter& module_;
    Types& types_;
    std::array<Id, 16> small_ints_{};  // which index every member and component
    Vector<uint32_t> parts_;
    HashTable<Large> large_;  // so that each further use of one takes no time
};

}  // namespace mspglsl::spirv
