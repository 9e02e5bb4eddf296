#include "spirv/module/module_writer.h"

#include <algorithm>

#include "ast/tree/expression.h"
#include "builtins/extensions/abort.h"
#include "builtins/extensions/descriptor_heap.h"
#include "builtins/extensions/long_vector.h"
#include "builtins/rows/lookup.h"
#include "spirv/module/capabilities.h"
#include "support/base/compiler_extras.h"

namespace mspglsl::spirv {
namespace {

// Any other global is a type, a variable or a description for debuggers.
Origin origin_of(spv::Op opcode) {
    using namespace builtins::tables;
    switch (uint32_t{opcode}) {
    case long_vector::OpConstantCompositeReplicateEXT:
    case abort::OpConstantDataKHR:
    case spv::OpConstantTrue:
    case spv::OpConstantFalse:
    case spv::OpConstant:
    case spv::OpConstantComposite:
    case spv::OpConstantNull: return Origin::Constant;
    case long_vector::OpSpecConstantCompositeReplicateEXT:
    case descriptor_heap::OpConstantSizeOfEXT:
    case spv::OpSpecConstantTrue:
    case spv::OpSpecConstantFalse:
    case spv::OpSpecConstant:
    case spv::OpSpecConstantComposite:
    case spv::OpSpecConstantOp: return Origin::Specialization;
    case spv::OpUndef: return Origin::Undefined;
    default: return Origin::Other;
    }
}

constexpr spv::Capability storage_of_8_bits[] = {spv::CapabilityStorageBuffer8BitAccess,
                                                 spv::CapabilityUniformAndStorageBuffer8BitAccess,
                                                 spv::CapabilityStoragePushConstant8};
constexpr spv::Capability storage_of_16_bits[] = {
    spv::CapabilityStorageBuffer16BitAccess, spv::CapabilityUniformAndStorageBuffer16BitAccess,
    spv::CapabilityStoragePushConstant16, spv::CapabilityStorageInputOutput16};

// With its terminating zero.
size_t words_for(std::string_view text) { return text.size() / 4 + 1; }

uint32_t* write_text(uint32_t* first, std::string_view text) {
    uint32_t* const end = first + words_for(text);
    end[-1] = 0;
    text.copy(reinterpret_cast<char*>(first), text.size());
    return end;
}

}  // namespace

ModuleWriter::ModuleWriter(Workspace& workspace, ast::Target target, const EmitterOptions& options)
    : workspace_(workspace),
      target_(target),
      with_names_(options.names),
      generator_version_(options.generator_version),
      ids_(workspace.arena),
      capabilities_(workspace.arena),
      variants_(workspace.arena),
      decorated_(workspace.arena),
      extensions_(workspace.arena),
      imports_(workspace.arena),
      strings_(workspace.arena),
      interned_(workspace.arena, 512),
      sections_(workspace.arena) {
    constexpr auto section_count = static_cast<size_t>(Section::Count);
    sections_.reserve(section_count);
    for (size_t section = 0; section < section_count; ++section) {
        new (sections_.extend(1)) Vector<uint32_t>(workspace.arena);
    }
    // Enough for a typical shader: room that stays untouched costs nothing, and growing would copy.
    for (const Section section : {Section::Names, Section::Decorations, Section::Globals}) {
        words_of(section).reserve(512);
    }
    ids_.reserve(std::max<size_t>(1024, options.token_count));
    interned_.widen(options.token_count / 16);
    new_id();  // no_id
}

bool ModuleWriter::has(spv::Capability capability) const {
    return std::find(capabilities_.begin(), capabilities_.end(), capability) != capabilities_.end();
}

void ModuleWriter::require(spv::Capability capability) {
    if (capability == no_capability || has(capability)) return;
    for (const builtins::CapabilityVariant* variant : variants_) {
        if (variant->usual != capability) continue;
        if (!has(variant->instead.capability)) capabilities_.push_back(variant->instead.capability);
        return require(variant->instead.extension);
    }
    capabilities_.push_back(capability);
    const builtins::CapabilityRow* row = builtins::find_capability(capability);
    if (row != nullptr && row->beside.front() == no_capability) require(row->extension);
}

void ModuleWriter::adopt(const ast::Extensions& extensions) {
    for (const builtins::CapabilityVariant& variant : builtins::capability_variants()) {
        if (extensions.has(variant.with) && !extensions.has(variant.without)) variants_.push_back(&variant);
    }
}

void ModuleWriter::require(const ast::SpirvRequirements& requirements) {
    for (const ast::Expression* name : requirements.extensions) require_extension(ast::as<ast::String>(*name).text);
    for (const ast::Expression* number : requirements.capabilities) {
        require(static_cast<spv::Capability>(ast::as<ast::Constant>(*number).at(0) & spv::CapabilityMax));
    }
}

void ModuleWriter::require_builtin(const ast::Layout& layout) {
    // These have no capability to bring their extension.
    if (layout.builtin >= spv::BuiltInBaryCoordNoPerspAMD && layout.builtin <= spv::BuiltInBaryCoordPullModelAMD)
        require_extension("SPV_AMD_shader_explicit_vertex_parameter");
    if (layout.capability == spv::CapabilityGeometry) {
        reads_primitive_ = true;
    } else {
        require(capability_of_builtin(layout, target_.spirv_minor));
    }
}

void ModuleWriter::require_extension(std::string_view name) {
    if (std::find(extensions_.begin(), extensions_.end(), name) == extensions_.end()) extensions_.push_back(name);
}

MSPGLSL_OUTLINED void ModuleWriter::require_small_arithmetic(ast::Scalars scalars) {
    for (const ast::Scalar scalar : scalars& small_scalars) require(builtins::scalar_row(scalar).capability);
}

bool ModuleWriter::can_compute_in(ast::Scalar scalar) const {
    return !small_scalars.has(scalar) || has(builtins::scalar_row(scalar).capability);
}

Id ModuleWriter::import(std::string_view set) {
    for (const NamedId& known : imports_) {
        if (known.text == set) return known.id;
    }
    if (set.starts_with("SPV_")) require_extension(set);
    if (set.starts_with("NonSemantic.") && !is_at_least(6)) require_extension("SPV_KHR_non_semantic_info");
    const Id id = imports_.push_back({set, new_id()}).id;
    add(Section::Imports, spv::OpExtInstImport, {id}, set);
    return id;
}

Id ModuleWriter::string(std::string_view text) {
    NamedId& entry = strings_.find(hash_name(text), [&](const NamedId& known) { return known.text == text; });
    if (entry.id == no_id) {
        entry = {text, new_id()};
        add(Section::Sources, spv::OpString, {entry.id}, text);
    }
    return entry.id;
}

void ModuleWriter::append_text(Vector<uint32_t>& words, std::string_view text) {
    write_text(words.extend(words_for(text)), text);
}

void ModuleWriter::add(Section section, spv::Op opcode, Words operands) {
    uint32_t* words = words_of(section).extend(1 + operands.size());
    *words++ = first_word(opcode, 1 + operands.size());
    for (const uint32_t operand : operands) *words++ = operand;
}

void ModuleWriter::add(Section section, spv::Op opcode, Words before, std::string_view text, Words after) {
    if (text.size() > limits::string_length) fail("a string of more than 65535 bytes");
    Vector<uint32_t>& words = words_of(section);
    const size_t size = 1 + before.size() + words_for(text) + after.size();
    const uint32_t first = first_word(opcode, size);
    uint32_t* word = words.extend(size);
    *word++ = first;
    for (const uint32_t operand : before) *word++ = operand;
    word = write_text(word, text);
    for (const uint32_t operand : after) *word++ = operand;
}

MSPGLSL_FLATTENED void ModuleWriter::name(uint32_t id, std::string_view text) {
    if (with_names_) add(Section::Names, spv::OpName, {id}, text);
}

MSPGLSL_FLATTENED void ModuleWriter::name_member(TypeId structure, uint32_t member, std::string_view text) {
    if (with_names_) add(Section::Names, spv::OpMemberName, {structure, member}, text);
}

void ModuleWriter::decorate(uint32_t id, spv::Decoration decoration, Words operands) {
    Operands all{id, decoration};
    all.append(operands);
    add(Section::Decorations, spv::OpDecorate, all);
}

void ModuleWriter::decorate_once(uint32_t id, spv::Decoration decoration) {
    const uint64_t key = uint64_t{id} << 32 | decoration;
    uint64_t& known = decorated_.find(mix_hash(key, 0), [&](uint64_t other) { return other == key; });
    if (std::exchange(known, key) == 0) decorate(id, decoration);
}

MSPGLSL_FLATTENED Id ModuleWriter::declare(spv::Op opcode, TypeId type, Words operands) {
    if (opcode == spv::OpVariable && ++global_variables_ > limits::global_variables) {
        fail("more than 65535 global variables");
    }
    const Id id = new_id();
    define(id, opcode, type, operands);
    return id;
}

void ModuleWriter::define(uint32_t id, spv::Op opcode, TypeId type, Words operands) {
    Vector<uint32_t>& globals = words_of(Section::Globals);
    ids_[id] = {.type = type, .offset = globals.size(), .origin = origin_of(opcode)};
    const size_t size = (type == no_id ? 2 : 3) + operands.size();
    uint32_t* words = globals.extend(size);
    *words++ = first_word(opcode, size);
    if (type != no_id) *words++ = type;
    *words++ = id;
    for (const uint32_t operand : operands) *words++ = operand;
    require_arithmetic(ids_[type].small_scalars);
}

Id ModuleWriter::intern(spv::Op opcode, TypeId type, Words operands, uint32_t variant) {
    // Equal instructions have equal hashes only if their variants are equal.
    Id& id = interned_.find(hash_instruction(opcode, type, operands) + variant, [&](Id known) {
        return ids_[known].type == type && global_definition(known).is(opcode, operands);
    });
    return id != no_id ? id : id = declare(opcode, type, operands);
}

Instruction ModuleWriter::global_definition(uint32_t id) const {
    const IdFacts& known = ids_[id];
    return Instruction::at(&sections_[static_cast<size_t>(Section::Globals)][known.offset], known.type != no_id);
}

MSPGLSL_COLD void ModuleWriter::fail(std::string_view excess) {
    workspace_.diagnostics.fatal(location_, "the shader needs {}, which SPIR-V does not allow", excess);
}

void ModuleWriter::refuse_for_version(std::string_view feature, std::string_view environment) const {
    workspace_.diagnostics.fatal(location_, "{} needs --target-env={} or later", feature, environment);
}

void ModuleWriter::note_implied_code(size_t words) {
    implied_code_ += words;
    if (implied_code_ <= limits::implied_code) return;
    workspace_.diagnostics.fatal(location_, "merging locals and copying aggregates takes more than {} words of code",
                                 limits::implied_code);
}

std::vector<uint32_t> ModuleWriter::finish(std::span<const Words> functions) {
    const auto has_any = [&](std::span<const spv::Capability> list) {
        return std::any_of(list.begin(), list.end(), [&](spv::Capability capability) { return has(capability); });
    };
    if (!has_any(storage_of_8_bits)) require_arithmetic(declared_scalars_ & ast::scalar_table.of_8_bits);
    if (!has_any(storage_of_16_bits)) require_arithmetic(declared_scalars_ & ast::scalar_table.of_16_bits);
    // Either capability serves, and some devices with mesh shaders have no geometry shaders.
    if (reads_primitive_ && !has(spv::CapabilityMeshShadingEXT) && !has(spv::CapabilityMeshShadingNV))
        require(spv::CapabilityGeometry);
    for (const spv::Capability capability : capabilities_) {
        const builtins::CapabilityRow* row = builtins::find_capability(capability);
        if (row != nullptr && row->beside.front() != no_capability) {
            if (!has_any(row->beside)) continue;
            require(row->extension);
        }
        add(Section::Requirements, spv::OpCapability, {capability});
    }
    for (const std::string_view name : extensions_) add(Section::Requirements, spv::OpExtension, {}, name);

    size_t size = header_size;
    for (const Vector<uint32_t>& section : sections_) size += section.size();
    for (const Words piece : functions) size += piece.size();

    std::vector<uint32_t> words;
    words.reserve(size);
    const uint32_t version = 0x10000U | uint32_t{target_.spirv_minor} << 8;
    // The upper half of the generator word is 0, as for every tool without a registered number.
    words.insert(words.end(), {spv::MagicNumber, version, generator_version_, ids_.size(), 0});
    for (const Vector<uint32_t>& section : sections_) words.insert(words.end(), section.begin(), section.end());
    for (const Words piece : functions) words.insert(words.end(), piece.begin(), piece.end());
    return words;
}

}  // namespace mspglsl::spirv
