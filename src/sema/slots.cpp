#include "sema/slots.h"

#include <algorithm>

#include "sema/stage_layout.h"

namespace mspglsl::sema {
namespace {

using ast::Storage;
using ast::Type;
using ast::unset;
using ast::Variable;

constexpr uint32_t location_count = 4096;
constexpr uint8_t all_components = 0xf;

// The locations of one interface: the inputs, the outputs of one index, or the loose uniforms.
class Locations {
public:
    explicit Locations(Context& context) : context_(context), slots_(context.arena) {}

    void allow_aliases(bool allowed) { allows_aliases_ = allowed; }

    // For an input or output.
    void claim(const Type& type, uint32_t location, uint32_t component, Location at) {
        if (!fits(location, locations_taken(type), at)) return;
        clash_ = unset;
        claim_parts(type, location, component == unset ? 0 : component);
        report_clash(at);
    }

    // For a loose uniform.
    void claim_whole(uint32_t location, uint64_t count, Location at) {
        if (!fits(location, count, at)) return;
        clash_ = unset;
        while (count-- > 0) claim_one(location++, all_components, ast::Scalar::Bool);
        report_clash(at);
    }

    // The first of `count` free locations after those given out before.
    uint32_t next_free(uint64_t count) {
        for (uint32_t end = next_; end < std::min<uint64_t>(next_ + count, slots_.size()); ++end) {
            if (slots_[end].components != 0) next_ = end + 1;
        }
        return std::exchange(next_, static_cast<uint32_t>(std::min<uint64_t>(next_ + count, location_count)));
    }

private:
    struct Slot {
        uint8_t components;
        ast::Scalar scalar;
    };

    bool fits(uint32_t location, uint64_t count, Location at) {
        if (location + count <= location_count) return true;
        context_.diagnostics.error(at, "this needs locations beyond the last one, {}", location_count - 1);
        return false;
    }

    void report_clash(Location at) {
        if (clash_ != unset && !allows_aliases_)
            context_.diagnostics.error(at, "location {} is already in use", clash_);
    }

    void claim_one(uint32_t location, uint32_t components, ast::Scalar scalar) {
        Slot& slot = slots_.grown_to(location);
        // What shares a location must have the same kind of number.
        const bool differs = is_float(slot.scalar) != is_float(scalar) || width_of(slot.scalar) != width_of(scalar);
        if ((slot.components & components) != 0 || (slot.components != 0 && differs))
            clash_ = std::min(clash_, location);
        slot = {static_cast<uint8_t>(slot.components | components), scalar};
    }

    uint32_t claim_parts(const Type& type, uint32_t location, uint32_t component) {
        if (type.is_struct()) {
            for (const ast::Member& member : type.members()) location = claim_parts(*member.type, location, 0);
        } else if (type.is_array() || type.is_matrix()) {
            for (uint32_t count = type.is_array() ? type.length : type.columns; count > 0; --count) {
                location = claim_parts(*type.element, location, component);
            }
        } else {
            const uint32_t words = type.is_basic() ? type.rows * (width_of(type.scalar) == 64 ? 2 : 1) : 4;
            for (uint32_t mask = ((1U << words) - 1) << component; mask != 0; mask >>= 4)
                claim_one(location++, mask & all_components, type.scalar);
        }
        return location;
    }

    Context& context_;
    Vector<Slot> slots_;
    uint32_t next_ = 0;
    uint32_t clash_ = unset;
    bool allows_aliases_ = false;
};

// OpenGL gives each innermost member or element of a loose uniform one location.
uint64_t uniform_locations_taken(const Type& type) {
    if (type.is_array()) return std::max(type.length, 1U) * uniform_locations_taken(*type.element);
    if (!type.is_struct()) return 1;
    uint64_t count = 0;
    for (const ast::Member& member : type.members()) count += uniform_locations_taken(*member.type);
    return count;
}

bool has_located_members(const Type& type) {
    return type.is_block() && type.members().front().qualifiers.layout->location != unset;
}

// Built-ins have no location, whether GLSL's or declared with spirv_decorate.
bool is_builtin(const Variable& variable) {
    const Type& inner = *variable.type->innermost();
    const ast::Layout& layout = inner.is_block() ? *inner.members().front().qualifiers.layout : variable.layout();
    return layout.is_builtin() ||
           (!layout.decorations.empty() && layout.location == unset && variable.layout().location == unset);
}

bool is_resource(const Variable& variable) {
    const Type& inner = *variable.type->innermost();
    return variable.storage == Storage::Buffer ||
           (variable.storage == Storage::Uniform &&
            (inner.is_block() || inner.holds(ast::Content::Opaque) || inner.is(ast::TypeKind::Spirv)));
}

ResourceKind kind_of(const Variable& resource) {
    const Type& inner = *resource.type->innermost();
    if (inner.is_block())
        return resource.storage == Storage::Buffer ? ResourceKind::StorageBuffer : ResourceKind::UniformBuffer;
    if (inner.is(ast::TypeKind::Sampler)) return ResourceKind::Sampler;
    if (!inner.is(ast::TypeKind::Image)) return ResourceKind::Other;
    return inner.image.kind == ast::ImageKind::Storage ? ResourceKind::Image : ResourceKind::Texture;
}

class SlotAssigner {
public:
    SlotAssigner(Context& context, const StageLayout& stage) : context_(context), stage_(stage) {}

