// The rules for the vendors' functions that read many texels at once.
#include "sema/hooks/arguments.h"

namespace mspglsl::sema {

// The variable gets a decoration, so a parameter cannot stand for it.
void check_decorated_textures(BuiltinRules& rules, const ast::BuiltinCall& call) {
    for (size_t index = 0; index < call.arguments.size(); ++index) {
        if (call.row->signature.role(index) != Role::Texture || (index == 0 && call.arguments.size() == 3)) continue;
        const auto is_uniform = [](const Expression* part) {
            const Variable* variable = root_variable(*part);
            return variable != nullptr && variable->storage == Storage::Uniform && !variable->layout().is_in_heap;
        };
        const auto* combined = ast::try_as<ast::Construction>(call.arguments[index]);
        expect(rules, call, index,
               combined != nullptr ? std::ranges::all_of(combined->arguments, is_uniform)
                                   : is_uniform(call.arguments[index]),
               "a uniform that is named here");
    }
}

void check_footprint(BuiltinRules& rules, const ast::BuiltinCall& call) {
    const builtins::Signature& signature = call.row->signature;
    const size_t out = signature.required_count - 1U;
    const std::string_view name =
        call.parameter_types[1]->rows == 2 ? "gl_TextureFootprint2DNV" : "gl_TextureFootprint3DNV";
    const Type& footprint = *call.parameter_types[out];
    expect(
        rules, call, out,
        footprint.is_struct() && footprint.structure->name == name && footprint.structure->location == Location::None,
        name);
    if (!call.row->lowering.sampling.has_any({Sampling::Lod, Sampling::Grad}))
        rules.require_derivatives(call.location, call.row->name);
}

}  // namespace mspglsl::sema
