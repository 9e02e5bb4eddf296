// Hands each declaration to the part of sema that knows its form, and handles those that only qualify.
#pragma once

#include "sema/specifiers/type_specifiers.h"

namespace mspglsl::sema {

class Blocks;
class BuiltinVariables;
class Functions;
class StageLayout;
class TransformFeedback;
class Variables;

class Declarations {
public:
    struct Collaborators {
        Expressions& expressions;
        TypeSpecifiers& types;
        Variables& variables;
        Blocks& blocks;
        Functions& functions;
        BuiltinVariables& builtin_variables;
        StageLayout& stage;
        TransformFeedback& feedback;
    };

    Declarations(Context& context, const Collaborators& collaborators) : context_(context), to_(collaborators) {}

    // In the current scope. Gives the variables with Storage::Local that it declares.
    std::span<ast::Variable*> declare(const ast::Declaration& declaration);

private:
    void set_defaults(const Qualification& qualification, Location location);
    void requalify(const ast::Declarator& declarator, const Qualification& qualification);

    Context& context_;
    Collaborators to_;
};

}  // namespace mspglsl::sema
