#include "sema/link/bindings.h"

#include "ast/queries/static_use.h"
#include "sema/interface/descriptors.h"
#include "sema/link/taken_bindings.h"
#include "sema/names/short_names.h"

namespace mspglsl::sema {
namespace {

// More than any OpenGL has.
constexpr uint64_t most_bindings_of_array = 4096;

// On OpenGL glslang counts a binding for any struct, as if it were a block.
bool is_counted(const Variable& variable) {
    return is_resource(variable) || (is_loose_uniform(variable) && variable.type->innermost()->is_struct());
}

// The kind of resource whose base moves it.
Descriptor shifted_as(const FinishedStage& stage, const Variable& resource) {
    const Type& inner = *resource.type->innermost();
    if (inner.is_struct() && !inner.is_block()) return Descriptor::UniformBuffer;
    const Descriptor descriptor = descriptor_of(resource, stage.shader.dialect.target);
    const bool has_sampler =
        descriptor == Descriptor::UniformTexelBuffer &&
        (inner.image.kind == ast::ImageKind::Combined || stage.shader.dialect.target.combines_samplers);
    return has_sampler ? Descriptor::CombinedImageSampler : descriptor;
}

// The set in which glslang counts it and looks for its base, whatever the default set is.
uint32_t counted_set(const Variable& resource) { return resource.layout().set == unset ? 0 : resource.layout().set; }

// One for the resource's own set goes before one for all sets, and otherwise the later wins. To glslang, shifting one
// set by 0 says nothing.
BindingStart start_for(const FinishedStage& stage, const Variable& resource) {
    BindingStart chosen;
    for (const BindingStart& start : stage.options.binding_starts) {
        const bool is_for_set = start.set == counted_set(resource) && (start.first != 0 || !start.shifts_stated);
        if (start.descriptors.has(shifted_as(stage, resource)) &&
            (is_for_set || (start.set == unset && chosen.set == unset)))
            chosen = start;
    }
    return chosen;
}

// The code that names such a sampler needs a length for the array, though it reads nothing.
void absorb_samplers(FinishedStage& stage) {
    for (Variable* variable : stage.shader.globals) {
        if (!is_resource(*variable) || !variable->type->innermost()->is(ast::TypeKind::Sampler)) continue;
        edit_layout(stage.arena, variable->qualifiers).is_absorbed = true;
        if (variable->type->is_unsized_array()) variable->type = stage.types.array(variable->type->element, 1);
    }
}

// OpenGL gives each element of an array its own binding.
uint32_t bindings_taken(const FinishedStage& stage, const Variable& resource) {
    uint64_t count = 1;
    for (const Type* type = resource.type; type->is_array() && !stage.shader.dialect.is_vulkan(); type = type->element)
        count *= std::max(type->length, 1U);
    return static_cast<uint32_t>(std::min(count, most_bindings_of_array));
}

// The upper bits of a space of bindings, where the options count each kind of resource apart.
uint64_t kind_space(const FinishedStage& stage, const Variable& resource) {
    if (!stage.options.bindings_per_kind) return 0;
    Descriptor kind = shifted_as(stage, resource);
    if (kind == Descriptor::StorageTexelBuffer) kind = Descriptor::StorageImage;
    if (kind == Descriptor::UniformTexelBuffer || kind == Descriptor::InputAttachment) kind = Descriptor::SampledImage;
    return static_cast<uint64_t>(kind) << 40;
}

// What the API numbers apart: Vulkan the sets, and OpenGL each kind of unit.
uint64_t api_space(const FinishedStage& stage, const Variable& resource, uint32_t set) {
    if (stage.shader.dialect.is_vulkan()) return kind_space(stage, resource) | set;
    Descriptor unit = descriptor_of(resource, stage.shader.dialect.target);
    if (unit == Descriptor::StorageTexelBuffer) unit = Descriptor::StorageImage;
    if (unit == Descriptor::UniformTexelBuffer || unit == Descriptor::Other) unit = Descriptor::CombinedImageSampler;
    return static_cast<uint32_t>(unit);
}

// Gives out automatic bindings. glslang takes the first gap in the stage, counting all kinds of resource together.
// Where that would make two resources of the program one to the API, the search goes on.
class BindingPool {
public:
    uint32_t first_free(const FinishedStage& stage, const Variable& resource, uint32_t set, uint32_t base) {
        const uint32_t count = bindings_taken(stage, resource);
        for (uint64_t candidate = base;;) {
            const uint64_t in_stage = in_stages_.first_free(stage_space(stage, resource), candidate, count);
            candidate =
                is_resource(resource) ? in_api_.first_free(api_space(stage, resource, set), in_stage, count) : in_stage;
            if (candidate == in_stage) return static_cast<uint32_t>(std::min<uint64_t>(candidate, unset));
        }
    }

    void take(const FinishedStage& stage, const Variable& resource, uint32_t set, uint32_t binding) {
        // Counters have units of their own, and glslang leaves them out.
        if (resource.type->innermost()->is(ast::TypeKind::AtomicCounter)) return;
        const uint32_t count = bindings_taken(stage, resource);
        in_stages_.take(stage_space(stage, resource), binding, count);
        if (is_resource(resource)) in_api_.take(api_space(stage, resource, set), binding, count);
    }

private:
    static uint64_t stage_space(const FinishedStage& stage, const Variable& resource) {
        return kind_space(stage, resource) | static_cast<uint64_t>(stage.shader.dialect.stage) << 32 |
               counted_set(resource);
    }

