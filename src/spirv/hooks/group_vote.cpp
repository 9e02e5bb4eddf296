// Lowers `ballotARB`, which gives the first two of the four words that its instruction does.
#include "builtins/extensions/group_vote.h"

#include "spirv/builtins/builtin_arguments.h"
#include "spirv/builtins/builtin_operands.h"
#include "spirv/code/code.h"
#include "spirv/code/values.h"

namespace mspglsl::spirv {

Id lower_ballot64(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    const ast::Type* four_words = ast::basic_type(ast::Scalar::Uint32, 4);
    const Id ballot = tools.code.emit(arguments.opcode, four_words, {arguments[0]});
    const Id low_words = tools.values.swizzle(ast::basic_type(ast::Scalar::Uint32, 2), ballot, four_words, {0, 1});
    return tools.code.pure(spv::OpBitcast, arguments.call.type, {low_words});
}

}  // namespace mspglsl::spirv
