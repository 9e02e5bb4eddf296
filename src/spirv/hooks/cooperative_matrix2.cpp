// Lowers tensor addressing, and the changes of a cooperative matrix's use.
#include "builtins/extensions/cooperative_matrix2.h"
#include "spirv/builtins/builtin_operands.h"
#include "spirv/module/short_names.h"

namespace mspglsl::spirv {

// The arguments are the matrix, the array, the first element and the layout, and then any view and decoders.
Id lower_tensor_access(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    const bool loads = arguments.role(0) == Role::InOut;
    Place first_element = arguments.place(1);
    tools.places.to_element(first_element, arguments[2]);
    // The specification has the caller promise this.
    constexpr uint32_t alignment = 16;
    if (first_element.alignment != 0) first_element.alignment = alignment;
    Operands operands{tools.memory.pointer(first_element), loads ? tools.memory.load(arguments.place(0)) : arguments[0],
                      arguments[3]};
    const Operands access = tools.memory.access_operands(first_element, loads ? Access::Read : Access::Write);
    operands.append(access.empty() ? Operands{spv::MemoryAccessMaskNone} : access);

    enum Addressing : uint8_t { View = 1, Decoder = 2, VectorDecoder = 4 };
    using namespace builtins::tables::cooperative_matrix2;
    const uint32_t mask = operands.size();
    operands.push_back(0);
    for (size_t index = 4; index < arguments.size(); ++index) {
        const Addressing kind = arguments.role(index) != Role::Function ? View
                                : (operands[mask] & Decoder) == 0       ? Decoder
                                                                        : VectorDecoder;
        if (kind == Decoder) tools.module.require(CapabilityCooperativeMatrixBlockLoadsNV);
        operands[mask] |= kind;
        operands.push_back(arguments[index]);
    }
    if (loads) {
        tools.memory.store(arguments.place(0), tools.code.emit(arguments.opcode, arguments.type(0), operands));
    } else {
        tools.code.perform(arguments.opcode, operands);
    }
    return no_id;
}

namespace {

// An instruction that converts the components may change the use too. `same_components` is for when they stay.
Id change_matrix(const BuiltinTools& tools, spv::Op same_components, const ast::Type* type, Operand source) {
    const Scalar to = type->scalar;
    const bool only_changes_sign =
        is_integer(to) && is_integer(source.type->scalar) && width_of(to) == width_of(source.type->scalar);
    if (to != source.type->scalar && !only_changes_sign) return tools.values.convert(type, source.id, source.type);
    const ast::Type* unchanged = with_scalar(type, source.type->scalar);
    return tools.values.convert(type, tools.code.emit(same_components, unchanged, {source.id}), unchanged);
}

}  // namespace

Id lower_use_change(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    // NVIDIA's form, which a shader with both extensions gets, changes only accumulators.
    const auto* use = ast::try_as<ast::Constant>(arguments.type(0)->opaque->arguments.back());
    if (use != nullptr && use->at(0) != builtins::tables::cooperative_matrix::UseAccumulator)
        tools.module.require(builtins::tables::cooperative_matrix2::CapabilityCooperativeMatrixConversionsEXT);
    return change_matrix(tools, arguments.opcode, arguments.call.type, {arguments[0], arguments.type(0)});
}

// The newer extension has a decoration in place of an instruction.
Id lower_transposition(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    using namespace builtins::tables::cooperative_matrix2;
    const ast::Type* unchanged = with_scalar(arguments.type(0), arguments.type(1)->scalar);
    const Id transposed = tools.code.emit(arguments.opcode, unchanged, {arguments[1]});
    if (arguments.opcode != OpCooperativeMatrixTransposeNV && tools.code.is_open())
        tools.module.decorate(transposed, DecorationCooperativeMatrixTransposeEXT);
    tools.memory.store_converted(arguments.place(0), transposed, unchanged);
    return no_id;
}

}  // namespace mspglsl::spirv
