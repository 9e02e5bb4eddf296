// libshaderc's functions for compilers and results.
#include <list>
#include <mutex>
#include <new>

#include "assembly/assembly.h"
#include "compat/includer.h"
#include "compat/options.h"

namespace mspglsl::compat {

/// What a `shaderc_compiler_t` points to. Any number of threads may use one, so each call borrows a Compiler.
class CompilerPool {
public:
    template <class Work>
    void lend(Work work) {
        std::list<Compiler> borrowed;
        {
            const std::scoped_lock lock(mutex_);
            if (idle_.empty()) idle_.emplace_back();
            borrowed.splice(borrowed.begin(), idle_, idle_.begin());
        }
        work(borrowed.front());
        const std::scoped_lock lock(mutex_);
        idle_.splice(idle_.begin(), borrowed);
    }

    [[nodiscard]] const std::shared_ptr<IncludeCache>& cache() const { return cache_; }

private:
    std::shared_ptr<IncludeCache> cache_ = std::make_shared<IncludeCache>();
    std::mutex mutex_;
    std::list<Compiler> idle_;
};

/// What a `shaderc_compilation_result_t` points to. It has words or text.
struct Outcome {
    Status status = Status::CompilationError;
    std::vector<std::uint32_t> words;
    std::string text;
    std::string messages;
    std::size_t errors = 0;
    std::size_t warnings = 0;
};

namespace {

enum class Product : std::uint8_t { Module, Assembly, PreprocessedText };

/// The stage that `#pragma shader_stage` names in preprocessed text.
std::optional<Stage> stage_in_pragma(std::string_view text) {
    constexpr std::string_view pragma = "#pragma shader_stage";
    const std::size_t found = text.find(pragma);
    if (found == std::string_view::npos) return std::nullopt;
    text.remove_prefix(text.find_first_not_of(" (", found + pragma.size()));
    return stage_named(text.substr(0, text.find_first_of(" )")));
}

class Translation {
public:
    Translation(const Settings& settings, const std::shared_ptr<IncludeCache>& cache, Source source, Outcome& outcome)
        : settings_(settings),
          options_(settings.options),
          source_(std::move(source)),
          includer_(settings.includes),
          outcome_(outcome) {
        options_.include_cache = cache;
        options_.includer = [this](const IncludeRequest& request) { return includer_.find(request); };
    }

    void run(Compiler& compiler, Product product, Kind kind) {
        if (settings_.language == Language::Hlsl) return refuse("HLSL is not supported; this compiler reads GLSL only");
        if (settings_.api == Api::OpenGlCompatibility) return refuse("OpenGL compatibility profile is not supported");
        if (settings_.api == Api::WebGpu) return refuse("WebGPU is not supported");
        if (!kind.yields) source_.stage = kind.stage;
        if (product == Product::PreprocessedText || kind.yields) {
            Result text = preprocess(compiler);
            if (product == Product::PreprocessedText || !text.success) return take(std::move(text));
            const std::optional<Stage> stated = stage_in_pragma(text.preprocessed);
            source_.stage = stated ? stated : kind.stage;
        }
        if (!source_.stage) {
            outcome_.status = Status::InvalidStage;
            return;
        }
        take(compiler.compile(source_, options_));
        if (product == Product::Assembly && outcome_.status == Status::Success) disassemble();
    }

private:
    // libshaderc drops the warnings of this step.
    Result preprocess(Compiler& compiler) const {
        Options quiet = options_;
        quiet.warnings = Warnings::Ignore;
        return compiler.preprocess(source_, quiet);
    }

    void take(Result result) {
        // Nothing follows an include that was not found.
        if (!result.success && !includer_.failure().empty()) result.diagnostics.back().message = includer_.failure();
        for (const Diagnostic& diagnostic : result.diagnostics) report(diagnostic);
        outcome_.status = result.success ? Status::Success : Status::CompilationError;
        outcome_.words = std::move(result.spirv);
        outcome_.text = std::move(result.preprocessed);
    }

    void disassemble() {
        assembly::Disassembly disassembly = assembly::disassemble(outcome_.words, std::string(source_.name));
        outcome_.words.clear();
        outcome_.text = std::move(disassembly.text);
        if (!disassembly.failure.empty()) refuse(disassembly.failure);
    }

    void refuse(const std::string& message) {
        outcome_.status = Status::CompilationError;
        report({.file = std::string(source_.name), .message = message});
    }

