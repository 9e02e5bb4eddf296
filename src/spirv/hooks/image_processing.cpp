// Lowers the vendors' functions that read many texels at once.
#include "builtins/extensions/image_processing.h"
#include "spirv/builtins/builtin_operands.h"
#include "spirv/module/short_names.h"

namespace mspglsl::spirv {

namespace {

// The variables say for which of these instructions they are.
Id lower_with_decorations(const BuiltinTools& tools, const BuiltinArguments& arguments, spv::Decoration of_texture,
                          bool decorates_sampler) {
    using namespace builtins::tables::image_processing;
    // The validator looks at the pointer that is loaded, which may be that of an element.
    const auto decorate = [&](const Place& place, spv::Decoration decoration) {
        tools.module.decorate_once(place.base, decoration);
        if (place.last_step != nullptr && tools.code.is_open())
            tools.module.decorate_once(tools.memory.pointer(place), decoration);
    };
    for (size_t index = of_texture == DecorationWeightTextureQCOM ? 2 : 0; index < arguments.size(); ++index) {
        if (arguments.role(index) != Role::Texture) continue;
        const Place& place = arguments.place(index);
        const bool is_combined_here = place.root == Place::Root::Combined;
        const Place& texture = is_combined_here ? place.texture_and_sampler[0] : place;
        const bool is_sampler_apart = is_combined_here && !tools.types.is_sampled_image(texture.type);
        decorate(texture, of_texture);
        if (decorates_sampler)
            decorate(is_sampler_apart ? place.texture_and_sampler[1] : texture, DecorationBlockMatchSamplerQCOM);
    }
    Operands operands;
    append_operands(tools, operands, arguments);
    return tools.code.emit(arguments.opcode, arguments.call.type, operands, arguments.marks);
}

}  // namespace

Id lower_weighted(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    return lower_with_decorations(tools, arguments, builtins::tables::image_processing::DecorationWeightTextureQCOM,
                                  false);
}

Id lower_block_match(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    using namespace builtins::tables::image_processing;
    const bool has_window =
        arguments.opcode == OpImageBlockMatchWindowSSDQCOM || arguments.opcode == OpImageBlockMatchWindowSADQCOM;
    return lower_with_decorations(tools, arguments, DecorationBlockMatchTextureQCOM, has_window);
}

// The arguments are the sampler, the coordinate, what the function's name adds, the granularity, whether the level is
// the coarser one, the footprint, and perhaps a bias. The instruction gives the result and the footprint's members.
Id lower_footprint(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    const builtins::SamplingFlags flags = arguments.lowering.sampling;
    const size_t out = *arguments.find(Role::Out);
    Operands operands{tools.memory.load(arguments.place(0)), arguments[1], arguments[out - 2], arguments[out - 1]};
    const uint32_t mask = (out + 1 < arguments.size() ? spv::ImageOperandsBiasMask : 0) |
                          (flags.has(Sampling::Lod) ? spv::ImageOperandsLodMask : 0) |
                          (flags.has(Sampling::Grad) ? spv::ImageOperandsGradMask : 0) |
                          (flags.has(Sampling::Clamp) ? spv::ImageOperandsMinLodMask : 0);
    if (mask != 0) operands.push_back(mask);
    if (out + 1 < arguments.size()) operands.push_back(arguments[out + 1]);
    for (size_t index = 2; index < out - 2; ++index) operands.push_back(arguments[index]);
    if (flags.has(Sampling::Clamp)) tools.module.require(spv::CapabilityMinLod);

    const ast::Type* footprint = arguments.type(out);
    Operands types{tools.types.of(ast::bool_type())};
    for (const ast::Member& member : footprint->members()) types.push_back(tools.types.of(member.type));
    const Id all = tools.code.emit(arguments.opcode, tools.types.tuple(types), operands);
    Operands members;
    for (const ast::Member& member : footprint->members())
        members.push_back(tools.values.extract(member.type, all, members.size() + 1));
    tools.memory.store(arguments.place(out), tools.values.construct(footprint, members));
    return tools.values.extract(ast::bool_type(), all, 0);
}

}  // namespace mspglsl::spirv
