// The types of one random program.
#pragma once

#include <deque>
#include <initializer_list>
#include <string>
#include <vector>

#include "harness/base/random.h"

namespace mspglsl::tests::generator {

/// Joins texts. A braced list is evaluated from left to right, so a seed gives one program with every C++ compiler.
std::string cat(std::initializer_list<std::string> parts);

enum class Base : std::uint8_t { Bool, Int, Uint, Float };
enum class Shape : std::uint8_t { Scalar, Vector, Matrix, Array, Struct };

struct Type {
    Shape shape = Shape::Scalar;
    /// Of a scalar, vector or matrix.
    Base base = Base::Bool;
    std::string name;
    /// Components, columns, elements or members. Member k is named `mk`.
    std::vector<const Type*> parts;

    [[nodiscard]] int size() const { return shape == Shape::Scalar ? 1 : static_cast<int>(parts.size()); }
    [[nodiscard]] bool is_scalar_or_vector() const { return shape <= Shape::Vector; }
    [[nodiscard]] bool is_numeric() const { return shape <= Shape::Matrix && base != Base::Bool; }
    [[nodiscard]] int scalar_count() const;
    [[nodiscard]] bool holds_bool() const;

    /// Whether indices, members and swizzles lead from this type to `other`.
    [[nodiscard]] bool leads_to(const Type& other) const;
    /// ".m1" or "[1]"
    [[nodiscard]] std::string selector(int part) const;
};

class Types {
public:
    /// Invents a few structs and arrays.
    explicit Types(Random& random);

    /// A scalar if `size` is 1.
    const Type& vector(Base base, int size);
    const Type& matrix(int columns, int rows);

    const Type& any();
    const Type& any_aggregate() { return *random_.pick(aggregates_); }
    const Type& any_scalar_or_vector();
    Base any_base();

    /// The structs, then `uint digest(T)` for each type and `T tame(T)` for each float type that has been asked for.
    [[nodiscard]] std::string declarations() const;

private:
    const Type& intern(Type type);
    const Type& small_part();
    void invent_array();
    void invent_struct();

    Random& random_;
    std::deque<Type> all_;
    std::vector<const Type*> aggregates_;
};

}  // namespace mspglsl::tests::generator
