// What a command line asks for, in terms that are the same for every dialect.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "mspglsl/compiler.h"

namespace mspglsl::cli {

/// Bad usage, or a file that cannot be read or written. Faults in a shader are diagnostics instead.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// As a path: standard input or standard output.
inline constexpr std::string_view standard_stream = "-";

/// Where flags ask for several, the later enumerator wins.
enum class Action : std::uint8_t {
    Compile,
    Check,
    Preprocess,
    ListDependencies,
    ShowVersion,
    ShowVersionNumber,
    ShowLimits,
    ShowHelp
};

constexpr bool only_informs(Action action) {
    return action == Action::ShowVersion || action == Action::ShowVersionNumber || action == Action::ShowLimits ||
           action == Action::ShowHelp;
}

enum class Format : std::uint8_t { Binary, Numbers, InitializerList, CommentedNumbers, Header };

struct Input {
    std::string path;
    std::optional<Stage> stage;
    std::string name_of_stream = "<stdin>";

    [[nodiscard]] std::string name() const { return path == standard_stream ? name_of_stream : path; }
};

struct PrefixRule {
    std::string old_prefix;
    std::string new_prefix;
};

struct DepfileRequest {
    bool wanted = false;
    bool phony_targets = false;
    std::string path;
    /// Already in Make's syntax.
    std::string target;
};

/// How `-q` lists things.
struct DumpStyle {
    bool one_element_in_buffers = false;
    bool suffixes_arrays = false;
    bool lists_outer_stages = false;
    bool separates_buffers = false;
    bool unwraps_varyings = false;
    bool lists_unused_uniform_blocks = false;
    bool lists_unused_buffer_blocks = false;
};

struct Request {
    Action action = Action::Compile;
    std::vector<Input> inputs;
    /// For the inputs that follow.
    std::optional<Stage> stage;
    /// What messages call standard input, and where its includes are looked for.
    std::string stdin_name;
    Options options;
    /// The inputs need no `main`, no `#version` and no stage.
    bool checks_headers = false;
    /// A missing `#extension` or default precision is only a warning.
    bool forgives_omissions = false;
    /// They join the options if a flag asks for them, before or after those that fill them in.
    RelaxedRules relaxed_rules;
    bool relaxes_rules = false;
    std::vector<std::string> include_directories;
    std::vector<PrefixRule> prefix_rules;

    std::string output;
    /// Whether the inputs are the stages of one program.
    bool links_inputs = false;
    /// Whether a flag asked for a module from each input: -c in one dialect, -V in the other.
    bool module_per_input = false;
    bool assembly = false;
    bool print_assembly = false;
    std::optional<Format> format;
    std::string variable_name;
    DepfileRequest depfile;
    std::string reflection_path;
    bool print_reflection = false;
    DumpStyle dump;

    bool echo_input = true;
    bool silent = false;
    bool show_columns = false;
    bool show_absolute_paths = false;
    /// When empty: on a terminal.
    std::optional<bool> colored;
    bool json_diagnostics = false;
    std::string batch_file;
    /// 0 is one for each core.
    unsigned threads = 0;
};

/// One input's way to its outputs, or that of all inputs if the request links them.
struct Job {
    std::shared_ptr<const Request> request;
    Input input;
    /// Empty names the file after the module's stage: "frag.spv".
    std::string output;
    /// Empty for none.
    std::string depfile;
    /// In Make's syntax. Empty stands for the output.
    std::string depfile_target;
    bool depfile_on_failure = false;
    /// Set for a line of a batch that made no sense; such a job only reports it.
    std::string refusal;

    [[nodiscard]] std::span<const Input> inputs() const {
        return request->links_inputs ? std::span(request->inputs) : std::span(&input, 1);
    }
};

struct OutputFile {
    std::string path;
    std::string bytes;
};

struct Outcome {
    std::vector<Diagnostic> diagnostics;
    bool compile_failed = false;
    /// The text of a Failure, or empty.
    std::string failure;
    std::string standard_output;
    /// Still to be written.
    std::vector<OutputFile> files;
};

}  // namespace mspglsl::cli
