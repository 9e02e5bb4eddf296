// Makes and interns the types that are not fixed.
#pragma once

#include "ast/tree/type.h"
#include "support/containers/hash_table.h"

namespace mspglsl::ast {

class TypeTable {
public:
    explicit TypeTable(Arena& arena) : arena_(arena), interned_(arena) {}

    // A length of 0 makes it unsized. Specialized arrays are equal when their lengths are the same expression.
    const Type* array(const Type* element, uint32_t length, const Expression* specialized_length = nullptr);
    const Type* image(Scalar texel, ImageShape shape);
    // These keep the arguments without copying them. Without a component, the type holds no numbers.
    const Type* handle(const OpaqueType& description, std::optional<Scalar> component = std::nullopt);
    const Type* cooperative(const OpaqueType& description, std::optional<Scalar> component);
    // Its argument is its length, and `length` that argument's default.
    const Type* long_vector(const OpaqueType& description, Scalar component, uint32_t length, Contents more = {});
    const Type* long_vector(const builtins::OpaqueRow& row, std::string_view name, Scalar component, uint32_t length);
    const Type* spirv(const SpirvType& description);

    // Each call makes a new type.
    const Type* structure(Struct* structure);
    const Type* reference(const Type* block);

    // Must follow any change to the members of a block, with the block or an array of it.
    static void refresh(const Type* type);

    // One more than the largest Type::id.
    [[nodiscard]] uint32_t size() const { return size_; }

private:
    Type* add(const Type& type);
    const Type*& find_opaque(const OpaqueType& description, std::optional<Scalar> component);
    const Type* intern_opaque(Type type, const OpaqueType& description);
    const Type* intern_family(Type model, const OpaqueType& description, Scalar component);
    template <class Matches>
    const Type* intern(const Type& type, uint64_t hash, Matches matches);

    Arena& arena_;
    HashTable<const Type*> interned_;
    uint32_t size_ = fixed_type_count;
};

}  // namespace mspglsl::ast
