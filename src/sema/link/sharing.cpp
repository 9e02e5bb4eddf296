#include "sema/link/sharing.h"

#include <algorithm>
#include <tuple>

#include "sema/interface/descriptors.h"
#include "sema/link/bindings.h"
#include "sema/names/short_names.h"

namespace mspglsl::sema {
namespace {

// Whether they are one type in the module. The structs within them have been shared already.
bool are_identical(const Type* left, const Type* right) {
    for (; left->is_array() && right->is_array(); left = left->element, right = right->element) {
        const ast::Expression* first = left->specialized_length;
        const ast::Expression* second = right->specialized_length;
        if (left->length != right->length || (first == nullptr) != (second == nullptr)) return false;
        if (first != nullptr && !same_constant_expression(*first, *second)) return false;
    }
    return left->original() == right->original();
}

// As far as resources, their members and constants can have qualifiers.
bool are_identical(const ast::Qualifiers& left, const ast::Qualifiers& right) {
    const auto essence = [](const ast::Layout& layout) {
        return std::tuple(layout.set, layout.binding, layout.location, layout.offset, layout.input_attachment_index,
                          layout.constant_id, layout.format, layout.matrix_order == ast::MatrixOrder::RowMajor);
    };
    return left.flags == right.flags && left.precision == right.precision &&
           essence(*left.layout) == essence(*right.layout) && left.layout->decorations.empty() &&
           right.layout->decorations.empty();
}

// Says whether `later` now stands for `earlier`.
bool share_struct(const Type& later, const Type& earlier) {
    ast::Struct& own = *later.structure;
    const ast::Struct& theirs = *earlier.structure;
    const auto essence = [](const ast::Struct& structure) {
        return std::tuple(structure.name, structure.is_block, structure.packing, structure.reference_alignment,
                          structure.reference_qualifiers);
    };
    const auto are_alike = [](const Member& left, const Member& right) {
        return left.name == right.name && left.offset == right.offset && are_identical(left.type, right.type) &&
               are_identical(left.qualifiers, right.qualifiers);
    };
    // Set ahead, for a block that refers to itself.
    own.same_as = earlier.original();
    if (essence(own) != essence(theirs) ||
        !std::equal(own.members.begin(), own.members.end(), theirs.members.begin(), theirs.members.end(), are_alike)) {
        own.same_as = nullptr;
    }
    return own.same_as != nullptr;
}

bool share_type(const Type* later, const Type* earlier) {
    const Type& inner = *later->innermost();
    if (inner.is_block() && earlier->innermost()->is_block()) share_struct(inner, *earlier->innermost());
    return are_identical(later, earlier);
}

bool same_initializer(const Variable& left, const Variable& right) {
    if (left.initializer == nullptr || right.initializer == nullptr) return left.initializer == right.initializer;
    return same_constant_expression(*left.initializer, *right.initializer);
}

// A sampler or a texture may also be one half of a combined descriptor.
bool can_share_binding(Descriptor left, Descriptor right) {
    constexpr Descriptors sampled{Descriptor::Sampler, Descriptor::SampledImage, Descriptor::CombinedImageSampler};
    return left == right || (sampled.has(left) && sampled.has(right));
}

// A stage may declare fewer elements of an array.
bool are_compatible(const Type& left, const Type& right) {
    return left.is_array() && right.is_array() ? have_same_shape(*left.element, *right.element)
                                               : have_same_shape(left, right);
}

class Sharing {
public:
    Sharing(FinishedStage& any, Modules modules) : stage_(any), shares_(modules == Modules::One), namesakes_(any) {}

    void add_stage(const FinishedStage& stage) {
        if (shares_) match_constants_and_structs(stage);
        for (Variable* variable : stage.shader.globals) {
            if (is_bound(*variable)) match_resource(*variable);
        }
        // Within a stage, declarations may alias one another freely.
        for (Variable* variable : stage.shader.globals) remember(*variable);
    }

private:
    // Constants come first, since the sizes in structs may depend on them.
    void match_constants_and_structs(const FinishedStage& stage) {
        for (Variable* variable : stage.shader.globals) {
            if (variable->storage == Storage::Constant) match_constant(*variable);
        }
        for (const Type* type : stage.structs) {
            const Type*& earlier = structs_.find(hash_name(type->structure->name), [&](const Type* other) {
                return other->structure->name == type->structure->name;
            });
            if (earlier == nullptr || !share_struct(*type, *earlier)) earlier = type;
        }
    }

    static bool is_bound(const Variable& variable) {
        if (variable.layout().is_absorbed) return false;
        return variable.storage == Storage::Uniform || variable.storage == Storage::Buffer ||
               variable.storage == Storage::PushConstant;
    }

    static void share(Variable& later, Variable& earlier) {
        later.same_as = &earlier;
        earlier.usage |= ast::Usage::Shared;
    }

    Variable*& with_constant_id(uint32_t id) {
        return by_constant_id_.find(mix_hash(id, 0),
                                    [&](const Variable* other) { return other->layout().constant_id == id; });
    }

