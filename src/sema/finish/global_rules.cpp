#include "sema/finish/global_rules.h"

#include <algorithm>

#include "sema/constants/folding.h"
#include "sema/interface/descriptors.h"
#include "sema/interface/interface_rules.h"
#include "sema/names/short_names.h"

namespace mspglsl::sema {
namespace {

class GlobalRules {
public:
    GlobalRules(StageState& stage, const ast::Shader& shader)
        : stage_(stage),
          dialect_(stage.dialect),
          diagnostics_(stage.diagnostics),
          shader_(shader),
          located_(stage.arena) {}

    void check(const Variable& variable) {
        check_storage(variable);
        check_extras(variable, variable.layout());
        if (variable.layout().is_in_heap) return check_heap(variable);
        if (variable.layout().descriptor_size != unset)
            diagnostics_.error(variable.location, "'descriptor_stride' needs 'descriptor_heap'");
        const Storage storage = variable.storage;
        if (storage == Storage::Input || storage == Storage::Output) check_interface(variable);
        if (storage == Storage::Uniform || storage == Storage::Buffer) check_resource(variable);
        if (located_as(variable) != spv::StorageClassMax) check_located(variable);
    }

    // The invocations must fall into whole groups of four.
    void check_derivative_groups() {
        const bool has_quads = has_mode(spv::ExecutionModeDerivativeGroupQuadsNV);
        if (shader_.workgroup_size == nullptr || (!has_quads && !has_mode(spv::ExecutionModeDerivativeGroupLinearNV)))
            return;
        const ast::Expression& size = *shader_.workgroup_size;
        std::array<ast::Bits, 3> axes{};
        std::copy_n(evaluate(stage_, size), axes.size(), axes.begin());
        // The application chooses a specialized size, so it is taken to choose well.
        if (const auto* parts = ast::try_as<ast::Construction>(&size)) {
            for (size_t axis = 0; axis < axes.size(); ++axis) {
                if (parts->arguments[axis]->constness != ast::Constness::Constant) axes[axis] = 4;
            }
        }
        if (has_quads ? axes[0] % 2 == 0 && axes[1] % 2 == 0 : axes[0] * axes[1] * axes[2] % 4 == 0) return;
        diagnostics_.error(shader_.location, "this group of derivatives needs a workgroup whose {}",
                           has_quads ? "width and height are even" : "size is a multiple of 4");
    }

private:
    [[nodiscard]] bool has_mode(spv::ExecutionMode mode) const {
        return std::ranges::count(shader_.modes, mode, &ast::ExecutionMode::mode) != 0;
    }

    // A built-in that the shader does not redeclare has no place of its own.
    [[nodiscard]] Location place_of(Location declaration) const {
        return declaration != Location::None ? declaration : shader_.location;
    }

    void check_storage(const Variable& variable) {
        const Storage storage = variable.storage;
        if (const builtins::StorageRow& row = builtins::storage_row(storage); row.is_single) {
            // A vendor's spelling of a storage has the same class.
            if (std::ranges::find(single_classes_, row.storage_class) != single_classes_.end()) {
                diagnostics_.error(variable.location, "a stage may have only one variable of this storage");
            } else {
                single_classes_.push_back(row.storage_class);
            }
        }
        if (variable.type->holds(Content::Cooperative) && storage != Storage::Global && storage != Storage::Constant) {
            diagnostics_.error(variable.location, "{} cannot hold a cooperative type such as 'coopmat'",
                               describe_storage(storage));
        }
    }

    void check_extras(const Variable& variable, const ast::Layout& layout) {
        for (const ast::ExtraQualifier& extra : layout.extras) {
            const LayoutRow& row = *extra.row;
            const bool is_its_builtin = row.builtin == spv::BuiltInMax || row.builtin == layout.builtin;
            const bool suits_type =
                row.storage_class == spv::StorageClassMax || (variable.type->innermost()->is(TypeKind::Image) &&
                                                              variable.type->innermost()->image.dim == spv::Dim2D);
            if (!row.storages.has(variable.storage) || !is_its_builtin || !suits_type)
                diagnostics_.error(extra.location, "'{}' does not apply to this declaration", row.name);
        }
    }

