#include "mspglsl/compiler.h"

namespace mspglsl {

std::string to_string(const Diagnostic& diagnostic) {
    std::string text = diagnostic.file;
    for (const std::uint32_t number : {diagnostic.line, diagnostic.column}) {
        if (number == 0) break;
        text += ':';
        text += std::to_string(number);
    }
    text += diagnostic.severity == Severity::Error ? ": error: " : ": warning: ";
    return text + diagnostic.message;
}

}  // namespace mspglsl
