// What holds for all of a module: the options, and what any of its shaders decides.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace mspglsl::spirv {

// What the optimizer aims for, if it runs.
enum class Goal : uint8_t { None, Speed, Size };

struct EmitterOptions {
    Goal goal = Goal::None;
    bool keeps_locals = false;  // a variable for each local
    bool names = true;          // OpName and OpMemberName
    bool debug_info = false;    // lines
    bool symbols = false;       // NonSemantic.Shader.DebugInfo.100
    bool source_text = false;   // of every file
    bool invert_y = false;      // negate the y of gl_Position
    bool nan_clamp = false;     // min, max and clamp prefer the operand that is a number
    // From SPIR-V 1.6, `discard` ends the invocation rather than demoting it to a helper.
    bool discard_is_terminate = false;
    // Of the variables and specialization constants that no code uses, only the outputs are declared.
    bool drop_unused_resources = false;
    std::string_view entry_point = "main";
    std::span<const std::string_view> processes;  // how the module was made, for debuggers
    uint16_t generator_version = 0;
    size_t token_count = 0;  // of all shaders; only a hint of how much room they need

    [[nodiscard]] bool optimizes() const { return goal != Goal::None; }
};

// What one shader decides for all of the module.
struct ModuleTraits {
    bool uses_vulkan_memory_model = false;
    bool uses_storage_buffer = false;  // the storage class, rather than BufferBlock
    bool has_explicit_modes = false;   // which may say how floats are rounded or flushed
};

}  // namespace mspglsl::spirv
