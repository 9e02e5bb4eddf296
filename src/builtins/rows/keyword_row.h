// The rows that describe keywords, other than the names of types. A word is a keyword only in the dialects that have
// it.
#pragma once

#include <optional>

#include "ast/tree/statement.h"
#include "builtins/rows/availability.h"

namespace mspglsl::builtins {

enum class Keyword : uint8_t {
    None,
    Reserved,
    Boolean,  // value: 0 or 1
    Struct,
    ParameterizedType,  // value: the number of its OpaqueRow
    SpirvType,
    SpirvId,
    DefaultPrecision,
    If,
    Else,
    Switch,
    Case,
    Default,
    For,
    While,
    Do,
    Return,
    Goto,
    Jump,  // value: the number of its JumpRow

    Storage,    // value: a Storage
    Flag,       // value: a Qualifier
    InOut,      //
    Precision,  // value: a Precision
    NonUniform,
    Attribute,
    Varying,
    Layout,
    SpirvAnnotation,  // value: its opcode
    SpirvStorageClass,
    SpirvInstruction,
};
using Keywords = Flags<Keyword, Keyword::SpirvInstruction>;

constexpr Keywords qualifiers_with_arguments{Keyword::Layout, Keyword::SpirvAnnotation, Keyword::SpirvStorageClass,
                                             Keyword::SpirvInstruction};
constexpr Keywords qualifier_keywords =
    qualifiers_with_arguments | Keywords{Keyword::Storage,    Keyword::Flag,      Keyword::InOut,  Keyword::Precision,
                                         Keyword::NonUniform, Keyword::Attribute, Keyword::Varying};

constexpr bool is_qualifier(Keyword keyword) { return qualifier_keywords.has(keyword); }
constexpr bool has_arguments(Keyword keyword) { return qualifiers_with_arguments.has(keyword); }

// The registry makes one of these for each of the rows below too.
struct KeywordRow {
    std::string_view name;
    Keyword keyword = Keyword::None;
    Availability availability = always;
    uint16_t value = 0;
};

// A statement that is one keyword.
struct JumpRow {
    std::string_view name;
    ast::JumpKind kind = ast::JumpKind::Terminate;
    Availability availability = always;
    spv::Op opcode = spv::OpNop;  // of a Demote or a Terminate
    spv::Capability capability = no_capability;
    SpirvExtension extension{};  // if no capability brings it
};

// A keyword that sets a flag of a declaration.
struct QualifierRow {
    std::string_view name;
    ast::Qualifier flag = ast::Qualifier::Const;
    Availability availability = always;
    // Of an input, an output or a member of their blocks.
    spv::Decoration decoration = spv::DecorationMax;
    spv::Capability capability = no_capability;
    SpirvExtension extension{};  // if no capability brings it
};

struct StorageRow {
    // Without one the registry gives it a number, and the phases know no more of it than this row says.
    std::optional<ast::Storage> kind;
    std::string_view noun;  // as in "{} cannot have an initializer"
    spv::StorageClass storage_class = spv::StorageClassMax;
    std::string_view name{};  // its keyword, if it has one
    Availability availability = always;
    ast::Stages writers = ast::all_stages;
    bool is_single = false;  // a stage has at most one such variable
    spv::Capability capability = no_capability;
    bool is_for_attachments = false;  // it holds those, and nothing else does
    bool is_shared_memory = false;    // it takes memory qualifiers and atomics
    // Calls name such a variable by its location, which is unique among the storages that agree in this.
    spv::StorageClass located_as = spv::StorageClassMax;
};

enum class AttributeSubject : uint8_t { Selection, Loop, Function, EntryPoint };

// A name in `[[...]]`.
struct AttributeRow {
    std::string_view name;
    AttributeSubject subject = AttributeSubject::EntryPoint;
    Availability availability;
    uint32_t value = 0;       // a control mask, or on the entry point an execution mode
    uint8_t spirv_minor = 0;  // below it, the hint is dropped
    bool takes_number = false;
    uint32_t least = 0;
    SpirvExtension extension{};  // of the execution mode
    spv::Capability capability = no_capability;
};

}  // namespace mspglsl::builtins
