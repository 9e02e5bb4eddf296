// The C++ API: GLSL in memory goes in, SPIR-V words and diagnostics come out.
//
//     mspglsl::Compiler compiler;
//     const mspglsl::Result result = compiler.compile({"blur.frag", text});
//
// Later releases append members to the structs and enumerators to the enums, and change none.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mspglsl/export.h"
#include "mspglsl/include_cache.h"
#include "mspglsl/reflection.h"
#include "mspglsl/target.h"
#include "mspglsl/version.h"

namespace mspglsl {

/// No source or included file of more bytes compiles, so whoever reads one may stop a byte after this.
inline constexpr std::size_t max_file_size = (std::size_t{1} << 24) + 3;

/// A shader's text. The views need to last only for the call that takes them.
struct Source {
    /// Shown in diagnostics, and passed to the includer. Never opened.
    std::string_view name{};
    std::string_view text{};
    /// When empty: `#pragma shader_stage`, then the name ("x.frag", "x.frag.glsl"), then what the text uses.
    std::optional<Stage> stage{};
    /// Further strings of the same source. They follow `text` with nothing between, and lines are counted through.
    std::vector<std::string_view> more_texts{};
};

struct IncludeRequest {
    /// What stands between the quotes or the angle brackets.
    std::string_view name{};
    /// The name of the Source or IncludedFile that holds the directive.
    std::string_view including_file{};
    /// True for `#include <name>`.
    bool angled = false;
    /// Look beside `including_file` and nowhere else. See IncludeSearch::Glslang.
    bool beside_only = false;
    /// 1 for a directive in the Source, 2 for one in a file that it includes, and so on.
    std::uint32_t depth = 1;
};

struct IncludedFile {
    /// Shown in diagnostics. Files of the same name are the same file to `#pragma once`.
    std::string name{};
    std::string text{};
    /// The name is a path, so a file of another name with this text is the same if the file system says so.
    bool is_path = false;
    /// If it is set, it takes the place of `text`, which spares a copy of a text that the includer keeps.
    std::shared_ptr<const std::string> shared_text{};
};

/// Answers an `#include`, with nothing if there is no such file. Called on the thread that compiles, in the
/// caller's floating-point environment. It may call any Compiler, also the one that calls it.
using Includer = std::function<std::optional<IncludedFile>(const IncludeRequest&)>;

/// Gives a file's bytes, or nothing if it cannot be read.
using FileReader = std::function<std::optional<std::string>(const std::string& path)>;

/// Looks for `"name"` beside the including file and then in `directories`, and for `<name>` in `directories` only.
/// So it does for an absolute name, which it tries as it stands last.
/// Files come from the disk, or from `reader` if there is one: an archive, say, or a cache.
[[nodiscard]] MSPGLSL_API Includer file_system_includer(std::vector<std::string> directories = {},
                                                        FileReader reader = {});

/// What the includer is asked for an `#include`.
enum class IncludeSearch : std::uint8_t {
    /// Once, for the directive as it is written.
    Glslc,
    /// For `"name"` beside the including file, then beside each file further up the chain of includes, and last for
    /// `<name>`. Each backslash in a name becomes a slash.
    Glslang,
};

struct Macro {
    /// May end in a parameter list: "SQUARE(x)".
    std::string name{};
    /// The replacement text; std::nullopt undefines the macro.
    std::optional<std::string> value = std::string();
};

enum class Preprocessor : std::uint8_t {
    Builtin,
    Glslang,  ///< An error without `use_glslang_preprocessor` of mspglsl/glslang.h.
};

/// The code of a preprocessor that is not part of the library.
struct PreprocessorComponent;

enum class DebugInfo : std::uint8_t {
    None,
    Names,   ///< The names of variables, functions and members.
    Source,  ///< Also the source text, its lines, and a variable for every local.
    /// Lines, variables, and NonSemantic.Shader.DebugInfo.100 with functions, scopes and types. No source text.
    Symbols,
    SymbolsAndSource,  ///< Also the source text.
};

/// No level changes what a shader computes. Speed and Size leave out the resources that the code does not use, and what
/// DebugInfo::Names would add.
enum class Optimization : std::uint8_t {
    None,        ///< The quickest compile. Locals still become values.
    Speed,       ///< Inlines every call, unrolls the loops that ask for it, folds, and drops what is unused.
    Size,        ///< Only as much of that as makes the module smaller.
    KeepLocals,  ///< Every local is a variable, for those who read or cross-compile the module.
};

enum class Warnings : std::uint8_t { Report, Ignore, AsErrors };

/// Warnings that glslc lacks. They take a pass of their own, over a shader that has no errors.
struct ExtraWarnings {
    /// A local or an `out` parameter is read before it is written.
    bool uninitialized = false;
    /// A function can reach its end without a value.
    bool return_type = false;
    bool unused_variable = false;
    bool unreachable_code = false;

