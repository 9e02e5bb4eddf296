#include "cli/formats/module_text.h"

#include <fmt/compile.h>
#include <spirv/unified1/spirv.hpp>

#include <algorithm>

namespace mspglsl::cli {
namespace {

constexpr std::string_view generator_comment = "\t// mspglsl " MSPGLSL_VERSION "\n";

std::string list_words(std::span<const std::uint32_t> words, std::size_t words_per_line, std::string_view indent) {
    std::string text(indent);
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (index != 0) text += ',';
        if (index != 0 && index % words_per_line == 0) (text += '\n') += indent;
        text += fmt::format(FMT_COMPILE("0x{:08x}"), words[index]);
    }
    return text;
}

std::string_view suffix_of_model(std::uint32_t execution_model) {
    switch (execution_model) {
    case spv::ExecutionModelVertex: return "vert";
    case spv::ExecutionModelTessellationControl: return "tesc";
    case spv::ExecutionModelTessellationEvaluation: return "tese";
    case spv::ExecutionModelGeometry: return "geom";
    case spv::ExecutionModelFragment: return "frag";
    case spv::ExecutionModelGLCompute: return "comp";
    case spv::ExecutionModelTaskNV:
    case spv::ExecutionModelTaskEXT: return "task";
    case spv::ExecutionModelMeshNV:
    case spv::ExecutionModelMeshEXT: return "mesh";
    case spv::ExecutionModelRayGenerationKHR: return "rgen";
    case spv::ExecutionModelIntersectionKHR: return "rint";
    case spv::ExecutionModelAnyHitKHR: return "rahit";
    case spv::ExecutionModelClosestHitKHR: return "rchit";
    case spv::ExecutionModelMissKHR: return "rmiss";
    case spv::ExecutionModelCallableKHR: return "rcall";
    default: return "unknown";
    }
}

}  // namespace

std::string format_module(std::span<const std::uint32_t> words, Format format, std::string_view variable_name) {
    switch (format) {
    case Format::Binary: break;
    case Format::Numbers: return list_words(words, 4, "") + '\n';
    case Format::InitializerList: return '{' + list_words(words, 4, "") + "}\n";
    case Format::CommentedNumbers: return std::string(generator_comment) + list_words(words, 8, "\t") + '\n';
    case Format::Header:
        return std::string(generator_comment) + "\t #pragma once\nconst uint32_t " + std::string(variable_name) +
               "[] = {\n" + list_words(words, 8, "\t") + "\n};\n";
    }
    return {reinterpret_cast<const char*>(words.data()), words.size_bytes()};
}

std::string_view stage_suffix(std::span<const std::uint32_t> words) {
    constexpr std::size_t header_words = 5;
    for (std::size_t at = header_words; at + 1 < words.size(); at += std::max(words[at] >> spv::WordCountShift, 1U)) {
        if ((words[at] & spv::OpCodeMask) == spv::OpEntryPoint) return suffix_of_model(words[at + 1]);
    }
    return "unknown";
}

}  // namespace mspglsl::cli
