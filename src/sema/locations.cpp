#include "sema/locations.h"

#include <algorithm>

#include "sema/descriptors.h"
#include "sema/stage_layout.h"
#include "support/limits.h"

namespace mspglsl::sema {
namespace {

using ast::Storage;
using ast::Type;
using ast::unset;
using ast::Variable;

constexpr uint32_t location_count = limits::locations;
constexpr uint8_t all_components = 0xf;

bool has_located_members(const Type& type) {
    return type.is_block() && type.members().front().qualifiers.layout->location != unset;
}

// The locations of one interface: the inputs, the outputs of one index, or the loose uniforms.
class Locations {
public:
    explicit Locations(Context& context) : context_(context), slots_(context.arena) {}

    void allow_aliases(bool allowed) { allows_aliases_ = allowed; }

    // For an input or output.
    void claim(const Varying& varying) {
        if (!fits(varying.location, locations_taken(*varying.type), varying.declaration)) return;
        clash_ = unset;
        interpolation_ = varying.flags & ((interpolation_qualifiers | auxiliary_qualifiers) - ast::Qualifier::Smooth);
        const Type& owner = *varying.variable->type->innermost();
        claim_parts(*varying.type, varying.location, varying.component,
                    owner.is_block() && !has_located_members(owner));
        report_clash(varying.declaration);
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
        ast::QualifierFlags interpolation;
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
        // What shares a location must have the same kind of number, interpolated alike.
        const bool differs = is_float(slot.scalar) != is_float(scalar) || width_of(slot.scalar) != width_of(scalar) ||
                             slot.interpolation != interpolation_;
        if ((slot.components & components) != 0 || (slot.components != 0 && differs))
            clash_ = std::min(clash_, location);
        slot = {static_cast<uint8_t>(slot.components | components), scalar, interpolation_};
    }

    // The members of a struct, or of a block that has one location for all, leave no component to others.
    uint32_t claim_parts(const Type& type, uint32_t location, uint32_t component, bool in_struct) {
        if (type.is_struct()) {
            for (const ast::Member& member : type.members()) location = claim_parts(*member.type, location, 0, true);
        } else if (type.is_array() || type.is_matrix()) {
            for (uint32_t count = type.is_array() ? type.length : type.columns; count > 0; --count) {
                location = claim_parts(*type.element, location, component, in_struct);
            }
        } else {
            const uint32_t words = type.is_basic() ? type.rows * (width_of(type.scalar) == 64 ? 2 : 1) : 4;
            for (uint32_t mask = ((1U << words) - 1) << component; mask != 0; mask >>= 4)
                claim_one(location++, in_struct ? all_components : mask & all_components, type.scalar);
        }
        return location;
    }

    Context& context_;
    Vector<Slot> slots_;
    uint32_t next_ = 0;
    uint32_t clash_ = unset;
    ast::QualifierFlags interpolation_;  // of what is being claimed
    bool allows_aliases_ = false;
};

// Says whether it has one afterwards.
bool give_location(Context& context, Variable& variable, Locations& locations, uint64_t count) {
    if (variable.layout().location != unset) return true;
    if (!context.options.auto_map_locations) {
        report_missing_slot(context, variable, "location", "-fauto-map-locations");
        return false;
    }
    edit_layout(context.arena, variable.qualifiers).location = locations.next_free(count);
    return true;
}

// OpenGL gives each innermost member or element of a loose uniform one location.
uint64_t uniform_locations_taken(const Type& type) {
    if (type.is_array()) return std::max(type.length, 1U) * uniform_locations_taken(*type.element);
    if (!type.is_struct()) return 1;
    uint64_t count = 0;
    for (const ast::Member& member : type.members()) count += uniform_locations_taken(*member.type);
    return count;
}

// Built-ins have no location, whether GLSL's or declared with spirv_decorate.
bool is_builtin(const Variable& variable) {
    const Type& inner = *variable.type->innermost();
    const ast::Layout& layout = inner.is_block() ? *inner.members().front().qualifiers.layout : variable.layout();
    return layout.is_builtin() ||
           (!layout.decorations.empty() && layout.location == unset && variable.layout().location == unset);
}

bool is_located(const Variable& variable) {
    return variable.layout().location != unset || has_located_members(*variable.type->innermost());
}

bool is_varying(const Variable& variable, Storage storage) {
    return variable.storage == storage && !variable.type->is_error() && !is_builtin(variable);
}

// Without the dimension for vertices or primitives.
const Type& type_of_each(const Context& context, const Variable& variable) {
    const bool is_arrayed =
        array_source(context.dialect.stage, variable.storage, variable.qualifiers.flags) != builtins::ArraySource::None;
    return is_arrayed && variable.type->is_array() ? *variable.type->element : *variable.type;
}

void add_varyings(const Context& context, const Variable& variable, Vector<Varying>& varyings) {
    const auto add = [&](const Type& type, Name name, Location declaration, const ast::Qualifiers& qualifiers,
                         uint64_t location) {
        const uint32_t component = qualifiers.layout->component;
        varyings.push_back({&variable, &type, name, declaration, qualifiers.flags,
                            static_cast<uint32_t>(std::min<uint64_t>(location, location_count)),
                            component == unset ? 0 : component});
    };
    const Type& type = type_of_each(context, variable);
    const uint32_t first = variable.layout().location;
    if (!type.is_block()) return add(type, variable.name, variable.location, variable.qualifiers, first);
    for_each_member_location(type, first, [&](const ast::Member& member, uint64_t location) {
        add(*member.type, member.name, member.location, member.qualifiers, location);
    });
}

void copy_place(Arena& arena, ast::Qualifiers& target, const ast::Layout& source) {
    ast::Layout& layout = edit_layout(arena, target);
    layout.location = source.location;
    layout.component = source.component;
}

// The inputs or the outputs of one stage.
class Interface {
public:
    // `neighbour` is the stage on the other side, if the program has it.
    Interface(Context& context, Storage storage, const Context* neighbour)
        : context_(context), storage_(storage), neighbour_(neighbour) {
        // Desktop OpenGL lets vertex inputs alias.
        const ast::Dialect& dialect = context.dialect;
        locations_.allow_aliases(storage == Storage::Input && dialect.stage == ast::Stage::Vertex &&
                                 !dialect.is_vulkan() && !dialect.es);
    }

