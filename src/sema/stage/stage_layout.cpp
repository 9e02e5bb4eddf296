#include "sema/stage/stage_layout.h"

#include <algorithm>

#include "builtins/extensions/long_indices.h"
#include "builtins/extensions/tile_shading.h"
#include "sema/constants/folding.h"
#include "sema/interface/interface_rules.h"
#include "sema/interface/resource_limits.h"
#include "sema/names/short_names.h"
#include "sema/operations/access.h"
#include "sema/operations/constructors.h"

namespace mspglsl::sema {
namespace {

constexpr uint32_t triangle_vertices = 3;

std::string_view describe(ModeSite site) {
    switch (site) {
    case ModeSite::In: return "'layout(...) in;'";
    case ModeSite::Out: return "'layout(...) out;'";
    case ModeSite::FragCoord: return "a redeclaration of 'gl_FragCoord'";
    case ModeSite::FragDepth: return "a redeclaration of 'gl_FragDepth'";
    case ModeSite::FragStencil: return "a redeclaration of 'gl_FragStencilRefARB'";
    case ModeSite::Alone: break;
    }
    return "'layout(...);'";
}

// Within one declaration, the last of a group holds, as in `layout(cw, ccw) in;`.
bool is_overridden(const LayoutRow& row, std::span<const StageQualifier> later) {
    const auto is_rival = [&](const LayoutRow& other) { return other.group == row.group && other.site == row.site; };
    return row.group != ModeGroup::None && std::ranges::any_of(later, [&](const StageQualifier& qualifier) {
               return std::ranges::any_of(qualifier.rows, is_rival);
           });
}

}  // namespace

StageLayout::StageLayout(UnitState& unit)
    : unit_(unit), modes_(unit.arena), explicit_modes_(unit.arena), waiting_(unit.arena) {}

const LayoutRow* StageLayout::choose_row(const StageQualifier& qualifier, ModeSite site) {
    const LayoutRow* row = &qualifier.rows.front();
    for (const LayoutRow& candidate : qualifier.rows) {
        if (!candidate.availability.stages.has(unit_.dialect.stage)) continue;
        row = &candidate;
        if (candidate.site == site) break;
    }
    if (!unit_.require(row->availability, qualifier.location, row->name)) return nullptr;
    if (row->site == site) return row;
    const bool is_for_builtin = row->site == ModeSite::FragCoord || row->site == ModeSite::FragDepth;
    if (is_for_builtin && (site == ModeSite::In || site == ModeSite::Out)) {
        unit_.diagnostics.warning(qualifier.location, "'{}' has an effect only in {}", row->name, describe(row->site));
    } else {
        unit_.diagnostics.error(qualifier.location, "'{}' belongs in {}", row->name, describe(row->site));
    }
    return nullptr;
}

void StageLayout::apply(const Qualification& qualification, ModeSite site) {
    explicit_modes_.append(qualification.explicit_modes);
    for (size_t index = 0; index < qualification.of_stage.size(); ++index) {
        const StageQualifier& qualifier = qualification.of_stage[index];
        const LayoutRow* row = choose_row(qualifier, site);
        if (row == nullptr || is_overridden(*row, qualification.of_stage.subspan(index + 1))) continue;
        const std::optional<uint32_t> number =
            row->takes_number
                ? number_in(unit_, qualifier.number, row->name, row->least, greatest_number(unit_.stage, *row))
                : ast::unset;
        if (!number) continue;
        if (row->kind == LayoutKind::Mode) {
            set_mode(*row, *number, qualifier.location);
        } else if (row->kind == LayoutKind::TileRate) {
            tile_rate_row_ = row;
            tile_rate_[row->value] = *number;
        } else {
            set_axis(*row, *number, qualifier.location);
        }
    }
}

void StageLayout::add_mode(ast::ExecutionMode mode) {
    const auto is_same = [&](const ast::ExecutionMode& other) {
        return other.mode == mode.mode && other.capability == mode.capability;
    };
    if (mode.mode == spv::ExecutionModeMax && mode.capability == no_capability) return;
    if (std::none_of(modes_.begin(), modes_.end(), is_same)) modes_.push_back(mode);
}

void StageLayout::set_mode(const LayoutRow& row, uint32_t number, Location location) {
    if (row.group != ModeGroup::None) {
        Setting& current = settings_[static_cast<size_t>(row.group)];
        if (current.row != nullptr) {
            if (current.row == &row && current.number == number) return;
            return unit_.diagnostics.error(location, "'{}' contradicts the earlier '{}'", row.name, current.row->name);
        }
        current = {&row, number};
    }
    // SPIR-V wants room for at least one vertex and primitive in a mesh.
    if (unit_.dialect.stage == Stage::Mesh) number = std::max(number, 1U);
    add_mode({static_cast<spv::ExecutionMode>(row.value), number, row.capability, row.extension});
    uint32_t still_waiting = 0;
    for (const SizedArray& array : waiting_) {
        if (length_from(array.source) == 0) {
            waiting_[still_waiting++] = array;
        } else {
            impose_length(array, location);
        }
    }
    waiting_.truncate(still_waiting);
}

void StageLayout::set_axis(const LayoutRow& row, uint32_t number, Location location) {
    Axis& axis = axes_[row.value];
    has_workgroup_size_ = true;
    const uint32_t earlier = row.kind == LayoutKind::LocalSize ? axis.size
                             : axis.specialization != nullptr  ? axis.specialization->layout().constant_id
                                                               : number;
    if (earlier != number && (row.kind == LayoutKind::LocalSizeId || earlier != 0)) {
        return unit_.diagnostics.error(location, "'{}' was declared as {} before", row.name, earlier);
    }
    if (row.kind == LayoutKind::LocalSize) {
        uint64_t invocations = number;
        for (const Axis& other : axes_) invocations *= &other != &axis ? std::max(other.size, 1U) : 1;
        if (invocations > UINT32_MAX)
            return unit_.diagnostics.error(location, "a workgroup may have at most {} invocations", UINT32_MAX);
        axis.size = number;
    } else if (axis.specialization == nullptr) {
        axis.specialization = unit_.add_variable(Name::None, location, ast::uint_type(), ast::Storage::Constant,
                                                 {ast::Qualifier::Const, ast::Precision::High});
        edit_layout(unit_.arena, axis.specialization->qualifiers).constant_id = number;
    }
    if (axis.specialization == nullptr) return;
    ast::Constant* size = unit_.scalar_constant(ast::Scalar::Uint32, std::max(axis.size, 1U), location);
    axis.specialization->initializer = size;
    unit_.stage.specialization_defaults.grown_to(axis.specialization->index) = size->bits;
}

ast::Expression* StageLayout::workgroup_size(Location location) {
    if (!has_workgroup_size_) return nullptr;
    const std::span<ast::Expression*> sizes = unit_.arena.array<ast::Expression*>(axes_.size());
    for (size_t index = 0; index < axes_.size(); ++index) {
        const Axis& axis = axes_[index];
        sizes[index] = axis.specialization != nullptr
                           ? use_variable(unit_, *unit_.arena.make<ast::Identifier>(location), *axis.specialization)
                           : unit_.scalar_constant(ast::Scalar::Uint32, std::max(axis.size, 1U), location);
    }
    return construct(unit_, ast::basic_type(ast::Scalar::Uint32, 3), sizes, location);
}

// 0 while it is not known.
uint32_t StageLayout::length_from(ArraySource source) const {
    if (source == ArraySource::OutputIndices) {
        const LayoutRow* primitive = setting(ModeGroup::OutputPrimitive).row;
        if (primitive == nullptr) return 0;
        const uint32_t vertices = primitive->value == spv::ExecutionModeOutputPoints     ? 1
                                  : primitive->value == spv::ExecutionModeOutputLinesEXT ? 2
                                                                                         : 3;
        return vertices * std::min(length_from(ArraySource::OutputPrimitives), limits::type_components / vertices);
    }
    if (source != ArraySource::InputVertices) {
        const Setting& count =
            setting(source == ArraySource::OutputVertices ? ModeGroup::OutputVertices : ModeGroup::OutputPrimitives);
        return count.row != nullptr ? std::max(count.number, 1U) : 0;
    }
    if (unit_.dialect.stage == Stage::Fragment) return triangle_vertices;
    if (unit_.dialect.stage != Stage::Geometry)
        return static_cast<uint32_t>(std::max(value_of_constant(unit_.stage, "gl_MaxPatchVertices"), 1));
    const LayoutRow* primitive = setting(ModeGroup::InputPrimitive).row;
    return primitive != nullptr ? primitive->vertices : 0;
}

void StageLayout::impose_length(const SizedArray& array, Location location) {
    ast::Variable& variable = *array.variable;
    const uint32_t length = length_from(array.source);
    const uint32_t declared = variable.type->length;
    if (declared == 0) return unit_.stage.implicit_arrays.set_length(&variable.type, length, location);
    // A fragment shader may declare only the vertices that it reads.
    if (declared == length || (unit_.dialect.stage == Stage::Fragment && declared < length)) return;
    unit_.diagnostics.error(location, "'{}' is declared with {} elements, but the stage has {}", variable.name,
                            declared, length);
}

void StageLayout::size_array(ast::Variable& variable, ArraySource source) {
    if (!variable.type->is_array()) {
        if (variable.type->is_error() || passes_through(variable.layout())) return;
        return unit_.diagnostics.error(
            variable.location, "in the {} stage this must be an array, with an element for each {}",
            unit_.dialect.stage, source == ArraySource::OutputPrimitives ? "primitive" : "vertex");
    }
    if (length_from(source) != 0) return impose_length({&variable, source}, variable.location);
    if (variable.type->length == 0) unit_.stage.implicit_arrays.track(&variable.type, variable, DynamicIndex::Allowed);
    waiting_.push_back({&variable, source});
}

void StageLayout::require_setting(ModeGroup group, ast::Stages stages, std::string_view example, Location end) {
    if (!stages.has(unit_.dialect.stage) || setting(group).row != nullptr ||
        unit_.stage.options.linkage == ast::Linkage::Library)
        return;
    unit_.diagnostics.error(end, "the {} stage needs a declaration such as '{}'", unit_.dialect.stage, example);
}

// A geometry stage that passes its inputs on gives the primitive that it takes.
void StageLayout::pass_primitive_through() {
    const LayoutRow* input = setting(ModeGroup::InputPrimitive).row;
    if (input == nullptr) return;
    const auto assume = [&](ModeGroup group, std::string_view name, uint32_t number) {
        const StageQualifier qualifier{builtins::find_layout_qualifier(Spelling(name)), nullptr, Location::None};
        if (setting(group).row == nullptr) set_mode(*choose_row(qualifier, ModeSite::Out), number, Location::None);
    };
    assume(ModeGroup::OutputPrimitive,
           input->vertices == 1       ? "points"
           : input->vertices % 3 == 0 ? "triangle_strip"
                                      : "line_strip",
           unset);
    assume(ModeGroup::OutputVertices, "max_vertices", input->vertices);
}

void StageLayout::add_defaults(bool uses_interlock) {
    const ast::Dialect& dialect = unit_.dialect;
    const auto has_mode = [&](spv::ExecutionMode mode) {
        return std::any_of(modes_.begin(), modes_.end(),
                           [&](const ast::ExecutionMode& other) { return other.mode == mode; });
    };
    const auto default_to = [&](ModeGroup group, bool applies, ast::ExecutionMode mode) {
        if (applies && setting(group).row == nullptr) add_mode(mode);
    };
    default_to(ModeGroup::Invocations, dialect.stage == Stage::Geometry, {spv::ExecutionModeInvocations, 1});
    default_to(ModeGroup::Spacing, dialect.stage == Stage::TessEvaluation, {spv::ExecutionModeSpacingEqual});
    default_to(ModeGroup::VertexOrder, dialect.stage == Stage::TessEvaluation, {spv::ExecutionModeVertexOrderCcw});
    default_to(
        ModeGroup::Interlock, uses_interlock,
        {spv::ExecutionModePixelInterlockOrderedEXT, ast::unset, spv::CapabilityFragmentShaderPixelInterlockEXT});
    if (dialect.stage != Stage::Fragment) return;
    if (!has_mode(spv::ExecutionModeOriginUpperLeft)) {
        add_mode({dialect.is_vulkan() ? spv::ExecutionModeOriginUpperLeft : spv::ExecutionModeOriginLowerLeft});
    }
    if (has_mode(spv::ExecutionModePostDepthCoverage)) add_mode({spv::ExecutionModeEarlyFragmentTests});
    for (ast::Variable* variable : unit_.stage.globals) {
        const bool is_written = variable->usage.has(ast::Usage::Written);
        // As a built-in it would have to replace the depth, though it has no value.
        if (!is_written && variable->layout().builtin == spv::BuiltInFragDepth) {
            variable->storage = ast::Storage::Global;
            variable->qualifiers = {{}, variable->qualifiers.precision};
        }
        if (!is_written) continue;
        if (variable->layout().builtin == spv::BuiltInFragDepth) add_mode({spv::ExecutionModeDepthReplacing});
        if (variable->layout().builtin == spv::BuiltInFragStencilRefEXT)
            add_mode({spv::ExecutionModeStencilRefReplacingEXT, ast::unset, spv::CapabilityStencilExportEXT});
    }
}

void StageLayout::finish(ast::Shader& shader, bool uses_interlock, Location end) {
    if (unit_.dialect.stage == Stage::Geometry && unit_.stage.dialect.has(Extension::NV_geometry_shader_passthrough))
        pass_primitive_through();
    require_setting(ModeGroup::InputPrimitive, {Stage::TessEvaluation, Stage::Geometry}, "layout(triangles) in;", end);
    require_setting(ModeGroup::OutputVertices, Stage::TessControl, "layout(vertices = 3) out;", end);
    require_setting(ModeGroup::OutputVertices, {Stage::Geometry, Stage::Mesh}, "layout(max_vertices = 3) out;", end);
    require_setting(ModeGroup::OutputPrimitive, Stage::Geometry, "layout(triangle_strip) out;", end);
    require_setting(ModeGroup::OutputPrimitive, Stage::Mesh, "layout(triangles) out;", end);
    require_setting(ModeGroup::OutputPrimitives, Stage::Mesh, "layout(max_primitives = 1) out;", end);
    add_defaults(uses_interlock);
    if (unit_.stage.dialect.has(ast::Pragma::LongIndices) &&
        unit_.require(builtins::with(Extension::EXT_shader_64bit_indexing), end, "shader_64bit_indexing")) {
        using namespace builtins::tables::long_indices;
        add_mode({ExecutionModeShader64BitIndexingEXT, unset, CapabilityShader64BitIndexingEXT});
    }
    // The size of a tile decides that of the workgroup.
    if (tile_rate_row_ != nullptr) {
        if (has_workgroup_size_)
            unit_.diagnostics.warning(end, "'local_size' has no effect beside a shading rate for tiles");
        if (!std::has_single_bit(tile_rate_[0]) || !std::has_single_bit(tile_rate_[1]))
            unit_.diagnostics.error(end, "the shading rate for tiles must be a power of 2 in x and y");
        add_mode({builtins::tables::tile_shading::ExecutionModeTileShadingRateQCOM,
                  unset,
                  tile_rate_row_->capability,
                  {},
                  tile_rate_});
    }
    has_workgroup_size_ = ast::workgroup_stages.has(unit_.dialect.stage) && tile_rate_row_ == nullptr;
    shader.workgroup_size = workgroup_size(end);
    shader.modes = modes_.all();
    shader.explicit_modes = explicit_modes_.all();
}

}  // namespace mspglsl::sema
