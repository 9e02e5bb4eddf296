// Keywords, other than the names of types. A word is a keyword only in the dialects that have it.
#pragma once

#include "builtins/availability.h"
#include "support/names.h"

namespace mspglsl::builtins {

enum class Keyword : uint8_t {
    None,
    Reserved,
    Boolean,  // value: 0 or 1
    Struct,
    CooperativeMatrix,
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
    Jump,  // value: a JumpKind

    // Qualifiers.
    Storage,    // value: a Storage
    Flag,       // value: a Qualifier
    InOut,      //
    Precision,  // value: a Precision
    NonUniform,
    Attribute,
    Varying,
    // Qualifiers with arguments.
    Layout,
    SpirvAnnotation,  // value: its opcode
    SpirvStorageClass,
    SpirvInstruction,
};

constexpr bool is_qualifier(Keyword keyword) { return keyword >= Keyword::Storage; }
constexpr bool has_arguments(Keyword keyword) { return keyword >= Keyword::Layout; }

struct KeywordRow {
    std::string_view name;
    Keyword keyword;
    Availability availability = always;
    uint16_t value = 0;
};

// Null if the name is a keyword in no dialect.
const KeywordRow* find_keyword(const Spelling& name);

}  // namespace mspglsl::builtins
