// Types as a debugger sees them.
#pragma once

#include "spirv/debug/symbol_writer.h"

namespace mspglsl::spirv {

class SymbolTypes {
public:
    SymbolTypes(Arena& arena, ModuleWriter& module, Types& types, SymbolWriter& writer);

    Id of(const ast::Type* type, ast::LayoutRules rules = {});
    Id signature_of(const ast::Function& function);

private:
    struct DescribedStruct {
        const ast::Type* type = nullptr;
        ast::LayoutRules rules;
        Id id = no_id;  // none while its members are being described
        bool operator==(const DescribedStruct&) const = default;
    };

    Id scalar(ast::Scalar kind);
    Id array(const ast::Type* type, ast::LayoutRules rules);
    Id reference(const ast::Type* block);
    Id structure(const ast::Type* type, ast::LayoutRules rules);
    Id describe_struct(const ast::Type* type, ast::LayoutRules rules);
    Id without_members(std::string_view name, Location location, uint32_t flags);
    Operands composite_header(std::string_view name, Location location, Id size, uint32_t flags);
    DescribedStruct& find_struct(const ast::Type* type, ast::LayoutRules rules);
    uint64_t size_of(const ast::Type& type, ast::LayoutRules rules);
    Id in_bits(uint64_t bytes);

    Arena& arena_;
    ModuleWriter& module_;
    Types& types_;
    SymbolWriter& writer_;
    HashTable<DescribedStruct> structs_;
    Vector<uint32_t> parts_;
    uint32_t depth_ = 0;  // of structs in progress
};

}  // namespace mspglsl::spirv
