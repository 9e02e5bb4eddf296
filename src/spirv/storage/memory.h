// Loads from places and stores to them.
#pragma once

#include <optional>

#include "spirv/code/code.h"
#include "spirv/code/values.h"
#include "spirv/flow/locals.h"
#include "spirv/module/constants.h"
#include "spirv/module/module_writer.h"
#include "spirv/module/options.h"
#include "spirv/module/types.h"
#include "spirv/places/allocator.h"
#include "spirv/places/forwarding.h"
#include "spirv/places/places.h"

namespace mspglsl::spirv {

class Aggregates;

enum class Access : uint8_t { Read, Write };

class Memory {
public:
    Memory(const ModuleTraits& traits, const ast::Shader& shader, ModuleWriter& module, Types& types,
           Constants& constants, Code& code, Values& values, Locals& locals, Heaps& heaps, Places& places,
           Allocator& allocator, Aggregates& aggregates, Forwarding* forwarding);

    // An image or sampler comes with NonUniform if the place is not uniform.
    Id load(const Place& place);
    // Adds the components of a place of a basic type, without extracting those that lie in a vector.
    void load_lanes(Lanes& lanes, const Place& place);
    void store(const Place& place, Id value);
    // For `out` parameters: converts the value from its own kind of scalar first.
    void store_converted(const Place& place, Id value, const ast::Type* from);

    // The place has no swizzle of several components. One that is not in memory is copied there; a local is in memory
    // if it has Usage::AddressTaken.
    Id pointer(const Place& place);
    // The same place, or one in memory with the same value.
    Place in_memory(const Place& place);

    // The mask and operands that end a load or store of this place; empty if it needs none.
    Operands access_operands(const Place& place, Access access);
    // Under the Vulkan memory model, the scope in which accesses with these qualifiers are made available and visible.
    [[nodiscard]] std::optional<spv::Scope> coherence_scope(ast::QualifierFlags qualifiers) const;
    // The constant for a memory scope, with the capability that it needs.
    Id scope(spv::Scope scope);

private:
    [[nodiscard]] Id root_value(const Place& place);
    [[nodiscard]] bool loads_whole_vector(const Place& place) const;
    Id load_from_value(const Place& place);
    Id load_from_memory(const Place& place);
    Id load_changing(const Place& place, TypeId type, Words operands);
    Id load_leaves(const ast::Type* type, uint32_t& slot);
    void store_leaves(const ast::Type* type, uint32_t& slot, Id value);
    Id load_combined(const Place& place);
    void store_to_local(const Place& place, Id value);
    Id with_part(Id whole, std::span<const Place::Step* const> steps, Id part, ast::Precision precision);
    void prepare_whole_store(const Place& array, Id value);
    void store_to_memory(const Place& place, Id value);
    void store_components(const Place& place, Id value);
    Id overlay(const Place& swizzle, Id old_vector, Id value);
    Id invert_y(const Place& place, Id value);

    const ModuleTraits& traits_;
    const ast::Shader& shader_;
    ModuleWriter& module_;
    Types& types_;
    Constants& constants_;
    Code& code_;
    Values& values_;
    Locals& locals_;
    Heaps& heaps_;
    Places& places_;
    Allocator& allocator_;
    Aggregates& aggregates_;
    Forwarding* forwarding_;  // null without optimization
};

}  // namespace mspglsl::spirv
