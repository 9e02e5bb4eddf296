#include "sema/places.h"

namespace mspglsl::sema {
namespace {

using ast::Expression;
using ast::Qualifier;
using ast::Storage;

// What the variable is, if that makes it read-only.
std::string_view read_only_kind(const ast::Variable& variable, const ast::Dialect& dialect) {
    const ast::Stage stage = dialect.stage;
    // For OpenGL such a parameter is a pointer to the uniform. For Vulkan, its other members are copied.
    if (variable.storage == Storage::Parameter && variable.type->holds(ast::Content::Opaque) && !dialect.is_vulkan())
        return "a parameter that holds an opaque type";
    switch (variable.storage) {
    case Storage::Input: return "an input";
    case Storage::Uniform: return "a uniform";
    case Storage::PushConstant: return "a push constant";
    case Storage::ShaderRecord: return "a shader record";
    case Storage::HitAttribute: return stage == ast::Stage::Intersection ? "" : "a hit attribute";
    case Storage::TaskPayload: return stage == ast::Stage::Task ? "" : "the task's payload";
    default: return variable.qualifiers.has(Qualifier::Const) ? "const" : "";
    }
}

// The name by which the shader reaches the variable: a member's, if the block has no instance name.
Name visible_name(const ast::Variable& variable, const Expression* first_step) {
    const auto* field = first_step == nullptr ? nullptr : ast::try_as<ast::Field>(first_step);
    return variable.name == Name::None && field != nullptr ? variable.type->members()[field->member].name
                                                           : variable.name;
}

// A tessellation control invocation may write its own vertex only.
bool writes_other_vertex(const Context& context, const ast::Variable& variable, const Expression* first_step) {
    if (context.dialect.stage != ast::Stage::TessControl || variable.storage != Storage::Output) return false;
    const auto* index = first_step == nullptr ? nullptr : ast::try_as<ast::Index>(first_step);
    if (index == nullptr || variable.qualifiers.has(Qualifier::Patch)) return false;
    const auto* name = ast::try_as<ast::Identifier>(index->index);
    return name == nullptr || name->variable->layout().builtin != spv::BuiltInInvocationId;
}

// glslc overlooks `writeonly` on a block without an instance name, and real shaders read from such blocks. The driver
// must then not be promised that they do not.
void make_readable(ast::Variable& block) {
    block.qualifiers.flags -= Qualifier::WriteOnly;
    for (ast::Member& member : block.type->members()) member.qualifiers.flags -= Qualifier::WriteOnly;
}

bool note_variable_write(Context& context, ast::Variable& variable, const Expression* first_step, Location location) {
    const std::string_view kind = read_only_kind(variable, context.dialect);
    if (!kind.empty()) {
        context.diagnostics.error(location, "cannot write to '{}': it is {}", visible_name(variable, first_step), kind);
        return false;
    }
    if (writes_other_vertex(context, variable, first_step)) {
        context.diagnostics.error(location, "'{}' can be written only at the index 'gl_InvocationID'", variable.name);
        return false;
    }
    variable.usage |= ast::Usage::Written;
    if (variable.is_local()) context.local_writes.push_back(&variable);
    return true;
}

}  // namespace

bool repeats_component(const ast::Swizzle& swizzle) {
    unsigned seen = 0;
    for (const uint8_t component : std::span(swizzle.components).first(swizzle.type->rows)) {
        if ((std::exchange(seen, seen | 1U << component) >> component & 1) != 0) return true;
    }
    return false;
}

Expression* note_place_read(Context& context, Expression* expression) {
    ast::Variable* variable = root_variable(*expression);
    if (variable != nullptr) variable->usage |= ast::Usage::Read;
    if (variable != nullptr && variable->storage == Storage::Output && context.dialect.stage == ast::Stage::Mesh) {
        context.diagnostics.error(expression->location, "the outputs of a mesh shader cannot be read: keep a copy");
    }
    if (expression->type->holds(ast::Content::UnsizedArray)) {
        context.diagnostics.error(expression->location, "'{}' has no size here, so it cannot be used as a whole",
                                  *expression->type);
        return context.error_expression(expression->location);
    }
    const bool may_be_buffer = variable == nullptr || variable->storage == Storage::Buffer;
    if (!may_be_buffer || !place_qualifiers(*expression).has(Qualifier::WriteOnly)) return expression;
    if (variable != nullptr && variable->name == Name::None) {
        make_readable(*variable);
    } else {
        context.diagnostics.error(expression->location, "cannot read from memory that is 'writeonly'");
    }
    return expression;
}

bool note_write(Context& context, const Expression& target) {
    if (target.type->is_error()) return false;
    const Expression* node = &target;
    const Expression* first_step = nullptr;
    for (; ast::base_of(*node) != nullptr && !node->traits.has(ast::Trait::Temporary); node = ast::base_of(*node)) {
        if (const auto* swizzle = ast::try_as<ast::Swizzle>(node); swizzle != nullptr && repeats_component(*swizzle)) {
            context.diagnostics.error(node->location, "cannot write to a swizzle that names a component twice");
            return false;
        }
        first_step = node;
    }
    const auto* identifier = ast::try_as<ast::Identifier>(node);
    if (node->traits.has(ast::Trait::Temporary) || (identifier == nullptr && !is_behind_reference(*node))) {
        context.diagnostics.error(
            target.location, "cannot write to {}",
            node->kind == ast::ExpressionKind::Constant ? "a constant" : "the result of an expression");
        return false;
    }
    const bool may_be_buffer = identifier == nullptr || identifier->variable->storage == Storage::Buffer;
    if (may_be_buffer && place_qualifiers(target).has(Qualifier::ReadOnly)) {
        context.diagnostics.error(target.location, "cannot write to memory that is 'readonly'");
        return false;
    }
    return identifier == nullptr || note_variable_write(context, *identifier->variable, first_step, target.location);
}

}  // namespace mspglsl::sema
