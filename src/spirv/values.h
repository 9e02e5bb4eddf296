// Builds values from others, takes them apart and converts them, with as few instructions as it can.
#pragma once

#include "spirv/code.h"
#include "spirv/constants.h"

namespace mspglsl::spirv {

// Throughout, `type` is that of the result.
class Values {
public:
    Values(ModuleWriter& module, Types& types, Constants& constants, Code& code);

    // A vector or cooperative matrix with the scalar in each component. For a scalar type, the scalar itself.
    Id splat(const ast::Type* type, Id scalar, Marks marks = {});
    // A component, column, element or member.
    Id extract(const ast::Type* type, Id composite, uint32_t index, Marks marks = {});
    // `type->rows` components of a vector or scalar of type `from`.
    Id swizzle(const ast::Type* type, Id value, const ast::Type* from, std::array<uint8_t, 4> components,
               Marks marks = {});
    // The parts of a vector may be vectors.
    Id construct(const ast::Type* type, Words parts, Marks marks = {});
    // Between basic types of one shape, and whatever else an ast::Conversion may do.
    Id convert(const ast::Type* type, Id value, const ast::Type* from, Marks marks = {});
    // For scalars and vectors. The condition is one bool, or a vector of them.
    Id select(const ast::Type* type, Id condition, Id if_true, Id if_false, Marks marks = {});

private:
    ModuleWriter& module_;
    Types& types_;
    Constants& constants_;
    Code& code_;
};

}  // namespace mspglsl::spirv