    // Those that the shader states come first, so that the automatic ones go around them.
    void assign() {
        const bool is_matching = context_.options.auto_map_locations && neighbour_ != nullptr;
        if (is_matching) take_from_namesakes();
        Vector<Variable*> unlocated(context_.arena);
        for (Variable* variable : context_.globals) {
            if (!is_varying(*variable, storage_)) continue;
            if (is_located(*variable)) {
                claim(*variable);
            } else {
                unlocated.push_back(variable);
            }
        }
        if (is_matching) reserve_for_neighbour();
        for (Variable* variable : unlocated) {
            if (give_location(context_, *variable, locations_, locations_taken(type_of_each(context_, *variable))))
                claim(*variable);
        }
    }

private:
    [[nodiscard]] Storage other_side() const { return storage_ == Storage::Input ? Storage::Output : Storage::Input; }

    void claim(const Variable& variable) {
        varyings_.clear();
        add_varyings(context_, variable, varyings_);
        Locations& locations = variable.layout().index == 1 ? second_outputs_ : locations_;
        for (const Varying& varying : varyings_) locations.claim(varying);
    }

    void take_from_namesakes() {
        Namesakes namesakes(context_);
        for (Variable* other : neighbour_->globals) {
            if (is_varying(*other, other_side()) && is_located(*other)) namesakes.find(*other) = other;
        }
        for (Variable* variable : context_.globals) {
            if (!is_varying(*variable, storage_) || is_located(*variable)) continue;
            const Variable* other = namesakes.find(*variable, other_side());
            if (other == nullptr) continue;
            copy_place(context_.arena, variable->qualifiers, other->layout());
            const Type& own = type_of_each(context_, *variable);
            const Type& theirs = *other->type->innermost();
            if (!own.is_block() || !has_located_members(theirs) || own.members().size() > theirs.members().size())
                continue;
            for (size_t index = 0; index < own.members().size(); ++index) {
                copy_place(context_.arena, own.members()[index].qualifiers, *theirs.members()[index].qualifiers.layout);
            }
        }
    }

    // Without this, two variables that have nothing to do with each other could meet at one location.
    void reserve_for_neighbour() {
        locations_.allow_aliases(true);
        for (const Varying& varying : varyings_of(*neighbour_, other_side())) {
            locations_.claim(varying);
        }
    }

    Context& context_;
    Storage storage_;
    const Context* neighbour_;
    Locations locations_{context_};
    Locations second_outputs_{context_};
    Vector<Varying> varyings_{context_.arena};
};

// All stages draw on one set of locations, and a name has the same one in each.
void assign_uniform_locations(Program program) {
    Locations locations(*program.front());
    Namesakes namesakes(*program.front());
    for (const bool stated : {true, false}) {
        for (Context* context : program) {
            for (Variable* variable : context->globals) {
                if (!is_loose_uniform(*variable) || stated != is_located(*variable)) continue;
                Variable*& first = namesakes.find(*variable);
                if (first != nullptr && !stated && context->options.auto_map_locations)
                    copy_place(context->arena, variable->qualifiers, first->layout());
                if (first != nullptr && first->layout().location == variable->layout().location) continue;
                const uint64_t count = uniform_locations_taken(*variable->type);
                if (!give_location(*context, *variable, locations, count)) continue;
                locations.claim_whole(variable->layout().location, count, variable->location);
                first = variable;
            }
        }
    }
}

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

std::span<const Varying> varyings_of(const Context& context, Storage storage) {
    Vector<Varying> varyings(context.arena);
    for (const Variable* variable : context.globals) {
        if (is_varying(*variable, storage) && is_located(*variable)) add_varyings(context, *variable, varyings);
    }
    return varyings.all();
}

void assign_locations(Program program) {
    for (Context* context : program) {
        Interface(*context, Storage::Input, producer_for(program, *context)).assign();
        Interface(*context, Storage::Output, consumer_of(program, *context)).assign();
    }
    if (!program.front()->dialect.is_vulkan()) assign_uniform_locations(program);
}

}  // namespace mspglsl::sema
