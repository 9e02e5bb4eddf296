#include "sema/link/stage_interfaces.h"

#include "ast/queries/locations.h"
#include "sema/link/locations.h"
#include "sema/link/sharing.h"
#include "support/base/limits.h"

namespace mspglsl::sema {
namespace {

constexpr uint32_t components_per_location = 4;

bool can_read(const ast::Type& input, const ast::Type& output) {
    // Vulkan lets an input leave out the last components of a vector.
    if (input.is_scalar_or_vector() && output.is_scalar_or_vector())
        return input.scalar == output.scalar && input.rows <= output.rows;
    return have_same_shape(input, output);
}

bool is_loose(const ast::Variable& variable, ast::Storage storage) {
    return variable.storage == storage && !variable.type->innermost()->is_block() && !variable.layout().is_builtin() &&
           variable.layout().decorations.empty();
}

void make_private(ast::Variable& variable) {
    variable.storage = ast::Storage::Global;
    variable.qualifiers = {{}, variable.qualifiers.precision};
}

// The names and the stated locations of the inputs that a stage reads.
class ReadInputs {
public:
    explicit ReadInputs(const FinishedStage& stage) : names_(stage.arena), locations_(stage.arena) {
        for (const ast::Variable* input : stage.shader.globals) {
            if (input->storage != ast::Storage::Input || !input->usage.has(ast::Usage::Read)) continue;
            names_.grown_to(index_of(input->name)) = true;
            if (!input->type->innermost()->is_block()) continue;
            for (const ast::Member& member : input->type->innermost()->members())
                names_.grown_to(index_of(member.name)) = true;
        }
        for (const Varying& input : varyings_of(stage, ast::Storage::Input)) {
            const uint64_t end =
                std::min<uint64_t>(input.location + ast::locations_taken(*input.type), limits::locations);
            for (uint32_t at = input.location; at < end && input.variable->usage.has(ast::Usage::Read); ++at)
                locations_.grown_to(at) = true;
        }
    }

    [[nodiscard]] bool may_take(const ast::Variable& output) const {
        if (index_of(output.name) < names_.size() && names_[index_of(output.name)]) return true;
        const uint64_t end =
            std::min<uint64_t>(output.layout().location + ast::locations_taken(*output.type), locations_.size());
        for (uint32_t at = output.layout().location; at < end; ++at) {
            if (locations_[at]) return true;
        }
        return false;
    }

private:
    Vector<bool> names_;
    Vector<bool> locations_;
};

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

void drop_unread_outputs(Program program) {
    for (FinishedStage* consumer : program) {
        FinishedStage* producer = producer_for(program, *consumer);
        // The invocations of these two stages see one another's outputs.
        if (producer == nullptr ||
            ast::Stages{ast::Stage::TessControl, ast::Stage::Mesh}.has(producer->shader.dialect.stage))
            continue;
        const ReadInputs read(*consumer);
        Vector<bool> dropped(consumer->arena);  // by name
        for (ast::Variable* output : producer->shader.globals) {
            if (!is_loose(*output, ast::Storage::Output) || output->layout().xfb_offset != ast::unset ||
                read.may_take(*output))
                continue;
            make_private(*output);
            dropped.grown_to(index_of(output->name)) = true;
        }
        for (ast::Variable* input : consumer->shader.globals) {
            if (is_loose(*input, ast::Storage::Input) && dropped.grown_to(index_of(input->name))) make_private(*input);
        }
    }
}

void check_stage_interfaces(Program program, Modules modules) {
    for (FinishedStage* consumer : program) {
        if (const FinishedStage* producer = producer_for(program, *consumer))
            check_interface(*producer, *consumer, modules);
    }
}

}  // namespace mspglsl::sema
