#include "sema/statements/labels.h"

namespace mspglsl::sema {

Labels::Scope Labels::open_scope(ast::Statement* owner) {
    unit_.scopes.open();
    const Scope outer{initialized_.size(), enclosure_};
    if (owner != nullptr) enclosure_ = unit_.arena.make<Enclosure>(owner, enclosure_);
    return outer;
}

void Labels::close_scope(Scope scope) {
    unit_.scopes.close();
    initialized_.truncate(scope.initialized_count);
    enclosure_ = scope.enclosure;
}

Labels::Entry& Labels::entry_of(Name name) {
    Entry*& entry = by_name_.find(mix_hash(index_of(name), 0), [&](const Entry* known) { return known->name == name; });
    if (entry == nullptr) entry = entries_.push_back(unit_.arena.make<Entry>(name));
    return *entry;
}

void Labels::define(ast::Label& label) {
    body_.after_label_or_goto = true;
    Entry& entry = entry_of(label.name);
    if (entry.label != nullptr) {
        unit_.diagnostics.error(label.location, "the function has a label '{}' already", label.name);
        unit_.diagnostics.note(entry.label->location, "the earlier label is here");
    }
    label.index = label_count_++;
    entry.label = &label;
    entry.scope = {initialized_.size(), enclosure_};
    entry.last_initialized = initialized_.empty() ? nullptr : initialized_.back();
    for (const ForwardGoto* waiting = std::exchange(entry.first_waiting, nullptr); waiting != nullptr;
         waiting = waiting->next) {
        check_forward(waiting->jump->location, waiting->first_local);
        connect(*waiting->jump, entry);
    }
}

void Labels::resolve(ast::Goto& jump) {
    body_.after_label_or_goto = true;
    body_.function.is_structured = false;
    Entry& entry = entry_of(jump.name);
    if (jump.form == ast::Goto::Form::Goto) {
        resolve_goto(jump, entry);
    } else {
        resolve_exit(jump, entry);
    }
}

void Labels::resolve_goto(ast::Goto& jump, Entry& entry) {
    if (entry.label == nullptr) {
        auto* waiting = unit_.arena.make<ForwardGoto>(&jump, body_.function.local_count);
        (entry.first_waiting == nullptr ? entry.first_waiting : entry.last_waiting->next) = waiting;
        entry.last_waiting = waiting;
        return;
    }
    // Scopes nest, so if the label's last such variable is still in scope, all of them are.
    const uint32_t count = entry.scope.initialized_count;
    if (count != 0 && (count > initialized_.size() || initialized_[count - 1] != entry.last_initialized))
        report_passed(jump.location, *entry.last_initialized);
    connect(jump, entry);
}

void Labels::resolve_exit(ast::Goto& jump, const Entry& entry) {
    const ast::Statement* labelled = entry.label != nullptr ? entry.label->labelled : nullptr;
    const Enclosure* enclosure = enclosure_;
    while (enclosure != nullptr && enclosure->statement != labelled) enclosure = enclosure->outer;
    const bool is_break = jump.form == ast::Goto::Form::Break;
    if (enclosure == nullptr || (!is_break && labelled->kind != ast::StatementKind::Loop)) {
        unit_.diagnostics.error(jump.location, "no {} around this '{}' has the label '{}'",
                                is_break ? "loop or 'switch'" : "loop", is_break ? "break" : "continue", jump.name);
    }
    jump.label = entry.label;
}

void Labels::connect(ast::Goto& jump, const Entry& entry) {
    jump.label = entry.label;
    if (std::exchange(entry.label->is_goto_target, true)) return;
    for (const Enclosure* enclosure = entry.scope.enclosure; enclosure != nullptr; enclosure = enclosure->outer) {
        if (auto* node = ast::try_as<ast::Switch>(enclosure->statement)) mark_unstructured(*node);
    }
}

void Labels::mark_unstructured(ast::Switch& node) {
    node.is_structured = false;
    body_.function.is_structured = false;
}

void Labels::check_forward(Location jump, uint32_t first_local) {
    if (!initialized_.empty() && initialized_.back()->index >= first_local) report_passed(jump, *initialized_.back());
}

void Labels::report_passed(Location jump, const ast::Variable& variable) {
    unit_.diagnostics.error(jump, "the jump enters the scope of '{}' past its initializer", variable.name);
    unit_.diagnostics.note(variable.location, "it is declared here");
}

void Labels::report_missing() {
    for (const Entry* entry : entries_) {
        if (entry->first_waiting != nullptr && !unit_.scopes.is_silenced(entry->name)) {
            unit_.diagnostics.error(entry->first_waiting->jump->location, "the function has no label '{}'",
                                    entry->name);
        }
    }
}

}  // namespace mspglsl::sema
