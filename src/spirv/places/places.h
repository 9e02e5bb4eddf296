// Narrows places to their parts.
#pragma once

#include "spirv/code/values.h"
#include "spirv/flow/locals.h"
#include "spirv/places/heaps.h"
#include "spirv/plan/plan.h"

namespace mspglsl::spirv {

[[nodiscard]] bool is_tile_attachment(const Place& place);

class Places {
public:
    Places(Arena& arena, const EmitterOptions& options, const ast::Shader& shader, ModuleWriter& module, Types& types,
           Constants& constants, Code& code, Values& values, Locals& locals, Heaps& heaps, Plan* plan);

    // An array's element, a matrix's column, or a component. `index` is an integer value of 32 bits or more.
    void to_element(Place& place, Id index, bool is_non_uniform = false);
    void to_constant_element(Place& place, uint32_t index);
    void to_member(Place& place, uint32_t member);
    // `type` tells how many components there are.
    void to_swizzle(Place& place, const ast::Type* type, std::array<uint8_t, 4> components);
    // Takes on what a variable or member says of itself.
    void qualify(Place& place, const ast::Qualifiers& qualifiers);
    // The block that a reference points to. `pointer` was loaded from `reference`, whose memory qualifiers it takes on.
    static Place behind(const Place& reference, Id pointer);

private:
    static void to_split_part(Place& place, uint32_t part, const ast::Type* type);
    void add_step(Place& place, Id dynamic, uint32_t literal);
    void step_to_element(Place& place, Id dynamic, uint32_t literal);

    Arena& arena_;
    const EmitterOptions& options_;
    const ast::Shader& shader_;
    ModuleWriter& module_;
    Types& types_;
    Constants& constants_;
    Code& code_;
    Values& values_;
    Locals& locals_;
    Heaps& heaps_;
    Plan* plan_;
};

}  // namespace mspglsl::spirv
