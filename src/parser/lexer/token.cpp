#include "parser/lexer/token.h"

namespace mspglsl::parser {

std::string_view spelling_of(TokenKind punctuator) {
    switch (punctuator) {
#define MSPGLSL_CASE(kind, spelling) \
    case TokenKind::kind: return spelling;
        MSPGLSL_PUNCTUATORS(MSPGLSL_CASE)
#undef MSPGLSL_CASE
    default: return {};
    }
}

std::string_view spelling_of(const Token& token, const NameTable& names) {
    return token.name == Name::None ? spelling_of(token.kind) : names.text(token.name);
}

}  // namespace mspglsl::parser
