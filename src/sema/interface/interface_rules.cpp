#include "sema/interface/interface_rules.h"

#include "sema/interface/idle_qualifiers.h"
#include "sema/names/short_names.h"

namespace mspglsl::sema {
namespace {

// Vertex inputs and fragment outputs face the API, not another stage, so nothing is interpolated.
bool faces_api(Stage stage, Storage storage) {
    return (stage == Stage::Vertex && storage == Storage::Input) ||
           (stage == Stage::Fragment && storage == Storage::Output);
}

AllowedQualifiers for_varying(const ast::Dialect& dialect, Storage storage, Declared declared) {
    const bool is_output = storage == Storage::Output;
    QualifierFlags flags{is_output ? Qualifier::Out : Qualifier::In, Qualifier::Precise, Qualifier::NonUniform};
    if (!faces_api(dialect.stage, storage)) flags |= ast::interpolation_qualifiers | ast::auxiliary_qualifiers;
    if (is_output != (dialect.stage == Stage::TessControl)) flags -= Qualifier::Patch;
    if (is_output == (dialect.stage == Stage::Mesh)) flags |= Qualifier::PerPrimitive;
    if (!is_output) flags |= {Qualifier::PerVertex, Qualifier::ExplicitInterpolation};
    if (is_output) flags |= Qualifier::PerView;
    if (is_output || (dialect.stage != Stage::Vertex && !dialect.es && dialect.version < 420))
        flags |= Qualifier::Invariant;
    LayoutKinds layout{LayoutKind::Location, LayoutKind::Extra};
    if (declared != Declared::Block) layout |= LayoutKind::Component;
    if (is_output) layout |= feedback_layout | LayoutKinds{LayoutKind::Stream, LayoutKind::Index};
    return {flags, layout, false, true};
}

LayoutKinds memory_layout_of(Declared declared) {
    if (declared == Declared::Member) return {LayoutKind::Offset, LayoutKind::Align, LayoutKind::MatrixOrder};
    return declared == Declared::Block ? LayoutKinds{LayoutKind::Packing, LayoutKind::Align, LayoutKind::MatrixOrder}
                                       : LayoutKinds();
}

// What is wrong with the type for a vertex input or a fragment output.
std::string_view api_facing_fault(const Type& type, const ast::Dialect& dialect) {
    if (type.holds(Content::Struct)) return "a struct";
    if (dialect.stage == Stage::Vertex) return dialect.es && type.is_array() ? "an array in ESSL" : "";
    if (type.holds(Content::Matrix)) return "a matrix";
    if (type.scalars.has_any(ast::scalars_of_64_bits)) return "of a 64-bit type";
    return dialect.es && type.depth > 1 ? "an array of arrays in ESSL" : "";
}

void check_component(UnitState& unit, const Type& type, const ast::Layout& layout, Declared declared,
                     Location location) {
    const Type& inner = *type.innermost();
    const uint32_t words = width_of(inner.scalar) == 64 ? 2 : 1;
    if (layout.location == ast::unset && declared == Declared::Variable) {
        unit.diagnostics.error(location, "'component' and 'index' need a 'location'");
    } else if (layout.component == ast::unset) {
        return;
    } else if (!inner.is_scalar_or_vector() || layout.component % words != 0 ||
               layout.component + inner.rows * words > 4) {
        unit.diagnostics.error(location, "'{}' cannot start at component {}", type, layout.component);
    }
}

void check_image(UnitState& unit, const ast::Variable& variable, const Qualification& qualification) {
    Diagnostics& diagnostics = unit.diagnostics;
    const Type& image = *variable.type->innermost();
    const builtins::LayoutRow* format = qualification.format;
    check_format(unit, image, qualification, variable.location);
    const bool is_write_only = variable.qualifiers.has(Qualifier::WriteOnly);
    if (format == nullptr && !is_write_only && !unit.dialect.has(ast::Extension::EXT_shader_image_load_formatted)) {
        diagnostics.error(variable.location,
                          "'{}' needs a format such as 'layout(rgba8)', 'writeonly', or '#extension "
                          "GL_EXT_shader_image_load_formatted : require'",
                          variable.name);
    }
    const bool is_single_word = format == nullptr || format->name.starts_with("r32") || format->name.starts_with("r64");
    if (unit.dialect.es && !is_single_word && !is_write_only && !variable.qualifiers.has(Qualifier::ReadOnly)) {
        diagnostics.error(variable.location, "in ESSL an image of format '{}' must be 'readonly' or 'writeonly'",
                          format->name);
    }
}

constexpr ast::Scalars flat_scalars = ast::integers | Scalar::Float64;
constexpr ast::QualifierFlags without_interpolation{Qualifier::Flat, Qualifier::PerVertex,
                                                    Qualifier::ExplicitInterpolation};

void check_interpolation(UnitState& unit, const Type& type, ast::QualifierFlags flags, Declared declared,
                         Location location) {
    if (flags.has_any(without_interpolation) || !(type.scalars.has_any(flat_scalars) || type.holds(Content::Reference)))
        return;
    // glslc allows it. `flat` cannot be assumed, as that would change the struct's floats.
    if (declared == Declared::Member && type.holds(Content::Struct) && !type.holds(Content::Reference)) {
        unit.diagnostics.warning(location, "only a part of '{}' can be interpolated; move the rest to a 'flat' member",
                                 type);
    } else {
        unit.diagnostics.error(location, "a fragment input of type '{}' must be 'flat'", type);
    }
}

}  // namespace

AllowedQualifiers allowed_qualifiers(const ast::Dialect& dialect, Storage storage, Declared declared) {
    const QualifierFlags memory = ast::memory_qualifiers | Qualifier::Precise;
    const QualifierFlags uniform_flags =
        redundant_on_uniform_blocks | QualifierFlags{Qualifier::Precise, Qualifier::NonPrivate, Qualifier::Nontemporal};
    LayoutKinds layout = memory_layout_of(declared);
    if (declared == Declared::Block) layout |= {LayoutKind::Storage, LayoutKind::Extra};
    switch (storage) {
    case Storage::Input:
    case Storage::Output: return for_varying(dialect, storage, declared);
    case Storage::Global:
        return {{Qualifier::Const, Qualifier::Precise, Qualifier::NonUniform, Qualifier::Restrict},
                LayoutKind::ConstantId,
                false,
                true};
    case Storage::Buffer:
        if (declared == Declared::Block) layout |= {LayoutKind::BufferReference, LayoutKind::ReferenceAlignment};
        [[fallthrough]];
    case Storage::Uniform:
        if (declared != Declared::Member)
            layout |= {LayoutKind::Set, LayoutKind::Binding, LayoutKind::Heap, LayoutKind::DescriptorSize};
        if (declared == Declared::Block) layout |= LayoutKind::BufferType;
        if (declared == Declared::Variable)
            layout |= {LayoutKind::Location, LayoutKind::Offset, LayoutKind::Format, LayoutKind::InputAttachmentIndex};
        return {storage == Storage::Buffer || declared == Declared::Variable ? memory : uniform_flags, layout, true,
                true};
    case Storage::PushConstant: return {uniform_flags, layout, true, true};
    case Storage::ShaderRecord:
    case Storage::Shared: return {memory, layout, true, true};
    case Storage::TaskInput:
    case Storage::TaskOutput:
        return {ast::direction_qualifiers | Qualifier::PerTask | Qualifier::Precise, layout, false, true};
    case Storage::Heap:
    case Storage::SamplerHeap:
        layout |= declared == Declared::Block ? LayoutKinds(LayoutKind::HeapOffset)
                                              : LayoutKinds{LayoutKind::Format, LayoutKind::DescriptorSize};
        return {memory, layout - LayoutKind::Storage - LayoutKind::Align, true, false};
    case Storage::Explicit:
        return {memory | ast::interpolation_qualifiers | ast::auxiliary_qualifiers,
                layout | LayoutKinds{LayoutKind::Location, LayoutKind::Set, LayoutKind::Binding}, true, true};
    case Storage::Local:
    case Storage::Parameter:
    case Storage::Constant: break;
    }
    if (builtins::storage_row(storage).is_shared_memory) return {memory, layout, true, true};
    return {Qualifier::Precise, LayoutKind::Location, true, true};
}

builtins::ArraySource array_source(Stage stage, ast::Storage storage, ast::QualifierFlags flags) {
    if (flags.has(ast::Qualifier::Patch)) return builtins::ArraySource::None;
    if (storage == ast::Storage::Input) {
        const bool reads_vertices =
            (ast::vertex_processing_stages - Stage::Vertex).has(stage) || flags.has(ast::Qualifier::PerVertex);
        return reads_vertices ? builtins::ArraySource::InputVertices : builtins::ArraySource::None;
    }
    if (storage != ast::Storage::Output || (stage != Stage::TessControl && stage != Stage::Mesh))
        return builtins::ArraySource::None;
    return flags.has(ast::Qualifier::PerPrimitive) ? builtins::ArraySource::OutputPrimitives
                                                   : builtins::ArraySource::OutputVertices;
}

bool passes_through(const ast::Layout& layout) {
    return std::ranges::any_of(layout.extras, [](const ast::ExtraQualifier& extra) {
        return extra.row->decoration == spv::DecorationPassthroughNV;
    });
}

void assume_flat(UnitState& unit, ast::Member& member) {
    const ast::Scalars scalars = member.type->scalars;
    if (scalars.empty() || !(scalars - flat_scalars).empty() || member.type->holds(Content::Reference) ||
        member.qualifiers.flags.has_any(without_interpolation))
        return;
    unit.diagnostics.warning(member.location, "'{}' cannot be interpolated, and is taken as 'flat'", member.name);
    member.qualifiers.flags = (member.qualifiers.flags - ast::interpolation_qualifiers) | Qualifier::Flat;
}

const Type* with_views(UnitState& unit, const Type* type, Location location, unsigned outer_dimensions) {
    if (!type->is_array()) {
        if (!type->is_error()) unit.diagnostics.error(location, "a 'perviewNV' output needs a dimension for its views");
        return &ast::error_type;
    }
    const Type* element =
        outer_dimensions != 0 ? with_views(unit, type->element, location, outer_dimensions - 1) : type->element;
    if (element->is_error()) return element;
    if (element->is_unsized_array() && outer_dimensions == 0) element = unit.types.array(element->element, 1);
    return unit.types.array(element, type->length == 0 && outer_dimensions == 0 ? builtins::view_count : type->length,
                            type->specialized_length);
}

void check_format(UnitState& unit, const Type& type, const Qualification& qualification, Location location) {
    const builtins::LayoutRow* format = qualification.format;
    const Type& image = *type.innermost();
    if (format == nullptr || image.is_error() ||
        (image.image.kind == ast::ImageKind::Storage && format->texel == image.scalar))
        return;
    unit.diagnostics.error(location, "the format '{}' does not suit '{}'", format->name, image);
}

void check_stage_has(UnitState& unit, Storage storage, Declared declared, Location location) {
    const Stage stage = unit.dialect.stage;
    const bool has_any = (ast::vertex_processing_stages | Stage::Fragment).has(stage) ||
                         (stage == Stage::Mesh && storage == Storage::Output);
    // glslc lets these stages declare them, as a header that they share with other stages may do.
    if (!has_any && stage != Stage::Compute) {
        unit.diagnostics.warning(location, "in the {} stage {} is connected to nothing", stage,
                                 describe_storage(storage));
    } else if (!has_any || (declared == Declared::Block && faces_api(stage, storage))) {
        unit.diagnostics.error(location, "the {} stage cannot declare {}{}", stage, describe_storage(storage),
                               has_any ? " block" : "");
    }
}

void check_varying(UnitState& unit, const Type& type, const ast::Qualifiers& qualifiers, Storage storage,
                   Declared declared, Location location) {
    const ast::Dialect& dialect = unit.dialect;
    if (type.is_error()) return;
    std::string_view fault;
    if (type.scalars.has(Scalar::Bool) && !qualifiers.layout->is_builtin() && qualifiers.layout->decorations.empty()) {
        fault = "or hold a 'bool'";
    } else if (type.holds(Content::Opaque) || type.innermost()->is(ast::TypeKind::Cooperative)) {
        fault = "of an opaque type";
    } else if (type.holds(Content::LongVector) || !builtins::all_have(type.scalars, builtins::Ability::Interface)) {
        fault = "of a type that is only for memory";
    } else if (dialect.is_before(130, 300) && type.scalars != Scalar::Float32) {
        fault = "of anything but floats in this version";
    } else if (dialect.is_before(150, 300) && (dialect.target.is_plain || dialect.version < 140) &&
               (type.holds(Content::Struct) ||
                (type.is_array() && dialect.stage == Stage::Vertex && storage == Storage::Input))) {
        fault = type.holds(Content::Struct) ? "a struct in this version" : "an array in this version";
    } else if (faces_api(dialect.stage, storage)) {
        fault = api_facing_fault(type, dialect);
    }
    if (!fault.empty())
        return unit.diagnostics.error(location, "{} of the {} stage cannot be {}", describe_storage(storage),
                                      dialect.stage, fault);

    if (dialect.stage == Stage::Fragment && storage == Storage::Input)
        check_interpolation(unit, type, qualifiers.flags, declared, location);
    if (qualifiers.layout->component != ast::unset || qualifiers.layout->index != ast::unset) {
        check_component(unit, type, *qualifiers.layout, declared, location);
    }
}

void check_uniform(UnitState& unit, ast::Variable& variable, const Qualification& qualification) {
    Diagnostics& diagnostics = unit.diagnostics;
    const Type& inner = *variable.type->innermost();
    if (inner.is_error()) return;
    const auto is_image = [&](ast::ImageKind kind) {
        return inner.is(ast::TypeKind::Image) && inner.image.kind == kind;
    };
    AllowedQualifiers allowed{{Qualifier::Precise, Qualifier::NonPrivate}, LayoutKind::Location, true, true};
    allowed.idle = idle::on_uniform;
    if (inner.holds(Content::Opaque)) {
        allowed.layout |= {LayoutKind::Set, LayoutKind::Binding, LayoutKind::Heap, LayoutKind::DescriptorSize};
    } else {
        allowed.idle.layout |= LayoutKind::Set;
    }
    if (inner.is(TypeKind::Image)) {
        allowed.layout |= LayoutKind::Extra;
        allowed.flags |= Qualifier::Nontemporal;
    }
    if (inner.is(TypeKind::Handle) && inner.opaque->row->has_memory_qualifiers)
        allowed.flags |= {Qualifier::ReadOnly, Qualifier::WriteOnly, Qualifier::Restrict};
    if (inner.is(ast::TypeKind::AtomicCounter)) allowed.layout = {LayoutKind::Binding, LayoutKind::Offset};
    if (is_image(ast::ImageKind::Subpass)) allowed.layout |= LayoutKind::InputAttachmentIndex;
    if (is_image(ast::ImageKind::Storage)) {
        allowed.flags |= ast::memory_qualifiers;
        allowed.layout |= LayoutKind::Format;
        check_image(unit, variable, qualification);
    }
    const bool is_in_struct = inner.is_struct() && unit.dialect.is_vulkan();
    if (inner.holds(Content::AtomicCounter) && (is_in_struct || !unit.has_opengl_uniforms())) {
        diagnostics.error(variable.location,
                          "Vulkan has no atomic counters: use 'atomicAdd' on a member of a buffer block");
    } else if (!unit.has_opengl_uniforms() && !inner.holds(Content::Opaque) && !inner.is(ast::TypeKind::Spirv)) {
        diagnostics.error(variable.location,
                          "Vulkan needs the uniform '{}' inside a block: 'layout(binding = 0) uniform Name {{ ... }};'",
                          variable.name);
    } else if (is_image(ast::ImageKind::Subpass) && !qualification.has(LayoutKind::InputAttachmentIndex) &&
               !unit.dialect.has(Extension::EXT_optional_input_attachment_index)) {
        diagnostics.error(variable.location, "'{}' needs 'layout(input_attachment_index = ...)'", variable.name);
    } else if (!inner.is(ast::TypeKind::Spirv)) {
        const Qualification& kept = check_qualifiers(unit, qualification, allowed, "a uniform of this type");
        variable.qualifiers = {kept.qualifiers.flags, variable.qualifiers.precision, kept.qualifiers.layout};
    } else {
        check_qualifiers(unit, qualification, allowed_qualifiers(unit.dialect, Storage::Uniform, Declared::Variable),
                         "a uniform");
    }
}

}  // namespace mspglsl::sema