    TakenBindings in_stages_;
    TakenBindings in_api_;
};

// The peers let these go without a binding, and then give them 0. A handle is the opaque type of an extension.
bool defaults_to_zero(const FinishedStage& stage, const Type& inner) {
    const bool is_referred_to = inner.is_block() && inner.structure->reference != nullptr;
    return is_referred_to || inner.is(ast::TypeKind::Handle) ||
           stage.shader.dialect.has(Extension::EXT_descriptor_heap) ||
           (!stage.shader.dialect.is_vulkan() && inner.is(ast::TypeKind::Image));
}

class Binder {
public:
    Binder(const FinishedStage& any, bool is_automatic) : namesakes_(any), is_automatic_(is_automatic) {}

    void bind(FinishedStage& stage, Variable& resource) {
        const ast::Layout& stated = resource.layout();
        uint32_t set = stated.set == unset && stage.shader.dialect.is_vulkan() ? stage.options.default_set : stated.set;
        const BindingStart start = start_for(stage, resource);
        uint32_t binding = stated.binding;
        if (binding != unset && start.shifts_stated) {
            if (start.first >= unset - binding) {
                return stage.diagnostics.error(resource.location, "the binding {} cannot be shifted by {}", binding,
                                               start.first);
            }
            binding += start.first;
        }
        if (is_automatic_) {
            Variable*& namesake = namesakes_.find(resource);
            if (binding == unset && namesake != nullptr &&
                (stated.set == unset || stated.set == namesake->layout().set)) {
                set = namesake->layout().set;
                binding = namesake->layout().binding;
            }
            if (namesake == nullptr) namesake = &resource;
            if (binding == unset) binding = pool_.first_free(stage, resource, set, start.first);
            pool_.take(stage, resource, set, binding);
        }
        if (is_resource(resource)) settle(stage, resource, set, binding);
    }

private:
    static void settle(FinishedStage& stage, Variable& resource, uint32_t set, uint32_t binding) {
        const Type& inner = *resource.type->innermost();
        if (binding == unset && defaults_to_zero(stage, inner)) binding = 0;
        // An OpenGL application may choose the units of a struct's samplers later.
        const bool may_go_without = inner.is_struct() && !inner.is_block() && !stage.shader.dialect.is_vulkan();
        if (binding == unset && !may_go_without)
            return report_missing_slot(stage, resource, "binding", "-fauto-bind-uniforms");
        const ast::Layout& stated = resource.layout();
        // In Vulkan the location of a uniform means nothing, and is not valid.
        const uint32_t location = stage.shader.dialect.is_vulkan() ? unset : stated.location;
        if (set == stated.set && binding == stated.binding && location == stated.location) return;
        ast::Layout& layout = edit_layout(stage.arena, resource.qualifiers);
        layout.set = set;
        layout.binding = binding;
        layout.location = location;
    }

    Namesakes namesakes_;
    BindingPool pool_;
    bool is_automatic_;
};

// A resource, and when it is bound.
struct Turn {
    FinishedStage* stage;
    Variable* resource;
    bool is_unused;
    Stated stated;
};

// Stated bindings come first, so that the automatic ones go around them. glslang numbers only what is used, so the rest
// comes last.
void put_in_order(std::span<Turn> turns) {
    const ast::Shader* shader = nullptr;
    std::vector<bool> used;
    for (Turn& turn : turns) {
        // After an error, the code may be in no state to be walked.
        if (turn.resource->layout().binding != unset || turn.stage->diagnostics.has_errors()) continue;
        if (shader != &turn.stage->shader) {
            shader = &turn.stage->shader;
            used = ast::find_used_globals(*shader, ast::Reach::Live);
        }
        turn.is_unused = !used[turn.resource->index];
    }
    std::ranges::sort(turns, {}, [](const Turn& turn) {
        return std::tuple(turn.is_unused, turn.stated, turn.stage->shader.dialect.stage, turn.resource->index);
    });
}

}  // namespace

// Never 0, which a table takes for absent.
uint64_t binding_key(uint32_t set, uint32_t binding) { return (uint64_t{set} << 32 | binding) + 1; }

Stated stated_in(const ast::Layout& layout) {
    if (layout.binding != unset) return layout.set != unset ? Stated::SetAndBinding : Stated::Binding;
    return layout.set != unset ? Stated::SetOnly : Stated::Nothing;
}

void assign_bindings(Program program) {
    FinishedStage& first = *program.front();
    Vector<Turn> turns(first.arena);
    bool is_automatic = false;
    for (FinishedStage* stage : program) {
        if (stage->shader.dialect.target.combines_samplers) absorb_samplers(*stage);
        for (Variable* variable : stage->shader.globals) {
            if (!is_counted(*variable)) continue;
            turns.push_back({stage, variable, false, stated_in(variable->layout())});
            is_automatic |= stage->options.auto_bind_uniforms && variable->layout().binding == unset;
        }
    }
    if (is_automatic) put_in_order(turns.all());
    Binder binder(first, is_automatic);
    for (const Turn& turn : turns) binder.bind(*turn.stage, *turn.resource);
}

}  // namespace mspglsl::sema
