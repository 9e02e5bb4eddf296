// The words and phrases that mutations put in.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mspglsl::tests::fuzz {

/// Words that can stand for one another. Neighbours are most alike.
using Family = std::vector<std::string>;

struct Vocabulary {
    Family types, qualifiers, layouts, numbers, swizzles, functions, variables, extensions, versions;
    std::vector<Family> others;
    /// In these `$` is the text that they replace, `@` some operand of the shader, `'` a number and a backquote a type.
    /// `#` is that text without its semicolon.
    Family expressions, statements, declarations, array_sizes;
    /// What stands before a declaration to make it a global. One that ends in a brace opens a block.
    Family storages;

    /// Null for a name of the shader's own.
    [[nodiscard]] const Family* family_of(std::string_view word) const;
};

/// The names of built-ins are read from the compiler's tables, so that new ones join in.
const Vocabulary& vocabulary();

}  // namespace mspglsl::tests::fuzz