    // Those that the shader states come first, so that the automatic ones go around them.
    void run() {
        for (const bool stated : {true, false}) {
            for (Variable* variable : context_.globals) {
                if (variable->type->is_error()) continue;
                if (is_resource(*variable)) {
                    if (stated == (variable->layout().binding != unset)) bind(*variable);
                } else if (variable->storage == Storage::Uniform) {
                    if (stated == (variable->layout().location != unset)) locate_uniform(*variable);
                } else if (variable->storage == Storage::Input || variable->storage == Storage::Output) {
                    locate_varying(*variable, stated);
                }
            }
        }
    }

private:
    bool assign_location(Variable& variable, Locations& locations, uint64_t count) {
        if (variable.layout().location != unset) return true;
        if (!context_.options.auto_map_locations) {
            report_missing(variable, "location", "-fauto-map-locations");
            return false;
        }
        edit_layout(context_.arena, variable.qualifiers).location = locations.next_free(count);
        return true;
    }

    void report_missing(const Variable& variable, std::string_view qualifier, std::string_view flag) {
        const Type& inner = *variable.type->innermost();
        context_.diagnostics.error(variable.location, "'{}' needs 'layout({} = ...)', or the option {}",
                                   inner.is_block() ? inner.structure->name : context_.names.text(variable.name),
                                   qualifier, flag);
    }

    void locate_uniform(Variable& variable) {
        const uint64_t count = uniform_locations_taken(*variable.type);
        if (assign_location(variable, uniforms_, count))
            uniforms_.claim_whole(variable.layout().location, count, variable.location);
    }

    void locate_varying(Variable& variable, bool stated) {
        if (is_builtin(variable)) return;
        const bool is_arrayed =
            stage_.array_source(variable.storage, variable.qualifiers.flags) != builtins::ArraySource::None;
        const Type& type = is_arrayed && variable.type->is_array() ? *variable.type->element : *variable.type;
        if (stated != (variable.layout().location != unset || has_located_members(*type.innermost()))) return;
        // Desktop OpenGL lets vertex inputs alias.
        const ast::Dialect& dialect = context_.dialect;
        inputs_.allow_aliases(dialect.stage == ast::Stage::Vertex && !dialect.is_vulkan() && !dialect.es);
        Locations& locations = variable.storage == Storage::Input ? inputs_
                               : variable.layout().index == 1     ? second_outputs_
                                                                  : outputs_;
        if (has_located_members(*type.innermost())) {
            for (const ast::Member& member : type.innermost()->members()) {
                locations.claim(*member.type, member.qualifiers.layout->location, member.qualifiers.layout->component,
                                member.location);
            }
        } else if (assign_location(variable, locations, locations_taken(type))) {
            locations.claim(type, variable.layout().location, variable.layout().component, variable.location);
        }
    }

    void bind(Variable& variable) {
        const ast::Layout& stated = variable.layout();
        const uint32_t set = stated.set == unset && context_.dialect.is_vulkan() ? 0 : stated.set;
        // OpenGL gives each element of an array its own binding.
        uint64_t count = 1;
        for (const Type* type = variable.type; type->is_array() && !context_.dialect.is_vulkan(); type = type->element)
            count *= std::max(type->length, 1U);
        count = std::min<uint64_t>(count, location_count);

        uint32_t binding = stated.binding;
        if (binding == unset && !context_.options.auto_bind_uniforms)
            return report_missing(variable, "binding", "-fauto-bind-uniforms");
        if (binding == unset) binding = free_binding(set, kind_of(variable), count);
        for (uint32_t element = 0; element < count && context_.options.auto_bind_uniforms; ++element)
            taken(set, binding + element) = key_of(set, binding + element);
        if (set == stated.set && binding == stated.binding) return;
        ast::Layout& layout = edit_layout(context_.arena, variable.qualifiers);
        layout.set = set;
        layout.binding = binding;
    }

    uint32_t free_binding(uint32_t set, ResourceKind kind, uint64_t count) {
        // The search goes on from where it ended, so that many resources take linear time.
        auto& [last_set, next] = cursors_[static_cast<size_t>(kind)];
        if (std::exchange(last_set, set) != set || next == 0)
            next = context_.options.binding_bases[static_cast<size_t>(kind)];
        for (uint32_t end = next; end < next + count; ++end) {
            if (taken(set, end) != 0) next = end + 1;
        }
        return next;
    }

    static uint64_t key_of(uint32_t set, uint32_t binding) { return (uint64_t{set} << 32 | binding) + 1; }
    uint64_t& taken(uint32_t set, uint32_t binding) {
        const uint64_t key = key_of(set, binding);
        return bindings_.find(mix_hash(key, 0), [&](uint64_t other) { return other == key; });
    }

    Context& context_;
    const StageLayout& stage_;
    Locations inputs_{context_};
    Locations outputs_{context_};
    Locations second_outputs_{context_};
    Locations uniforms_{context_};
    HashTable<uint64_t> bindings_{context_.arena};
    std::array<std::pair<uint32_t, uint32_t>, resource_kind_count> cursors_{};
};

}  // namespace

uint64_t locations_taken(const Type& type) {
    if (type.is_array()) return std::max(type.length, 1U) * locations_taken(*type.element);
    if (type.is_basic()) return uint64_t{type.columns} * (width_of(type.scalar) == 64 && type.rows > 2 ? 2 : 1);
    if (!type.is_struct()) return 1;
    uint64_t count = 0;
    for (const ast::Member& member : type.members()) {
        // The sum is only compared with the limit, and a struct that doubles many times is not walked to its end.
        if (count <= location_count) count += locations_taken(*member.type);
    }
    return count;
}

void assign_slots(Context& context, const StageLayout& stage) { SlotAssigner(context, stage).run(); }

}  // namespace mspglsl::sema
