#include "harness/modules/data_flow.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <span>
#include <spirv/unified1/spirv.hpp>
#include <stdexcept>

#include "harness/base/text.h"
#include "harness/modules/spirv_tools.h"

namespace mspglsl::tests {
namespace {

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

bool only_moves_data(std::string_view opcode) {
    return starts_with_any(
        opcode, {"OpLoad", "OpAccessChain", "OpCopy", "OpBitcast$", "OpCompositeExtract$", "OpCompositeInsert",
                 "OpCompositeConstruct$", "OpConstant", "OpSpecConstant", "OpVectorShuffle", "OpImage$",
                 "OpSampledImage", "OpImageTexelPointer", "OpFConvert", "OpSConvert", "OpUConvert"});
}

class Tracer {
public:
    void read(std::vector<std::string> words) {
        std::string result;
        if (words.size() > 2 && words[1] == "=") {
            result = words[0];
            words.erase(words.begin(), words.begin() + 2);
        }
        const std::string opcode = words.front();
        // Every instruction that counts here has a type if it has a result.
        words.erase(words.begin(), words.begin() + (result.empty() || words.size() == 1 ? 1 : 2));
        if (opcode == "OpFunction") in_function_ = true;
        if (opcode == "OpVariable" && words.front() == "Function") {
            temporaries_.insert(result);
            sources_[result] = {};
        } else if (opcode == "OpVariable" || opcode == "OpFunction") {
            sources_[result] = {result.substr(1)};
        } else if (opcode == "OpConstantTrue" || opcode == "OpConstantFalse") {
            sources_[result] = {opcode == "OpConstantTrue" ? "1" : "0"};
        } else if (opcode == "OpConstant") {
            sources_[result] = {words.front()};
        } else if (opcode == "OpStore") {
            store(words[0], words[1]);
        } else if (only_moves_data(opcode + "$")) {
            pass_on(opcode, result, words);
        } else if (in_function_ && !starts_with_any(opcode, {"OpLabel", "OpReturn", "OpFunction", "OpUndef"})) {
            perform(opcode, result, words);
        }
    }

    [[nodiscard]] const std::set<std::string>& flow() const { return flow_; }

private:
    using Sources = std::vector<std::string>;

    [[nodiscard]] std::string describe(const std::string& operand) const {
        const auto known = sources_.find(operand);
        if (known == sources_.end()) return operand.starts_with('%') ? "type" : operand;
        return fmt::format("{}", fmt::join(known->second, "+"));
    }

    void store(const std::string& pointer, const std::string& value) {
        if (temporaries_.contains(pointer)) {
            sources_[pointer] = sources_[value];
        } else {
            flow_.insert(describe(pointer) + " <- " + describe(value));
        }
    }

    void pass_on(const std::string& opcode, const std::string& result, std::vector<std::string> operands) {
        if (opcode == "OpLoad") operands.resize(1);
        if (opcode == "OpAccessChain" && temporaries_.contains(operands.front())) {
            operands.resize(1);
            temporaries_.insert(result);
        }
        Sources all;
        for (const std::string& operand : operands) {
            for (const std::string& source : operand.starts_with('%') ? sources_[operand] : Sources()) {
                if (std::ranges::find(all, source) == all.end()) all.push_back(source);
            }
        }
        if (opcode == "OpCompositeExtract" && results_.contains(operands.front())) all.front() += "." + operands[1];
        sources_[result] = all;
    }

    void perform(std::string opcode, const std::string& result, std::vector<std::string> operands) {
        if (opcode == "OpExtInst") {
            opcode = operands[1];
            operands.erase(operands.begin(), operands.begin() + 2);
        }
        for (std::string& operand : operands) operand = describe(operand);
        // An empty mask at the end may be left out.
        if (!operands.empty() && operands.back() == "None") operands.pop_back();
        flow_.insert(fmt::format("{}({})", opcode, fmt::join(operands, ", ")));
        sources_[result] = {opcode};
        results_.insert(result);
    }

    std::map<std::string, Sources> sources_;
    std::set<std::string> temporaries_;
    std::set<std::string> results_;
    std::set<std::string> flow_;
    bool in_function_ = false;
};

// The capabilities, the numeric types, and the opcodes within functions.
std::set<std::string> outline_of(const Words& module) {
    std::set<std::string> outline;
    bool in_function = false;
    for (std::size_t at = 5; at < module.size(); at += module[at] >> 16U) {
        const std::uint32_t opcode = module[at] & 0xffffU;
        const std::span operands(&module[at + 1], (module[at] >> 16U) - 1);
        in_function = in_function || opcode == spv::OpFunction;
        if (opcode == spv::OpCapability && operands[0] != spv::CapabilityShader)
            outline.insert(fmt::format("capability {}", operands[0]));
        if (opcode == spv::OpTypeFloat) outline.insert(fmt::format("float {}", operands.subspan(1)));
        if (in_function && opcode != spv::OpVariable && opcode != spv::OpLoad)
            outline.insert(fmt::format("opcode {}", opcode));
    }
    return outline;
}

}  // namespace

std::set<std::string> data_flow(const Words& module) {
    Tracer tracer;
    for (const std::string& line : split(disassemble(module), "\n")) {
        if (const std::vector<std::string> words = split_words(line); !words.empty()) tracer.read(words);
    }
    return tracer.flow();
}

void require_same_data_flow(const Words& ours, const Words& peers) {
    const auto describe = can_disassemble(peers) ? data_flow : outline_of;
    const std::set<std::string> our_flow = describe(ours);
    const std::set<std::string> peer_flow = describe(peers);
    if (our_flow == peer_flow) return;
    const auto only_in = [](const std::set<std::string>& one, const std::set<std::string>& other) {
        std::vector<std::string> rest;
        std::ranges::set_difference(one, other, std::back_inserter(rest));
        return fmt::format("{}", fmt::join(rest, "; "));
    };
    throw std::runtime_error("only ours has " + only_in(our_flow, peer_flow) + "\nonly glslc's has " +
                             only_in(peer_flow, our_flow));
}

}  // namespace mspglsl::tests
