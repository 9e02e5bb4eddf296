#include "driver/reflection/reflection.h"

#include "ast/queries/static_use.h"
#include "builtins/matching/vocabulary.h"
#include "driver/reflection/reflected_types.h"
#include "sema/interface/descriptors.h"
#include "sema/link/locations.h"

namespace mspglsl::driver {
namespace {

uint32_t or_zero(uint32_t number) { return number == ast::unset ? 0 : number; }

reflection::DescriptorType public_type_of(sema::Descriptor descriptor) {
    using enum sema::Descriptor;
    switch (descriptor) {
    case Sampler: return reflection::DescriptorType::Sampler;
    case CombinedImageSampler: return reflection::DescriptorType::CombinedImageSampler;
    case SampledImage: return reflection::DescriptorType::SampledImage;
    case StorageImage: return reflection::DescriptorType::StorageImage;
    case UniformTexelBuffer: return reflection::DescriptorType::UniformTexelBuffer;
    case StorageTexelBuffer: return reflection::DescriptorType::StorageTexelBuffer;
    case UniformBuffer: return reflection::DescriptorType::UniformBuffer;
    case StorageBuffer: return reflection::DescriptorType::StorageBuffer;
    case InputAttachment: return reflection::DescriptorType::InputAttachment;
    case AccelerationStructure: return reflection::DescriptorType::AccelerationStructure;
    case Tensor: return reflection::DescriptorType::Tensor;
    case Other: break;
    }
    return reflection::DescriptorType::Other;
}

// A block has a qualifier if all of its members do.
bool has_throughout(const ast::Variable& resource, ast::Qualifier qualifier) {
    const ast::Type& inner = *resource.type->innermost();
    if (!inner.is_block()) return resource.qualifiers.has(qualifier);
    return std::all_of(inner.members().begin(), inner.members().end(),
                       [&](const ast::Member& member) { return member.qualifiers.has(qualifier); });
}

bool is_writable(const ast::Variable& resource) {
    const ast::Type& inner = *resource.type->innermost();
    const bool is_storage = resource.storage == ast::Storage::Buffer || inner.is(ast::TypeKind::AtomicCounter) ||
                            (inner.is(ast::TypeKind::Image) && inner.image.kind == ast::ImageKind::Storage);
    return is_storage && !has_throughout(resource, ast::Qualifier::ReadOnly);
}

std::array<reflection::Count, 3> workgroup_counts(const ast::Expression& size) {
    std::array<reflection::Count, 3> counts;
    const auto* construction = ast::try_as<ast::Construction>(&size);
    for (size_t axis = 0; axis < counts.size(); ++axis) {
        const ast::Expression* extent = construction != nullptr ? construction->arguments[axis] : &size;
        const auto* name = ast::try_as<ast::Identifier>(extent);
        const auto& value = ast::as<ast::Constant>(name != nullptr ? *name->variable->initializer : *extent);
        counts[axis] = count_of(static_cast<uint32_t>(value.at(construction != nullptr ? 0 : axis)), name);
    }
    return counts;
}

class Reflector {
public:
    explicit Reflector(Workspace& workspace) : names_(workspace.names), types_(workspace), layout_(workspace.arena) {}

    void add_stage(const ast::Shader& shader, const std::string& name) {
        // The public stages are in the AST's order.
        const auto stage = static_cast<Stage>(shader.dialect.stage);
        reflection::EntryPoint& entry_point = module_.entry_points.emplace_back(reflection::EntryPoint{name, stage});
        if (shader.workgroup_size != nullptr) entry_point.workgroup_size = workgroup_counts(*shader.workgroup_size);
        target_ = shader.dialect.target;
        const std::vector<bool> used = ast::find_used_globals(shader, ast::Reach::Static);
        if (ast::workgroup_stages.has(shader.dialect.stage)) entry_point.shared_memory_size = shared_size(shader, used);
        for (const ast::Variable* variable : shader.globals) {
            if (variable->storage == ast::Storage::Input || variable->storage == ast::Storage::Output) {
                add_varyings(*variable,
                             variable->storage == ast::Storage::Input ? entry_point.inputs : entry_point.outputs);
            } else if (variable->storage == ast::Storage::ShaderRecord) {
                module_.shader_records.push_back({text(variable->name), types_.type(*variable->type), stage});
            } else if (variable->layout().constant_id != ast::unset) {
                if (variable->same_as == nullptr) add_constant(*variable);
            } else if (std::vector<Stage>* users = add_bound(*variable); users != nullptr && used[variable->index]) {
                users->push_back(stage);
            }
        }
    }

    reflection::Module finish() {
        module_.structs = types_.structs();
        return std::move(module_);
    }

private:
    [[nodiscard]] std::string text(Name name) const { return std::string(names_.text(name)); }

