// Builds values from others, takes them apart and converts them, with as few instructions as it can.
#pragma once

#include "spirv/code/code.h"
#include "spirv/code/simplifier.h"
#include "spirv/module/constants.h"

namespace mspglsl::spirv {

// A scalar that has not been extracted yet, so that swizzles and constructors can become one instruction.
struct Lane {
    Id source;
    uint8_t component;
    uint8_t source_size;  // 1 if the source is the scalar itself
};

// The leading components of a vector or matrix to be. Any more than it wants are dropped.
class Lanes {
public:
    explicit Lanes(uint32_t wanted) : wanted_(wanted) {}

    void add(Lane lane) {
        if (!is_full()) lanes_[size_++] = lane;
    }
    [[nodiscard]] bool is_full() const { return size_ == wanted_; }
    [[nodiscard]] std::span<const Lane> all() const { return {lanes_.data(), size_}; }

private:
    std::array<Lane, 16> lanes_;
    uint32_t size_ = 0;
    uint32_t wanted_;
};

// Of a struct, array or matrix.
uint32_t part_count(const ast::Type* type);

constexpr uint32_t max_rebuilt_parts = 64;

// Throughout, `type` is that of the result.
class Values {
public:
    // `simplifier` is null without optimization.
    Values(ModuleWriter& module, Types& types, Constants& constants, Code& code, Simplifier* simplifier = nullptr);

    [[nodiscard]] Simplifier* simplifier() const { return simplifier_; }

    // A vector or cooperative matrix with the scalar in each component. For a scalar type, the scalar itself.
    Id splat(const ast::Type* type, Id scalar, Marks marks = {});
    // A component, column, element or member.
    Id extract(const ast::Type* type, Id composite, uint32_t index, Marks marks = {}) {
        return extract_path(types_.of(type), composite, {index}, marks);
    }
    Id extract_path(TypeId type, Id composite, Words indices, Marks marks = {});
    // The composite with one of those replaced. An array has at most `max_rebuilt_parts` elements, and a struct
    // members.
    Id with_part(const ast::Type* type, Id composite, uint32_t index, Id part, Marks marks = {});
    // `type->rows` components of a vector or scalar of type `from`.
    Id swizzle(const ast::Type* type, Id value, const ast::Type* from, std::array<uint8_t, 4> components,
               Marks marks = {});
    // The parts of a vector may be vectors.
    Id construct(const ast::Type* type, Words parts, Marks marks = {});
    // From exactly one value for each part.
    Id assemble(TypeId type, Words parts, Marks marks = {});
    // Between basic types of one shape, and whatever else an ast::Conversion may do.
    Id convert(const ast::Type* type, Id value, const ast::Type* from, Marks marks = {});
    // For scalars and vectors. The condition is one bool, or a vector of them.
    Id select(const ast::Type* type, Id condition, Id if_true, Id if_false, Marks marks = {});

    // Adds the components of a value of a basic type, or of a long vector.
    void add_lanes(Lanes& lanes, Id value, const ast::Type* from);
    // A basic type from a lane for each of its components.
    Id gather(const ast::Type* type, std::span<const Lane> lanes, Marks marks = {});

private:
    Id splat_long(const ast::Type* type, Id scalar, Marks marks);
    // 1 for a scalar, and for a long vector, whose components are parts like the elements of an array.
    [[nodiscard]] uint8_t size_of(Id vector) const;
    [[nodiscard]] Lane traced(Lane lane) const;
    [[nodiscard]] Id known_part(Id composite, uint32_t index) const;
    [[nodiscard]] bool can_insert_into(const ast::Type* type, Id composite) const;
    Id extract_from_source(TypeId type, Id composite, Words indices, Marks marks);
    Id whole_of(TypeId type, Words parts, Marks marks);
    Id scalar_at(const ast::Type* type, Lane lane, Marks marks);
    Id gather_vector(const ast::Type* type, std::span<const Lane> lanes, Marks marks);
    Id try_shuffle(const ast::Type* type, std::span<const Lane> lanes, Marks marks);
    Id construct_from_runs(const ast::Type* type, std::span<const Lane> lanes, Marks marks);

    ModuleWriter& module_;
    Types& types_;
    Constants& constants_;
    Code& code_;
    Simplifier* simplifier_;
};

}  // namespace mspglsl::spirv
