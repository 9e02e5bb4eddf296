#include "sema/declarations/version_rules.h"

#include <algorithm>

#include "ast/tree/statement.h"
#include "builtins/rows/keyword_row.h"
#include "sema/names/short_names.h"

namespace mspglsl::sema {
namespace versions {
namespace {

constexpr builtins::Availability integer_operations = builtins::since(130, 300);
constexpr builtins::Availability array_values = builtins::since(120, 300).or_with(Extension::GL_3DL_array_objects);
constexpr builtins::Availability nested_arrays = builtins::since(430, 310).or_with(Extension::ARB_arrays_of_arrays);
constexpr builtins::Availability free_order =
    builtins::since(420, 310).or_with(Extension::ARB_shading_language_420pack);
constexpr builtins::Availability enhanced_layouts =
    builtins::since(440, builtins::never).or_with(Extension::ARB_enhanced_layouts);
constexpr builtins::Availability uniform_blocks =
    builtins::since(140, 300).or_with(Extension::ARB_uniform_buffer_object);
constexpr builtins::Availability varying_blocks =
    builtins::since(150, 320).or_with(Extension::EXT_shader_io_blocks, Extension::OES_shader_io_blocks);
constexpr builtins::Availability outer_locations =
    builtins::since(330, 300).or_with(Extension::ARB_explicit_attrib_location, Extension::ARB_separate_shader_objects);
constexpr builtins::Availability inner_locations =
    builtins::since(410, 310).or_with(Extension::ARB_separate_shader_objects);
constexpr builtins::Availability uniform_locations =
    builtins::since(430, 310).or_with(Extension::ARB_explicit_uniform_location);
constexpr builtins::Availability coordinate_conventions =
    builtins::since(150, builtins::never).or_with(Extension::ARB_fragment_coord_conventions);

// Names that a later version, or the other profile, has as keywords.
struct ReservedWords {
    std::string_view start;  // after an `i` or a `u`, if there is one
    builtins::Availability availability;
};

constexpr ReservedWords reserved_words[] = {
    {"double", builtins::always},         {"dvec", builtins::always},
    {"image", builtins::since(130, 300)}, {"sampler1D", builtins::always},
    {"sampler2DRect", builtins::always},  {"sampler2DShadow", builtins::always},
    {"sampler3D", builtins::always},      {"samplerBuffer", builtins::since(130, 300)}};

// What a qualifier is, in the order in which they must stand before GLSL 4.20.
enum class Rank : uint8_t { Free, Precise, Invariant, Interpolation, Auxiliary, Constant, Storage, Precision };

Rank rank_of(const builtins::KeywordRow& row) {
    if (row.keyword == builtins::Keyword::Precision) return Rank::Precision;
    if (builtins::Keywords{builtins::Keyword::Storage, builtins::Keyword::InOut, builtins::Keyword::Attribute,
                           builtins::Keyword::Varying}
            .has(row.keyword))
        return Rank::Storage;
    if (row.keyword != builtins::Keyword::Flag) return Rank::Free;
    const auto flag = static_cast<Qualifier>(row.value);
    if (ast::interpolation_qualifiers.has(flag)) return Rank::Interpolation;
    if (ast::auxiliary_qualifiers.has(flag)) return Rank::Auxiliary;
    if (ast::direction_qualifiers.has(flag)) return Rank::Storage;
    if (flag == Qualifier::Const) return Rank::Constant;
    return flag == Qualifier::Invariant ? Rank::Invariant : flag == Qualifier::Precise ? Rank::Precise : Rank::Free;
}

bool is_qualified(const ast::Declaration& declaration, std::string_view word) {
    return std::ranges::any_of(declaration.qualifiers,
                               [&](const ast::QualifierSyntax& each) { return each.keyword->name == word; });
}

// Chains of terms and of `else if` may be of any length, so the walk keeps lists of what is left.
class Walk {
public:
    explicit Walk(UnitState& unit) : unit_(unit) {}

    void run(const ast::Declaration& declaration) {
        check_global(declaration);
        visit(declaration);
        while (!statements_.empty() || !expressions_.empty()) {
            if (expressions_.empty()) {
                visit(*statements_.pop_back());
            } else {
                visit(*expressions_.pop_back());
            }
        }
    }

private:
    void add(const Expression* expression) {
        if (expression != nullptr) expressions_.push_back(expression);
    }
    void add(const ast::Statement* statement) {
        if (statement != nullptr) statements_.push_back(statement);
    }
    template <class Node>
    void add(std::span<Node*> nodes) {
        for (const Node* node : nodes) add(node);
    }
    template <class... Parts>
    void add_all(const Parts&... parts) {
        (add(parts), ...);
    }

