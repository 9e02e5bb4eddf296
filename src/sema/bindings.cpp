#include "sema/bindings.h"

namespace mspglsl::sema {
namespace {

using ast::Storage;
using ast::Type;
using ast::unset;
using ast::Variable;

// More than any OpenGL has.
constexpr uint64_t most_bindings_of_array = 4096;

// One for the resource's own set goes before one for all sets, and otherwise the later wins.
BindingStart start_for(const Context& context, Descriptor descriptor, uint32_t set) {
    BindingStart chosen;
    for (const BindingStart& start : context.options.binding_starts) {
        if (start.descriptors.has(descriptor) && (start.set == set || (start.set == unset && chosen.set == unset)))
            chosen = start;
    }
    return chosen;
}

// The code that names such a sampler needs a length for the array, though it reads nothing.
void absorb_samplers(Context& context) {
    for (Variable* variable : context.globals) {
        if (!is_resource(*variable) || !variable->type->innermost()->is(ast::TypeKind::Sampler)) continue;
        edit_layout(context.arena, variable->qualifiers).is_absorbed = true;
        if (variable->type->is_unsized_array()) variable->type = context.types.array(variable->type->element, 1);
    }
}

// OpenGL gives each element of an array its own binding.
uint32_t bindings_taken(const Context& context, const Variable& resource) {
    uint64_t count = 1;
    for (const Type* type = resource.type; type->is_array() && !context.dialect.is_vulkan(); type = type->element)
        count *= std::max(type->length, 1U);
    return static_cast<uint32_t>(std::min(count, most_bindings_of_array));
}

class Binder {
public:
    explicit Binder(const Context& any) : namesakes_(any), taken_(any.arena) {}

    void bind(Context& context, Variable& resource) {
        const ast::Layout& stated = resource.layout();
        uint32_t set = stated.set == unset && context.dialect.is_vulkan() ? context.options.default_set : stated.set;
        const Descriptor descriptor = descriptor_of(resource, context.dialect.target);
        const BindingStart start = start_for(context, descriptor, set == unset ? 0 : set);
        uint32_t binding = stated.binding;
        if (binding != unset && start.shifts_stated) {
            if (start.first >= unset - binding) {
                return context.diagnostics.error(resource.location, "the binding {} cannot be shifted by {}", binding,
                                                 start.first);
            }
            binding += start.first;
        }
        if (context.options.auto_bind_uniforms) {
            Variable*& namesake = namesakes_.find(resource);
            if (binding == unset && namesake != nullptr &&
                (stated.set == unset || stated.set == namesake->layout().set)) {
                set = namesake->layout().set;
                binding = namesake->layout().binding;
            }
            if (namesake == nullptr) namesake = &resource;
            const uint32_t count = bindings_taken(context, resource);
            if (binding == unset) binding = free_binding(set, start.first, descriptor, count);
            for (uint32_t element = 0; element < count; ++element)
                taken(set, binding + element) = binding_key(set, binding + element);
        }
        // An OpenGL application may choose the unit later.
        if (binding == unset && !context.dialect.is_vulkan() && resource.type->innermost()->is(ast::TypeKind::Image))
            binding = 0;
        if (binding == unset) return report_missing_slot(context, resource, "binding", "-fauto-bind-uniforms");
        // In Vulkan the location of a uniform means nothing, and is not valid.
        const uint32_t location = context.dialect.is_vulkan() ? unset : stated.location;
        if (set == stated.set && binding == stated.binding && location == stated.location) return;
        ast::Layout& layout = edit_layout(context.arena, resource.qualifiers);
        layout.set = set;
        layout.binding = binding;
        layout.location = location;
    }

private:
    // A search goes on from where the last one like it ended, so that many resources take linear time.
    struct Search {
        uint64_t start = 0;  // a binding_key
        uint32_t next = 0;
    };

    uint32_t free_binding(uint32_t set, uint32_t base, Descriptor descriptor, uint32_t count) {
        Search& search = searches_[static_cast<size_t>(descriptor)];
        if (search.start != binding_key(set, base)) search = {binding_key(set, base), base};
        for (uint32_t end = search.next; end - search.next < count; ++end) {
            if (taken(set, end) != 0) search.next = end + 1;
        }
        return search.next;
    }

    uint64_t& taken(uint32_t set, uint32_t binding) {
        const uint64_t key = binding_key(set, binding);
        return taken_.find(mix_hash(key, 0), [&](uint64_t other) { return other == key; });
    }

    Namesakes namesakes_;
    HashTable<uint64_t> taken_;
    std::array<Search, descriptor_count> searches_{};
};

}  // namespace

// Never 0, which a table takes for absent.
uint64_t binding_key(uint32_t set, uint32_t binding) { return (uint64_t{set} << 32 | binding) + 1; }

void assign_bindings(Program program) {
    for (Context* context : program) {
        if (context->dialect.target.combines_samplers) absorb_samplers(*context);
    }
    Binder binder(*program.front());
    // Those that the shaders state come first, so that the automatic ones go around them.
    for (const bool stated : {true, false}) {
        for (Context* context : program) {
            for (Variable* variable : context->globals) {
                if (is_resource(*variable) && stated == (variable->layout().binding != unset))
                    binder.bind(*context, *variable);
            }
        }
    }
}

}  // namespace mspglsl::sema
