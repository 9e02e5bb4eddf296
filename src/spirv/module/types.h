// The ids of types. One type of the language has an id for each form in which it is stored.
#pragma once

#include "ast/queries/memory_layout.h"
#include "spirv/module/module_writer.h"

namespace mspglsl::spirv {

class Decorations;
class ConstantEvaluator;

// What a variable adds to its type. Values are always in the plain form, but for an image's format.
struct Form {
    ast::LayoutRules rules;  // under a packing, a bool is a uint
    bool is_depth = false;   // a texture that is combined into a shadow sampler
    spv::ImageFormat format = spv::ImageFormatUnknown;

    bool operator==(const Form&) const = default;
};

// The form of a block's member, or of a member of a plain struct that lies in `outer`.
Form form_of_member(const ast::Type* structure, uint32_t member, Form outer);

class Types {
public:
    Types(Workspace& workspace, ModuleWriter& module, ConstantEvaluator& evaluator, Decorations& decorations);

    TypeId of(const ast::Type* type) {
        const TypeId known = type->id < plain_.size() ? plain_[type->id] : no_id;
        return known != no_id ? known : in_form(type, {});
    }
    // Declaring an image requires the capabilities of its shape and format.
    TypeId of(const ast::Type* type, Form form) {
        const bool has_one_form = type->has_components() && type->scalar != ast::Scalar::Bool;
        return has_one_form || form == Form{} ? of(type) : in_form(type, form);
    }
    // Whether `of` gives an OpTypeSampledImage: for combined samplers, but from SPIR-V 1.6 not those of buffers.
    [[nodiscard]] bool is_sampled_image(const ast::Type* type) const;
    // The OpTypeImage of any kind of image, also the one within a combined sampler.
    TypeId image(const ast::Type* type, Form form = {});
    TypeId pointer(spv::StorageClass storage, TypeId pointee);
    // Into a heap of descriptors.
    TypeId untyped_pointer();
    // A struct without name or layout, as instructions with several results give.
    TypeId tuple(Words members);
    // Decorates the struct of a block as Block or BufferBlock, once.
    void mark_block(const ast::Type* block, spv::Decoration decoration);
    // The constant or specialization constant.
    Id length_of(const ast::Type* array);

    [[nodiscard]] ast::MemoryLayout& layout() { return layout_; }

private:
    struct Formed {
        const ast::Type* type = nullptr;
        Form form;
        TypeId id = no_id;
        bool operator==(const Formed& other) const { return id == other.id; }
    };

    TypeId in_form(const ast::Type* type, Form form);
    Formed& look_up(const ast::Type* type, Form form);
    TypeId declare(const ast::Type* type, Form form);
    TypeId declare_scalar(ast::Scalar scalar);
    Id as_specialized(Id size);
    TypeId declare_array(const ast::Type* type, Form form);
    TypeId declare_struct(const ast::Type* type, Form form);
    void lay_out_member(TypeId id, const ast::Type* structure, uint32_t member, Form form);
    TypeId declare_opaque(const ast::Type* type);
    TypeId declare_long_vector(const ast::Type* type);
    TypeId declare_reference(const ast::Type* type);
    void complete_references();
    TypeId declare_spirv(const ast::SpirvType& description);

    const NameTable& names_;
    ModuleWriter& module_;
    ConstantEvaluator& evaluator_;
    Decorations& decorations_;
    ast::MemoryLayout layout_;
    Vector<TypeId> plain_;  // by Type::id
    HashTable<Formed> formed_;
    Vector<uint32_t> operands_;
    Vector<const ast::Type*> incomplete_references_;
    uint32_t depth_ = 0;  // of declarations in progress
};

}  // namespace mspglsl::spirv
