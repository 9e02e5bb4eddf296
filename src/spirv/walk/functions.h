// Defines the functions that the entry point reaches, one after another.
//
// Parameters go by value, and the final values of `out` parameters are returned after the result, so that neither side
// of a call needs memory. Opaque parameters are pointers, whose types depend on the argument: a function has an
// instance for each way in which it is called, up to a limit.
//
// Where other code may call them, functions follow glslang's convention instead: each parameter that is not `const`
// points to a variable of the caller.
#pragma once

#include "spirv/code/code.h"
#include "spirv/code/values.h"
#include "spirv/debug/debug_info.h"
#include "spirv/module/constants.h"
#include "spirv/module/decorations.h"
#include "spirv/module/module_writer.h"
#include "spirv/module/options.h"
#include "spirv/module/types.h"
#include "spirv/places/place.h"
#include "spirv/storage/memory.h"
#include "spirv/storage/variables.h"

namespace mspglsl::spirv {

class ExpressionEmitter;
class StatementEmitter;

bool is_passed_by_pointer(const ast::Variable& parameter);
bool is_passed_in(const ast::Variable& parameter);
bool is_passed_out(const ast::Variable& parameter);

class Functions {
public:
    struct Instance {
        const ast::Function* function;
        std::span<const Place> pointees;  // for each opaque parameter; one that lies nowhere goes by value
        Id id;
        TypeId result_type;
        uint32_t result_count;  // it gives a tuple if there are several
    };

    Functions(Arena& arena, const NameTable& names, Diagnostics& diagnostics, const ModuleTraits& traits,
              const ast::Shader& shader, ModuleWriter& module, Types& types, Constants& constants,
              Decorations& decorations, Code& code, Values& values, DebugInfo& debug_info, Memory& memory,
              Variables& variables, StatementEmitter& statements, ExpressionEmitter& expressions,
              Specializations& specializations, Plan* plan);

    // Defines those that the linkage asks for, and gives the id of `main`.
    Id define_all();
    // Whether the caller passes a variable that holds the argument.
    [[nodiscard]] bool takes_variable(const ast::Variable& parameter) const {
        return shader_.linkage != ast::Linkage::Program && !is_passed_by_pointer(parameter) &&
               !parameter.qualifiers.has(ast::Qualifier::Const);
    }
    // It is defined later, if it has not been yet.
    const Instance& instance(const ast::Function& function, std::span<Place> pointees);
    // What to walk in place of a call of the function, or null.
    [[nodiscard]] const ast::Function* inlined(const ast::Function& function) const {
        return plan_ != nullptr ? plan_->inlined(function) : nullptr;
    }
    // Walks that in a frame of its own, and gives its result. The final values of `out` parameters replace their
    // arguments.
    Id emit_inlined(const ast::FunctionCall& call, const ast::Function& body, std::span<Place> arguments);
    // no_id stands for nothing, or for an undefined value.
    void emit_return(Id value);

private:
    const Instance* add_instance(const ast::Function& function, std::span<const Place> pointees);
    [[nodiscard]] bool can_be_called(const ast::Function& function) const;
    void add_uncalled(const ast::Function& function);
    void declare_import(const ast::Function& function);
    std::span<Place> plain_pointees(const ast::Function& function);
    void declare_linkage(const Instance& instance, spv::LinkageType type);
    [[nodiscard]] bool is_returned(const ast::Variable& parameter) const {
        return is_passed_out(parameter) && !takes_variable(parameter);
    }
    void name(const Instance& instance);
    void define(const Instance& instance);
    TypeId function_type(const Instance& instance);
    TypeId parameter_type(const Place& pointee);
    TypeId parameter_type(const ast::Variable& parameter);
    void store_outputs();
    void declare_parameters(const Instance& instance);

    Arena& arena_;
    const NameTable& names_;
    Diagnostics& diagnostics_;
    const ModuleTraits& traits_;
    const ast::Shader& shader_;
    ModuleWriter& module_;
    Types& types_;
    Constants& constants_;
    Decorations& decorations_;
    Code& code_;
    Values& values_;
    DebugInfo& debug_info_;
    Memory& memory_;
    Variables& variables_;
    StatementEmitter& statements_;
    ExpressionEmitter& expressions_;
    Specializations& specializations_;
    Plan* plan_;  // null without optimization

    const Instance* current_ = nullptr;
    Vector<const Instance*> instances_;
    Vector<const Instance*> by_function_;      // of those without opaque parameters
    HashTable<const Instance*> by_signature_;  // of the others
    Vector<uint32_t> instance_counts_;         // by Function::index
    Vector<uint32_t> name_counts_;             // by Name, of the instances that have opaque parameters
    Vector<uint32_t> ids_;
    Vector<bool> is_exported_{arena_};         // by Function::index
    Vector<Place> callers_variables_{arena_};  // by parameter of the current function
};

}  // namespace mspglsl::spirv
