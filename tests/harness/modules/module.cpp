#include "harness/modules/module.h"

#include <algorithm>

namespace mspglsl::tests {

Module::Module(Words words, std::optional<spv::ExecutionModel> model) : words_(std::move(words)), model_(model) {
    constexpr int header_words = 5;
    for (auto at = words_.begin() + header_words; at != words_.end(); at += *at >> spv::WordCountShift) {
        const auto opcode = static_cast<spv::Op>(*at & spv::OpCodeMask);
        if (opcode == spv::OpFunction) break;
        read(opcode, {at + 1, at + (*at >> spv::WordCountShift)});
    }
    std::erase_if(variables_, [&](const Variable& variable) {
        return (variable.storage == spv::StorageClassInput || variable.storage == spv::StorageClassOutput) &&
               std::count(interface_.begin(), interface_.end(), variable.id) == 0;
    });
}

void Module::read(spv::Op opcode, const Words& operands) {
    const auto optional_operand = [&](std::size_t index) { return index < operands.size() ? operands[index] : 0; };
    switch (opcode) {
    case spv::OpCapability: capabilities_.push_back(operands[0]); break;
    case spv::OpEntryPoint:
        if (!model_) model_ = static_cast<spv::ExecutionModel>(operands[0]);
        if (*model_ == operands[0]) interface_.assign(operands.begin() + 2, operands.end());
        break;
    case spv::OpName: names_[operands[0]] = reinterpret_cast<const char*>(&operands[1]); break;
    case spv::OpDecorate: decorations_[{operands[0], no_member, operands[1]}] = optional_operand(2); break;
    case spv::OpMemberDecorate: decorations_[{operands[0], operands[1], operands[2]}] = optional_operand(3); break;
    case spv::OpConstant:
    case spv::OpSpecConstant:
    case spv::OpSpecConstantOp: definitions_[operands[1]] = {opcode, {operands.begin() + 2, operands.end()}}; break;
    case spv::OpVariable:
        variables_.push_back(
            {operands[1], static_cast<spv::StorageClass>(operands[2]), definition(operands[0]).operands[1]});
        break;
    default:
        if ((opcode >= spv::OpTypeVoid && opcode <= spv::OpTypePointer) ||
            opcode == spv::OpTypeAccelerationStructureKHR) {
            definitions_[operands[0]] = {opcode, {operands.begin() + 1, operands.end()}};
        }
    }
}

bool Module::has_capability(std::uint32_t capability) const {
    return std::find(capabilities_.begin(), capabilities_.end(), capability) != capabilities_.end();
}

std::string Module::name(std::uint32_t id) const { return names_.contains(id) ? names_.at(id) : ""; }

std::optional<std::uint32_t> Module::decoration(std::uint32_t id, spv::Decoration kind, std::uint32_t member) const {
    const auto found = decorations_.find({id, member, kind});
    if (found == decorations_.end()) return std::nullopt;
    return found->second;
}

}  // namespace mspglsl::tests
