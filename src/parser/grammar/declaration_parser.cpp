#include "parser/grammar/declaration_parser.h"

#include "parser/grammar/expression_parser.h"
#include "parser/lexer/short_names.h"

namespace mspglsl::parser {

namespace {

bool defines_struct(const ast::TypeSyntax& type) {
    return type.parts != nullptr && type.parts->form == ast::TypeParts::Form::Struct;
}

}  // namespace

DeclarationParser::DeclarationParser(Workspace& workspace, Arena& syntax, TokenCursor& tokens,
                                     ExpressionParser& expressions)
    : syntax_(syntax),
      void_(workspace.names.intern("void")),
      tokens_(tokens),
      expressions_(expressions),
      qualifiers_(workspace.arena),
      arguments_(workspace.arena),
      declarators_(workspace.arena),
      declarations_(workspace.arena) {}

inline bool DeclarationParser::at_qualifier() {
    const builtins::KeywordRow* row = tokens_.row_of(tokens_.peek());
    if (row == nullptr || !is_qualifier(row->keyword)) return false;
    if (tokens_.keyword() != Keyword::None) {
        return row->keyword != Keyword::NonUniform || tokens_.peek(1).kind != TokenKind::LeftParen;
    }
    // The keyword of an extension that is not enabled. Where it can be no name, take it, so as to say what is missing.
    return tokens_.peek(1).kind == TokenKind::Identifier &&
           (tokens_.peek(2).kind == TokenKind::Identifier || tokens_.peek(2).kind == TokenKind::LeftBrace);
}

bool DeclarationParser::at_parameterized_constructor() const {
    for (size_t ahead = 1, depth = 0;; ++ahead) {
        const TokenKind kind = tokens_.peek(ahead).kind;
        if (kind == TokenKind::End || kind == TokenKind::Semicolon) return false;
        if (kind == TokenKind::Greater && depth == 0) return tokens_.peek(ahead + 1).kind == TokenKind::LeftParen;
        depth += (kind == TokenKind::LeftParen ? 1 : 0) - (kind == TokenKind::RightParen ? 1 : 0);
    }
}

bool DeclarationParser::at_declaration() {
    if (!tokens_.at(TokenKind::Identifier)) return false;
    switch (tokens_.keyword()) {
    case Keyword::None: break;
    case Keyword::Struct:
    case Keyword::SpirvType:
    case Keyword::DefaultPrecision: return true;
    case Keyword::ParameterizedType: return !at_parameterized_constructor();
    default: return at_qualifier();
    }
    if (tokens_.peek(1).kind == TokenKind::Comma) return tokens_.at_type_name();
    // No expression has a word after `name` or `name[...]`.
    size_t ahead = 1;
    for (int depth = 0; depth > 0 || tokens_.peek(ahead).kind == TokenKind::LeftBracket; ++ahead) {
        const TokenKind kind = tokens_.peek(ahead).kind;
        if (kind == TokenKind::End || kind == TokenKind::Semicolon) return false;
        depth += (kind == TokenKind::LeftBracket ? 1 : 0) - (kind == TokenKind::RightBracket ? 1 : 0);
    }
    return tokens_.peek(ahead).kind == TokenKind::Identifier;
}

// After the '}' of a struct or block: whether what follows can be no declarator, so that the ';' is missing.
bool DeclarationParser::at_next_declaration() {
    return tokens_.at(TokenKind::Identifier) &&
           (tokens_.keyword() == Keyword::Layout || tokens_.peek(1).kind == TokenKind::Identifier);
}

inline Declaration* DeclarationParser::start_declaration() {
    auto* declaration = syntax_.make<Declaration>();
    declaration->location = tokens_.location();
    if (tokens_.row_of(tokens_.peek()) != nullptr) declaration->qualifiers = parse_qualifiers();
    return declaration;
}

// qualifiers: {qualifier ['(' arguments ')']}
std::span<ast::QualifierSyntax> DeclarationParser::parse_qualifiers() {
    const uint32_t start = qualifiers_.size();
    while (at_qualifier()) {
        const Location location = tokens_.location();
        const builtins::KeywordRow& row = tokens_.advance_keyword();
        std::span<ast::ArgumentSyntax> arguments;
        if (has_arguments(row.keyword)) {
            arguments = row.keyword == Keyword::Layout ? parse_layout_arguments() : parse_spirv_arguments();
        }
        qualifiers_.push_back({&row, location, arguments});
    }
    return qualifiers_.take_from(start, syntax_);
}

// declaration: 'precision' qualifiers type ';' | qualifiers ';' | qualifiers declarators ';' | block | function
//            | qualifiers type [declarators] ';'
Declaration* DeclarationParser::parse_declaration() {
    const bool is_precision = tokens_.keyword() == Keyword::DefaultPrecision;
    if (is_precision) tokens_.advance();
    Declaration* declaration = start_declaration();
    const bool has_qualifiers = !declaration->qualifiers.empty();
    const TokenKind after_name = has_qualifiers && tokens_.at_name() ? tokens_.peek(1).kind : TokenKind::End;
    if (is_precision) {
        declaration->form = Declaration::Form::Precision;
        declaration->type = parse_type();
    } else if (has_qualifiers && tokens_.at(TokenKind::Semicolon)) {
        declaration->form = Declaration::Form::Defaults;
    } else if (after_name == TokenKind::Semicolon || (after_name == TokenKind::Comma && !tokens_.at_type_name())) {
        declaration->form = Declaration::Form::Requalify;
        declaration->declarators = parse_declarators();
    } else if (after_name == TokenKind::LeftBrace) {
        parse_block(*declaration);
    } else {
        declaration->type = parse_type();
        if (tokens_.at_name() && tokens_.peek(1).kind == TokenKind::LeftParen) {
            parse_function(*declaration);
            if (tokens_.at(TokenKind::LeftBrace)) return declaration;
        } else if (!tokens_.at(TokenKind::Semicolon) &&
                   !(defines_struct(*declaration->type) && at_next_declaration())) {
            // `float, a;` is odd, but the grammar has it.
            tokens_.accept(TokenKind::Comma);
            declaration->declarators = parse_declarators();
        }
    }
    tokens_.expect_semicolon();
    return declaration;
}

Declaration* DeclarationParser::parse_condition() {
    Declaration* declaration = start_declaration();
    declaration->type = parse_type();
    declaration->declarators = syntax_.array<ast::Declarator>(1);
    parse_declarator(declaration->declarators.front());
    if (declaration->declarators.front().initializer == nullptr) tokens_.fail("'='");
    return declaration;
}

// A member of a heap block may define the type of its buffer in place.
ast::TypeSyntax* DeclarationParser::parse_nameless_block() {
    const Location location = tokens_.location();
    const auto* parts = syntax_.make<ast::TypeParts>(ast::TypeParts::Form::Block, ast::ArraySizes(), parse_members());
    return syntax_.make<ast::TypeSyntax>(Name::None, location, parts);
}

// block: qualifiers name members [name array_sizes] ';'
void DeclarationParser::parse_block(Declaration& declaration) {
    declaration.form = Declaration::Form::Block;
    const Token& name = tokens_.advance();
    tokens_.note_struct(name.name);
    const auto* parts = syntax_.make<ast::TypeParts>(ast::TypeParts::Form::Struct, ast::ArraySizes(), parse_members());
    declaration.type = syntax_.make<ast::TypeSyntax>(name.name, name.location, parts);
    if (!tokens_.at_name() || at_next_declaration()) return;
    const Token& instance = tokens_.advance();
    tokens_.note_variable(instance.name);
    declaration.declarators =
        syntax_.list<ast::Declarator>({{instance.name, instance.location, expressions_.parse_array_sizes()}});
}

// function: qualifiers type name '(' ['void' | parameter {',' parameter}] ')' [attributes]
void DeclarationParser::parse_function(Declaration& declaration) {
    declaration.form = Declaration::Form::Function;
    const Token& name = tokens_.advance();
    declaration.declarators = syntax_.list<ast::Declarator>({{name.name, name.location, {}}});
    tokens_.expect(TokenKind::LeftParen);
    accept_lone_void();
    const uint32_t start = declarations_.size();
    if (!tokens_.at(TokenKind::RightParen)) {
        do {
            Declaration* parameter = parse_parameter();
            declarations_.push_back(parameter);
        } while (tokens_.accept(TokenKind::Comma));
    }
    tokens_.expect(TokenKind::RightParen);
    declaration.function =
        syntax_.make<ast::FunctionSyntax>(declarations_.take_from(start, syntax_), parse_attributes());
}

// parameter: qualifiers type [name array_sizes]
Declaration* DeclarationParser::parse_parameter() {
    Declaration* parameter = start_declaration();
    parameter->type = parse_type();
    auto* declarator = syntax_.make<ast::Declarator>(Name::None, tokens_.location());
    if (tokens_.at(TokenKind::Identifier)) {
        declarator->name = tokens_.expect_name().name;
        declarator->sizes = expressions_.parse_array_sizes();
    }
    parameter->declarators = {declarator, 1};
    return parameter;
}

// members: '{' member {member} '}'
// member: qualifiers type declarators ';'
std::span<Declaration*> DeclarationParser::parse_members() {
    TokenCursor::Nesting nesting(tokens_);
    nesting.deepen();
    tokens_.expect(TokenKind::LeftBrace);
    const uint32_t scope = tokens_.open_scope();
    const uint32_t start = declarations_.size();
    do {
        Declaration* member = start_declaration();
        const bool is_block = !member->qualifiers.empty() && tokens_.at(TokenKind::LeftBrace) &&
                              tokens_.has(ast::Extension::EXT_structured_descriptor_heap);
        member->type = is_block ? parse_nameless_block() : parse_type();
        member->declarators = parse_declarators();
        tokens_.expect_semicolon();
        declarations_.push_back(member);
    } while (!tokens_.accept(TokenKind::RightBrace));
    tokens_.close_scope(scope);
    return declarations_.take_from(start, syntax_);
}

// declarators: declarator {',' declarator}
std::span<ast::Declarator> DeclarationParser::parse_declarators() {
    auto* first = syntax_.make<ast::Declarator>();
    parse_declarator(*first);
    if (!tokens_.at(TokenKind::Comma)) return {first, 1};
    const uint32_t start = declarators_.size();
    declarators_.push_back(*first);
    while (tokens_.accept(TokenKind::Comma)) {
        ast::Declarator next;
        parse_declarator(next);
        declarators_.push_back(next);
    }
    return declarators_.take_from(start, syntax_);
}

// declarator: name array_sizes ['=' initializer]
inline void DeclarationParser::parse_declarator(ast::Declarator& declarator) {
    const Token& name = tokens_.expect_name();
    tokens_.note_variable(name.name);
    declarator.name = name.name;
    declarator.location = name.location;
    declarator.sizes = expressions_.parse_array_sizes();
    if (tokens_.accept(TokenKind::Equal)) declarator.initializer = expressions_.parse_initializer();
}

// type: (name | 'struct' [name] members | parameterized_name type_arguments | 'spirv_type' spirv_arguments) array_sizes
ast::TypeSyntax* DeclarationParser::parse_type() {
    if (!tokens_.at_name() || tokens_.peek(1).kind == TokenKind::LeftBracket) return parse_compound_type();
    const Token& name = tokens_.advance();
    return syntax_.make<ast::TypeSyntax>(name.name, name.location);
}

ast::TypeSyntax* DeclarationParser::parse_compound_type() {
    auto* parts = syntax_.make<ast::TypeParts>();
    auto* type = syntax_.make<ast::TypeSyntax>(Name::None, tokens_.location(), parts);
    switch (tokens_.keyword()) {
    case Keyword::Struct:
        tokens_.advance();
        parts->form = ast::TypeParts::Form::Struct;
        if (!tokens_.at(TokenKind::LeftBrace)) type->name = tokens_.expect_name().name;
        tokens_.note_struct(type->name);
        parts->members = parse_members();
        break;
    case Keyword::ParameterizedType:
        type->name = tokens_.peek().name;
        tokens_.advance_keyword();
        parts->form = ast::TypeParts::Form::Parameterized;
        parts->arguments = parse_type_arguments();
        break;
    case Keyword::SpirvType:
        tokens_.advance_keyword();
        parts->form = ast::TypeParts::Form::Spirv;
        parts->arguments = parse_spirv_arguments();
        break;
    default:
        if (!tokens_.at_name()) tokens_.fail("a type");
        type->name = tokens_.advance().name;
    }
    parts->sizes = expressions_.parse_array_sizes();
    return type;
}

// layout_arguments: '(' word ['=' conditional] {',' word ['=' conditional]} ')'
std::span<ast::ArgumentSyntax> DeclarationParser::parse_layout_arguments() {
    tokens_.expect(TokenKind::LeftParen);
    const uint32_t start = arguments_.size();
    do {
        if (!tokens_.at(TokenKind::Identifier)) tokens_.fail("a layout qualifier");
        const Token& name = tokens_.advance();
        ast::Expression* value = tokens_.accept(TokenKind::Equal) ? expressions_.parse_conditional() : nullptr;
        arguments_.push_back({name.name, name.location, value});
    } while (tokens_.accept(TokenKind::Comma));
    tokens_.expect(TokenKind::RightParen);
    return arguments_.take_from(start, syntax_);
}

// spirv_arguments: '(' spirv_argument {',' spirv_argument} ')'
// spirv_argument: [name '=' | 'spirv_id'] (conditional | '[' list ']')
std::span<ast::ArgumentSyntax> DeclarationParser::parse_spirv_arguments() {
    tokens_.expect(TokenKind::LeftParen);
    const uint32_t start = arguments_.size();
    do {
        ast::ArgumentSyntax argument{Name::None, tokens_.location()};
        if (tokens_.at_name() && tokens_.peek(1).kind == TokenKind::Equal) {
            argument.name = tokens_.advance().name;
            tokens_.advance();
        } else if (tokens_.keyword() == Keyword::SpirvId) {
            tokens_.advance();
            argument.is_id = true;
        }
        argument.value =
            tokens_.accept(TokenKind::LeftBracket)
                ? syntax_.make<ast::ListSyntax>(argument.location, expressions_.parse_list(TokenKind::RightBracket))
                : expressions_.parse_conditional();
        arguments_.push_back(argument);
    } while (tokens_.accept(TokenKind::Comma));
    tokens_.expect(TokenKind::RightParen);
    return arguments_.take_from(start, syntax_);
}

// type_arguments: '<' shift {',' shift} '>'
std::span<ast::ArgumentSyntax> DeclarationParser::parse_type_arguments() {
    TokenCursor::Nesting nesting(tokens_);
    nesting.deepen();
    tokens_.expect(TokenKind::Less);
    const uint32_t start = arguments_.size();
    do {
        const Location location = tokens_.location();
        ast::Expression* value = expressions_.parse_shift();
        arguments_.push_back({Name::None, location, value});
    } while (tokens_.accept(TokenKind::Comma));
    tokens_.expect(TokenKind::Greater);
    return arguments_.take_from(start, syntax_);
}

// attributes: {'[' '[' attribute {',' attribute} ']' ']'}
// attribute: word ['(' list ')']
std::span<ast::AttributeSyntax> DeclarationParser::parse_some_attributes() {
    Vector<ast::AttributeSyntax> attributes(syntax_);
    while (tokens_.accept(TokenKind::LeftBracket)) {
        tokens_.expect(TokenKind::LeftBracket);
        do {
            const Token& name = tokens_.keyword() == Keyword::Reserved ? tokens_.advance() : tokens_.expect_name();
            std::span<ast::Expression*> arguments;
            if (tokens_.accept(TokenKind::LeftParen)) arguments = expressions_.parse_list(TokenKind::RightParen);
            attributes.push_back({name.name, name.location, arguments});
        } while (tokens_.accept(TokenKind::Comma));
        tokens_.expect(TokenKind::RightBracket);
        tokens_.expect(TokenKind::RightBracket);
    }
    return attributes.all();
}

}  // namespace mspglsl::parser
