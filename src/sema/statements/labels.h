// The labels of one function and the jumps to them (GL_MSP_goto). It follows the scopes, to know what a jump passes.
#pragma once

#include "sema/state/unit_state.h"

namespace mspglsl::sema {

class Labels {
    // A loop or switch.
    struct Enclosure {
        ast::Statement* statement;
        const Enclosure* outer;
    };

public:
    // What to go back to.
    struct Scope {
        uint32_t initialized_count;
        const Enclosure* enclosure;
    };

    Labels(UnitState& unit, FunctionState& body)
        : unit_(unit), body_(body), by_name_(unit.arena), entries_(unit.arena), initialized_(unit.arena) {}

    // These open and close the scope of names too. `owner` is the loop or switch whose scope it is.
    Scope open_scope(ast::Statement* owner = nullptr);
    void close_scope(Scope scope);
    // No jump may enter the rest of this scope from outside.
    void note_initialized(const ast::Variable& variable) { initialized_.push_back(&variable); }

    void define(ast::Label& label);
    void resolve(ast::Goto& jump);
    // Checks a jump to the present point. `first_local` is the index of the first local that was declared after it.
    void check_forward(Location jump, uint32_t first_local);
    void mark_unstructured(ast::Switch& node);
    // Reports the labels that never came.
    void report_missing();

private:
    struct ForwardGoto {
        ast::Goto* jump;
        uint32_t first_local;  // the first that is declared after it
        ForwardGoto* next = nullptr;
    };

    struct Entry {
        Name name;
        ast::Label* label = nullptr;
        // Where the label stands.
        Scope scope{};
        const ast::Variable* last_initialized = nullptr;
        // Those that wait for it, in order.
        ForwardGoto* first_waiting = nullptr;
        ForwardGoto* last_waiting = nullptr;
    };

    Entry& entry_of(Name name);
    void resolve_goto(ast::Goto& jump, Entry& entry);
    void resolve_exit(ast::Goto& jump, const Entry& entry);
    void connect(ast::Goto& jump, const Entry& entry);
    void report_passed(Location jump, const ast::Variable& variable);

    UnitState& unit_;
    FunctionState& body_;
    HashTable<Entry*> by_name_;
    Vector<Entry*> entries_;
    Vector<const ast::Variable*> initialized_;  // the locals in scope that have initializers
    const Enclosure* enclosure_ = nullptr;
    uint32_t label_count_ = 0;
};

}  // namespace mspglsl::sema
