#include "sema/memory_semantics.h"

#include <bit>

#include "builtins/function_row.h"

namespace mspglsl::sema {
namespace {

using ast::Bits;
using builtins::Role;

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

// Each of these gives what is wrong, or null.

const char* scope_fault(Bits scope, Role role, ast::Stage stage) {
    if (scope < spv::ScopeDevice || scope > spv::ScopeShaderCallKHR) return "a scope must be a gl_Scope* value";
    if (role == Role::ExecutionScope && scope != spv::ScopeWorkgroup && scope != spv::ScopeSubgroup) {
        return "an execution scope must be gl_ScopeWorkgroup or gl_ScopeSubgroup";
    }
    if (scope == spv::ScopeWorkgroup && !(ast::workgroup_stages | ast::Stage::TessControl).has(stage)) {
        return "gl_ScopeWorkgroup cannot be used in a stage without workgroups";
    }
    if (scope == spv::ScopeShaderCallKHR && !ast::ray_stages.has(stage)) {
        return "gl_ScopeShaderCallEXT can be used only in the ray tracing stages";
    }
    return nullptr;
}

const char* semantics_fault(Semantics semantics, uint32_t opcode) {
    if ((semantics.storage & ~all_storage) != 0) return "storage classes must be gl_StorageSemantics* values";
    if (semantics.has(~all_semantics)) return "semantics must be gl_Semantics* values";
    if (std::popcount(semantics.bits & orders) > 1) {
        return "semantics can have only one of acquire, release and acquire-release";
    }
    if (semantics.has(make_available) && !semantics.has(releasing)) {
        return "gl_SemanticsMakeAvailable needs release semantics";
    }
    if (semantics.has(make_visible) && !semantics.has(acquiring)) {
        return "gl_SemanticsMakeVisible needs acquire semantics";
    }
    if (opcode == spv::OpAtomicLoad && semantics.has(releasing)) return "a load cannot have release semantics";
    if (opcode == spv::OpAtomicStore && semantics.has(acquiring)) return "a store cannot have acquire semantics";
    if (opcode != spv::OpMemoryBarrier && opcode != spv::OpControlBarrier) return nullptr;
    if (semantics.has(is_volatile)) return "a barrier cannot have gl_SemanticsVolatile";
    if (opcode == spv::OpMemoryBarrier && !semantics.has(orders)) {
        return "a memory barrier needs acquire or release semantics";
    }
    return semantics.bits != 0 && semantics.storage == 0 ? "a barrier with semantics needs a storage class" : nullptr;
}

const char* failed_comparison_fault(Semantics equal, Semantics unequal) {
    if (unequal.has(releasing)) return "a failed comparison cannot have release semantics";
    if (unequal.has(is_volatile) != equal.has(is_volatile)) {
        return "gl_SemanticsVolatile must be in the semantics of both outcomes, or of neither";
    }
    const bool is_stronger = !equal.has(acquiring) || (unequal.storage & ~equal.storage) != 0 ||
                             (unequal.has(make_visible) && !equal.has(make_visible));
    return unequal.has(acquire) && is_stronger
               ? "a failed comparison cannot have stronger semantics than a successful one"
               : nullptr;
}

}  // namespace

void check_memory_semantics(Context& context, const ast::BuiltinCall& call, const builtins::Signature& signature) {
    const auto value_of = [&](size_t index) { return ast::as<ast::Constant>(*call.arguments[index]).at(0); };
    bool uses_vulkan_model = false;
    for (size_t index = 0; index < call.arguments.size(); ++index) {
        const Role role = signature.role(index);
        const char* fault = nullptr;
        if (role == Role::Scope || role == Role::ExecutionScope) {
            if (!context.require(builtins::with(ast::Extension::KHR_memory_scope_semantics),
                                 call.arguments[index]->location, "scope")) {
                return;
            }
            fault = scope_fault(value_of(index), role, context.dialect.stage);
            if (value_of(index) == spv::ScopeQueueFamily) uses_vulkan_model = true;
        } else if (role == Role::Semantics) {
            const Semantics semantics{value_of(index - 1), value_of(index)};
            fault = semantics_fault(semantics, builtins::opcode_of(call));
            if (fault == nullptr && signature.role(index - 2) == Role::Semantics) {
                fault = failed_comparison_fault({value_of(index - 3), value_of(index - 2)}, semantics);
            }
            if (semantics.has(make_available | make_visible | is_volatile) || (semantics.storage & outputs) != 0) {
                uses_vulkan_model = true;
            }
        }
        if (fault != nullptr) context.diagnostics.error(call.arguments[index]->location, "{}", fault);
    }
    if (!uses_vulkan_model || context.uses_vulkan_memory_model) return;
    if (vulkan_memory_model.allows(context.dialect)) {
        context.uses_vulkan_memory_model = true;
    } else {
        context.diagnostics.error(call.location, "this scope or semantics is of the Vulkan memory model, which {}",
                                  vulkan_memory_model.explain(context.dialect));
    }
}

}  // namespace mspglsl::sema