    Variable*& with_binding(const ast::Layout& layout) {
        return by_binding_.find(mix_hash(binding_key(layout.set, layout.binding), 0), [&](const Variable* other) {
            return other->layout().set == layout.set && other->layout().binding == layout.binding;
        });
    }

    void remember(Variable& variable) {
        if (variable.same_as != nullptr) return;
        if (variable.layout().constant_id != ast::unset) with_constant_id(variable.layout().constant_id) = &variable;
        if (is_resource(variable) && stage_.shader.dialect.is_vulkan()) with_binding(variable.layout()) = &variable;
        if (is_bound(variable) || variable.storage == Storage::Constant) namesakes_.find(variable) = &variable;
    }

    void point_at(Location earlier) { stage_.diagnostics.note(earlier, "the earlier stage declares it here"); }

    void match_constant(Variable& constant) {
        const uint32_t id = constant.layout().constant_id;
        Variable* earlier = id != ast::unset ? with_constant_id(id) : namesakes_.find(constant);
        if (earlier == nullptr) return;
        if (earlier->layout().constant_id == id && same_initializer(constant, *earlier)) {
            share(constant, *earlier);
        } else if (id != ast::unset && earlier->type != constant.type && constant.name != Name::None &&
                   earlier->name != Name::None) {
            stage_.diagnostics.error(constant.location,
                                     "the 'constant_id' {} has the type '{}' here, but '{}' in an earlier stage", id,
                                     *constant.type, *earlier->type);
            point_at(earlier->location);
        }
    }

    void match_resource(Variable& resource) {
        const ast::Layout& layout = resource.layout();
        const Variable* occupant = shares_ && layout.binding != ast::unset ? with_binding(layout) : nullptr;
        const ast::Target target = stage_.shader.dialect.target;
        if (occupant != nullptr &&
            !can_share_binding(descriptor_of(*occupant, target), descriptor_of(resource, target))) {
            stage_.diagnostics.error(resource.location,
                                     "binding {} of set {} is another kind of resource in an earlier stage: '{}'",
                                     layout.binding, layout.set, link_name(stage_, *occupant));
            return point_at(occupant->location);
        }
        Variable* earlier = namesakes_.find(resource);
        // At different bindings, the same name means different resources.
        if (earlier == nullptr || earlier->layout().set != layout.set || earlier->layout().binding != layout.binding)
            return;
        const bool is_used_alike = resource.usage.has(ast::Usage::Compared) == earlier->usage.has(ast::Usage::Compared);
        if (shares_ && is_used_alike && are_identical(resource.qualifiers, earlier->qualifiers) &&
            same_initializer(resource, *earlier) && share_type(resource.type, earlier->type)) {
            return share(resource, *earlier);
        }
        if (resource.type->innermost()->is_block() && earlier->type->innermost()->is_block()) {
            check_members(*resource.type->innermost(), *earlier->type->innermost());
        } else if (!are_compatible(*resource.type, *earlier->type)) {
            report_types(resource.name, resource.location, *resource.type, earlier->location, *earlier->type);
        }
    }

    // Each stage may declare only the members that it needs, but those that both declare must be the same.
    void check_members(const Type& later, const Type& earlier) {
        for (const Member& member : earlier.members()) members_.grown_to(index_of(member.name)) = &member;
        for (const Member& member : later.members()) {
            const Member* other = members_.grown_to(index_of(member.name));
            if (other == nullptr) continue;
            if (!are_compatible(*member.type, *other->type)) {
                report_types(member.name, member.location, *member.type, other->location, *other->type);
                break;
            }
            if (member.offset != other->offset) {
                stage_.diagnostics.error(member.location, "'{}' lies at offset {} here, but at {} in an earlier stage",
                                         member.name, member.offset, other->offset);
                point_at(other->location);
                break;
            }
        }
        for (const Member& member : earlier.members()) members_[index_of(member.name)] = nullptr;
    }

    void report_types(Name name, Location location, const Type& type, Location earlier, const Type& earlier_type) {
        stage_.diagnostics.error(location, "'{}' has the type '{}' here, but '{}' in an earlier stage", name, type,
                                 earlier_type);
        point_at(earlier);
    }

    FinishedStage& stage_;
    bool shares_;
    Namesakes namesakes_;
    HashTable<const Type*> structs_{stage_.arena};
    HashTable<Variable*> by_constant_id_{stage_.arena};
    HashTable<Variable*> by_binding_{stage_.arena};
    Vector<const Member*> members_{stage_.arena};  // by name, of the block that is being compared
};

}  // namespace

bool have_same_shape(const Type& left, const Type& right) {
    if (left.original() == right.original()) return true;
    if (left.kind != right.kind || left.components != right.components) return false;
    if (left.is_array()) return left.length == right.length && have_same_shape(*left.element, *right.element);
    if (!left.is_struct()) return left.is(TypeKind::Reference);
    return std::equal(
        left.members().begin(), left.members().end(), right.members().begin(), right.members().end(),
        [](const Member& first, const Member& second) { return have_same_shape(*first.type, *second.type); });
}

void share_globals(Program program, Modules modules) {
    Sharing sharing(*program.front(), modules);
    for (const FinishedStage* stage : program) sharing.add_stage(*stage);
}

}  // namespace mspglsl::sema
