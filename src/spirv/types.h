// The ids of types. One type of the language has an id for each form in which it is stored.
#pragma once

#include "ast/memory_layout.h"
#include "spirv/module_writer.h"

namespace mspglsl::spirv {

class Specializations;

// What a variable adds to its type. Values are always in the plain form, but for an image's format.
struct Form {
    ast::LayoutRules rules;  // under a packing, a bool is a uint
    spv::ImageFormat format = spv::ImageFormatUnknown;

    bool operator==(const Form&) const = default;
};

// The form of a block's member, or of a member of a plain struct that lies in `outer`.
Form form_of_member(const ast::Type* structure, uint32_t member, Form outer);

class Types {
public:
    Types(Workspace& workspace, ModuleWriter& module, Specializations& specializations);

    Id of(const ast::Type* type) {
        const Id known = plain_.grown_to(type->id);
        return known != no_id ? known : declare_plain(type);
    }
    // A combined sampler is an OpTypeSampledImage. Declaring an image requires the capabilities of its shape and
    // format.
    Id of(const ast::Type* type, Form form) { return form == Form{} ? of(type) : in_form(type, form); }
    // The OpTypeImage of any kind of image, also the one within a combined sampler.
    Id image(const ast::Type* type, spv::ImageFormat format = spv::ImageFormatUnknown);
    Id pointer(spv::StorageClass storage, Id pointee);
    // A struct without name or layout, as instructions with several results give.
    Id tuple(Words members);

    // For the variable of a block: its struct, which is not yet decorated as a block.
    [[nodiscard]] ast::MemoryLayout& layout() { return layout_; }

private:
    Id declare_plain(const ast::Type* type);
    Id in_form(const ast::Type* type, Form form);

    ast::MemoryLayout layout_;
    Vector<Id> plain_;  // by Type::id
};

}  // namespace mspglsl::spirv