    void check_heap(const Variable& variable) {
        if (dialect_.target.combines_samplers)
            return diagnostics_.error(variable.location,
                                      "a heap has no combined samplers, so its textures cannot be made into them");
        if (variable.storage == Storage::Heap || variable.storage == Storage::SamplerHeap || variable.type->is_error())
            return;
        const Type& inner = *variable.type->innermost();
        const bool is_descriptor = inner.is_block() || (inner.holds(Content::Opaque) && !inner.is_struct());
        if (variable.layout().set != unset || variable.layout().binding != unset) {
            diagnostics_.error(variable.location, "a resource in a heap has no 'set' or 'binding'");
        } else if (!variable.type->is_array() || !is_descriptor || !suits_heap(inner, ast::heap_of(variable))) {
            diagnostics_.error(variable.location,
                               "'descriptor_heap' is for an array of blocks, textures, images or samplers");
        }
    }

    void check_resource(const Variable& variable) {
        const Type& inner = *variable.type->innermost();
        // The relaxed rules take such a struct apart.
        if (inner.is_struct() && inner.holds(Content::Opaque) && dialect_.target.has_relaxed_rules) return;
        if (inner.is_struct() && inner.holds(dialect_.is_vulkan() ? Content::Opaque : Content::AtomicCounter)) {
            diagnostics_.error(variable.location,
                               "the struct '{}' cannot hold {}: declare them as uniforms of their own", inner,
                               dialect_.is_vulkan() ? "samplers or images in Vulkan" : "atomic counters");
        } else if (dialect_.is_vulkan() && variable.type->is_array() && variable.type->element->is_array()) {
            diagnostics_.error(variable.location,
                               "Vulkan has no arrays of arrays of resources: give '{}' one dimension", variable.name);
        } else if (dialect_.is_vulkan() && inner.is(ast::TypeKind::Image) && inner.image.dim == spv::DimRect) {
            diagnostics_.error(variable.location, "Vulkan has no '{}': use a 2D image, and 'texelFetch'", inner);
        }
    }

    static spv::StorageClass located_as(const Variable& variable) {
        return builtins::storage_row(variable.storage).located_as;
    }

    void check_located(const Variable& variable) {
        const uint32_t location = variable.layout().location;
        if (location == unset) return;
        const Variable*& owner = located_.find(mix_hash(location, 0), [&](const Variable* other) {
            return other->layout().location == location && located_as(*other) == located_as(variable);
        });
        if (owner != nullptr)
            diagnostics_.error(variable.location, "location {} is already in use by '{}'", location, owner->name);
        owner = &variable;
    }

    void check_interface(const Variable& variable) {
        if (variable.type->holds(Content::Reference)) {
            diagnostics_.error(variable.location, "{} cannot hold a buffer reference: pass its address as a 'uvec2'",
                               describe_storage(variable.storage));
        }
        if (variable.storage == Storage::Output && ast::ray_stages.has(dialect_.stage) && variable.is_touched())
            diagnostics_.error(variable.location, "the {} stage cannot use an output", dialect_.stage);
        const Type& inner = *variable.type->innermost();
        if (!inner.is_block()) {
            if (variable.layout().is_builtin()) check_builtin(variable);
            if (dialect_.es) check_essl_shape(variable);
            if (is_interpolated_patch(variable.qualifiers))
                diagnostics_.error(place_of(variable.location), "a 'patch' variable is not interpolated");
            return;
        }
        for (const ast::Member& member : inner.members()) {
            if (is_interpolated_patch(member.qualifiers))
                diagnostics_.warning(place_of(member.location), "interpolation has no effect on a 'patch' member");
            check_extras(variable, *member.qualifiers.layout);
            if (!member.qualifiers.layout->is_builtin()) continue;
            if (variable.layout().location != unset || member.qualifiers.layout->location != unset) {
                return diagnostics_.error(variable.location, "a block of built-in variables cannot have locations");
            }
        }
    }

