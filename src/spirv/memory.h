// Loads from places and stores to them.
#pragma once

#include <optional>

#include "spirv/place.h"

namespace mspglsl::spirv {

enum class Access : uint8_t { Read, Write };

class Memory {
public:
    // An image or sampler comes with NonUniform if the place is not uniform.
    Id load(const Place& place);
    void store(const Place& place, Id value);
    // For `out` parameters: converts the value from its own kind of scalar first.
    void store_converted(const Place& place, Id value, const ast::Type* from);

    // The place must be in memory, with no swizzle of several components. A local is in memory if it has
    // Usage::AddressTaken.
    Id pointer(const Place& place);
    // The place of an array's element, a matrix's column or a vector's component. The index is any integer value.
    Place element(const Place& place, Id index);

    // The mask and operands that end a load or store of this place; empty if it needs none.
    Operands access_operands(const Place& place, Access access);
    // Under the Vulkan memory model, the scope in which accesses with these qualifiers are made available and visible.
    [[nodiscard]] std::optional<spv::Scope> coherence_scope(ast::QualifierFlags qualifiers) const;
    // The constant for a memory scope, with the capability that it needs.
    Id scope(spv::Scope scope);
};

}  // namespace mspglsl::spirv
