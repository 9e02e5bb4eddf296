#include "sema/link/stage_interfaces.h"

#include "sema/link/locations.h"
#include "sema/link/sharing.h"

namespace mspglsl::sema {
namespace {

constexpr uint32_t components_per_location = 4;

bool can_read(const ast::Type& input, const ast::Type& output) {
    // Vulkan lets an input leave out the last components of a vector.
    if (input.is_scalar_or_vector() && output.is_scalar_or_vector())
        return input.scalar == output.scalar && input.rows <= output.rows;
    return have_same_shape(input, output);
}

void check_interface(const FinishedStage& producer, FinishedStage& consumer, Modules modules) {
    Diagnostics& diagnostics = consumer.diagnostics;
    const ast::Stage previous = producer.shader.dialect.stage;
    Vector<const Varying*> by_place(consumer.arena);
    Vector<const Varying*> by_name(consumer.arena);
    const auto at_place_of = [&](const Varying& varying) -> const Varying*& {
        return by_place.grown_to(varying.location * components_per_location + varying.component);
    };
    for (const Varying& output : varyings_of(producer, ast::Storage::Output))
        at_place_of(output) = by_name.grown_to(index_of(output.name)) = &output;

    for (const Varying& input : varyings_of(consumer, ast::Storage::Input)) {
        // What is never read can do no harm.
        if (!input.variable->usage.has(ast::Usage::Read)) continue;
        const Varying* output = at_place_of(input);
        if (modules == Modules::PerStage && (output == nullptr || output->name != input.name)) continue;
        if (output == nullptr) {
            diagnostics.error(input.declaration, "the {} stage has no output at location {} for the input '{}'",
                              previous, input.location, input.name);
            output = by_name.grown_to(index_of(input.name));
            if (output == nullptr) continue;
        } else if (!can_read(*input.type, *output->type)) {
            diagnostics.error(input.declaration,
                              "the input '{}' has the type '{}', but the {} stage writes '{}' at location {}",
                              input.name, *input.type, previous, *output->type, input.location);
        } else if (constexpr ast::QualifierFlags rates{ast::Qualifier::Patch, ast::Qualifier::PerPrimitive};
                   (input.flags & rates) != (output->flags & rates)) {
            diagnostics.error(input.declaration, "only one of the input '{}' and its output is for each vertex",
                              input.name);
        } else {
            continue;
        }
        diagnostics.note(output->declaration, "the output '{}' is at location {}", output->name, output->location);
    }
}

}  // namespace

void check_stage_interfaces(Program program, Modules modules) {
    for (FinishedStage* consumer : program) {
        if (const FinishedStage* producer = producer_for(program, *consumer))
            check_interface(*producer, *consumer, modules);
    }
}

}  // namespace mspglsl::sema
