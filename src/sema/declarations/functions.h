// Declares and defines the shader's own functions.
#pragma once

#include "sema/specifiers/type_specifiers.h"

namespace mspglsl::sema {

class CallGraph;
class Calls;
class StageLayout;
class LocalDeclarer;
class RelaxedRules;

class Functions {
public:
    Functions(UnitState& unit, Expressions& expressions, TypeSpecifiers& types, Calls& calls, CallGraph& graph,
              LocalDeclarer& declarations, StageLayout& modes, RelaxedRules* relaxed)
        : unit_(unit),
          expressions_(expressions),
          types_(types),
          calls_(calls),
          graph_(graph),
          declarations_(declarations),
          modes_(modes),
          relaxed_(relaxed) {}

    void declare(const ast::Declaration& declaration, const Qualification& qualification);

    // Null until it is declared.
    [[nodiscard]] ast::Function* main() const { return main_; }

private:
    ast::Function& read_header(const ast::Declaration& declaration, const Qualification& written);
    ast::Variable* read_parameter(const ast::Declaration& declaration, uint32_t index);
    void introduce(ast::Function& function);
    void check_agreement(const ast::Function& earlier, const ast::Function& later);
    void report_second_body(const ast::Function& function, Location location);
    void define(ast::Function& function, const ast::Function& header, ast::Block& body);

    UnitState& unit_;
    Expressions& expressions_;
    TypeSpecifiers& types_;
    Calls& calls_;
    CallGraph& graph_;
    LocalDeclarer& declarations_;
    StageLayout& modes_;
    RelaxedRules* relaxed_;
    ast::Function* main_ = nullptr;
};

}  // namespace mspglsl::sema
