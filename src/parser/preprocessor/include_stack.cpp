#include "parser/preprocessor/include_stack.h"

#include "support/base/limits.h"

namespace mspglsl::parser {
namespace {

// Where to report a fault of a whole file.
Location place_of(Workspace& workspace, SourceFile file, Location included_from) {
    return included_from != Location::None ? included_from : workspace.sources.add_reading({file.name, {}}, {});
}

// With a byte-order mark, or without: then one of the first two bytes is zero.
bool is_utf16(std::string_view text) {
    return text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff") ||
           (text.size() >= 2 && (text[0] == '\0') != (text[1] == '\0'));
}

}  // namespace

SourceFile decode(Workspace& workspace, SourceFile file, Location included_from) {
    file.text = without_byte_order_mark(file.text);
    workspace.sources.list_file(file);
    if (is_utf16(file.text)) {
        workspace.diagnostics.fatal(place_of(workspace, file, included_from), "'{}' is in UTF-16; save it as UTF-8",
                                    file.name);
    }
    return file;
}

void check_source_size(Workspace& workspace, SourceFile file, Location included_from, size_t total) {
    if (total <= limits::source_size) return;
    workspace.diagnostics.fatal(place_of(workspace, file, included_from),
                                "the source and its includes are longer than {} bytes", limits::source_size);
}

IncludeStack::IncludeStack(Workspace& workspace, MacroTable& macros, Includer* includer)
    : workspace_(workspace), macros_(macros), includer_(includer), open_(workspace.arena), known_(workspace.arena) {}

Lexer IncludeStack::read(SourceFile file, Location included_from) {
    bytes_read_ += file.text.size();
    check_source_size(workspace_, file, included_from, bytes_read_);
    workspace_.names.expect_text(bytes_read_);
    const std::string_view text = with_final_newline(file.text, workspace_.arena);
    return {workspace_, text, workspace_.sources.add_reading(file, included_from)};
}

void IncludeStack::open(SourceFile file, Location included_from) {
    const Lexer including = std::exchange(lexer_, read(file, included_from));
    // An editor's main file is another text after each key.
    const bool may_recur = includer_ != nullptr && (!open_.empty() || macros_.observer() == nullptr);
    const LexedText* lexed = may_recur ? includer_->lexed(file.text) : nullptr;
    Replay* replay =
        lexed != nullptr ? workspace_.arena.make<Replay>(workspace_.arena, *lexed, lexer_.location()) : nullptr;
    lexer_.seek_token();
    open_.push_back({&known(file.name), including, lexer_.location(), replay});
}

bool IncludeStack::include(std::string_view header_name, Location location, ast::Stages readers) {
    if (++includes_ > limits::includes) {
        workspace_.diagnostics.fatal(location, "there are more than {} #include directives", limits::includes);
    }
    if (includer_ == nullptr) return false;
    const std::optional<SourceFile> found = includer_->find(
        {header_name.substr(1, header_name.size() - 2), header_name[0] == '<', open_.back().file->name, open_.size()});
    if (!found) return false;

    if (Observer* observer = macros_.observer()) observer->includes(location, found->name);
    const KnownFile& file = known(found->name);
    if (file.read_by.has_any(readers)) return true;
    if (file.guard != Name::None && macros_.find(file.guard) != nullptr) return true;
    if (depth() > limits::include_depth) {
        workspace_.diagnostics.fatal(location, "#include is nested more than {} deep; does '{}' include itself?",
                                     limits::include_depth, found->name);
    }
    open(decode(workspace_, *found, location), location);
    return true;
}

bool IncludeStack::close() {
    if (depth() == 1) return false;
    lexer_ = open_.pop_back().including;
    return true;
}

IncludeStack::KnownFile& IncludeStack::known(std::string_view name) {
    KnownFile*& file = known_.find(hash_name(name), [&](const KnownFile* other) { return other->name == name; });
    if (file == nullptr) file = workspace_.arena.make<KnownFile>(KnownFile{.name = name});
    return *file;
}

}  // namespace mspglsl::parser
