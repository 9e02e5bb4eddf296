// The code of finished functions, for the passes that read it again.
#pragma once

#include "spirv/module/module_writer.h"
#include "spirv/module/opcodes.h"

namespace mspglsl::spirv {

// Buffers may overlap, so they count as one memory. Any other is known by the id of its variable.
constexpr uint32_t all_buffers = 0;

struct WrittenCode {
    const ModuleWriter* module = nullptr;
    Words words;

    [[nodiscard]] const IdFacts& facts(uint32_t id) const { return module->facts(id); }
    [[nodiscard]] Words instruction_at(uint32_t offset) const { return words.subspan(offset, size_at(&words[offset])); }

    // OpNop for what is no result in a function.
    [[nodiscard]] Instruction definition(uint32_t id) const {
        return facts(id).origin == Origin::Code ? Instruction::at(&words[facts(id).offset], true) : Instruction{};
    }

    [[nodiscard]] uint32_t memory_of(uint32_t pointer) const {
        while (definition(pointer).opcode == spv::OpAccessChain) pointer = definition(pointer).operands[0];
        if (facts(pointer).origin == Origin::Code) return all_buffers;
        const uint32_t storage = module->global_definition(facts(pointer).type).operands[0];
        const bool is_buffer = storage == spv::StorageClassUniform || storage == spv::StorageClassStorageBuffer ||
                               storage == spv::StorageClassPhysicalStorageBuffer;
        return is_buffer ? all_buffers : pointer;
    }
};

}  // namespace mspglsl::spirv
