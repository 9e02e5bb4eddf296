// Types the ways to reach a part of a value: indices, members, swizzles and `.length()`.
#pragma once

#include "sema/unit/context.h"

namespace mspglsl::sema {

// The base has been resolved, but not yet noted as read.
ast::Expression* type_index(Context& context, ast::Index& node);
ast::Expression* type_dot(Context& context, const ast::DotSyntax& node);

ast::Expression* make_field(Context& context, ast::Expression* base, uint32_t member, Location location);
ast::Expression* make_swizzle(Context& context, ast::Expression* base, std::span<const uint8_t> components,
                              Location location);

}  // namespace mspglsl::sema
