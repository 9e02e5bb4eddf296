// What the qualifiers of a declaration say, and which of them may stand where.
#pragma once

#include <optional>

#include "builtins/rows/layout_row.h"
#include "sema/state/services.h"

namespace mspglsl::sema {

// GLSL forbids these on a kind of declaration, but glslc passes over them. They get a warning, and are dropped.
struct IdleQualifiers {
    ast::QualifierFlags flags{};
    builtins::LayoutKinds layout{};
};

// Which qualifiers a kind of declaration may have.
struct AllowedQualifiers {
    ast::QualifierFlags flags;
    builtins::LayoutKinds layout{};
    bool storage = false;
    bool intrinsics = false;  // spirv_decorate and its kin
    IdleQualifiers idle{};

    // A reference may have memory qualifiers wherever it is kept: they are about what it points to.
    [[nodiscard]] AllowedQualifiers for_type(const ast::Type& type) const {
        AllowedQualifiers result = *this;
        if (type.innermost()->is(ast::TypeKind::Reference)) result.flags |= ast::memory_qualifiers;
        return result;
    }

    [[nodiscard]] bool cover(const AllowedQualifiers& needs) const {
        return (needs.flags - flags).empty() && (needs.layout - layout).empty() && (storage || !needs.storage) &&
               (intrinsics || !needs.intrinsics);
    }
};

// A layout qualifier of the whole stage. Its row depends on where it stands, so it is not chosen yet.
struct StageQualifier {
    std::span<const builtins::LayoutRow> rows;
    ast::Expression* number;  // resolved; null if it takes none
    Location location;
};

// All that the qualifiers of one declaration say.
struct Qualification {
    // One qualifier as it was written, to point at when it is not allowed.
    struct Written {
        std::string_view name;
        Location location;
        AllowedQualifiers needs;
        const builtins::LayoutRow* row = nullptr;
    };

    ast::Qualifiers qualifiers;           // the precision only if it is stated
    std::optional<ast::Storage> storage;  // other than by `in`, `out` and `const`, which are flags
    builtins::LayoutKinds layout_kinds;
    std::optional<ast::Storage> block_storage;  // push_constant or shaderRecordEXT
    const builtins::LayoutRow* format = nullptr;
    ast::Expression* heap_offset = nullptr;
    const ast::SpirvInstruction* instruction = nullptr;
    std::span<StageQualifier> of_stage;
    std::span<ast::SpirvAnnotation> explicit_modes;
    std::span<Written> written;

    [[nodiscard]] bool has(ast::Qualifier qualifier) const { return qualifiers.has(qualifier); }
    [[nodiscard]] bool has(builtins::LayoutKind kind) const { return layout_kinds.has(kind); }
    [[nodiscard]] const ast::Layout& layout() const { return *qualifiers.layout; }

    // What it means at file scope.
    [[nodiscard]] ast::Storage global_storage() const {
        if (storage) return *storage;
        if (has(ast::Qualifier::PerTask))
            return has(ast::Qualifier::In) ? ast::Storage::TaskInput : ast::Storage::TaskOutput;
        if (has(ast::Qualifier::In)) return ast::Storage::Input;
        return has(ast::Qualifier::Out) ? ast::Storage::Output : ast::Storage::Global;
    }
};

constexpr builtins::LayoutKinds feedback_layout{builtins::LayoutKind::XfbBuffer, builtins::LayoutKind::XfbOffset,
                                                builtins::LayoutKind::XfbStride};
using builtins::stage_layout;

inline constexpr Qualification no_qualification;

// Gives the qualification without that qualifier if it is idle, and else reports it.
const Qualification& reject_qualifier(const Services& services, const Qualification& qualification,
                                      const Qualification::Written& written, IdleQualifiers idle,
                                      std::string_view site);

// Reports each qualifier that is not allowed on `site`, such as "a local variable". Gives those that have an effect.
inline const Qualification& check_qualifiers(const Services& services, const Qualification& qualification,
                                             const AllowedQualifiers& allowed, std::string_view site) {
    const Qualification* kept = &qualification;
    for (const Qualification::Written& written : qualification.written) {
        if (!allowed.cover(written.needs)) kept = &reject_qualifier(services, *kept, written, allowed.idle, site);
    }
    return *kept;
}

}  // namespace mspglsl::sema