    void report(const Diagnostic& diagnostic) {
        const bool is_error = diagnostic.severity == Severity::Error;
        ++(is_error ? outcome_.errors : outcome_.warnings);
        outcome_.messages += includer_.given_name(diagnostic.file);
        if (diagnostic.line != 0) outcome_.messages += ':' + std::to_string(diagnostic.line);
        outcome_.messages += (is_error ? ": error: " : ": warning: ") + diagnostic.message + '\n';
    }

    const Settings& settings_;
    Options options_;
    Source source_;
    CallbackIncluder includer_;
    Outcome& outcome_;
};

/// No exception may unwind through C, not even one of the program's own callbacks.
template <class Work>
Outcome* outcome_of(const Settings* settings, Work work) {
    auto* outcome = new (std::nothrow) Outcome;
    if (outcome == nullptr) return nullptr;
    try {
        const Settings defaults;
        work(settings != nullptr ? *settings : defaults, *outcome);
    } catch (...) {
        outcome->status = Status::InternalError;
    }
    return outcome;
}

Outcome* translate(Product product, CompilerPool* pool, std::string_view text, int kind, const char* name,
                   const Settings* given) {
    return outcome_of(given, [&](const Settings& settings, Outcome& outcome) {
        if (name == nullptr) {
            outcome = {.messages = "Input file name string was null.", .errors = 1};
            return;
        }
        pool->lend([&](Compiler& compiler) {
            Translation(settings, pool->cache(), {name, text}, outcome).run(compiler, product, kind_of(kind));
        });
    });
}

}  // namespace

extern "C" {

CompilerPool* shaderc_compiler_initialize() {
    try {
        return new CompilerPool;
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
}

void shaderc_compiler_release(CompilerPool* pool) { delete pool; }

// The name of the entry point concerns HLSL alone: that of GLSL is always "main".
Outcome* shaderc_compile_into_spv(CompilerPool* pool, const char* text, std::size_t size, int kind, const char* name,
                                  const char* /*entry_point*/, const Settings* settings) {
    return translate(Product::Module, pool, {text, size}, kind, name, settings);
}

Outcome* shaderc_compile_into_spv_assembly(CompilerPool* pool, const char* text, std::size_t size, int kind,
                                           const char* name, const char* /*entry_point*/, const Settings* settings) {
    return translate(Product::Assembly, pool, {text, size}, kind, name, settings);
}

Outcome* shaderc_compile_into_preprocessed_text(CompilerPool* pool, const char* text, std::size_t size, int kind,
                                                const char* name, const char* /*entry_point*/,
                                                const Settings* settings) {
    return translate(Product::PreprocessedText, pool, {text, size}, kind, name, settings);
}

Outcome* shaderc_assemble_into_spv(CompilerPool* /*pool*/, const char* text, std::size_t size, const Settings* given) {
    return outcome_of(given, [&](const Settings& settings, Outcome& outcome) {
        outcome.status = Status::InvalidAssembly;
        if (text == nullptr) return;
        Result result = assembly::assemble({"", {text, size}}, {.environment = settings.options.environment});
        if (result.success) {
            outcome = {.status = Status::Success, .words = std::move(result.spirv)};
            return;
        }
        const Diagnostic& first = result.diagnostics.at(0);
        outcome.errors = 1;
        outcome.messages = std::to_string(first.line) + ':' + std::to_string(first.column) + ": " + first.message;
    });
}

void shaderc_result_release(Outcome* outcome) { delete outcome; }

std::size_t shaderc_result_get_length(const Outcome* outcome) {
    return outcome->words.size() * sizeof(std::uint32_t) + outcome->text.size();
}

const char* shaderc_result_get_bytes(const Outcome* outcome) {
    return outcome->text.empty() ? reinterpret_cast<const char*>(outcome->words.data()) : outcome->text.c_str();
}

std::size_t shaderc_result_get_num_warnings(const Outcome* outcome) { return outcome->warnings; }

std::size_t shaderc_result_get_num_errors(const Outcome* outcome) { return outcome->errors; }

Status shaderc_result_get_compilation_status(const Outcome* outcome) { return outcome->status; }

const char* shaderc_result_get_error_message(const Outcome* outcome) { return outcome->messages.c_str(); }

}  // extern "C"

}  // namespace mspglsl::compat
