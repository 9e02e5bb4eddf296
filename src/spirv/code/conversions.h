// Converts a value to another kind of scalar, and between references and addresses. Values::convert leads here.
#pragma once

#include "spirv/code/values.h"

namespace mspglsl::spirv {

class Conversions {
public:
    Conversions(ModuleWriter& module, Types& types, Constants& constants, Code& code, Values& values, Marks marks)
        : module_(module), types_(types), constants_(constants), code_(code), values_(values), marks_(marks) {}

    Id convert(const ast::Type* type, Id value, const ast::Type* from);

private:
    Id convert_columns(const ast::Type* type, Id value, const ast::Type* from);
    Id convert_components(const ast::Type* type, Id value, const ast::Type* from);
    Id convert_integers(const ast::Type* type, Id value, const ast::Type* from);
    Id change_signedness(const ast::Type* type, Id value);
    Id convert_cooperative(const ast::Type* type, Id value, const ast::Type* from);

    ModuleWriter& module_;
    Types& types_;
    Constants& constants_;
    Code& code_;
    Values& values_;
    Marks marks_;
};

}  // namespace mspglsl::spirv
