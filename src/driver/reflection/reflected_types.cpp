#include "driver/reflection/reflected_types.h"

namespace mspglsl::driver {

reflection::Count count_of(uint32_t value, const ast::Expression* specialized) {
    reflection::Count count{value, specialized != nullptr};
    const auto* name = specialized != nullptr ? ast::try_as<ast::Identifier>(specialized) : nullptr;
    if (name != nullptr && name->variable->layout().constant_id != ast::unset)
        count.constant_id = name->variable->layout().constant_id;
    return count;
}

reflection::Type ReflectedTypes::type(const ast::Type& declared, ast::LayoutRules rules) {
    const bool is_laid_out = rules.packing != ast::Packing::None;
    const ast::Type& inner = *declared.innermost();
    reflection::Type result{.name = describe(inner), .is_reference = inner.is(ast::TypeKind::Reference)};
    for (const ast::Type* array = &declared; array->is_array(); array = array->element) {
        const auto stride = static_cast<uint32_t>(is_laid_out ? layout_.array_stride(*array, rules) : 0);
        result.dimensions.push_back({count_of(array->length, array->specialized_length), stride});
    }
    if (inner.is_struct() || result.is_reference)
        result.struct_index = struct_index(result.is_reference ? *inner.element : inner, rules);
    if (inner.is_matrix() && is_laid_out) {
        result.matrix_stride = ast::MemoryLayout::matrix_stride(inner, rules);
        result.row_major = rules.row_major;
    }
    return result;
}

uint32_t ReflectedTypes::struct_index(const ast::Type& structure, ast::LayoutRules rules) {
    if (structure.is_block()) rules = {structure.structure->packing};
    rules.row_major &= structure.holds(ast::Content::Matrix);
    const auto [entry, is_new] = indices_.try_emplace({structure.original()->id, rules.packing, rules.row_major},
                                                      static_cast<uint32_t>(listed_.size()));
    if (is_new) listed_.push_back({&structure, rules});
    return entry->second;
}

uint32_t ReflectedTypes::size_of_member(const ast::Type& structure, uint32_t member, ast::LayoutRules rules) {
    const ast::Member& declared = structure.members()[member];
    if (declared.type->is_unsized_array()) return 0;
    return static_cast<uint32_t>(
        layout_.extent(*declared.type, rules_of_member(*structure.structure, declared, rules)).size);
}

uint32_t ReflectedTypes::size_of_struct(const ast::Type& structure, ast::LayoutRules rules) {
    uint32_t size = 0;
    for (uint32_t member = 0; member < structure.members().size(); ++member) {
        size =
            std::max(size, layout_.member_offset(structure, member, rules) + size_of_member(structure, member, rules));
    }
    return size;
}

reflection::Struct ReflectedTypes::describe_struct(Listed listed) {
    const ast::Type& structure = *listed.type;
    const bool is_laid_out = listed.rules.packing != ast::Packing::None;
    reflection::Struct result{describe(structure), is_laid_out ? size_of_struct(structure, listed.rules) : 0};
    for (uint32_t index = 0; index < structure.members().size(); ++index) {
        const ast::Member& member = structure.members()[index];
        result.members.push_back({std::string(names_.text(member.name)),
                                  type(*member.type, rules_of_member(*structure.structure, member, listed.rules)),
                                  is_laid_out ? layout_.member_offset(structure, index, listed.rules) : 0,
                                  is_laid_out ? size_of_member(structure, index, listed.rules) : 0});
    }
    return result;
}

std::vector<reflection::Struct> ReflectedTypes::structs() {
    std::vector<reflection::Struct> result;
    // Describing one may list more.
    while (result.size() < listed_.size()) result.push_back(describe_struct(listed_[result.size()]));
    return result;
}

}  // namespace mspglsl::driver