    void check_global(const ast::Declaration& declaration) {
        const bool is_block = declaration.form == ast::Declaration::Form::Block;
        if (is_block) check_packing(declaration);
        for (const ast::QualifierSyntax& qualifier : declaration.qualifiers) {
            const std::string_view word = qualifier.keyword->name;
            if (word == "in" || word == "out") {
                unit_.require(is_block ? varying_blocks : builtins::since(130, 300), qualifier.location,
                              is_block ? std::string(word) + " block" : std::string(word));
            } else if (word == "uniform" && is_block) {
                unit_.require(uniform_blocks, qualifier.location, "uniform block");
            } else if (word == "uniform" &&
                       std::ranges::any_of(declaration.declarators, &ast::Declarator::initializer)) {
                unit_.require(builtins::since(120, 0), qualifier.location, "uniform with an initializer");
            } else if ((word == "attribute" || word == "varying") && is_block) {
                unit_.diagnostics.error(qualifier.location, "a block must be 'in' or 'out', not '{}'", word);
            }
        }
    }

    void check_order(const ast::Declaration& declaration) {
        Rank reached = Rank::Free;
        int layouts = 0;
        for (const ast::QualifierSyntax& qualifier : declaration.qualifiers) {
            const Rank rank = rank_of(*qualifier.keyword);
            if (qualifier.keyword->keyword == builtins::Keyword::Layout && ++layouts > 1)
                unit_.require(free_order, qualifier.location, "a second layout(...)");
            if (rank != Rank::Free && rank < reached)
                unit_.require(free_order, qualifier.location, std::string(qualifier.keyword->name) + " in this place");
            reached = std::max(reached, rank);
        }
    }

    [[nodiscard]] builtins::Availability availability_in_layout(std::string_view name,
                                                                const ast::Declaration& declaration,
                                                                bool is_member) const {
        if (name == "binding") return free_order.or_with(Extension::ARB_shader_atomic_counters);
        if (name == "set" || name.ends_with("_id")) return builtins::always.only_for(ast::Api::Vulkan);
        if (name == "align" || (name == "offset" && is_member)) return enhanced_layouts;
        if (name == "origin_upper_left" || name == "pixel_center_integer") return coordinate_conventions;
        if (name == "std430") return builtins::since(430, 310).or_with(Extension::ARB_shader_storage_buffer_object);
        if (name == "stream") return builtins::since(400, builtins::never).or_with(Extension::ARB_gpu_shader5);
        if (name != "location") return builtins::always;
        if (is_member)
            return builtins::since(440, 320).or_with(Extension::ARB_enhanced_layouts, Extension::EXT_shader_io_blocks,
                                                     Extension::OES_shader_io_blocks);
        if (is_qualified(declaration, "uniform")) return uniform_locations;
        if (is_qualified(declaration, "varying")) return inner_locations;
        const ast::Stage faces_host = is_qualified(declaration, "out") ? ast::Stage::Fragment : ast::Stage::Vertex;
        return unit_.dialect.stage == faces_host ? outer_locations : inner_locations;
    }

    void check_layouts(const ast::Declaration& declaration, bool is_member) {
        for (const ast::QualifierSyntax& qualifier : declaration.qualifiers) {
            if (qualifier.keyword->keyword != builtins::Keyword::Layout) continue;
            for (const ast::ArgumentSyntax& argument : qualifier.arguments) {
                const std::string_view name = unit_.names.text(argument.name);
                unit_.require(availability_in_layout(name, declaration, is_member), argument.location, name);
                if (argument.value != nullptr && argument.value->kind != ExpressionKind::Constant)
                    unit_.require(enhanced_layouts, argument.value->location, "an expression in a layout");
            }
        }
    }

    [[nodiscard]] bool is_reserved(Name name) const {
        const std::string_view text = unit_.names.text(name);
        if (text == "volatile" || (text == "packed" && unit_.dialect.is_before(140, 300))) return true;
        const builtins::TypeRow* type = unit_.scopes.builtin_type(name);
        if (type == nullptr || type->availability.is_in_language(unit_.dialect)) return false;
        return std::ranges::any_of(reserved_words, [&](const ReservedWords& words) {
            return (text.starts_with(words.start) || text.substr(1).starts_with(words.start)) &&
                   words.availability.allows(unit_.dialect);
        });
    }

    void check_name(const ast::Declarator& declarator) {
        if (is_reserved(declarator.name))
            unit_.diagnostics.error(declarator.location, "'{}' is reserved for a later version", declarator.name);
    }

    [[nodiscard]] bool has_layout(const ast::Declaration& declaration, std::string_view first,
                                  std::string_view second) const {
        const auto is_either = [&](const ast::ArgumentSyntax& each) {
            return unit_.names.text(each.name) == first || unit_.names.text(each.name) == second;
        };
        return std::ranges::any_of(declaration.qualifiers, [&](const ast::QualifierSyntax& each) {
            return std::ranges::any_of(each.arguments, is_either);
        });
    }

