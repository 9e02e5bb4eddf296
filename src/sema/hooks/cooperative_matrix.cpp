// The rules of GL_KHR_cooperative_matrix and GL_NV_cooperative_matrix for the layouts and shapes that its functions
// take.
#include "builtins/extensions/cooperative_matrix.h"

#include "sema/calls/builtin_rules.h"
#include "sema/hooks/arguments.h"

namespace mspglsl::sema {

void check_matrix_access(BuiltinRules& rules, const ast::BuiltinCall& call) {
    const auto* layout = ast::try_as<ast::Constant>(call.arguments.back());
    if (layout == nullptr || layout->at(0) <= 1) return;
    if (builtins::tables::cooperative_matrix::is_interleaved(layout->at(0))) {
        const size_t stride = call.arguments.size() - 2;
        const std::optional<Bits> value = known_value(call.arguments[stride]);
        expect(rules, call, stride, !value || value == 1U || value == 2U || value == 4U,
               "1, 2 or 4 with an interleaved layout");
        return;
    }
    rules.diagnostics().error(layout->location,
                              "a matrix's layout must be 'gl_CooperativeMatrixLayoutRowMajor' or "
                              "'gl_CooperativeMatrixLayoutColumnMajor'");
}

void check_matrix_product(BuiltinRules& rules, const ast::BuiltinCall& call) {
    enum Parameter : uint8_t { Scope, Rows, Columns, Use };
    constexpr std::string_view uses[] = {"gl_MatrixUseA", "gl_MatrixUseB", "gl_MatrixUseAccumulator"};
    const auto parameter = [&](size_t matrix, Parameter which) {
        return call.parameter_types[matrix]->opaque->arguments[which];
    };
    const bool has_uses = call.type->opaque->arguments.size() > Use;
    for (size_t matrix = 0; has_uses && matrix < std::size(uses); ++matrix) {
        if (rules.value_by_default(*parameter(matrix, Use)) == matrix) continue;
        rules.diagnostics().error(call.arguments[matrix]->location, "argument {} of '{}' must have the use '{}'",
                                  matrix + 1, call.row->name, uses[matrix]);
    }
    if (differ(parameter(0, Scope), parameter(1, Scope)) || differ(parameter(0, Scope), parameter(2, Scope))) {
        rules.diagnostics().error(call.location, "the matrices of '{}' must have the same scope", call.row->name);
    }
    if (differ(parameter(0, Columns), parameter(1, Rows)) || differ(parameter(0, Rows), parameter(2, Rows)) ||
        differ(parameter(1, Columns), parameter(2, Columns))) {
        rules.diagnostics().error(call.location, "the matrices of '{}' must be M x K, K x N and M x N", call.row->name);
    }
    // SPIR-V's mask has a bit for the sign of each of the four matrices, and one for saturation.
    constexpr ast::Bits known_operands = 0x1f;
    if (call.arguments.size() > std::size(uses) &&
        ast::as<ast::Constant>(*call.arguments.back()).at(0) > known_operands) {
        rules.diagnostics().error(
            call.arguments.back()->location,
            "this is no set of matrix operands; write 0 or 'gl_MatrixOperandsSaturatingAccumulation'");
    }
}

}  // namespace mspglsl::sema
