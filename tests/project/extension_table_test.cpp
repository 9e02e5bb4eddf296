// The manual's table of extensions against the compiler's own.
#include <set>

#include "builtins/rows/lookup.h"
#include "harness/base/text.h"
#include "harness/fixtures/catch.h"

namespace mspglsl::tests {

TEST_CASE("the manual lists exactly the supported extensions", "[project]") {
    std::multiset<std::string> supported;
    for (std::size_t number = 0; number < ast::extension_count; ++number) {
        supported.emplace(builtins::extension_name(static_cast<ast::Extension>(number)));
    }
    const std::string page = read_file(MSPGLSL_SOURCE_DIR "/docs/language.md");
    std::multiset<std::string> listed;
    for (std::size_t at = page.find("`GL_"); at != std::string::npos; at = page.find("`GL_", at + 1)) {
        listed.insert(page.substr(at + 1, page.find('`', at + 1) - at - 1));
    }
    CHECK(listed == supported);
}

}  // namespace mspglsl::tests
