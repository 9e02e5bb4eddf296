// The stages of one module, and the names by which their globals find one another.
#pragma once

#include "sema/state/options.h"
#include "sema/state/services.h"

namespace mspglsl::sema {

// A stage that has been checked. Linking may still give its globals locations and bindings.
struct FinishedStage : Services {
    ast::Shader shader;
    const ResolverOptions& options;
    std::span<const ast::Type* const> structs;  // plain ones and referenced blocks, in order of definition
    ast::Variable* loose_uniforms = nullptr;    // the block in which the relaxed rules gathered them
};

// In pipeline order, each stage once.
using Program = std::span<FinishedStage* const>;

// The stage whose outputs are this one's inputs, or the other way round; null if the program lacks it.
FinishedStage* producer_for(Program program, const FinishedStage& consumer);
FinishedStage* consumer_of(Program program, const FinishedStage& producer);

// The name of a block's type, or else the variable's own.
std::string_view link_name(const FinishedStage& stage, const ast::Variable& variable);

// Finds globals by their link name and storage.
class Namesakes {
public:
    explicit Namesakes(const FinishedStage& stage) : stage_(stage), variables_(stage.arena) {}

    // Null until the caller fills it.
    ast::Variable*& find(const ast::Variable& variable, ast::Storage storage) {
        const std::string_view name = link_name(stage_, variable);
        return variables_.find(hash_name(name), [&](const ast::Variable* other) {
            return other->storage == storage && link_name(stage_, *other) == name;
        });
    }
    ast::Variable*& find(const ast::Variable& variable) { return find(variable, variable.storage); }

private:
    const FinishedStage& stage_;
    HashTable<ast::Variable*> variables_;
};

// Reports a global that has no such layout qualifier, and names the option that supplies it.
void report_missing_slot(FinishedStage& stage, const ast::Variable& variable, std::string_view qualifier,
                         std::string_view option);

}  // namespace mspglsl::sema
