// Evaluates expressions: for a value, for a place, or for their effects alone.
#pragma once

#include "spirv/code/operators.h"
#include "spirv/storage/place.h"

namespace mspglsl::spirv {

class ExpressionEmitter {
public:
    explicit ExpressionEmitter(const Context& context);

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

    const Context& context_;
    Vector<const ast::Binary*> chain_;
    Vector<Id> arguments_;
};

}  // namespace mspglsl::spirv