    static bool is_interpolated_patch(const ast::Qualifiers& qualifiers) {
        return qualifiers.has(Qualifier::Patch) && qualifiers.flags.has_any(ast::interpolation_qualifiers);
    }

    void check_builtin(const Variable& variable) {
        constexpr std::pair<spv::BuiltIn, spv::ExecutionMode> primitive_of_indices[] = {
            {spv::BuiltInPrimitivePointIndicesEXT, spv::ExecutionModeOutputPoints},
            {spv::BuiltInPrimitiveLineIndicesEXT, spv::ExecutionModeOutputLinesEXT},
            {spv::BuiltInPrimitiveTriangleIndicesEXT, spv::ExecutionModeOutputTrianglesEXT}};
        const spv::BuiltIn builtin = variable.layout().builtin;
        for (const auto& [indices, primitive] : primitive_of_indices) {
            if (builtin != indices || has_mode(primitive)) continue;
            diagnostics_.error(place_of(variable.location), "'{}' is for another kind of primitive than this mesh has",
                               variable.name);
        }
        const bool chooses_target = builtin == spv::BuiltInLayer || builtin == spv::BuiltInViewportIndex;
        if (chooses_target && dialect_.stage == ast::Stage::TessControl && dialect_.is_vulkan() &&
            variable.is_touched()) {
            diagnostics_.error(place_of(variable.location), "Vulkan has no '{}' in the {} stage", variable.name,
                               dialect_.stage);
        }
        if (dialect_.es && builtin == spv::BuiltInFragDepth && variable.usage.has(ast::Usage::Written) &&
            has_mode(spv::ExecutionModeEarlyFragmentTests)) {
            diagnostics_.error(place_of(variable.location),
                               "in ESSL 'gl_FragDepth' cannot be written with 'early_fragment_tests'");
        }
    }

    void check_essl_shape(const Variable& variable) {
        const bool is_output = variable.storage == Storage::Output;
        if (dialect_.stage != (is_output ? Stage::Vertex : Stage::Fragment)) return;
        const bool is_per_vertex = variable.qualifiers.has(Qualifier::PerVertex);
        if (variable.type->depth <= (is_per_vertex ? 2 : 1)) return;
        diagnostics_.error(variable.location, "in ESSL {} cannot have arrays or structs within one another",
                           is_output ? "a vertex output" : "a fragment input");
    }

    StageState& stage_;
    const ast::Dialect& dialect_;
    Diagnostics& diagnostics_;
    const ast::Shader& shader_;
    HashTable<const Variable*> located_;
    Vector<spv::StorageClass> single_classes_{stage_.arena};
};

}  // namespace

void check_mesh_output_reads(StageState& stage, const CallGraph& graph) {
    for (const Use& read : stage.mesh_output_reads) {
        if (graph.is_reached(read))
            stage.diagnostics.error(read.location, "the outputs of a mesh shader cannot be read: keep a copy");
    }
}

void drop_surplus_payloads(StageState& stage) {
    Vector<spv::StorageClass> taken(stage.arena);
    for (const bool is_touched : {true, false}) {
        for (Variable* variable : stage.globals) {
            const builtins::StorageRow& row = builtins::storage_row(variable->storage);
            if (!row.is_single || variable->is_touched() != is_touched) continue;
            if (std::ranges::find(taken, row.storage_class) == taken.end()) {
                taken.push_back(row.storage_class);
            } else if (!is_touched) {
                stage.diagnostics.warning(variable->location,
                                          "this unused variable is left out: the stage has another '{}'", row.name);
                variable->storage = Storage::Global;
                variable->qualifiers = {};
                if (const Type& inner = *variable->type->innermost(); inner.is_block())
                    inner.structure->is_block = false;
            }
        }
    }
}

void check_globals(StageState& stage, const ast::Shader& shader) {
    GlobalRules rules(stage, shader);
    for (const Variable* variable : shader.globals) rules.check(*variable);
    rules.check_derivative_groups();
}

}  // namespace mspglsl::sema
