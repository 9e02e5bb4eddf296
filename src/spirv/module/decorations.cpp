#include "spirv/module/decorations.h"

#include "ast/queries/locations.h"
#include "builtins/rows/lookup.h"
#include "spirv/module/capabilities.h"
#include "spirv/module/short_names.h"

namespace mspglsl::spirv {
namespace {

bool is_descriptor(const ast::Variable& variable) {
    const ast::Type* inner = variable.type->innermost();
    return (variable.storage == ast::Storage::Uniform || variable.storage == ast::Storage::Buffer) &&
           (inner->is_block() || inner->is(ast::TypeKind::Image));
}

}  // namespace

void append_literal(Vector<uint32_t>& words, const ast::Expression& literal) {
    if (const auto* string = ast::try_as<ast::String>(&literal)) {
        ModuleWriter::append_text(words, string->text);
        return;
    }
    const ast::Bits bits = ast::as<ast::Constant>(literal).at(0);
    words.push_back(static_cast<uint32_t>(bits));
    if (ast::width_of(literal.type->scalar) == 64) words.push_back(static_cast<uint32_t>(bits >> 32));
}

Decorations::Decorations(Arena& arena, ModuleWriter& module, ConstantEvaluator& evaluator,
                         bool uses_vulkan_memory_model)
    : module_(module), evaluator_(evaluator), uses_vulkan_memory_model_(uses_vulkan_memory_model), operands_(arena) {}

void Decorations::add(Subject subject, spv::Decoration decoration, Words operands) {
    if (subject.member == ast::unset) {
        module_.decorate(subject.id, decoration, operands);
        return;
    }
    Operands all{subject.id, subject.member, decoration};
    all.append(operands);
    module_.add(Section::Decorations, spv::OpMemberDecorate, all);
}

void Decorations::add_if_set(Subject subject, spv::Decoration decoration, uint32_t value) {
    if (value != ast::unset) add(subject, decoration, {value});
}

void Decorations::describe_variable(Id id, const ast::Variable& variable) {
    const Subject subject{id};
    const ast::Layout& layout = variable.layout();
    describe(subject, variable.type, variable.qualifiers);
    describe_aliasing(id, variable.type, variable.qualifiers.flags, true);
    if (variable.storage == ast::Storage::Uniform || variable.storage == ast::Storage::Buffer)
        describe_memory(id, variable);
    // Payloads and callable data have locations only so that calls can name them.
    constexpr ast::Storages located{ast::Storage::Input, ast::Storage::Output, ast::Storage::Uniform,
                                    ast::Storage::Explicit};
    const bool is_attachment = variable.type->innermost()->image.kind == ast::ImageKind::Attachment;
    if ((located.has(variable.storage) || is_attachment) && !has_located_members(*variable.type)) {
        add_if_set(subject, spv::DecorationLocation, layout.location);
    }
    add_if_set(subject, spv::DecorationIndex, layout.index);
    // OpenGL needs neither, but SPIRV-Reflect lists only the resources that have both.
    const uint32_t unstated = is_descriptor(variable) ? 0 : ast::unset;
    add_if_set(subject, spv::DecorationDescriptorSet, layout.set != ast::unset ? layout.set : unstated);
    add_if_set(subject, spv::DecorationBinding, layout.binding != ast::unset ? layout.binding : unstated);
    add_if_set(subject, spv::DecorationInputAttachmentIndex, layout.input_attachment_index);
    if (variable.type->innermost()->is(ast::TypeKind::AtomicCounter)) {
        add_if_set(subject, spv::DecorationOffset, layout.offset);
    }
    if (layout.stream != ast::unset && (layout.stream != 0 || module_.has(spv::CapabilityGeometryStreams))) {
        module_.require(spv::CapabilityGeometryStreams);
        add(subject, spv::DecorationStream, {layout.stream});
    }
    if (module_.has(spv::CapabilityTransformFeedback)) {
        add_if_set(subject, spv::DecorationXfbBuffer, layout.xfb_buffer);
        add_if_set(subject, spv::DecorationXfbStride, layout.xfb_stride);
        if (!variable.type->innermost()->is_block()) add_if_set(subject, spv::DecorationOffset, layout.xfb_offset);
    }
}

void Decorations::describe_memory(Id id, const ast::Variable& variable) {
    // These two are only hints, and the validator finds no image within an array of arrays.
    constexpr ast::QualifierFlags hints{Qualifier::ReadOnly, Qualifier::WriteOnly};
    const bool is_nested = variable.type->is_array() && variable.type->element->is_array();
    describe_access({id}, is_nested ? variable.qualifiers.flags - hints : variable.qualifiers.flags);
}

void Decorations::add_extra(Subject subject, const ast::ExtraQualifier& extra) {
    module_.require(extra.row->capability);
    if (extra.row->decoration != spv::DecorationMax)
        add(subject, extra.row->decoration, extra.row->takes_number ? Operands{extra.number} : Operands());
}

void Decorations::describe_block(TypeId id, const ast::Struct& block) {
    for (const ast::ExtraQualifier& extra : block.extras) {
        if (extra.row->decorates_block) add_extra({id}, extra);
    }
}

void Decorations::describe_member(Subject subject, const ast::Struct& owner) {
    const ast::Member& member = owner.members[subject.member];
    describe(subject, member.type, member.qualifiers);
    if (!owner.is_block) return;
    describe_access(subject, member.qualifiers.flags);
    add_if_set(subject, spv::DecorationLocation, member.qualifiers.layout->location);
    if (owner.packing == ast::Packing::None) {
        add_if_set(subject, spv::DecorationOffset, member.qualifiers.layout->xfb_offset);
    }
}

void Decorations::describe(Subject subject, const ast::Type* type, const ast::Qualifiers& qualifiers) {
    const ast::Layout& layout = *qualifiers.layout;
    if (!marks_of(type, qualifiers.precision).empty()) add(subject, spv::DecorationRelaxedPrecision);
    if (!qualifiers.flags.empty()) describe_interpolation(subject, qualifiers.flags);
    if (layout.is_builtin()) {
        add(subject, spv::DecorationBuiltIn, {layout.builtin});
        if (!needs_capability_only_when_used(layout.builtin)) module_.require_builtin(layout);
    }
    add_if_set(subject, spv::DecorationComponent, layout.component);
    for (const ast::SpirvAnnotation& annotation : layout.decorations) annotate(subject, annotation);
    for (const ast::ExtraQualifier& extra : layout.extras) {
        if (extra.row->decorates_variable) add_extra(subject, extra);
    }
}

void Decorations::describe_interpolation(Subject subject, ast::QualifierFlags flags) {
    for (const Qualifier flag : flags& builtins::decorated_qualifiers()) {
        const builtins::QualifierRow& row = builtins::qualifier_row(flag);
        module_.require(row.capability);
        module_.require(row.extension);
        add(subject, row.decoration);
    }
}

void Decorations::describe_access(Subject subject, ast::QualifierFlags flags) {
    // The Vulkan memory model states these two at each access.
    if (!uses_vulkan_memory_model_) {
        if (flags.has(Qualifier::Volatile)) add(subject, spv::DecorationVolatile);
        if (flags.has_any(ast::coherence_qualifiers | Qualifier::Volatile)) add(subject, spv::DecorationCoherent);
    }
    if (flags.has(Qualifier::Restrict)) add(subject, spv::DecorationRestrict);
    if (flags.has(Qualifier::ReadOnly)) add(subject, spv::DecorationNonWritable);
    if (flags.has(Qualifier::WriteOnly)) add(subject, spv::DecorationNonReadable);
}

void Decorations::describe_aliasing(Id id, const ast::Type* type, ast::QualifierFlags qualifiers, bool is_variable) {
    const ast::Type* inner = type->innermost();
    if (!inner->is(ast::TypeKind::Reference) || (!is_variable && type != inner)) return;
    if ((qualifiers | inner->element->structure->reference_qualifiers).has(Qualifier::Restrict)) {
        module_.decorate(id, is_variable ? spv::DecorationRestrictPointer : spv::DecorationRestrict);
    } else {
        module_.decorate(id, is_variable ? spv::DecorationAliasedPointer : spv::DecorationAliased);
    }
}

void Decorations::annotate(Subject subject, const ast::SpirvAnnotation& annotation) {
    module_.require(annotation.requirements);
    module_.require(annotation.capability);
    spv::Op opcode = annotation.opcode;
    const bool takes_ids = opcode == spv::OpDecorateId || opcode == spv::OpExecutionModeId;
    const bool is_mode = opcode == spv::OpExecutionMode || opcode == spv::OpExecutionModeId;
    if (opcode == spv::OpDecorateString && !module_.is_at_least(4))
        module_.require_extension("SPV_GOOGLE_decorate_string");

    const uint32_t start = operands_.size();
    operands_.push_back(subject.id);
    if (subject.member != ast::unset) {
        operands_.push_back(subject.member);
        opcode = opcode == spv::OpDecorateString ? spv::OpMemberDecorateString : spv::OpMemberDecorate;
    }
    operands_.push_back(annotation.value);
    for (const ast::Expression* operand : annotation.operands) {
        if (takes_ids) {
            operands_.push_back(evaluator_.value(*operand));
        } else {
            append_literal(operands_, *operand);
        }
    }
    module_.add(is_mode ? Section::Modes : Section::Decorations, opcode, operands_.from(start));
    operands_.truncate(start);
}

}  // namespace mspglsl::spirv
