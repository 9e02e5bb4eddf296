#include "sema/finish/precise.h"

#include "ast/queries/operands.h"

namespace mspglsl::sema {
namespace {

// The definitions of one variable, as a list.
struct Link {
    const Definition* definition;
    Link* next;
    bool is_traced;
};

bool defines_precise_place(const Definition& definition) {
    const ast::Expression* target = nullptr;
    if (const auto* assignment = ast::try_as<ast::Assignment>(definition.expression)) target = assignment->target;
    if (target != nullptr && place_qualifiers(*target).has(ast::Qualifier::Precise)) return true;
    return definition.variable != nullptr && definition.variable->qualifiers.has(ast::Qualifier::Precise);
}

}  // namespace

void mark_precise_operations(StageState& stage) {
    HashTable<Link*> lists(stage.arena);
    const auto list_of = [&](const ast::Variable* variable) -> Link*& {
        return lists.find(mix_hash(0, reinterpret_cast<uintptr_t>(variable)),
                          [&](const Link* link) { return link->definition->variable == variable; });
    };
    Vector<ast::Expression*> pending(stage.arena);
    pending.append(stage.precise_results.all());
    for (const Definition& definition : stage.definitions) {
        if (defines_precise_place(definition)) pending.push_back(definition.expression);
        Link*& list = list_of(definition.variable);
        list = stage.arena.make<Link>(&definition, list, false);
    }

    while (!pending.empty()) {
        ast::Expression& node = *pending.pop_back();
        if (node.traits.has(ast::Trait::Precise)) continue;
        node.traits |= ast::Trait::Precise;
        if (const auto* name = ast::try_as<ast::Identifier>(&node)) {
            for (Link* link = list_of(name->variable); link != nullptr && !std::exchange(link->is_traced, true);
                 link = link->next) {
                pending.push_back(link->definition->expression);
            }
        } else if (ast::Expression* base = ast::base_of(node)) {
            pending.push_back(base);
        } else if (const auto* assignment = ast::try_as<ast::Assignment>(&node);
                   assignment != nullptr && assignment->op == ast::BinaryOperator::None) {
            pending.push_back(assignment->value);
        } else {
            ast::for_each_operand(node, [&](ast::Expression* operand) { pending.push_back(operand); });
        }
    }
}

}  // namespace mspglsl::sema
