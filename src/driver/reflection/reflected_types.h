// Describes types for reflection, and lists the structs that they hold.
#pragma once

#include <map>
#include <tuple>

#include "ast/queries/memory_layout.h"
#include "ast/tree/shader.h"
#include "mspglsl/reflection.h"
#include "support/workspace.h"

namespace mspglsl::driver {

// `specialized` is the expression that gives the value, or null.
reflection::Count count_of(uint32_t value, const ast::Expression* specialized);

class ReflectedTypes {
public:
    explicit ReflectedTypes(Workspace& workspace) : names_(workspace.names), layout_(workspace.arena) {}

    reflection::Type type(const ast::Type& declared, ast::LayoutRules rules = {});
    // Up to the end of the member that ends last.
    uint32_t size_of_struct(const ast::Type& structure, ast::LayoutRules rules);

    // All that the types so far have referred to, and all that those refer to.
    std::vector<reflection::Struct> structs();

private:
    struct Listed {
        const ast::Type* type;
        ast::LayoutRules rules;
    };

    uint32_t struct_index(const ast::Type& structure, ast::LayoutRules rules);
    uint32_t size_of_member(const ast::Type& structure, uint32_t member, ast::LayoutRules rules);
    reflection::Struct describe_struct(Listed listed);

    const NameTable& names_;
    ast::MemoryLayout layout_;
    std::vector<Listed> listed_;
    std::map<std::tuple<uint32_t, ast::Packing, bool>, uint32_t> indices_;
};

}  // namespace mspglsl::driver