    // Vulkan counts variables one after another. Blocks all start at 0.
    uint32_t shared_size(const ast::Shader& shader, const std::vector<bool>& used) {
        uint64_t size = 0;
        for (const ast::Variable* variable : shader.globals) {
            if (variable->storage != ast::Storage::Shared || !used[variable->index]) continue;
            const ast::Type& inner = *variable->type->innermost();
            const ast::Extent extent =
                layout_.extent(*variable->type, {inner.is_block() ? inner.structure->packing : ast::Packing::Std430});
            size = inner.is_block() ? std::max<uint64_t>(size, extent.size)
                                    : ast::round_up(size, extent.alignment) + extent.size;
        }
        return static_cast<uint32_t>(std::min<uint64_t>(size, UINT32_MAX));
    }

    // Built-ins have no location, and are left out.
    void add_varyings(const ast::Variable& variable, std::vector<reflection::Varying>& varyings) {
        const ast::Layout& layout = variable.layout();
        const ast::Type& inner = *variable.type->innermost();
        if (!inner.is_block()) {
            if (layout.location == ast::unset) return;
            varyings.push_back({text(variable.name), types_.type(*variable.type), layout.location,
                                or_zero(layout.component), or_zero(layout.index)});
            return;
        }
        sema::for_each_member_location(inner, layout.location, [&](const ast::Member& member, uint64_t location) {
            if (location >= ast::unset) return;
            varyings.push_back({describe(inner) + "." + text(member.name), types_.type(*member.type),
                                static_cast<uint32_t>(location), or_zero(member.qualifiers.layout->component)});
        });
    }

    void add_constant(const ast::Variable& constant) {
        const unsigned width = width_of(constant.type->scalar);
        const ast::Bits bits = ast::as<ast::Constant>(*constant.initializer).at(0);
        module_.specialization_constants.push_back({text(constant.name), types_.type(*constant.type),
                                                    constant.layout().constant_id, bytes_of(constant.type->scalar),
                                                    width == 64 ? bits : bits & ((ast::Bits{1} << width) - 1)});
    }

    // For a resource, push constant or loose uniform, gives its list of users, which the stages that share it have in
    // common.
    std::vector<Stage>* add_bound(const ast::Variable& variable) {
        if (variable.storage == ast::Storage::PushConstant) {
            const auto [entry, is_new] = indices_.try_emplace(&variable.original(), module_.push_constants.size());
            if (is_new) module_.push_constants.push_back(push_constant_range(variable));
            return &module_.push_constants[entry->second].stages;
        }
        if (sema::is_loose_uniform(variable)) {
            const auto [entry, is_new] = indices_.try_emplace(&variable.original(), module_.loose_uniforms.size());
            if (is_new) {
                module_.loose_uniforms.push_back(
                    {text(variable.name), types_.type(*variable.type), variable.layout().location});
            }
            return &module_.loose_uniforms[entry->second].stages;
        }
        if (!sema::is_resource(variable)) return nullptr;
        const auto [entry, is_new] = indices_.try_emplace(&variable.original(), module_.resources.size());
        if (is_new) module_.resources.push_back(resource(variable));
        return &module_.resources[entry->second].stages;
    }

    reflection::PushConstantRange push_constant_range(const ast::Variable& block) {
        constexpr uint32_t word_size = 4;
        uint32_t start = UINT32_MAX;
        for (const ast::Member& member : block.type->members())
            start = std::min(start, member.offset / word_size * word_size);
        const auto end = static_cast<uint32_t>(ast::round_up(types_.size_of_struct(*block.type, {}), word_size));
        return {text(block.name), types_.type(*block.type), start, end - start};
    }

    reflection::Resource resource(const ast::Variable& variable) {
        const ast::Layout& layout = variable.layout();
        reflection::Resource result{text(variable.name), types_.type(*variable.type),
                                    public_type_of(sema::descriptor_of(variable, target_)), or_zero(layout.set),
                                    or_zero(layout.binding)};
        for (const reflection::Dimension& dimension : result.type.dimensions) result.count *= dimension.length.value;
        result.readable = !has_throughout(variable, ast::Qualifier::WriteOnly);
        result.writable = is_writable(variable);
        if (layout.input_attachment_index != ast::unset) result.input_attachment_index = layout.input_attachment_index;
        if (layout.location != ast::unset) result.location = layout.location;
        if (layout.format != spv::ImageFormatUnknown) result.format = builtins::format_name(layout.format);
        return result;
    }

    const NameTable& names_;
    ReflectedTypes types_;
    ast::MemoryLayout layout_;
    reflection::Module module_;
    std::map<const ast::Variable*, size_t> indices_;  // each in its own list of the module
    ast::Target target_;
};

}  // namespace

reflection::Module reflect(Workspace& workspace, std::span<const ast::Shader* const> shaders,
                           const std::string& entry_point) {
    Reflector reflector(workspace);
    for (const ast::Shader* shader : shaders) reflector.add_stage(*shader, entry_point);
    return reflector.finish();
}

}  // namespace mspglsl::driver
