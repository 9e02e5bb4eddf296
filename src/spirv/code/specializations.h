// Specialization constants, and the expressions of them, which are evaluated at module scope.
#pragma once

#include "ast/tree/shader.h"
#include "spirv/code/operators.h"
#include "spirv/module/decorations.h"

namespace mspglsl::spirv {

class Specializations final : public ConstantEvaluator {
public:
    Specializations(Workspace& workspace, ModuleWriter& module, Types& types, Constants& constants);

    Id value(const ast::Expression& expression) override;
    // Of a Storage::Constant.
    Id value(const ast::Variable& declared);

private:
    struct Declared {
        const ast::Variable* variable = nullptr;
        Id id = no_id;
        bool operator==(const Declared& other) const { return id == other.id; }
    };

    Declared& look_up(const ast::Variable& variable);
    Id binary(const ast::Binary& node);
    Id construction(const ast::Construction& node);
    Id conditional(const ast::Conditional& node);

    const NameTable& names_;
    ModuleWriter& module_;
    Types& types_;
    Constants& constants_;
    Code code_;
    Values values_;
    Operators operators_;
    HashTable<Declared> declared_;
    Vector<const ast::Binary*> chain_;
    Vector<uint32_t> arguments_;
};

}  // namespace mspglsl::spirv
