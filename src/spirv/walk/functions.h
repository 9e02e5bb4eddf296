// Defines the functions that the entry point reaches, one after another.
//
// Parameters go by value, and the final values of `out` parameters are returned after the result, so that neither side
// of a call needs memory. Opaque parameters are pointers, whose types depend on the argument: a function has an
// instance for each way in which it is called, up to a limit.
#pragma once

#include "spirv/storage/place.h"

namespace mspglsl::spirv {

bool is_passed_by_pointer(const ast::Variable& parameter);
bool is_passed_in(const ast::Variable& parameter);
bool is_passed_out(const ast::Variable& parameter);

class Functions {
public:
    struct Instance {
        const ast::Function* function;
        std::span<const Place> pointees;  // for each opaque parameter; one that lies nowhere goes by value
        Id id;
        Id result_type;
        uint32_t result_count;  // it gives a tuple if there are several
    };

    explicit Functions(const Context& context);

    // Gives the id of `main`.
    Id define_reachable();
    // It is defined later, if it has not been yet.
    const Instance& instance(const ast::Function& function, std::span<Place> pointees);
    // no_id stands for nothing, or for an undefined value.
    void emit_return(Id value);

private:
    const Instance* add_instance(const ast::Function& function, std::span<const Place> pointees);
    void name(const Instance& instance);
    void define(const Instance& instance);
    Id function_type(const Instance& instance);
    Id parameter_type(const Place& pointee);
    void declare_parameters(const Instance& instance);

    const Context& context_;
    const Instance* current_ = nullptr;
    Vector<const Instance*> instances_;
    Vector<const Instance*> by_function_;      // of those without opaque parameters
    HashTable<const Instance*> by_signature_;  // of the others
    Vector<uint32_t> instance_counts_;         // by Function::index
    Vector<uint32_t> name_counts_;             // by Name, of the instances that have opaque parameters
    Vector<Id> ids_;
};

}  // namespace mspglsl::spirv
