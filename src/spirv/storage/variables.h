// Decides how each local is kept: as a value, in memory, as another name for a place, or not at all.
#pragma once

#include "spirv/debug/debug_info.h"
#include "spirv/flow/locals.h"
#include "spirv/module/module_writer.h"
#include "spirv/module/options.h"
#include "spirv/places/allocator.h"
#include "spirv/places/place.h"
#include "spirv/storage/globals.h"
#include "spirv/storage/memory.h"

namespace mspglsl::spirv {

class Variables {
public:
    Variables(Arena& arena, const NameTable& names, const EmitterOptions& options, ModuleWriter& module,
              DebugInfo& debug_info, Locals& locals, Allocator& allocator, Memory& memory, Globals& globals,
              Plan* plan);

    // The locals of one activation of a function. Those of the activation around it are out of reach while it lives.
    class Frame {
    public:
        Frame(Variables& variables, const ast::Function& function);
        Frame(const Frame&) = delete;
        Frame& operator=(const Frame&) = delete;
        ~Frame();

    private:
        Variables& variables_;
        uint32_t outer_first_slot_;
        uint32_t outer_declarations_;
    };

    // Of a local or parameter of the innermost frame.
    [[nodiscard]] uint32_t slot_of(const ast::Variable& variable) const { return first_slot_ + variable.index; }

    // no_id leaves it undefined. A local whose declaration a switch may jump over is declared ahead as well.
    void declare(const ast::Variable& variable, Id value);
    // Makes the local a name for this place.
    void bind(const ast::Variable& variable, const Place& place);

    // In the frame of `main`: makes values of the private globals that the plan names.
    void declare_globals(Specializations& specializations);
    // For each turn of an unrolled loop: what has been declared since `declaration_count` was that is new again.
    [[nodiscard]] uint32_t declaration_count() const { return declared_slots_.size(); }
    void forget_since(uint32_t count);
    // The slots that a loop needs phis for. They are good until the next call.
    Words slots_of(std::span<ast::Variable* const> locals, GlobalSet globals);
    // Whether it has no memory.
    [[nodiscard]] bool is_value(const ast::Variable& variable) const;

    // Of a local or a global.
    Place place(const ast::Variable& variable);
    // Whether what is stored to it can be left out.
    [[nodiscard]] bool is_unread(const ast::Variable& variable) const;
    // Whether it may be a name for the place that initializes it, if that cannot change.
    [[nodiscard]] bool may_alias(const ast::Variable& variable) const;
    [[nodiscard]] bool is_declared(const ast::Variable& variable) const;

private:
    [[nodiscard]] bool can_promote(const ast::Variable& variable) const;
    Place add_leaves(const ast::Variable& variable);
    void declare_leaves(const ast::Variable& variable, const ast::Type* type, ast::Precision precision, uint32_t& slot);
    void add_slots(const Place* place);

    Arena& arena_;
    const NameTable& names_;
    const EmitterOptions& options_;
    ModuleWriter& module_;
    DebugInfo& debug_info_;
    Locals& locals_;
    Allocator& allocator_;
    Memory& memory_;
    Globals& globals_;
    Plan* plan_;  // null without optimization

    Vector<const Place*> bound_;          // by slot, of the locals that are not one value
    Vector<const Place*> global_values_;  // by Variable::index
    Vector<uint32_t> declared_slots_;
    Vector<uint32_t> loop_slots_;
    uint32_t first_slot_ = 0;
};

}  // namespace mspglsl::spirv
