#include "cli/formats/depfile.h"

#include "cli/request/request.h"
#include "cli/system/platform.h"

namespace mspglsl::cli {

std::string escape_for_make(std::string_view path) {
    std::string escaped;
    std::size_t backslashes = 0;
    // Ninja and Make for Windows know the colon of a drive, and take slashes more surely than backslashes.
    if (is_windows && path.size() > 2 && path[1] == ':') {
        escaped = path.substr(0, 2);
        path.remove_prefix(2);
    }
    for (char character : path) {
        if (is_windows && character == '\\') character = '/';
        switch (character) {
        case '\n':
        case '\r': throw Failure("a depfile cannot name a path that holds a line break");
        case ' ':
        case '\t': escaped.append(backslashes + 1, '\\'); break;  // backslashes are doubled only before a blank
        case '#':
        case ':': escaped += '\\'; break;
        case '$': escaped += '$'; break;
        default: break;
        }
        escaped += character;
        backslashes = character == '\\' ? backslashes + 1 : 0;
    }
    return escaped;
}

std::string dependency_rule(std::string_view target, std::span<const std::string> sources,
                            std::span<const std::string> includes, bool phony_targets) {
    std::string rule = std::string(target) + ':';
    std::string empty_rules;
    for (const std::string& source : sources) rule += ' ' + escape_for_make(source);
    for (const std::string& include : includes) {
        const std::string escaped = escape_for_make(include);
        rule += ' ' + escaped;
        if (phony_targets) empty_rules += escaped + ":\n";
    }
    return rule + '\n' + empty_rules;
}

}  // namespace mspglsl::cli
