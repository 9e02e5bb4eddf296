#include "sema/specifiers/type_specifiers.h"

#include "sema/constants/folding.h"
#include "sema/expressions/expressions.h"
#include "sema/interface/idle_qualifiers.h"
#include "sema/interface/interface_rules.h"
#include "sema/names/short_names.h"
#include "sema/operations/parameterized_types.h"
#include "sema/specifiers/spirv_intrinsics.h"
#include "support/base/compiler_extras.h"
#include "support/base/limits.h"

namespace mspglsl::sema {

const Type* TypeSpecifiers::resolve_written(const ast::TypeSyntax& syntax) {
    if (syntax.parts == nullptr) return expressions_.named_type(syntax.name, syntax.location);
    const Type* type = nullptr;
    switch (syntax.parts->form) {
    case ast::TypeParts::Form::Named: type = expressions_.named_type(syntax.name, syntax.location); break;
    case ast::TypeParts::Form::Struct: type = define_struct(syntax); break;
    case ast::TypeParts::Form::Block:
        unit_.diagnostics.error(syntax.location,
                                "a buffer without a name can be defined only in a 'resourceheap' block");
        return &ast::error_type;
    case ast::TypeParts::Form::Parameterized: type = parameterized(syntax); break;
    case ast::TypeParts::Form::Spirv: type = SpirvIntrinsics(unit_, expressions_).read_type(syntax, *this); break;
    }
    return with_sizes(type, syntax.parts->sizes);
}

const Type* TypeSpecifiers::type_in_expression(const Expression& expression) {
    const auto* identifier = ast::try_as<ast::Identifier>(&expression);
    return identifier != nullptr ? expressions_.find_type(identifier->name, identifier->location) : nullptr;
}

const Type* TypeSpecifiers::within_limits(const Type* type, Location location) {
    if (type->depth > limits::type_nesting) {
        unit_.diagnostics.error(location, "a type may nest at most {} arrays and structs", limits::type_nesting);
    } else if (type->components > limits::type_components) {
        unit_.diagnostics.error(location, "a type may hold at most {} scalars", limits::type_components);
    } else {
        return type;
    }
    return &ast::error_type;
}

const Type* TypeSpecifiers::array_of(const Type* element, Expression* size) {
    if (size == nullptr) return element->depth > limits::type_nesting ? element : unit_.types.array(element, 0);
    size = expressions_.value(size);
    if (size->type->is_error()) return size->type;
    // The device decides the length of a cooperative matrix when it specializes the module.
    if (const auto* length = ast::try_as<ast::Length>(size);
        length != nullptr && length->operand->type->is(TypeKind::Cooperative) && !size->has_effects())
        size->constness = ast::Constness::Specialization;
    if (!size->type->is_integer_scalar() || size->constness == ast::Constness::RunTime) {
        unit_.diagnostics.error(size->location, "the size of an array must be a constant integer");
        return &ast::error_type;
    }
    // `a.length()` gives the type of `a` again.
    if (const auto* name = ast::try_as<ast::Identifier>(size);
        name != nullptr && name->variable->name == Name::None && name->variable->layout().constant_id == ast::unset) {
        size = name->variable->initializer;
    }
    const bool is_specialized = size->constness == ast::Constness::Specialization;
    const ast::Bits* bits = evaluate(unit_.stage, *size);
    const int64_t length = bits != nullptr ? static_cast<int64_t>(*bits) : 0;
    // A default that the application always overrides may be anything.
    if (is_specialized && (length <= 0 || length > limits::type_components)) return unit_.types.array(element, 1, size);
    if (length <= 0) {
        unit_.diagnostics.error(size->location, "the size of an array must be greater than zero");
        return &ast::error_type;
    }
    const auto clamped = static_cast<uint32_t>(std::min<int64_t>(length, UINT32_MAX));
    return within_limits(unit_.types.array(element, clamped, is_specialized ? size : nullptr), size->location);
}

const Type* TypeSpecifiers::component_type(const builtins::OpaqueRow& row, Expression& written) {
    if (!row.names_component_by_width) return type_in_expression(written);
    const std::optional<uint32_t> width = expressions_.constant_number(&written, row.name);
    if (!width) return &ast::error_type;
    for (const Scalar scalar : row.components) {
        if (width_of(scalar) == *width) return ast::basic_type(scalar);
    }
    return nullptr;
}

const Type* TypeSpecifiers::parameterized(const ast::TypeSyntax& syntax) {
    const builtins::OpaqueRow& row =
        builtins::opaque_row(builtins::find_keyword(unit_.names.spelling(syntax.name))->value);
    std::span<const ast::ArgumentSyntax> written = syntax.parts->arguments;
    const Type* component = nullptr;
    if (!row.components.empty()) {
        component = component_type(row, *written.front().value);
        written = written.subspan(1);
    }
    const std::span<Expression*> arguments = unit_.arena.array<Expression*>(written.size());
    for (size_t index = 0; index < written.size(); ++index) arguments[index] = expressions_.value(written[index].value);
    return make_parameterized(unit_, row, component, arguments, syntax.location);
}

void TypeSpecifiers::check_member(const ast::Member& member, const ast::Declarator& declarator, bool in_block) {
    Diagnostics& diagnostics = unit_.diagnostics;
    const Type& type = *member.type;
    if (declarator.initializer != nullptr) diagnostics.error(member.location, "a member cannot have an initializer");
    if (type.innermost()->is_void()) diagnostics.error(member.location, "'{}' cannot be void", member.name);
    if ((in_block && type.is_array() ? *type.element : type).holds(ast::Content::UnsizedArray)) {
        diagnostics.error(member.location, "the array '{}' needs a size", member.name);
    }
}

// glslc overlooks a name that one declaration has twice, as in `float pad, pad;`.
void TypeSpecifiers::check_unique_names(const ast::TypeSyntax& syntax) {
    const uint32_t first = declaration_count_ + 1;
    declaration_of_.reserve(unit_.names.size());
    for (const ast::Declaration* declaration : syntax.parts->members) {
        ++declaration_count_;
        for (const auto& member : declaration->declarators) {
            const uint32_t earlier = std::exchange(declaration_of_.grown_to(index_of(member.name)), declaration_count_);
            if (earlier == declaration_count_) {
                unit_.diagnostics.warning(member.location, "the name '{}' stays with its first member", member.name);
            } else if (earlier >= first) {
                unit_.diagnostics.error(member.location, "there is already a member '{}'", member.name);
            }
        }
    }
}

std::span<ast::Member> TypeSpecifiers::resolve_members(const ast::TypeSyntax& syntax, const AllowedQualifiers& allowed,
                                                       std::string_view site,
                                                       std::optional<ast::Storage> block_storage) {
    size_t count = 0;
    for (const ast::Declaration* declaration : syntax.parts->members) count += declaration->declarators.size();
    const std::span<ast::Member> members = unit_.arena.array<ast::Member>(count);
    auto member = members.begin();
    const bool was_in_members = std::exchange(in_members_, true);
    for (const ast::Declaration* declaration : syntax.parts->members) {
        const Qualification& written = read_qualifiers(unit_, expressions_, declaration->qualifiers);
        const bool is_in_heap = block_storage == Storage::Heap;
        const bool defines_block = is_in_heap && declaration->type->parts != nullptr &&
                                   declaration->type->parts->form == ast::TypeParts::Form::Block;
        const Type* shared_type =
            defines_block ? blocks_.define_nested(*declaration->type, written) : resolve(*declaration->type);
        const Qualification& qualification =
            defines_block
                ? written
                : check_qualifiers(unit_, written, block_storage ? allowed.for_type(*shared_type) : allowed, site);
        if (block_storage && !is_in_heap && qualification.storage && qualification.storage != block_storage) {
            unit_.diagnostics.error(declaration->location, "a member cannot have another storage than its block");
        }
        for (const ast::Declarator& declarator : declaration->declarators) {
            const Type* type = with_sizes(shared_type, declarator.sizes);
            if (qualification.has(Qualifier::PerView)) type = with_views(unit_, type, declarator.location);
            *member = {declarator.name, declarator.location, type,
                       qualifiers_for(qualification, *type, declarator.location)};
            member->qualifiers.flags -= ast::direction_qualifiers;
            check_format(unit_, *type, qualification, declarator.location);
            check_member(*member++, declarator, block_storage.has_value());
        }
    }
    in_members_ = was_in_members;
    check_unique_names(syntax);
    if (members.size() > limits::struct_members) {
        unit_.diagnostics.fatal(members[limits::struct_members].location,
                                "a struct or block may have at most {} members", limits::struct_members);
    }
    return members;
}

const Type* TypeSpecifiers::define_struct(const ast::TypeSyntax& syntax) {
    if (in_members_ && !unit_.dialect.is_before(120, 0))
        unit_.diagnostics.error(syntax.location, "a struct cannot be defined inside a struct or block");
    // A struct in a heap may hold descriptors.
    AllowedQualifiers allowed{Qualifier::Precise};
    if (unit_.dialect.has(Extension::EXT_structured_descriptor_heap))
        allowed = allowed_qualifiers(unit_.dialect, Storage::Heap, Declared::Member);
    allowed.idle = idle::on_struct_member;
    auto* structure = unit_.arena.make<ast::Struct>();
    structure->name = unit_.names.text(syntax.name);
    structure->location = syntax.location;
    structure->has_hlsl_offsets = unit_.stage.options.hlsl_offsets;
    structure->members = resolve_members(syntax, allowed, "a member of a struct");
    bool is_valid = true;
    for (const ast::Member& member : structure->members) {
        unit_.scopes.check_not_reserved(member.name, member.location, Scopes::Prefix::Overlooked);
        is_valid &= !member.type->is_error();
    }
    const Type* type = unit_.earlier != nullptr ? unit_.earlier->find_struct(*structure) : nullptr;
    if (type == nullptr) {
        type = is_valid ? within_limits(unit_.types.structure(structure), syntax.location) : &ast::error_type;
        if (!type->is_error()) unit_.stage.structs.push_back(type);
    }
    if (unit_.observer != nullptr && !type->is_error()) unit_.observer->declares(*type);
    if (syntax.name != Name::None) unit_.scopes.declare(Symbol::Kind::Type, syntax.name, syntax.location).type = type;
    return type;
}

// The type whose default precision holds for this one.
const Type* TypeSpecifiers::precision_key(const Type& type) {
    if (type.is_basic()) return is_float(type.scalar) ? ast::float_type() : ast::int_type();
    if (!type.is(ast::TypeKind::Image) || type.image.kind != ast::ImageKind::Texture) return &type;
    ast::ImageShape shape = type.image;
    shape.kind = ast::ImageKind::Combined;
    return unit_.types.image(type.scalar, shape);
}

Precision TypeSpecifiers::default_precision(const Type& type, Location location) {
    const Type* key = precision_key(type);
    if (const Precision stated = unit_.scopes.default_precision(key); stated != Precision::None) return stated;
    if (!unit_.dialect.es || key->is(ast::TypeKind::AtomicCounter)) return Precision::High;
    if (key->is(ast::TypeKind::Sampler)) return Precision::Low;
    const bool is_fragment = unit_.dialect.stage == ast::Stage::Fragment;
    if (key == ast::int_type()) return is_fragment ? Precision::Medium : Precision::High;
    if (key == ast::float_type() && !is_fragment) return Precision::High;
    const bool is_plain_sampler =
        key->scalar == ast::Scalar::Float32 && key->is(ast::TypeKind::Image) &&
        (key->image == ast::ImageShape{} || key->image == ast::ImageShape{ast::ImageKind::Combined, spv::DimCube});
    if (is_plain_sampler) return Precision::Low;
    unit_.diagnostics.error(location, "'{}' needs a precision: state one here, or add 'precision mediump {};'", type,
                            *key);
    unit_.scopes.set_default_precision(key, Precision::Medium);
    return Precision::Medium;
}

MSPGLSL_OUTLINED ast::Qualifiers TypeSpecifiers::with_precision(ast::Qualifiers qualifiers, const Type& type,
                                                                Location location) {
    const Type& inner = *type.innermost();
    const bool heeds_precision = unit_.dialect.es || unit_.dialect.is_vulkan();
    if (!has_precision(inner)) {
        const bool is_number =
            (inner.has_components() || inner.is(ast::TypeKind::Cooperative)) && inner.scalar != ast::Scalar::Bool;
        if (qualifiers.precision != Precision::None && heeds_precision && !is_number && !inner.is_error()) {
            unit_.diagnostics.error(location, "'{}' cannot have a precision", type);
        }
        qualifiers.precision = Precision::None;
    } else if (!heeds_precision) {
        // Desktop OpenGL accepts precisions, and gives them no meaning.
        qualifiers.precision = Precision::High;
    } else if (qualifiers.precision == Precision::None) {
        qualifiers.precision = default_precision(inner, location);
    }
    return qualifiers;
}

void TypeSpecifiers::set_default_precision(const ast::Declaration& declaration) {
    const Qualification& qualification = read_qualifiers(unit_, expressions_, declaration.qualifiers);
    check_qualifiers(unit_, qualification, {}, "a default precision");
    const Type* type = resolve(*declaration.type);
    if (type->is_error()) return;
    if (qualification.qualifiers.precision == Precision::None) {
        unit_.diagnostics.error(declaration.location, "expected 'lowp', 'mediump' or 'highp' after 'precision'");
    } else if (type->is_array() || !has_precision(*type) || (type->is_basic() && precision_key(*type) != type)) {
        unit_.diagnostics.error(declaration.type->location,
                                "a default precision is for 'float', 'int' or an opaque type, not '{}'", *type);
    } else {
        unit_.scopes.set_default_precision(precision_key(*type), qualification.qualifiers.precision);
    }
}

}  // namespace mspglsl::sema
