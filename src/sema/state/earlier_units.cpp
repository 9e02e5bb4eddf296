#include "sema/state/earlier_units.h"

#include <algorithm>

namespace mspglsl::sema {
namespace {

// What a unit may leave to another to state.
constexpr uint32_t ast::Layout::*linked_numbers[] = {&ast::Layout::location,
                                                     &ast::Layout::component,
                                                     &ast::Layout::index,
                                                     &ast::Layout::set,
                                                     &ast::Layout::binding,
                                                     &ast::Layout::offset,
                                                     &ast::Layout::input_attachment_index,
                                                     &ast::Layout::constant_id};

bool are_same_members(const ast::Struct& left, const ast::Struct& right) {
    const auto essence = [](const ast::Member& member) {
        const ast::Layout& layout = *member.qualifiers.layout;
        return std::tuple(member.name, member.type, member.qualifiers.flags, layout.offset, layout.align,
                          layout.matrix_order);
    };
    return left.packing == right.packing && std::ranges::equal(left.members, right.members, {}, essence, essence);
}

}  // namespace

void EarlierUnits::add(std::span<ast::Function* const> functions) {
    for (; global_count_ < stage_.globals.size(); ++global_count_) {
        ast::Variable& variable = *stage_.globals[global_count_];
        if (variable.name == Name::None && !variable.type->innermost()->is_block()) continue;
        if (ast::Variable*& known = global_like(variable); known == nullptr) known = &variable;
    }
    for (; function_count_ < functions.size(); ++function_count_)
        function_like(*functions[function_count_]) = functions[function_count_];
    for (; struct_count_ < stage_.structs.size(); ++struct_count_) {
        const ast::Type* type = stage_.structs[struct_count_];
        if (const ast::Type*& known = struct_like(*type->structure); known == nullptr) known = type;
    }
}

// A block goes by the name of its type, which each interface may have once.
ast::Variable*& EarlierUnits::global_like(const ast::Variable& variable) {
    const auto key = [&](const ast::Variable& each) {
        const ast::Type& inner = *each.type->innermost();
        return inner.is_block() ? std::pair(inner.structure->name, each.storage)
                                : std::pair(stage_.names.text(each.name), ast::Storage::Local);
    };
    return globals_.find(hash_name(key(variable).first),
                         [&](const ast::Variable* other) { return key(*other) == key(variable); });
}

ast::Function*& EarlierUnits::function_like(const ast::Function& function) {
    uint64_t hash = mix_hash(index_of(function.name), 0);
    for (const ast::Variable* parameter : function.parameters) hash = mix_hash(hash, parameter->type->id);
    return functions_.find(hash, [&](const ast::Function* other) {
        return other->name == function.name && std::ranges::equal(other->parameters, function.parameters, {},
                                                                  &ast::Variable::type, &ast::Variable::type);
    });
}

// The block of a reference may refer to itself, so it goes by its name alone.
const ast::Type*& EarlierUnits::struct_like(const ast::Struct& structure) {
    return structs_.find(hash_name(structure.name), [&](const ast::Type* other) {
        const ast::Struct& known = *other->structure;
        return known.name == structure.name && known.is_block == structure.is_block &&
               (known.is_block || are_same_members(known, structure));
    });
}

ast::Function* EarlierUnits::find_function(const ast::Function& header) { return function_like(header); }

const ast::Type* EarlierUnits::find_struct(const ast::Struct& structure) { return struct_like(structure); }

const ast::Type* EarlierUnits::find_reference(std::string_view name) {
    const ast::Type* block = struct_like({.name = name, .is_block = true});
    return block != nullptr ? block->structure->reference : nullptr;
}

void EarlierUnits::report(std::string_view name, std::string_view what, Location later, Location earlier) {
    stage_.diagnostics.while_linking([&] {
        stage_.diagnostics.error(later, "'{}' has another {} in an earlier source of this stage", name, what);
        stage_.diagnostics.note(earlier, "that source declares it here");
    });
}

void EarlierUnits::check_members(const ast::Struct& later, const ast::Struct& earlier) {
    if (!are_same_members(later, earlier)) report(later.name, "list of members", later.location, earlier.location);
}

bool EarlierUnits::link_type(ast::Variable& earlier, const ast::Variable& later) {
    const ast::Type* type = later.type;
    if (type->innermost()->is_block()) {
        const ast::Type* block = earlier.type->innermost();
        check_members(*type->innermost()->structure, *block->structure);
        if (type->depth - type->innermost()->depth > 1) return type->components == earlier.type->components;
        type = type->is_array() ? stage_.types.array(block, type->length, type->specialized_length) : block;
    }
    if (type == earlier.type) return true;
    if (!type->is_array() || !earlier.type->is_array() || type->element != earlier.type->element) return false;
    if (type->length == 0) return true;
    if (earlier.type->length != 0) return false;
    stage_.implicit_arrays.set_length(&earlier.type, type->length, later.location);
    return true;
}

bool EarlierUnits::link_qualifiers(ast::Qualifiers& earlier, const ast::Qualifiers& later) {
    constexpr ast::QualifierFlags gained{ast::Qualifier::Invariant, ast::Qualifier::Precise};
    earlier.flags |= later.flags & gained;
    ast::Layout& layout = edit_layout(stage_.arena, earlier);
    bool agree = earlier.flags - gained - ast::Qualifier::Smooth == later.flags - gained - ast::Qualifier::Smooth &&
                 layout.format == later.layout->format;
    for (const auto number : linked_numbers) {
        if (layout.*number == ast::unset) layout.*number = later.layout->*number;
        agree = agree && (later.layout->*number == ast::unset || later.layout->*number == layout.*number);
    }
    return agree;
}

ast::Variable* EarlierUnits::link_variable(const ast::Variable& later) {
    ast::Variable* earlier = later.type->is_error() ? nullptr : global_like(later);
    if (earlier == nullptr || earlier->type->is_error()) return nullptr;
    const ast::Type& inner = *later.type->innermost();
    const std::string_view name = inner.is_block() ? inner.structure->name : stage_.names.text(later.name);
    const uint32_t errors_before = stage_.diagnostics.error_count();
    if (earlier->storage != later.storage) {
        report(name, "storage", later.location, earlier->location);
    } else if (!link_type(*earlier, later)) {
        report(name, "type", later.location, earlier->location);
    } else if (!link_qualifiers(earlier->qualifiers, later.qualifiers)) {
        report(name, "qualifier", later.location, earlier->location);
    }
    return stage_.diagnostics.error_count() == errors_before ? earlier : nullptr;
}

}  // namespace mspglsl::sema
