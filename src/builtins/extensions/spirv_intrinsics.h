// Instructions, types, decorations and storage classes that a shader gives by their numbers.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::spirv_intrinsics {

constexpr Availability intrinsics = with(EXT_spirv_intrinsics);

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_spirv_intrinsics", Both},
};

constexpr KeywordRow keywords[] = {
    {"spirv_type", Keyword::SpirvType, intrinsics},
    {"spirv_id", Keyword::SpirvId, intrinsics},
    {"spirv_storage_class", Keyword::SpirvStorageClass, intrinsics},
    {"spirv_instruction", Keyword::SpirvInstruction, intrinsics},
    word("spirv_decorate", Keyword::SpirvAnnotation, OpDecorate, intrinsics),
    word("spirv_decorate_id", Keyword::SpirvAnnotation, OpDecorateId, intrinsics),
    word("spirv_decorate_string", Keyword::SpirvAnnotation, OpDecorateString, intrinsics),
    word("spirv_execution_mode", Keyword::SpirvAnnotation, OpExecutionMode, intrinsics),
    word("spirv_execution_mode_id", Keyword::SpirvAnnotation, OpExecutionModeId, intrinsics),
};

constexpr StorageRow storages[] = {
    {.kind = Storage::Explicit, .noun = "a variable of this storage"},
};

constexpr QualifierRow qualifiers[] = {
    {"spirv_by_reference", Qualifier::ByReference, intrinsics},
    {"spirv_literal", Qualifier::Literal, intrinsics},
};

constexpr Description description{
    .extensions = extensions, .keywords = keywords, .storages = storages, .qualifiers = qualifiers};

}  // namespace mspglsl::builtins::tables::spirv_intrinsics
