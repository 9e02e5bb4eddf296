#include "spirv/builtins/atomic_calls.h"

#include "spirv/builtins/image_calls.h"
#include "spirv/module/constants.h"
#include "spirv/module/short_names.h"
#include "spirv/storage/memory.h"

namespace mspglsl::spirv {
namespace {

constexpr uint32_t orders = uint32_t{spv::MemorySemanticsAcquireMask} | spv::MemorySemanticsReleaseMask |
                            spv::MemorySemanticsAcquireReleaseMask;

struct Ordering {
    spv::Scope scope;
    uint32_t semantics = 0;
    uint32_t unequal_semantics = 0;  // of a comparison that fails
};

// The scope of the functions that take none.
spv::Scope widest_scope(const BuiltinTools& tools) {
    return tools.traits.uses_vulkan_memory_model ? spv::ScopeQueueFamily : spv::ScopeDevice;
}

// Semantics that lack an order, a storage class or another invocation order nothing. GLSL allows them, but Vulkan
// wants them spelt as relaxed.
uint32_t combine_semantics(spv::Scope scope, uint32_t storage, uint32_t semantics) {
    const bool orders_nothing = (semantics & orders) == 0 || storage == 0 || scope == spv::ScopeInvocation;
    return orders_nothing ? semantics & spv::MemorySemanticsVolatileMask : storage | semantics;
}

// The arguments from `first` on are a scope, and then pairs of storage classes and semantics.
Ordering stated_ordering(const BuiltinArguments& arguments, size_t first) {
    Ordering ordering{static_cast<spv::Scope>(arguments.literal(first))};
    ordering.semantics = combine_semantics(ordering.scope, arguments.literal(first + 1), arguments.literal(first + 2));
    if (first + 3 < arguments.size()) {
        ordering.unequal_semantics =
            combine_semantics(ordering.scope, arguments.literal(first + 3), arguments.literal(first + 4));
    }
    return ordering;
}

Ordering atomic_ordering(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    const std::optional<size_t> scope = arguments.find(Role::Scope);
    Ordering ordering = scope ? stated_ordering(arguments, *scope) : Ordering{widest_scope(tools)};
    if (tools.traits.uses_vulkan_memory_model && arguments.place(0).qualifiers.has(ast::Qualifier::Volatile)) {
        ordering.semantics |= spv::MemorySemanticsVolatileMask;
        ordering.unequal_semantics |= spv::MemorySemanticsVolatileMask;
    }
    return ordering;
}

Ordering barrier_ordering(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    if (const std::optional<size_t> scope = arguments.find(Role::Scope)) return stated_ordering(arguments, *scope);
    const auto scope = static_cast<spv::Scope>(arguments.lowering.scope);
    if (scope == spv::ScopeWorkgroup && tools.shader.dialect.stage == ast::Stage::TessControl) {
        // Here `barrier` orders outputs, which the older memory model does implicitly.
        if (!tools.traits.uses_vulkan_memory_model) return {spv::ScopeInvocation};
        return {scope, uint32_t{spv::MemorySemanticsOutputMemoryMask} | spv::MemorySemanticsAcquireReleaseMask};
    }
    return {scope == spv::ScopeDevice ? widest_scope(tools) : scope, arguments.lowering.last_operand};
}

void require_atomic(ModuleWriter& module, spv::Op opcode, Scalar scalar) {
    const auto by_width = [&](spv::Capability half, spv::Capability single, spv::Capability wide) {
        return scalar == Scalar::Float16 ? half : scalar == Scalar::Float32 ? single : wide;
    };
    if (scalar == Scalar::Int64 || scalar == Scalar::Uint64) {
        module.require(spv::CapabilityInt64Atomics);
    } else if (opcode == spv::OpAtomicFAddEXT) {
        // The extension for 16 bits only adds a capability to this one.
        module.require_extension("SPV_EXT_shader_atomic_float_add");
        module.require(by_width(spv::CapabilityAtomicFloat16AddEXT, spv::CapabilityAtomicFloat32AddEXT,
                                spv::CapabilityAtomicFloat64AddEXT));
    } else if (opcode == spv::OpAtomicFMinEXT || opcode == spv::OpAtomicFMaxEXT) {
        module.require(by_width(spv::CapabilityAtomicFloat16MinMaxEXT, spv::CapabilityAtomicFloat32MinMaxEXT,
                                spv::CapabilityAtomicFloat64MinMaxEXT));
    }
}

}  // namespace

Id emit_atomic(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    const ast::Type* type = arguments.call.type;
    // A row for vectors names its own capability.
    if (!type->is_vector()) require_atomic(tools.module, arguments.opcode, arguments.type(0)->scalar);
    const Id pointer = arguments.role(0) == Role::Image ? emit_texel_pointer(tools, arguments)
                                                        : tools.memory.pointer(arguments.place(0));
    const Ordering ordering = atomic_ordering(tools, arguments);
    Operands operands{pointer, tools.memory.scope(ordering.scope), tools.constants.uint32(ordering.semantics)};
    if (arguments.opcode == spv::OpAtomicCompareExchange) {
        operands.push_back(tools.constants.uint32(ordering.unequal_semantics));
    }
    // Backwards: GLSL has the comparator before the new value, and SPIR-V after it.
    for (size_t index = arguments.size(); index-- > 0;) {
        if (arguments.role(index) == Role::Value) operands.push_back(arguments[index]);
    }
    if (type->is_void()) {
        tools.code.perform(arguments.opcode, operands);
        return no_id;
    }
    const Id old_value = tools.code.emit(arguments.opcode, type, operands);
    // `atomicCounterDecrement` alone returns the new value.
    if (arguments.opcode != spv::OpAtomicIDecrement) return old_value;
    return tools.code.pure(spv::OpISub, type, {old_value, tools.constants.uint32(1)});
}

void emit_barrier(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    const Ordering ordering = barrier_ordering(tools, arguments);
    Operands operands;
    if (arguments.opcode != spv::OpMemoryBarrier) {
        operands.push_back(
            tools.constants.uint32(arguments.size() > 0 ? arguments.literal(0) : arguments.lowering.scope));
    } else if (ordering.semantics == 0) {
        return;
    }
    operands.push_back(tools.memory.scope(ordering.scope));
    operands.push_back(tools.constants.uint32(ordering.semantics));
    tools.code.perform(arguments.opcode, operands);
}

}  // namespace mspglsl::spirv
