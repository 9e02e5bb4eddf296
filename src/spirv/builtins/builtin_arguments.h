// The arguments of a call of a built-in function, evaluated from left to right, each as its role requires.
#pragma once

#include <optional>

#include "builtins/rows/function_row.h"
#include "spirv/builtins/builtin_tools.h"
#include "spirv/places/place.h"

namespace mspglsl::spirv {

class BuiltinArguments {
public:
    using Role = builtins::Role;

    // The function is not variadic. The caller sets each argument.
    explicit BuiltinArguments(const ast::BuiltinCall& builtin_call);
    void set(size_t index, uint32_t word) { words_[index] = word; }
    void set(size_t index, const Place* place) { places_[index] = place; }

    [[nodiscard]] size_t size() const { return call.arguments.size(); }
    [[nodiscard]] Role role(size_t index) const { return signature_.role(index); }
    [[nodiscard]] builtins::Pattern pattern(size_t index) const { return signature_.pattern(index); }
    // The first argument in that role, if the call has one.
    [[nodiscard]] std::optional<size_t> find(Role wanted) const;

    [[nodiscard]] Id operator[](size_t index) const { return Id(words_[index]); }
    [[nodiscard]] uint32_t literal(size_t index) const { return words_[index]; }
    [[nodiscard]] const Place& place(size_t index) const { return *places_[index]; }
    [[nodiscard]] const ast::Type* type(size_t index) const { return call.parameter_types[index]; }

    const ast::BuiltinCall& call;
    const builtins::Lowering& lowering;
    const spv::Op opcode;  // or the number of an extended instruction
    const Marks marks;     // of the instruction

private:
    builtins::Signature signature_;
    std::array<uint32_t, builtins::Signature::most_parameters> words_;
    std::array<const Place*, builtins::Signature::most_parameters> places_;
};

}  // namespace mspglsl::spirv