    static constexpr ExtraWarnings all() { return {true, true, true, true}; }
};

enum class ResourceKind : std::uint8_t {
    Sampler,
    Texture,
    Image,
    UniformBuffer,
    StorageBuffer,
    CombinedSampler,  ///< Such as a `sampler2D`.
    AccelerationStructure,
};

/// Where the automatic bindings of one kind of resource start.
struct BindingBase {
    ResourceKind kind = ResourceKind::Sampler;
    std::uint32_t first_binding = 0;
    /// When empty: in every stage.
    std::optional<Stage> stage{};
    /// When empty: in every descriptor set that has no base of its own.
    std::optional<std::uint32_t> set{};
    /// Also adds `first_binding` to the bindings that the shader states, as the command line does.
    bool shifts_stated = false;
};

/// A limit of the implementation. "MaxDrawBuffers" is the value of `gl_MaxDrawBuffers`.
struct Limit {
    std::string name{};
    std::int32_t value = 0;
};

/// Every limit that Options::limits may name, with its default.
[[nodiscard]] MSPGLSL_API std::vector<Limit> default_limits();

enum class Backing : std::uint8_t { UniformBuffer, StorageBuffer, PushConstant };

/// Puts the block of this name into other memory than its declaration says.
struct BlockBacking {
    std::string block{};
    Backing backing = Backing::UniformBuffer;
};

/// GL_EXT_vulkan_glsl_relaxed: Vulkan takes OpenGL's loose uniforms, atomic counters, gl_VertexID and gl_InstanceID.
struct RelaxedRules {
    /// The block that gathers the loose uniforms. Without a binding it needs Options::auto_bind_uniforms.
    std::string uniform_block = "gl_DefaultUniformBlock";
    std::optional<std::uint32_t> uniform_set{};
    std::optional<std::uint32_t> uniform_binding{};
    /// The counters of binding N lie in a buffer block that has this name and "_N".
    std::string counter_block = "gl_AtomicCounterBlock";
    std::optional<std::uint32_t> counter_set{};
    std::vector<BlockBacking> backings{};
};

/// The descriptor set of the resources of one stage that state none.
struct StageSet {
    Stage stage = Stage::Vertex;
    std::uint32_t set = 0;
};

/// The location that Options::auto_map_locations gives to one uniform of OpenGL.
struct UniformLocation {
    std::string name{};
    std::uint32_t location = 0;
};

/// Which functions a module has. With the last two, all functions have the names and the pointer parameters that
/// glslang gives them, since other code is meant to call them.
enum class Linkage : std::uint8_t {
    Program,       ///< Those that `main` reaches.
    KeepUncalled,  ///< All of them, unless the module is optimized.
    /// There is no entry point, and the stage may be incomplete. Functions are exported, or imported if they have no
    /// body, and nothing is optimized.
    Library,
};

struct Options {
    Environment environment = Environment::Vulkan1_0;
    /// When empty: spirv_version_of(environment).
    std::optional<SpirvVersion> spirv_version{};
    /// Stands in for the source's `#version`: "450", "460core", "310es". Empty leaves it to the source.
    std::string glsl_version{};
    /// Applied in order, so the last word on a name wins.
    std::vector<Macro> macros{};
    /// Without one, `#include` is an error.
    Includer includer{};
    Preprocessor preprocessor = Preprocessor::Builtin;
    DebugInfo debug_info = DebugInfo::Names;
    Warnings warnings = Warnings::Report;
    /// Gives a location to each input and output that has none.
    bool auto_map_locations = false;
    /// Gives a binding to each resource that has none.
    bool auto_bind_uniforms = false;
    /// Applied in order.
    std::vector<BindingBase> binding_bases{};
    /// The name that the module gives to `main`.
    std::string entry_point = "main";
    /// Negates the y of gl_Position.
    bool invert_y = false;
    /// Makes `min`, `max` and `clamp` prefer a number to a NaN.
    bool nan_clamp = false;
    /// Fills in Result::reflection.
    bool reflect = false;
    /// Has no effect on a compile for OpenGL.
    std::optional<RelaxedRules> relaxed_rules{};
    /// Read after the `#version` line of each source.
    std::string preamble{};
    /// Applied in order.
    std::vector<Limit> limits{};
    /// The descriptor set of each resource that states none.
    std::uint32_t default_set = 0;
    /// Packs the members of blocks as HLSL does: a vector may follow a scalar at once.
    bool hlsl_offsets = false;
    /// Makes each texture a combined image and sampler, and leaves the samplers out.
    bool combine_samplers = false;
    /// Fills in Result::stage_modules in place of Result::spirv.
    bool module_per_stage = false;
    ExtraWarnings extra_warnings{};
    /// Makes `discard` end the invocation from SPIR-V 1.6 on too, where it otherwise demotes it to a helper.
    bool discard_is_terminate = false;
    /// Changes no binding or location, nor Result::reflection.
    Optimization optimization = Optimization::None;
    /// Keeps unused resources when optimizing.
    bool preserve_bindings = false;
    IncludeSearch include_search = IncludeSearch::Glslc;
    /// For a source without `#version`, spelt as `glsl_version` is. When empty, such a source is ESSL 1.00.
    std::string default_glsl_version{};
    Linkage linkage = Linkage::Program;
    /// These go before `default_set`. The last for a stage holds.
    std::vector<StageSet> stage_sets{};
    /// Where the automatic locations of OpenGL's uniforms start.
    std::uint32_t uniform_base = 0;
    std::vector<UniformLocation> uniform_locations{};
    /// Counts automatic bindings apart for each ResourceKind, as APIs other than Vulkan do.
    bool bindings_per_kind = false;
    /// With `module_per_stage`: an input that is read needs an output in the stage before, as it does in one module.
    bool match_stages = false;
    /// Leaves out the outputs that the next stage of the program does not read.
    bool drop_unread_outputs = false;
    /// Set by `use_glslang_preprocessor`.
    const PreprocessorComponent* glslang = nullptr;
    /// Without one, a compile keeps nothing.
    std::shared_ptr<IncludeCache> include_cache{};
};

enum class Severity : std::uint8_t { Error, Warning, Note };

/// The source line of a diagnostic, and the range in it that is meant. Columns count as Diagnostic::column does.
struct Excerpt {
    /// The line's bytes, or of a long line some 200 around the column. Empty if there is no line to show.
    std::string text{};
    /// Of the first byte of `text`.
    std::uint32_t first_column = 1;
    /// Whether the line goes on after `text`.
    bool continues = false;
    std::uint32_t range_begin = 0;
    /// One past the last byte.
    std::uint32_t range_end = 0;
};

struct Diagnostic {
    Severity severity = Severity::Error;
    std::string file{};
    /// Counted from 1; 0 if the message is about the whole file.
    std::uint32_t line = 0;
    /// In bytes, counted from 1; 0 if unknown.
    std::uint32_t column = 0;
    std::string message{};
    /// Other places that explain it. Only these have Severity::Note.
    std::vector<Diagnostic> notes{};
    /// Whether more source for the program could be to blame: a missing definition, say, or stages that disagree.
    bool is_link_error = false;
    Excerpt excerpt{};
    /// For one of the ExtraWarnings, what follows `-W` in its flag: "unused-variable".
    std::string warning_name{};
};

/// "file:line:column: error: message", and such a line for each note, with no final newline.
[[nodiscard]] MSPGLSL_API std::string to_string(const Diagnostic& diagnostic);

/// As mspglslc shows it: with the source lines and their ranges, safe for a terminal, and with a final newline.
[[nodiscard]] MSPGLSL_API std::string render(const Diagnostic& diagnostic, bool colored = false);

struct Result {
    /// False exactly when `diagnostics` holds an error.
    bool success = false;
    /// The module, after a successful Compiler::compile.
    std::vector<std::uint32_t> spirv{};
    /// The text, after a successful Compiler::preprocess.
    std::string preprocessed{};
    std::vector<Diagnostic> diagnostics{};
    /// Each file that the includer gave, once, in the order of first use. Filled on failure too.
    std::vector<std::string> included_files{};
    /// After a successful compile with Options::reflect.
    std::optional<reflection::Module> reflection{};
    /// After a successful compile with Options::module_per_stage, in pipeline order.
    std::vector<std::vector<std::uint32_t>> stage_modules{};
};

/// Keeps empty buffers from one compile to the next, and nothing else. Use each compiler on one thread at a time;
/// compilers share no state. Bad input and a lack of memory are a Result; only what an Includer throws is passed on.
/// Results do not depend on the thread's floating-point environment, which is left as it was.
class MSPGLSL_API Compiler {
public:
    Compiler();
    ~Compiler();
    Compiler(Compiler&& other) noexcept;
    Compiler& operator=(Compiler&& other) noexcept;

    /// A source with `#pragma MSP stage(...)` sections gives an entry point for each, unless its stage picks one.
    [[nodiscard]] Result compile(const Source& source, const Options& options = {});

    /// One module with an entry point for each stage of the sources. The stages are checked against one another.
    /// Several sources of one stage are linked as its compilation units.
    [[nodiscard]] Result compile_program(const std::vector<Source>& sources, const Options& options = {});

    /// The diagnostics and the reflection of `compile_program`, without a module. With Linkage::Library it checks a
    /// header, which needs no `main`, no `#version` and no stage.
    [[nodiscard]] Result check(const std::vector<Source>& sources, const Options& options = {});

    /// Expands includes and macros, and stops there.
    [[nodiscard]] Result preprocess(const Source& source, const Options& options = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace mspglsl
