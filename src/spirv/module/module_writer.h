// The sections of a module, its ids, and what it requires of the device.
#pragma once

#include <string_view>
#include <vector>

#include "ast/basics/dialect.h"
#include "ast/basics/qualifiers.h"
#include "ast/basics/scalar.h"
#include "ast/tree/shader.h"
#include "builtins/rows/availability.h"
#include "builtins/rows/description.h"
#include "spirv/module/marks.h"
#include "spirv/module/options.h"
#include "spirv/module/words.h"
#include "support/workspace.h"

namespace mspglsl::spirv {

// In the order of the module.
enum class Section : uint8_t {
    Requirements,
    Imports,
    MemoryModel,
    EntryPoints,
    Modes,
    Sources,
    Names,
    Processes,
    Decorations,
    Globals,
    Count
};

// An instruction that has been written. It is for reading at once.
struct Instruction {
    spv::Op opcode = spv::OpNop;
    Words operands;  // after the type and the result

    static Instruction at(const uint32_t* words, bool has_type) {
        const std::span<const uint32_t> all(words, words[0] >> spv::WordCountShift);
        return {static_cast<spv::Op>(words[0] & spv::OpCodeMask), all.subspan(has_type ? 3 : 2)};
    }

    [[nodiscard]] bool is(spv::Op other, Words other_operands) const {
        return opcode == other &&
               std::equal(operands.begin(), operands.end(), other_operands.begin(), other_operands.end(),
                          [](uint32_t left, uint32_t right) { return left == right; });
    }
};

inline uint64_t hash_instruction(spv::Op opcode, TypeId type, Words operands) {
    uint64_t hash = uint64_t{type} << 16 | opcode;
    for (const uint32_t operand : operands) hash = mix_hash(hash, operand);
    return mix_hash(hash, 0);
}

enum class Origin : uint8_t { Other, Constant, Specialization, Undefined, Code };

// The writes across which SPIRV-Cross would move a load. Each kind includes those before it.
enum class Overlooked : uint8_t {
    Nothing,
    Effects,  // calls, barriers, atomics, image writes and all else but OpStore
    BufferStores,
    AllStores,
};

struct IdFacts {
    TypeId type = no_id;
    uint32_t offset = 0;  // of its instruction, among the globals or in the code
    uint32_t region = 0;  // of the code
    Origin origin = Origin::Other;
    Marks marks;
    bool is_kept : 1 = false;                     // the sweep leaves it, used or not
    bool is_immutable : 1 = false;                // of a load: nothing can change what it reads
    bool is_harmless : 1 = false;                 // of a load: it may also be made where the shader would not have
    bool was_given_constant : 1 = false;          // of a variable that is an array
    bool is_reference : 1 = false;                // of a type
    Overlooked overlooked = Overlooked::Nothing;  // of a load
    ast::Scalars small_scalars;                   // of a type: the kinds of 8 and 16 bits that it holds

    [[nodiscard]] bool is_constant() const { return origin == Origin::Constant || origin == Origin::Specialization; }
};

using ast::small_scalars;

class ModuleWriter {
public:
    static constexpr size_t header_size = 5;

    ModuleWriter(Workspace& workspace, ast::Target target, const EmitterOptions& options);

    [[nodiscard]] ast::Target target() const { return target_; }
    [[nodiscard]] bool is_at_least(unsigned spirv_minor) const { return target_.spirv_minor >= spirv_minor; }

    template <class Kind = Id>
    Kind new_id(const IdFacts& facts = {}) {
        if (ids_.size() == limits::id_bound) [[unlikely]] {
            fail("more than 4194302 ids");
        }
        ids_.push_back(facts);
        return Kind(ids_.size() - 1);
    }
    Label new_label() { return new_id<Label>(); }
    [[nodiscard]] uint32_t id_bound() const { return ids_.size(); }
    [[nodiscard]] IdFacts& facts(uint32_t id) const { return ids_[id]; }

    // Also adds the capability's extension, unless the target has it in core. `no_capability` does nothing.
    void require(spv::Capability capability);
    void require(const ast::SpirvRequirements& requirements);
    // Notes the extensions that have a capability under a name of their own.
    void adopt(const ast::Extensions& extensions);
    void require_builtin(const ast::Layout& layout);
    // The text must last as long as the compile.
    void require_extension(std::string_view name);
    void require(const builtins::SpirvExtension& extension) {
        if (extension.is_needed_in(target_.spirv_minor)) require_extension(extension.name);
    }
    // Int8, Int16 or Float16, for those of the kinds that need one.
    void require_arithmetic(ast::Scalars scalars) {
        if (scalars.has_any(small_scalars)) require_small_arithmetic(scalars);
    }
    // A small type that ends up in no storage needs its arithmetic capability just to be declared.
    void note_declared(ast::Scalar scalar) { declared_scalars_ |= scalar; }
    [[nodiscard]] bool has(spv::Capability capability) const;
    [[nodiscard]] bool can_compute_in(ast::Scalar scalar) const;

