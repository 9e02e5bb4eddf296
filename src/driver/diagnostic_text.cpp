#include "mspglsl/compiler.h"

namespace mspglsl {
namespace {

const char* severity_label(Severity severity) {
    switch (severity) {
    case Severity::Error: break;
    case Severity::Warning: return ": warning: ";
    case Severity::Note: return ": note: ";
    }
    return ": error: ";
}

}  // namespace

std::string to_string(const Diagnostic& diagnostic) {
    std::string text = diagnostic.file;
    for (const std::uint32_t number : {diagnostic.line, diagnostic.column}) {
        if (number == 0) break;
        text += ':' + std::to_string(number);
    }
    text += severity_label(diagnostic.severity) + diagnostic.message;
    for (const Diagnostic& note : diagnostic.notes) text += '\n' + to_string(note);
    return text;
}

}  // namespace mspglsl
