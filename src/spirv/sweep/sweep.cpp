#include "spirv/sweep/sweep.h"

#include <algorithm>

#include "spirv/module/opcodes.h"
#include "spirv/sweep/liveness.h"

namespace mspglsl::spirv {
namespace {

// The capabilities that nothing but some types or instructions needs.
constexpr spv::Capability droppable_capabilities[] = {spv::CapabilityInt8,
                                                      spv::CapabilityInt16,
                                                      spv::CapabilityInt64,
                                                      spv::CapabilityFloat16,
                                                      spv::CapabilityFloat64,
                                                      spv::CapabilityImageQuery,
                                                      spv::CapabilityDerivativeControl};

// Which of those the instruction may need.
spv::Capability capability_of(std::span<const uint32_t> words) {
    const auto opcode = opcode_at(words.data());
    if (opcode == spv::OpTypeInt) {
        if (words[2] == 8) return spv::CapabilityInt8;
        return words[2] == 32 ? no_capability : words[2] == 16 ? spv::CapabilityInt16 : spv::CapabilityInt64;
    }
    if (opcode == spv::OpTypeFloat && words[2] != 32)
        return words[2] == 64 ? spv::CapabilityFloat64 : spv::CapabilityFloat16;
    if (is_between(opcode, spv::OpImageQuerySizeLod, spv::OpImageQuerySamples)) return spv::CapabilityImageQuery;
    return is_between(opcode, spv::OpDPdxFine, spv::OpFwidthCoarse) ? spv::CapabilityDerivativeControl : no_capability;
}

// The interface follows the name, whose last word ends in a zero byte.
size_t start_of_interface(std::span<const uint32_t> entry_point) {
    size_t at = 3;
    while (entry_point[at] >> 24 != 0) ++at;
    return at + 1;
}

}  // namespace

void sweep(Arena& arena, const ModuleWriter& module, std::vector<uint32_t>& words) {
    const Liveness liveness(arena, module, words);
    std::vector<spv::Capability> unneeded(std::begin(droppable_capabilities), std::end(droppable_capabilities));
    liveness.for_each_live([&](std::span<const uint32_t> instruction) {
        if (const spv::Capability needed = capability_of(instruction); needed != no_capability)
            std::erase(unneeded, needed);
    });

    // Instructions only move towards the start, so none is overwritten before it is read.
    size_t end = ModuleWriter::header_size;
    liveness.for_each_live([&](std::span<const uint32_t> instruction) {
        const spv::Op opcode = opcode_at(instruction.data());
        if (opcode == spv::OpCapability &&
            std::ranges::count(unneeded, static_cast<spv::Capability>(instruction[1])) != 0)
            return;
        if (opcode != spv::OpEntryPoint) {
            for (const uint32_t word : instruction) words[end++] = word;
            return;
        }
        const size_t start = end;
        const size_t fixed = start_of_interface(instruction);
        for (size_t at = 0; at < instruction.size(); ++at) {
            if (at < fixed || liveness.is_live(instruction[at])) words[end++] = instruction[at];
        }
        words[start] = static_cast<uint32_t>(end - start) << spv::WordCountShift | opcode;
    });
    words.resize(end);
}

}  // namespace mspglsl::spirv
