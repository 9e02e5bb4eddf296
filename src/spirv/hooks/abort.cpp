// Lowers `abortEXT`, whose message is a struct of its text and its values, under the scalar rules.
#include "builtins/extensions/abort.h"
#include "spirv/builtins/builtin_operands.h"
#include "spirv/module/short_names.h"

namespace mspglsl::spirv {

namespace {

// The type of the text, with a layout or without.
TypeId text_type(const BuiltinTools& tools, uint32_t size, bool is_laid_out) {
    const Id length = tools.constants.uint32(size);
    const TypeId character = tools.types.of(ast::basic_type(Scalar::Int8));
    const uint32_t first_new_id = tools.module.id_bound();
    // No array of the shader's own has these variants.
    const TypeId type =
        tools.module.intern_type(spv::OpTypeArray, {character, length}, is_laid_out ? UINT32_MAX : UINT32_MAX - 1);
    if (type < first_new_id) return type;
    tools.module.decorate(type, builtins::tables::abort::DecorationUTFEncodedKHR);
    if (is_laid_out) tools.module.decorate(type, spv::DecorationArrayStride, {1});
    return type;
}

}  // namespace

Id lower_abort(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    ModuleWriter& module = tools.module;
    module.require_arithmetic(Scalar::Int8);
    Vector<uint32_t> text(tools.flow.arena);
    ModuleWriter::append_text(text,
                              arguments.size() == 0 ? "" : ast::as<ast::String>(*arguments.call.arguments[0]).text);
    uint32_t end = text.size() * 4;
    Operands offsets{0};
    Operands members{text_type(tools, end, false)};
    Operands values{module.intern(builtins::tables::abort::OpConstantDataKHR, TypeId(members[0]), text.all())};
    const TypeId laid_out_text = text_type(tools, end, true);
    for (size_t index = 1; index < arguments.size(); ++index) {
        const ast::Type* given = arguments.type(index);
        const ast::Type* type = given->scalar == Scalar::Bool ? with_scalar(given, Scalar::Uint32) : given;
        const uint32_t bytes = bytes_of(type->scalar);
        offsets.push_back(static_cast<uint32_t>(ast::round_up(end, bytes)));
        end = offsets[offsets.size() - 1] + bytes * type->rows;
        members.push_back(tools.types.of(type));
        values.push_back(tools.values.convert(type, arguments[index], given));
    }
    const Id message = tools.code.emit(spv::OpCompositeConstruct, tools.types.tuple(members), values);
    members[0] = laid_out_text;
    const TypeId laid_out = module.declare_type(spv::OpTypeStruct, members);
    for (uint32_t member = 0; member < members.size(); ++member)
        module.add(Section::Decorations, spv::OpMemberDecorate,
                   {laid_out, member, spv::DecorationOffset, offsets[member]});
    tools.flow.end_invocation(arguments.opcode, {laid_out, message});
    return no_id;
}

}  // namespace mspglsl::spirv
