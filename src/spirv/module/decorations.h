// Turns the qualifiers of variables and members into decorations.
#pragma once

#include "ast/tree/shader.h"
#include "spirv/module/module_writer.h"

namespace mspglsl::spirv {

// Evaluates at module scope the constants and specialization constants that types and decorations name.
class ConstantEvaluator {
public:
    // Of any expression that is not Constness::RunTime.
    virtual Id value(const ast::Expression& expression) = 0;

protected:
    ~ConstantEvaluator() = default;
};

// A string or a scalar Constant, as the literal operand of an instruction.
void append_literal(Vector<uint32_t>& words, const ast::Expression& literal);

// What is decorated: an id, or a member of it.
struct Subject {
    uint32_t id = 0;
    uint32_t member = ast::unset;
};

class Decorations {
public:
    Decorations(Arena& arena, ModuleWriter& module, ConstantEvaluator& evaluator, bool uses_vulkan_memory_model);

    void add(Subject subject, spv::Decoration decoration, Words operands = {});
    void describe_variable(Id id, const ast::Variable& variable);
    // The memory qualifiers of a resource, or of a parameter that points to a storage image.
    void describe_memory(Id id, const ast::Variable& variable);
    void describe_block(TypeId id, const ast::Struct& block);
    // All but its place in memory.
    void describe_member(Subject subject, const ast::Struct& owner);
    void describe_access(Subject subject, ast::QualifierFlags flags);
    // A variable or parameter that holds references must say whether they may alias.
    void describe_aliasing(Id id, const ast::Type* type, ast::QualifierFlags qualifiers, bool is_variable);
    // A spirv_decorate or spirv_execution_mode.
    void annotate(Subject subject, const ast::SpirvAnnotation& annotation);

private:
    void add_if_set(Subject subject, spv::Decoration decoration, uint32_t value);
    void describe(Subject subject, const ast::Type* type, const ast::Qualifiers& qualifiers);
    void describe_interpolation(Subject subject, ast::QualifierFlags flags);
    void add_extra(Subject subject, const ast::ExtraQualifier& extra);

    ModuleWriter& module_;
    ConstantEvaluator& evaluator_;
    bool uses_vulkan_memory_model_;
    Vector<uint32_t> operands_;
};

}  // namespace mspglsl::spirv
