#include "sema/calls/memory_semantics.h"

#include <bit>

#include "builtins/rows/function_row.h"
#include "sema/names/short_names.h"

namespace mspglsl::sema {
namespace {

constexpr Bits acquire = spv::MemorySemanticsAcquireMask;
constexpr Bits release = spv::MemorySemanticsReleaseMask;
constexpr Bits acquire_release = spv::MemorySemanticsAcquireReleaseMask;
constexpr Bits make_available = spv::MemorySemanticsMakeAvailableMask;
constexpr Bits make_visible = spv::MemorySemanticsMakeVisibleMask;
constexpr Bits is_volatile = spv::MemorySemanticsVolatileMask;
constexpr Bits outputs = spv::MemorySemanticsOutputMemoryMask;

constexpr Bits acquiring = acquire | acquire_release;
constexpr Bits releasing = release | acquire_release;
constexpr Bits orders = acquiring | releasing;
constexpr Bits all_semantics = orders | make_available | make_visible | is_volatile;
constexpr Bits all_storage = Bits{spv::MemorySemanticsUniformMemoryMask} | spv::MemorySemanticsWorkgroupMemoryMask |
                             spv::MemorySemanticsImageMemoryMask | outputs;

struct Semantics {
    Bits storage = 0;
    Bits bits = 0;

    [[nodiscard]] bool has(Bits any) const { return (bits & any) != 0; }
};

// Each of these reports the first fault of the argument at `at`.

void check_scope(Diagnostics& diagnostics, Location at, Bits scope, Role role, ast::Stage stage) {
    if (scope < spv::ScopeDevice || scope > spv::ScopeShaderCallKHR) {
        diagnostics.error(at, "a scope must be a gl_Scope* value");
    } else if (role == Role::ExecutionScope && scope != spv::ScopeWorkgroup && scope != spv::ScopeSubgroup) {
        diagnostics.error(at, "an execution scope must be gl_ScopeWorkgroup or gl_ScopeSubgroup");
    } else if (scope == spv::ScopeWorkgroup && !(ast::workgroup_stages | ast::Stage::TessControl).has(stage)) {
        diagnostics.error(at, "gl_ScopeWorkgroup cannot be used in a stage without workgroups");
    } else if (scope == spv::ScopeShaderCallKHR && !ast::ray_stages.has(stage)) {
        diagnostics.error(at, "gl_ScopeShaderCallEXT can be used only in the ray tracing stages");
    }
}

void check_semantics(Diagnostics& diagnostics, Location at, Semantics semantics, uint32_t opcode) {
    const bool is_barrier = opcode == spv::OpMemoryBarrier || opcode == spv::OpControlBarrier ||
                            opcode == spv::OpControlBarrierArriveINTEL || opcode == spv::OpControlBarrierWaitINTEL;
    if ((semantics.storage & ~all_storage) != 0) {
        diagnostics.error(at, "storage classes must be gl_StorageSemantics* values");
    } else if (semantics.has(~all_semantics)) {
        diagnostics.error(at, "semantics must be gl_Semantics* values");
    } else if (std::popcount(semantics.bits & orders) > 1) {
        diagnostics.error(at, "semantics can have only one of acquire, release and acquire-release");
    } else if (semantics.has(make_available) && !semantics.has(releasing)) {
        diagnostics.error(at, "gl_SemanticsMakeAvailable needs release semantics");
    } else if (semantics.has(make_visible) && !semantics.has(acquiring)) {
        diagnostics.error(at, "gl_SemanticsMakeVisible needs acquire semantics");
    } else if (opcode == spv::OpAtomicLoad && semantics.has(releasing)) {
        diagnostics.error(at, "a load cannot have release semantics");
    } else if (opcode == spv::OpAtomicStore && semantics.has(acquiring)) {
        diagnostics.error(at, "a store cannot have acquire semantics");
    } else if (is_barrier && semantics.has(is_volatile)) {
        diagnostics.error(at, "a barrier cannot have gl_SemanticsVolatile");
    } else if (opcode == spv::OpMemoryBarrier && !semantics.has(orders)) {
        diagnostics.error(at, "a memory barrier needs acquire or release semantics");
    } else if (is_barrier && semantics.bits != 0 && semantics.storage == 0) {
        diagnostics.error(at, "a barrier with semantics needs a storage class");
    }
}

void check_failed_comparison(Diagnostics& diagnostics, Location at, Semantics equal, Semantics unequal) {
    const bool is_stronger = !equal.has(acquiring) || (unequal.storage & ~equal.storage) != 0 ||
                             (unequal.has(make_visible) && !equal.has(make_visible));
    if (unequal.has(releasing)) {
        diagnostics.error(at, "a failed comparison cannot have release semantics");
    } else if (unequal.has(is_volatile) != equal.has(is_volatile)) {
        diagnostics.error(at, "gl_SemanticsVolatile must be in the semantics of both outcomes, or of neither");
    } else if (unequal.has(acquire) && is_stronger) {
        diagnostics.error(at, "a failed comparison cannot have stronger semantics than a successful one");
    }
}

}  // namespace

void check_memory_semantics(UnitState& unit, const ast::BuiltinCall& call, const builtins::Signature& signature) {
    const auto value_of = [&](size_t index) { return ast::as<ast::Constant>(*call.arguments[index]).at(0); };
    bool uses_vulkan_model = false;
    for (size_t index = 0; index < call.arguments.size(); ++index) {
        const Role role = signature.role(index);
        const Location at = call.arguments[index]->location;
        if (role == Role::Scope || role == Role::ExecutionScope) {
            if (!unit.require(builtins::with(ast::Extension::KHR_memory_scope_semantics), at, "scope")) {
                return;
            }
            check_scope(unit.diagnostics, at, value_of(index), role, unit.dialect.stage);
            if (value_of(index) == spv::ScopeQueueFamily) uses_vulkan_model = true;
        } else if (role == Role::Semantics) {
            const Semantics semantics{value_of(index - 1), value_of(index)};
            const uint32_t errors_before = unit.diagnostics.error_count();
            check_semantics(unit.diagnostics, at, semantics, builtins::opcode_of(call));
            if (unit.diagnostics.error_count() == errors_before && signature.role(index - 2) == Role::Semantics) {
                check_failed_comparison(unit.diagnostics, at, {value_of(index - 3), value_of(index - 2)}, semantics);
            }
            if (semantics.has(make_available | make_visible | is_volatile) || (semantics.storage & outputs) != 0) {
                uses_vulkan_model = true;
            }
        }
    }
    if (!uses_vulkan_model || unit.stage.uses_vulkan_memory_model) return;
    if (vulkan_memory_model.allows(unit.dialect)) {
        unit.stage.uses_vulkan_memory_model = true;
    } else {
        unit.diagnostics.error(call.location, "this scope or semantics is of the Vulkan memory model, which {}",
                               vulkan_memory_model.explain(unit.dialect));
    }
}

}  // namespace mspglsl::sema