    // The driver places the members of such a block as it likes.
    void check_packing(const ast::Declaration& block) {
        const auto places = [&](const ast::Declaration* each) { return has_layout(*each, "offset", "align"); };
        if (has_layout(block, "shared", "packed") && !has_layout(block, "std140", "std430") &&
            (places(&block) || std::ranges::any_of(block.type->parts->members, places)))
            unit_.diagnostics.error(block.location, "'offset' and 'align' need the layout 'std140' or 'std430'");
    }

    // Gives how many dimensions it has.
    size_t visit(const ast::TypeSyntax* type) {
        if (type == nullptr || type->parts == nullptr) return 0;
        for (const ast::Declaration* member : type->parts->members) visit(*member, true);
        add(type->parts->sizes);
        if (!type->parts->sizes.empty()) unit_.require(array_values, type->location, "an array type");
        if (type->parts->sizes.size() > 1) unit_.require(nested_arrays, type->location, "an array of arrays");
        return type->parts->sizes.size();
    }

    void visit(const ast::Declaration& declaration, bool is_member = false) {
        check_order(declaration);
        check_layouts(declaration, is_member);
        const size_t dimensions = visit(declaration.type);
        for (const ast::Declarator& declarator : declaration.declarators) {
            add_all(declarator.sizes, declarator.initializer);
            check_name(declarator);
            if (declarator.sizes.empty()) continue;
            if (dimensions + declarator.sizes.size() > 1)
                unit_.require(nested_arrays, declarator.location, "an array of arrays");
            if (declarator.initializer != nullptr)
                unit_.require(array_values, declarator.location, "an array with an initializer");
        }
        if (declaration.function == nullptr) return;
        for (const ast::Declaration* parameter : declaration.function->parameters) visit(*parameter);
        add(declaration.function->body);
    }

    void visit(const ast::Statement& node) {
        if (const auto* block = ast::try_as<ast::Block>(&node)) return add(block->statements);
        if (const auto* evaluation = ast::try_as<ast::Evaluate>(&node)) return add(evaluation->expression);
        if (const auto* declaration = ast::try_as<ast::Declare>(&node)) return visit(*declaration->syntax);
        if (const auto* choice = ast::try_as<ast::If>(&node))
            return add_all(choice->condition, choice->then_branch, choice->else_branch);
        if (const auto* loop = ast::try_as<ast::Loop>(&node))
            return add_all(loop->initializers, loop->condition, loop->step, loop->body);
        if (const auto* exit = ast::try_as<ast::Return>(&node)) return add(exit->value);
        if (const auto* label = ast::try_as<ast::Label>(&node)) return add(label->labelled);
        if (const auto* cases = ast::try_as<ast::Switch>(&node)) {
            unit_.require(integer_operations, node.location, "switch");
            add_all(cases->selector, cases->body);
        }
    }

    void check_operator(ast::BinaryOperator op, Location location) {
        if (ast::integer_arithmetic.has(op)) unit_.require(integer_operations, location, describe(op));
    }

    void visit(const Expression& node) {
        if (const auto* literal = ast::try_as<ast::Constant>(&node)) {
            if (literal->type == ast::uint_type()) unit_.require(integer_operations, node.location, "uint");
        } else if (const auto* unary = ast::try_as<ast::Unary>(&node)) {
            if (unary->op == ast::UnaryOperator::Complement) unit_.require(integer_operations, node.location, "~");
            add(unary->operand);
        } else if (const auto* binary = ast::try_as<ast::Binary>(&node)) {
            check_operator(binary->op, node.location);
            add_all(binary->left, binary->right);
        } else if (const auto* assignment = ast::try_as<ast::Assignment>(&node)) {
            check_operator(assignment->op, node.location);
            add_all(assignment->target, assignment->value);
        } else if (const auto* choice = ast::try_as<ast::Conditional>(&node)) {
            add_all(choice->condition, choice->if_true, choice->if_false);
        } else if (const auto* element = ast::try_as<ast::Index>(&node)) {
            add_all(element->base, element->index);
        } else if (const auto* dot = ast::try_as<ast::DotSyntax>(&node)) {
            if (dot->is_call) unit_.require(array_values, node.location, ".length()");
            add(dot->base);
        } else if (const auto* call = ast::try_as<ast::CallSyntax>(&node)) {
            visit(call->constructed);
            add(call->arguments);
        } else if (const auto* list = ast::try_as<ast::ListSyntax>(&node)) {
            add(list->items);
        }
    }

    UnitState& unit_;
    Vector<const ast::Statement*> statements_{unit_.arena};
    Vector<const Expression*> expressions_{unit_.arena};
};

}  // namespace
}  // namespace versions

void check_version_rules(UnitState& unit, const ast::Declaration& declaration) {
    versions::Walk(unit).run(declaration);
}

}  // namespace mspglsl::sema
