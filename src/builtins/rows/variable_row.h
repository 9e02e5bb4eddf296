// The rows that describe built-in variables and constants.
#pragma once

#include <span>
#include <stdexcept>

#include "ast/tree/type_table.h"
#include "builtins/rows/availability.h"

namespace mspglsl::builtins {

// How GLSL's value comes from SPIR-V's variable.
enum class Reading : uint8_t {
    Plain,
    Transposed,
    LowHalf,        // the first two words, as a uint64_t
    WorkgroupSize,  // there is no variable: it is the constant that the stage's layout gives
};

// What gives an array that is declared `[]` its length, other than its use.
enum class ArraySource : uint8_t { None, InputVertices, OutputVertices, OutputPrimitives, OutputIndices };

// The type of a built-in, which a consteval parser reads from text such as "vec3", "float[]" or "float[4]".
struct TypePattern {
    ast::Scalar scalar = ast::Scalar::Float32;
    uint8_t rows = 1;
    uint8_t columns = 1;
    bool is_array = false;
    uint8_t length = 0;

    constexpr TypePattern() = default;
    consteval TypePattern(const char* spelling) {  // NOLINT(*-explicit-*)
        std::string_view text = spelling;
        if (const size_t bracket = text.find('['); bracket != std::string_view::npos) {
            is_array = true;
            length = static_cast<uint8_t>(text[bracket + 1] == ']' ? 0 : text[bracket + 1] - '0');
            text = text.substr(0, bracket);
        }
        const auto digit = [&](size_t from_end) { return static_cast<uint8_t>(text[text.size() - from_end] - '0'); };
        if (text.starts_with("mat")) {
            columns = digit(3);
            rows = digit(1);
            return;
        }
        const size_t vec = text.find("vec");
        if (vec != std::string_view::npos) rows = digit(1);
        scalar = scalar_starting_with(text.front());
    }

    // Built-in variables have scalars of 32 bits only.
    static consteval ast::Scalar scalar_starting_with(char letter) {
        if (letter == 'f' || letter == 'v') return ast::Scalar::Float32;
        if (letter == 'i') return ast::Scalar::Int32;
        if (letter == 'u') return ast::Scalar::Uint32;
        if (letter == 'b') return ast::Scalar::Bool;
        throw std::logic_error("unknown type of a built-in variable");
    }

    const ast::Type* type(ast::TypeTable& types) const {
        const ast::Type* element = ast::basic_type(scalar, rows, columns);
        return is_array ? types.array(element, length) : element;
    }
};

// Stands for every variable of the fixed-function pipeline, which SPIR-V lacks.
constexpr auto fixed_function_builtin = static_cast<spv::BuiltIn>(spv::BuiltInMax - 1);

// The length of the dimension that a `perviewNV` output has for its views.
constexpr uint32_t view_count = 4;

struct VariableRow {
    std::string_view name;
    TypePattern type;
    ast::Storage storage = ast::Storage::Input;  // Output for a member of a block
    spv::BuiltIn builtin = spv::BuiltInMax;      // BuiltInMax for an ordinary output at location 0
    Availability availability;
    spv::Capability capability = no_capability;
    ast::QualifierFlags flags{};
    ast::Precision es_precision = ast::Precision::High;
    ArraySource array_source = ArraySource::None;
    Reading reading = Reading::Plain;

    const ast::Type* declared_type(ast::TypeTable& types) const {
        return flags.has(ast::Qualifier::PerView) ? types.array(type.type(types), view_count) : type.type(types);
    }
};

// A variable whose type is a block of built-ins. `name` is empty if its members are reached without one.
struct BlockRow {
    std::string_view name;
    std::string_view block_name;
    std::span<const VariableRow> members;  // whether or not a dialect has them
    ast::Storage storage = ast::Storage::Input;
    ast::Stages stages;
    ArraySource array_source = ArraySource::None;
};

// A further member for the blocks of that name and storage, in those stages that its availability names.
struct BlockMemberRow {
    std::string_view block;  // BlockRow::name
    VariableRow member;
};

struct ConstantRow {
    std::string_view name;
    TypePattern type;
    std::array<int32_t, 3> values{};
    Availability availability = always;
    // Where it is available, it is the operand of this execution mode, and the shader may declare it again.
    spv::ExecutionMode mode = spv::ExecutionModeMax;
    spv::Capability capability = no_capability;  // of that mode, or else of a shader that names the constant
};

// A limit that options may set, though no built-in constant shows it.
struct LimitRow {
    std::string_view name;
    int32_t value = 0;
};

}  // namespace mspglsl::builtins
