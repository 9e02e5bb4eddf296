// A SPIR-V module, taken apart far enough to find what it needs from a pipeline.
#pragma once

#include <map>
#include <optional>
#include <spirv/unified1/spirv.hpp>
#include <string>
#include <tuple>

#include "harness/modules/shader.h"

namespace mspglsl::tests {

class Module {
public:
    struct Definition {
        spv::Op opcode = spv::OpNop;
        /// Those after the result id.
        Words operands;
    };

    struct Variable {
        std::uint32_t id = 0;
        spv::StorageClass storage = spv::StorageClassPrivate;
        /// Of the value, not of the pointer.
        std::uint32_t type = 0;
    };

    static constexpr std::uint32_t no_member = ~0U;

    /// `words` must be valid. Of several entry points, `model` picks one, with its own inputs and outputs.
    explicit Module(Words words, std::optional<spv::ExecutionModel> model = {});

    [[nodiscard]] const Words& words() const { return words_; }
    [[nodiscard]] spv::ExecutionModel model() const { return model_.value(); }
    [[nodiscard]] const std::vector<Variable>& variables() const { return variables_; }
    [[nodiscard]] bool has_capability(std::uint32_t capability) const;

    /// Of a type or a scalar constant.
    [[nodiscard]] const Definition& definition(std::uint32_t id) const { return definitions_.at(id); }
    [[nodiscard]] std::string name(std::uint32_t id) const;

    /// The decoration's first operand, or 0 if it has none.
    [[nodiscard]] std::optional<std::uint32_t> decoration(std::uint32_t id, spv::Decoration kind,
                                                          std::uint32_t member = no_member) const;

private:
    void read(spv::Op opcode, const Words& operands);

    Words words_;
    std::optional<spv::ExecutionModel> model_;
    Words interface_;
    Words capabilities_;
    std::vector<Variable> variables_;
    std::map<std::uint32_t, Definition> definitions_;
    std::map<std::uint32_t, std::string> names_;
    std::map<std::tuple<std::uint32_t, std::uint32_t, std::uint32_t>, std::uint32_t> decorations_;
};

}  // namespace mspglsl::tests
