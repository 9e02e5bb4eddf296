// Evaluates expressions: for a value, for a place, or for their effects alone.
#pragma once

#include "spirv/code/code.h"
#include "spirv/code/operators.h"
#include "spirv/code/specializations.h"
#include "spirv/code/values.h"
#include "spirv/flow/control_flow.h"
#include "spirv/flow/locals.h"
#include "spirv/module/constants.h"
#include "spirv/module/module_writer.h"
#include "spirv/module/types.h"
#include "spirv/places/places.h"
#include "spirv/storage/aggregates.h"
#include "spirv/storage/memory.h"
#include "spirv/storage/variables.h"

namespace mspglsl::spirv {

class Calls;

class ExpressionEmitter {
public:
    ExpressionEmitter(Arena& arena, ModuleWriter& module, Types& types, Constants& constants,
                      Specializations& specializations, Code& code, Values& values, Operators& operators,
                      Locals& locals, ControlFlow& flow, Places& places, Memory& memory, Aggregates& aggregates,
                      Variables& variables, Calls& calls);

    // no_id for a void expression. A String gives its OpString.
    Id value(const ast::Expression& expression);
    // Of any expression: one that is no l-value gives a Place::Root::Value.
    Place place(const ast::Expression& expression);
    void discard(const ast::Expression& expression);

private:
    // A value that is only stored or converted, which 8-bit and 16-bit storage allow without arithmetic.
    Id transferred(const ast::Expression& expression);
    Id evaluate(const ast::Expression& expression);
    void locate(Place& place, const ast::Expression& expression);
    void add_heap_offset(Place& place, const ast::Variable& block);
    void locate_element(Place& place, const ast::Index& node);
    void locate_combined(Place& place, const ast::Construction& node);

    Id identifier(const ast::Identifier& node);
    Id unary(const ast::Unary& node);
    Id increment(const ast::Unary& node);
    Id binary(const ast::Binary& node);
    Id apply(const ast::Binary& node, Id left);
    Id short_circuit(const ast::Binary& node, Id left);
    Id assignment(const ast::Assignment& node);
    Id moved_reference(const ast::Assignment& node, const Place& target);
    Id conditional(const ast::Conditional& node);
    Id length(const ast::Length& node);
    Id conversion(const ast::Conversion& node);
    Id construction(const ast::Construction& node);
    Id components(const ast::Construction& node);
    Id load(const ast::Expression& expression);
    // Whether the target is part of a variable that nothing reads, and finding it has no effects.
    [[nodiscard]] bool is_unread(const ast::Expression& target) const;

    Arena& arena_;
    ModuleWriter& module_;
    Types& types_;
    Constants& constants_;
    Specializations& specializations_;
    Code& code_;
    Values& values_;
    Operators& operators_;
    Locals& locals_;
    ControlFlow& flow_;
    Places& places_;
    Memory& memory_;
    Aggregates& aggregates_;
    Variables& variables_;
    Calls& calls_;

    Vector<const ast::Binary*> chain_;
    Vector<uint32_t> arguments_;
};

}  // namespace mspglsl::spirv
