// Where a value lies: a root, indices and a swizzle, all of which have been evaluated.
#pragma once

#include "ast/basics/dialect.h"
#include "spirv/module/types.h"

namespace mspglsl::spirv {

// The qualifiers that the Vulkan memory model states at each access.
constexpr ast::QualifierFlags access_qualifiers =
    ast::coherence_qualifiers | ast::QualifierFlags{ast::Qualifier::NonPrivate, ast::Qualifier::Volatile};

struct Place {
    enum class Root : uint8_t {
        Memory,    // `base` is a pointer
        Local,     // `base` is the slot of a local that has no memory
        Value,     // `base` is a value, which cannot be stored to
        Heap,      // a part of a heap that is not yet one descriptor; `base` is its offset in bytes, if not 0
        Combined,  // a texture and a sampler, which are loaded only in the block that uses them
    };

    // One index. They are linked from the last to the first, so that a place is cheap to copy and extend.
    struct Step {
        const Step* previous;
        const ast::Type* container;
        Id dynamic;  // no_id if it is `literal`
        uint32_t literal;
    };

    const ast::Type* type = nullptr;  // of what a load gives
    const Step* last_step = nullptr;
    const ast::Type* swizzled = nullptr;  // the vector, if the place is several of its components
    union {
        const Place* texture_and_sampler = nullptr;
        const ast::Layout* heap_layout;  // of the variable, or of the last member on the way
    };
    std::array<uint8_t, 4> components{};
    uint32_t base = 0;
    spv::StorageClass storage = spv::StorageClassFunction;
    Form form;                       // with an image's format
    ast::QualifierFlags qualifiers;  // of the variable and of each member on the way
    uint32_t alignment = 0;          // behind a buffer reference: what its address is known to be a multiple of
    Root root = Root::Value;
    ast::Precision precision = ast::Precision::None;
    bool is_immutable = false;  // nothing can change it while the invocation runs
    bool is_split = false;      // an aggregate under Root::Local with a slot for each leaf, from `base` on
    bool is_non_uniform = false;
    bool is_storage_buffer = false;  // though its storage class may be Uniform
    bool is_untyped = false;         // it is a descriptor in a heap
    bool is_in_sampler_heap = false;
    bool has_inverted_y = false;  // gl_Position under EmitterOptions::invert_y

    static Place of_value(const ast::Type* type, Id value) { return {.type = type, .base = value}; }

    [[nodiscard]] Id id() const { return Id(base); }  // of the pointer or the value at its root
    [[nodiscard]] bool is_component() const { return last_step != nullptr && last_step->container->is_vector(); }
    // Whether no other invocation reaches it, and no other variable overlaps it.
    [[nodiscard]] bool is_private(ast::Stage stage) const {
        if (storage == spv::StorageClassOutput) return stage == ast::Stage::Vertex || stage == ast::Stage::Fragment;
        return storage == spv::StorageClassFunction || storage == spv::StorageClassPrivate;
    }
    // The sweep leaves a read of it, used or not.
    [[nodiscard]] bool keeps_reads() const {
        return qualifiers.has_any(ast::coherence_qualifiers | ast::Qualifier::Volatile);
    }
    // The vector, if this is one or several of its components.
    [[nodiscard]] Place whole_vector() const {
        Place whole = *this;
        if (swizzled != nullptr) {
            whole.type = std::exchange(whole.swizzled, nullptr);
        } else if (is_component()) {
            whole.type = last_step->container;
            whole.last_step = last_step->previous;
        }
        return whole;
    }
};

}  // namespace mspglsl::spirv
