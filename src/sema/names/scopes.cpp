#include "sema/names/scopes.h"

#include "support/base/compiler_extras.h"

namespace mspglsl::sema {

Scopes::Scopes(Arena& arena, const NameTable& names, Diagnostics& diagnostics, const ast::Dialect& dialect)
    : arena_(arena),
      names_(names),
      diagnostics_(diagnostics),
      dialect_(dialect),
      entries_(arena),
      declared_(arena),
      precisions_(arena) {
    // With a few to spare for the built-in names that sema adds.
    entries_.grown_to(names.size() + 8);
}

void Scopes::close() {
    while (!declared_.empty() && declared_.back()->depth == depth_) {
        Symbol* symbol = declared_.pop_back();
        entry(symbol->name).symbol = std::exchange(symbol->shadowed, spare_);
        spare_ = symbol;
    }
    while (!precisions_.empty() && precisions_.back().depth == depth_) precisions_.pop_back();
    --depth_;
}

void Scopes::forget_declarations() {
    for (Entry& known : entries_) {
        const bool is_builtin = known.symbol != nullptr && known.symbol->location == Location::None;
        known = {.symbol = is_builtin ? known.symbol : nullptr, .is_silenced = known.is_silenced};
    }
    precisions_.clear();
}

MSPGLSL_OUTLINED void Scopes::report_if_reserved(Name name, Location location, Prefix prefix) {
    // GL_EXT_spirv_intrinsics lets a shader declare built-ins of its own.
    if (names_.text(name).starts_with("gl_") && !dialect_.has(ast::Extension::EXT_spirv_intrinsics)) {
        if (prefix == Prefix::Overlooked) {
            diagnostics_.warning(location, "'{}' starts with 'gl_', which GLSL reserves", name);
        } else {
            diagnostics_.error(location, "'{}' cannot be declared: names that start with 'gl_' are reserved", name);
        }
    }
    const builtins::TypeRow* type = builtin_type(name);
    if (type != nullptr && type->availability.is_in_language(dialect_) &&
        type->availability.apis.has(dialect_.target.api)) {
        diagnostics_.error(location, "'{}' cannot be declared: it is the name of a type", name);
    }
}

MSPGLSL_OUTLINED void Scopes::report_redeclared(const Symbol& earlier, Symbol::Kind kind, Location location) {
    if (earlier.kind == Symbol::Kind::Functions && kind == Symbol::Kind::BlockMember) {
        diagnostics_.warning(location, "this member hides the function '{}' from here on", earlier.name);
    } else {
        diagnostics_.error(location, "'{}' is already declared in this scope", earlier.name);
    }
    diagnostics_.note(earlier.location, "the earlier declaration is here");
}

Symbol& Scopes::declare(Symbol::Kind kind, Name name, Location location) {
    const bool is_overlooked = kind == Symbol::Kind::Functions || kind == Symbol::Kind::Type;
    check_not_reserved(name, location, is_overlooked ? Prefix::Overlooked : Prefix::Refused);
    if (const Symbol* earlier = find_in_innermost(name); earlier != nullptr && earlier->location != Location::None)
        report_redeclared(*earlier, kind, location);
    Symbol*& binding = entry(name).symbol;
    Symbol* room = spare_ != nullptr ? std::exchange(spare_, spare_->shadowed) : arena_.allocate<Symbol>(1);
    binding = new (room) Symbol{kind, name, location, depth_, binding};
    if (depth_ != 0) declared_.push_back(binding);
    return *binding;
}

Symbol& Scopes::declare_builtin(Symbol::Kind kind, Name name) {
    return *(entry(name).symbol = arena_.make<Symbol>(kind, name));
}

void Scopes::look_up_type(Entry& known, Name name) {
    const builtins::TypeRow* row = known.type = builtins::find_type(names_.spelling(name));
    known.knows_type = true;
    known.may_be_reserved = row != nullptr || names_.spelling(name).starts_with("gl_");
    known.has_plain_type =
        row != nullptr && row->availability.is_in_version(dialect_) && row->availability.allows(dialect_);
}

builtins::Overloads Scopes::builtin_functions(Name name) {
    Entry& known = entry(name);
    if (!std::exchange(known.knows_functions, true)) {
        const builtins::Overloads overloads = builtins::find_functions(names_.spelling(name));
        known.functions = overloads.data();
        known.function_count = static_cast<uint16_t>(overloads.size());
    }
    return {known.functions, known.function_count};
}

void Scopes::set_default_precision(const ast::Type* type, ast::Precision precision) {
    for (uint32_t index = precisions_.size(); index-- > 0 && precisions_[index].depth == depth_;) {
        if (precisions_[index].type != type) continue;
        precisions_[index].precision = precision;
        return;
    }
    precisions_.push_back({type, precision, depth_});
}

ast::Precision Scopes::default_precision(const ast::Type* type) const {
    for (uint32_t index = precisions_.size(); index-- > 0;) {
        if (precisions_[index].type == type) return precisions_[index].precision;
    }
    return ast::Precision::None;
}

}  // namespace mspglsl::sema