    // An extended instruction set, with the extension that it needs.
    Id import(std::string_view set);
    Id std450() { return std450_ != no_id ? std450_ : std450_ = import("GLSL.std.450"); }
    [[nodiscard]] bool is_std450(uint32_t set) const { return set == std450_; }
    Id string(std::string_view text);

    void add(Section section, spv::Op opcode, Words operands);
    void add(Section section, spv::Op opcode, Words before, std::string_view text, Words after = {});
    void name(uint32_t id, std::string_view text);
    void name_member(TypeId structure, uint32_t member, std::string_view text);
    void decorate(uint32_t id, spv::Decoration decoration, Words operands = {});

    // For an id that may have the decoration already.
    void decorate_once(uint32_t id, spv::Decoration decoration);

    // A global with a result.
    Id declare(spv::Op opcode, TypeId type, Words operands);
    void define(uint32_t id, spv::Op opcode, TypeId type, Words operands);
    // The same, but an equal instruction that was interned before is used again. `variant` keeps apart those that
    // differ in their decorations.
    Id intern(spv::Op opcode, TypeId type, Words operands, uint32_t variant = 0);
    TypeId declare_type(spv::Op opcode, Words operands) { return TypeId(uint32_t{declare(opcode, no_id, operands)}); }
    TypeId intern_type(spv::Op opcode, Words operands, uint32_t variant = 0) {
        return TypeId(uint32_t{intern(opcode, no_id, operands, variant)});
    }
    [[nodiscard]] Instruction global_definition(uint32_t id) const;

    // The first word of an instruction of `size` words. Fails the compile if SPIR-V has none so long.
    uint32_t first_word(spv::Op opcode, size_t size) {
        if (size > limits::instruction_words) [[unlikely]] {
            fail("an instruction of more than 65535 words");
        }
        return static_cast<uint32_t>(size) << spv::WordCountShift | opcode;
    }
    // The shader has written an instruction of the core itself, so the optimizer cannot rely on the module's shape.
    void note_handwritten_core() { has_handwritten_core_ = true; }
    [[nodiscard]] bool has_handwritten_core() const { return has_handwritten_core_; }
    // Among that, an instruction that `is_traced`. Its operands may be anything, so none can be followed.
    void note_handwritten_access() { has_handwritten_access_ = true; }
    [[nodiscard]] bool has_handwritten_access() const { return has_handwritten_access_; }
    // Where a limit is reported.
    void set_location(Location location) { location_ = location; }
    [[noreturn]] void fail(std::string_view excess);
    [[noreturn]] void refuse_for_version(std::string_view feature, std::string_view environment) const;
    // Counts against limits::implied_code.
    void note_implied_code(size_t words);
    void note_local_variable() {
        if (++local_variables_ > limits::local_variables) fail("more than 524287 local variables");
    }

    // `functions` are the pieces of the last section.
    std::vector<uint32_t> finish(std::span<const Words> functions);

    // With its terminating zero.
    static void append_text(Vector<uint32_t>& words, std::string_view text);

private:
    struct NamedId {
        std::string_view text;
        Id id = no_id;
        bool operator==(const NamedId& other) const { return id == other.id; }
    };

    void require_small_arithmetic(ast::Scalars scalars);
    [[nodiscard]] Vector<uint32_t>& words_of(Section section) { return sections_[static_cast<size_t>(section)]; }

    Workspace& workspace_;
    ast::Target target_;
    bool with_names_;
    uint32_t generator_version_;
    bool has_handwritten_core_ = false;
    bool has_handwritten_access_ = false;
    bool reads_primitive_ = false;  // a fragment shader has gl_PrimitiveID or gl_Layer
    Location location_ = Location::None;
    Id std450_ = no_id;
    size_t implied_code_ = 0;
    uint32_t local_variables_ = 0;
    uint32_t global_variables_ = 0;
    Vector<IdFacts> ids_;
    Vector<spv::Capability> capabilities_;
    Vector<const builtins::CapabilityVariant*> variants_;
    HashTable<uint64_t> decorated_;  // an id and a decoration in each
    ast::Scalars declared_scalars_;
    Vector<std::string_view> extensions_;
    Vector<NamedId> imports_;
    HashTable<NamedId> strings_;
    HashTable<Id> interned_;
    Vector<Vector<uint32_t>> sections_;
};

}  // namespace mspglsl::spirv
