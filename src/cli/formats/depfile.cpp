#include "cli/formats/depfile.h"

#include "cli/request/request.h"

namespace mspglsl::cli {

std::string escape_for_make(std::string_view path) {
    std::string escaped;
    std::size_t backslashes = 0;
    for (const char character : path) {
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
