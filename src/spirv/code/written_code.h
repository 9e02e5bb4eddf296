// The code of finished functions, for the passes that read it again.
#pragma once

#include "spirv/module/module_writer.h"

namespace mspglsl::spirv {

// Buffers may overlap, so they count as one memory. Any other is known by the id of its variable.
constexpr uint32_t all_buffers = 0;

struct WrittenCode {
    const ModuleWriter* module = nullptr;
    Words words;

    // OpNop for what is no result in a function.
    [[nodiscard]] Instruction definition(uint32_t id) const {
        const IdFacts& facts = module->facts(id);
        return facts.origin == Origin::Code ? Instruction::at(&words[facts.offset], true) : Instruction{};
    }

    [[nodiscard]] uint32_t memory_of(uint32_t pointer) const {
        while (definition(pointer).opcode == spv::OpAccessChain) pointer = definition(pointer).operands[0];
        if (module->facts(pointer).origin == Origin::Code) return all_buffers;
        const uint32_t storage = module->global_definition(module->facts(pointer).type).operands[0];
        const bool is_buffer = storage == spv::StorageClassUniform || storage == spv::StorageClassStorageBuffer ||
                               storage == spv::StorageClassPhysicalStorageBuffer;
        return is_buffer ? all_buffers : pointer;
    }
};

}  // namespace mspglsl::spirv
