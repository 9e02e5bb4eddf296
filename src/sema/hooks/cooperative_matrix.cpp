// The rules of GL_KHR_cooperative_matrix and GL_NV_cooperative_matrix for the layouts and shapes that its functions
// take.
#include "builtins/extensions/cooperative_matrix.h"

#include <fmt/format.h>

#include "sema/calls/builtin_rules.h"
#include "sema/hooks/matrix_arguments.h"

namespace mspglsl::sema {

namespace {

// A block is 4 rows of 16 bytes, and the stride counts the blocks that lie side by side or below one another.
void check_interleaved_access(BuiltinRules& rules, const ast::BuiltinCall& call, bool by_rows) {
    using enum MatrixParameter;
    const size_t position = call.arguments.size() - 2;
    if (call.arguments[position]->constness == ast::Constness::Specialization) return;
    const Bits stride = known_value(call.arguments[position]).value_or(0);
    if (!expect(rules, call, position, stride == 1 || stride == 2 || stride == 4,
                "the constant 1, 2 or 4 with an interleaved layout"))
        return;
    const ast::Type& matrix = *call.parameter_types[0];
    const Bits rows = 4 * (by_rows ? 1 : stride);
    const Bits columns = 128 / facts_of(matrix.scalar).width * (by_rows ? stride : 1);
    const auto extent = [&](MatrixParameter which) { return known_value(parameter_of(matrix, which)).value_or(0); };
    expect(rules, call, 0, extent(Rows) % rows == 0 && extent(Columns) % columns == 0,
           fmt::format("made of whole blocks of {} rows and {} columns with this layout", rows, columns));
}

}  // namespace

void check_matrix_access(BuiltinRules& rules, const ast::BuiltinCall& call) {
    namespace matrices = builtins::tables::cooperative_matrix;
    const auto* layout = ast::try_as<ast::Constant>(call.arguments.back());
    if (layout == nullptr || layout->at(0) <= 1) return;
    if (matrices::is_interleaved(layout->at(0)))
        return check_interleaved_access(rules, call, layout->at(0) == matrices::interleaved_by_rows);
    rules.diagnostics().error(layout->location,
                              "a matrix's layout must be 'gl_CooperativeMatrixLayoutRowMajor' or "
                              "'gl_CooperativeMatrixLayoutColumnMajor'");
}

void check_matrix_product(BuiltinRules& rules, const ast::BuiltinCall& call) {
    using enum MatrixParameter;
    constexpr std::string_view uses[] = {"gl_MatrixUseA", "gl_MatrixUseB", "gl_MatrixUseAccumulator"};
    const auto parameter = [&](size_t matrix, MatrixParameter which) {
        return parameter_of(*call.parameter_types[matrix], which);
    };
    const bool has_uses = call.type->opaque->arguments.size() > static_cast<size_t>(Use);
    for (size_t matrix = 0; has_uses && matrix < std::size(uses); ++matrix) {
        // The validator takes no specialization constant for a use.
        if (known_value(parameter(matrix, Use)) == matrix) continue;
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
