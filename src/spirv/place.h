// Where a value lies: a root, indices and a swizzle, all of which have been evaluated.
#pragma once

#include "ast/shader.h"
#include "spirv/code.h"

namespace mspglsl::spirv {

struct Place {
    enum class Root : uint8_t {
        Memory,  // `base` is a pointer
        Local,   // `base` is the index of a local that has no memory
        Value,   // `base` is a value, which cannot be stored to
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
    std::array<uint8_t, 4> components{};
    uint32_t base = no_id;
    spv::StorageClass storage = spv::StorageClassFunction;
    Form form;                       // with an image's format
    ast::QualifierFlags qualifiers;  // of the variable and of each member on the way
    uint32_t alignment = 0;          // behind a buffer reference: what its address is known to be a multiple of
    Root root = Root::Value;
    ast::Precision precision = ast::Precision::None;
    bool is_immutable = false;  // nothing can change it while the invocation runs
    bool is_non_uniform = false;
    // What indexing its array of descriptors needs, when the index is not uniform.
    bool is_buffer_block = false;  // a storage buffer, though its storage class may be Uniform
};

}  // namespace mspglsl::spirv
