// Hands each declaration to the part of sema that knows its form, and handles those that only qualify.
#pragma once

#include "sema/specifiers/type_specifiers.h"
#include "sema/statements/statements.h"

namespace mspglsl::sema {

class Blocks;
class BuiltinVariables;
class Functions;
class StageLayout;
class TransformFeedback;
class Variables;

class Declarations final : public LocalDeclarer {
public:
    struct Collaborators {
        Expressions& expressions;
        TypeSpecifiers& types;
        Variables& variables;
        Blocks& blocks;
        Functions& functions;
        BuiltinVariables& builtin_variables;
        StageLayout& modes;
        TransformFeedback& feedback;
    };

    Declarations(UnitState& unit, const Collaborators& collaborators) : unit_(unit), to_(collaborators) {}

    std::span<ast::Variable*> declare(const ast::Declaration& declaration) override;

private:
    void set_defaults(const Qualification& qualification, Location location);
    void requalify(const ast::Declarator& declarator, const Qualification& qualification);

    UnitState& unit_;
    Collaborators to_;
};

}  // namespace mspglsl::sema
