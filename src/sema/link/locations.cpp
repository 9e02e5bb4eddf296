#include "sema/link/locations.h"

#include <algorithm>

#include "sema/interface/descriptors.h"
#include "sema/interface/interface_rules.h"
#include "sema/link/bindings.h"
#include "sema/names/short_names.h"
#include "support/base/limits.h"

namespace mspglsl::sema {
namespace {

constexpr uint32_t location_count = limits::locations;
constexpr uint8_t all_components = 0xf;

ast::QualifierFlags interpolation_of(ast::QualifierFlags flags) {
    return flags & ((ast::interpolation_qualifiers | ast::auxiliary_qualifiers) - ast::Qualifier::Smooth);
}

uint32_t words_of(const Type& vector) { return vector.rows * (width_of(vector.scalar) == 64 ? 2 : 1); }

// The locations of one interface: the inputs, the outputs of one index, or the loose uniforms.
class Locations {
public:
    explicit Locations(FinishedStage& stage) : stage_(stage), slots_(stage.arena) {}

    void allow_aliases(bool allowed) { allows_aliases_ = allowed; }

    bool fits(uint32_t location, uint64_t count, Location at) {
        if (location + count <= location_count) return true;
        stage_.diagnostics.error(at, "this needs locations beyond the last one, {}", location_count - 1);
        return false;
    }

    // For an input or output.
    void claim(const Varying& varying) {
        if (!fits(varying.location, locations_taken(*varying.type), varying.declaration)) return;
        clash_ = unset;
        interpolation_ = interpolation_of(varying.flags);
        const Type& owner = *varying.variable->type->innermost();
        claim_parts(*varying.type, varying.location, varying.component,
                    owner.is_block() && !has_located_members(owner));
        report_clash(varying.declaration);
    }

    // For a uniform or an attribute of OpenGL that fits.
    void claim_whole(uint32_t location, uint64_t count, Location at) {
        clash_ = unset;
        while (count-- > 0) claim_one(location++, all_components, ast::Scalar::Bool);
        report_clash(at);
    }

    // The first of `count` free locations, from `first` on.
    [[nodiscard]] uint32_t first_free(uint32_t first, uint64_t count) const {
        for (uint32_t end = first; end < std::min<uint64_t>(first + count, slots_.size()); ++end) {
            if (slots_[end].components != 0) first = end + 1;
        }
        return first;
    }

    // Whether a scalar or vector fits into the components that others leave of a location.
    [[nodiscard]] bool has_room(uint32_t location, const Type& type, ast::QualifierFlags flags) const {
        if (location >= slots_.size() || !type.is_scalar_or_vector() || words_of(type) > 4) return false;
        return !clashes(slots_[location], (1U << words_of(type)) - 1, type.scalar, interpolation_of(flags));
    }

private:
    struct Slot {
        uint8_t components;
        ast::Scalar scalar;
        ast::QualifierFlags interpolation;
    };

    void report_clash(Location at) {
        if (clash_ != unset && !allows_aliases_) stage_.diagnostics.error(at, "location {} is already in use", clash_);
    }

    // What shares a location must have the same kind of number, interpolated alike.
    static bool clashes(const Slot& slot, uint32_t components, ast::Scalar scalar, ast::QualifierFlags interpolation) {
        const bool differs = is_float(slot.scalar) != is_float(scalar) || width_of(slot.scalar) != width_of(scalar) ||
                             slot.interpolation != interpolation;
        return (slot.components & components) != 0 || (slot.components != 0 && differs);
    }

    void claim_one(uint32_t location, uint32_t components, ast::Scalar scalar) {
        Slot& slot = slots_.grown_to(location);
        if (clashes(slot, components, scalar, interpolation_)) clash_ = std::min(clash_, location);
        slot = {static_cast<uint8_t>(slot.components | components), scalar, interpolation_};
    }

    // A matrix, and the members of a struct or of a block that has one location for all, leave no component to others.
    uint32_t claim_parts(const Type& type, uint32_t location, uint32_t component, bool takes_whole) {
        if (type.is_struct()) {
            for (const ast::Member& member : type.members()) location = claim_parts(*member.type, location, 0, true);
        } else if (type.is_array() || type.is_matrix()) {
            for (uint32_t count = type.is_array() ? type.length : type.columns; count > 0; --count) {
                location = claim_parts(*type.element, location, component, takes_whole || type.is_matrix());
            }
        } else {
            const uint32_t words = type.is_basic() ? words_of(type) : 4;
            for (uint32_t mask = ((1U << words) - 1) << component; mask != 0; mask >>= 4)
                claim_one(location++, takes_whole ? all_components : mask & all_components, type.scalar);
        }
        return location;
    }

    FinishedStage& stage_;
    Vector<Slot> slots_;
    uint32_t clash_ = unset;
    ast::QualifierFlags interpolation_;  // of what is being claimed
    bool allows_aliases_ = false;
};

// glslang counts automatic locations up from 0, blind to the stated ones. Its number stands wherever it is free.
class Counter {
public:
    uint32_t take(uint64_t count) {
        return std::exchange(next_, static_cast<uint32_t>(std::min<uint64_t>(next_ + count, location_count)));
    }

private:
    uint32_t next_ = 0;
};

struct Unlocated {
    Variable* variable;
    uint32_t counted;  // by a Counter
};

bool may_give_location(FinishedStage& stage, const Variable& variable) {
    if (!stage.options.auto_map_locations) report_missing_slot(stage, variable, "location", "-fauto-map-locations");
    return stage.options.auto_map_locations;
}

// OpenGL gives each innermost member or element of a uniform one location.
uint64_t uniform_locations_taken(const Type& type) {
    if (type.is_array()) return std::max(type.length, 1U) * uniform_locations_taken(*type.element);
    if (!type.is_struct()) return 1;
    uint64_t count = 0;
    for (const ast::Member& member : type.members()) {
        if (count <= location_count) count += uniform_locations_taken(*member.type);
    }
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
const Type& type_of_each(const FinishedStage& stage, const Variable& variable) {
    const bool is_arrayed = array_source(stage.shader.dialect.stage, variable.storage, variable.qualifiers.flags) !=
                            builtins::ArraySource::None;
    const Type& each = is_arrayed && variable.type->is_array() ? *variable.type->element : *variable.type;
    return variable.qualifiers.has(Qualifier::PerView) && each.is_array() && !each.innermost()->is_block()
               ? *each.element
               : each;
}

void add_varyings(const FinishedStage& stage, const Variable& variable, Vector<Varying>& varyings) {
    const auto add = [&](const Type& type, Name name, Location declaration, const ast::Qualifiers& qualifiers,
                         uint64_t location) {
        const uint32_t component = qualifiers.layout->component;
        varyings.push_back({&variable, &type, name, declaration, qualifiers.flags,
                            static_cast<uint32_t>(std::min<uint64_t>(location, location_count)),
                            component == unset ? 0 : component});
    };
    const Type& type = type_of_each(stage, variable);
    const uint32_t first = variable.layout().location;
    if (!type.is_block()) return add(type, variable.name, variable.location, variable.qualifiers, first);
    for_each_member_location(type, first, [&](const ast::Member& member, uint64_t location) {
        add(member.qualifiers.has(Qualifier::PerView) && member.type->is_array() ? *member.type->element : *member.type,
            member.name, member.location, member.qualifiers, location);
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
    Interface(FinishedStage& stage, Storage storage, const FinishedStage* neighbour, Modules modules)
        : stage_(stage), storage_(storage), neighbour_(neighbour), modules_(modules) {
        locations_.allow_aliases(are_opengl_attributes());
    }

    // Those that the shader states come first, so that the automatic ones go around them.
    void assign() {
        const std::span<const Unlocated> unlocated = count_unlocated();
        const bool is_matching = stage_.options.auto_map_locations && neighbour_ != nullptr;
        if (is_matching) take_from_namesakes();
        for (const Variable* variable : stage_.shader.globals) {
            if (is_varying(*variable, storage_) && is_located(*variable)) claim(*variable);
        }
        if (is_matching) reserve_for_neighbour();
        for (const bool yields : {false, true}) {
            for (const auto [variable, counted] : unlocated) {
                if (!is_located(*variable) && yields == can_yield(*variable)) give_location(*variable, counted);
            }
        }
    }

private:
    [[nodiscard]] Storage other_side() const { return storage_ == Storage::Input ? Storage::Output : Storage::Input; }

    // These may alias, so an unused one is in the way of none. Each vector takes one location, however wide it is.
    [[nodiscard]] bool are_opengl_attributes() const {
        const ast::Dialect& dialect = stage_.shader.dialect;
        return storage_ == Storage::Input && dialect.stage == ast::Stage::Vertex && !dialect.is_vulkan() && !dialect.es;
    }

    // An unused one lets the others go first. Not so between stages: compiled apart, they must number alike.
    [[nodiscard]] bool can_yield(const Variable& variable) const {
        const ast::Stage faces_host = storage_ == Storage::Input ? ast::Stage::Vertex : ast::Stage::Fragment;
        return stage_.shader.dialect.stage == faces_host && !variable.is_touched();
    }

    [[nodiscard]] uint64_t count_of(const Variable& variable) const {
        const Type& type = type_of_each(stage_, variable);
        const Type& inner = *type.innermost();
        const bool is_wide = inner.is_basic() && words_of(inner) > 4;
        return locations_taken(type) / (is_wide && are_opengl_attributes() ? 2 : 1);
    }

    std::span<const Unlocated> count_unlocated() {
        Vector<Unlocated> unlocated(stage_.arena);
        Counter counter;
        for (Variable* variable : stage_.shader.globals) {
            if (!is_varying(*variable, storage_) || variable->layout().location != unset) continue;
            if (!is_located(*variable)) {
                unlocated.push_back({variable, counter.take(count_of(*variable))});
            } else if (!stage_.shader.dialect.is_vulkan()) {
                // glslang counts a block whose members have locations too. Only Vulkan refuses the result.
                counter.take(count_of(*variable));
            }
        }
        return unlocated.all();
    }

    void give_location(Variable& variable, uint32_t counted) {
        if (!may_give_location(stage_, variable)) return;
        const bool has_room = locations_.has_room(counted, type_of_each(stage_, variable), variable.qualifiers.flags);
        edit_layout(stage_.arena, variable.qualifiers).location =
            has_room ? counted : locations_.first_free(counted, count_of(variable));
        claim(variable);
    }

    void claim(const Variable& variable) {
        if (const uint32_t location = variable.layout().location; are_opengl_attributes() && location != unset) {
            if (locations_.fits(location, count_of(variable), variable.location) && variable.is_touched())
                locations_.claim_whole(location, count_of(variable), variable.location);
            return;
        }
        // `gl_FragColor` and `gl_FragData` may both be named, as long as only one is written.
        if (stage_.shader.dialect.target.is_plain && variable.location == Location::None && !variable.is_touched())
            return;
        varyings_.clear();
        add_varyings(stage_, variable, varyings_);
        Locations& locations = variable.layout().index == 1 ? second_outputs_ : locations_;
        for (const Varying& varying : varyings_) locations.claim(varying);
    }

    void take_from_namesakes() {
        Namesakes namesakes(stage_);
        for (Variable* other : neighbour_->shader.globals) {
            if (is_varying(*other, other_side()) && is_located(*other)) namesakes.find(*other) = other;
        }
        for (Variable* variable : stage_.shader.globals) {
            if (!is_varying(*variable, storage_) || is_located(*variable)) continue;
            const Variable* other = namesakes.find(*variable, other_side());
            if (other == nullptr) continue;
            copy_place(stage_.arena, variable->qualifiers, other->layout());
            const Type& own = type_of_each(stage_, *variable);
            const Type& theirs = *other->type->innermost();
            if (!own.is_block() || !has_located_members(theirs) || own.members().size() > theirs.members().size())
                continue;
            for (size_t index = 0; index < own.members().size(); ++index) {
                copy_place(stage_.arena, own.members()[index].qualifiers, *theirs.members()[index].qualifiers.layout);
            }
        }
    }

    // Without this, two variables that have nothing to do with each other could meet at one location. In
    // modules of their own they do meet, as with glslang, where programs may match them by order alone.
    void reserve_for_neighbour() {
        if (modules_ == Modules::PerStage) return;
        locations_.allow_aliases(true);
        for (const Varying& varying : varyings_of(*neighbour_, other_side())) {
            locations_.claim(varying);
        }
    }

    FinishedStage& stage_;
    Storage storage_;
    const FinishedStage* neighbour_;
    Modules modules_;
    Locations locations_{stage_};
    Locations second_outputs_{stage_};
    Vector<Varying> varyings_{stage_.arena};
};

// Samplers and images can have a location too, through which the host chooses their unit.
bool takes_uniform_location(const Variable& variable) {
    const Type& inner = *variable.type->innermost();
    return is_loose_uniform(variable) || (is_resource(variable) && !inner.is_block() &&
                                          !inner.is(ast::TypeKind::AtomicCounter) && !inner.is(ast::TypeKind::Spirv));
}

bool holds_data(const Type& type) {
    const Type& inner = *type.innermost();
    if (!inner.holds(ast::Content::Opaque)) return true;
    return inner.is_struct() &&
           std::ranges::any_of(inner.members(), [](const ast::Member& member) { return holds_data(*member.type); });
}

// OpenGL's uniforms. All stages draw on one set of locations, and a name has the same one in each.
class UniformLocations {
public:
    explicit UniformLocations(FinishedStage& any) : all_(any), used_(any), namesakes_(any), unlocated_(any.arena) {
        used_.allow_aliases(true);
    }

    void add_stage(FinishedStage& stage) {
        Counter counter;
        counter.take(stage.options.uniform_base);
        for (const Stated stated : {Stated::SetAndBinding, Stated::Binding, Stated::SetOnly, Stated::Nothing}) {
            for (Variable* variable : stage.shader.globals) {
                if (!takes_uniform_location(*variable) || stated_in(variable->layout()) != stated) continue;
                if (!is_located(*variable) && stage.options.auto_map_locations) take_chosen_location(stage, *variable);
                if (is_located(*variable)) {
                    claim(*variable);
                } else {
                    unlocated_.push_back({&stage, {variable, counter.take(uniform_locations_taken(*variable->type))}});
                }
            }
        }
    }

    // An unused one is in the way of no used one, since the driver drops it.
    void give_locations() {
        all_.allow_aliases(true);
        for (const bool touched : {true, false}) {
            for (const auto& [stage, uniform] : unlocated_) {
                if (touched == uniform.variable->is_touched())
                    give_location(*stage, *uniform.variable, uniform.counted);
            }
        }
    }

private:
    struct InStage {
        FinishedStage* stage;
        Unlocated uniform;
    };

    static void take_chosen_location(FinishedStage& stage, Variable& uniform) {
        const std::span<const UniformLocation> chosen = stage.options.uniform_locations;
        const auto found = std::ranges::find(chosen, stage.names.text(uniform.name), &UniformLocation::name);
        if (found != chosen.end())
            edit_layout(stage.arena, uniform.qualifiers).location = std::min(found->location, location_count);
    }

    void give_location(FinishedStage& stage, Variable& uniform, uint32_t counted) {
        const uint64_t count = uniform_locations_taken(*uniform.type);
        // The host cannot set data that has no location, but a sampler can do with its binding.
        const bool can_do_without = count <= location_count && !holds_data(*uniform.type);
        if ((can_do_without && !stage.options.auto_map_locations) || !may_give_location(stage, uniform)) return;
        const Variable* namesake = namesakes_.find(uniform);
        edit_layout(stage.arena, uniform.qualifiers).location =
            namesake != nullptr ? namesake->layout().location
                                : (uniform.is_touched() ? used_ : all_).first_free(counted, count);
        claim(uniform);
    }

    void claim(Variable& uniform) {
        const uint32_t location = uniform.layout().location;
        const uint64_t count = uniform_locations_taken(*uniform.type);
        if (!all_.fits(location, count, uniform.location)) return;
        if (uniform.is_touched()) used_.claim_whole(location, count, uniform.location);
        Variable*& namesake = namesakes_.find(uniform);
        if (namesake != nullptr && namesake->layout().location == location) return;
        all_.claim_whole(location, count, uniform.location);
        namesake = &uniform;
    }

    Locations all_;
    Locations used_;
    Namesakes namesakes_;
    Vector<InStage> unlocated_;
};

}  // namespace

std::span<const Varying> varyings_of(const FinishedStage& stage, Storage storage) {
    Vector<Varying> varyings(stage.arena);
    for (const Variable* variable : stage.shader.globals) {
        if (is_varying(*variable, storage) && is_located(*variable)) add_varyings(stage, *variable, varyings);
    }
    return varyings.all();
}

void assign_locations(Program program, Modules modules) {
    for (FinishedStage* stage : program) {
        Interface(*stage, Storage::Input, producer_for(program, *stage), modules).assign();
        Interface(*stage, Storage::Output, consumer_of(program, *stage), modules).assign();
    }
    if (program.front()->shader.dialect.is_vulkan()) return;
    UniformLocations uniforms(*program.front());
    for (FinishedStage* stage : program) uniforms.add_stage(*stage);
    uniforms.give_locations();
}

}  // namespace mspglsl::sema
