// The instructions of function bodies. A pure instruction that repeats one which dominates it is not written again.
#pragma once

#include <optional>

#include "ast/tree/expression.h"
#include "spirv/code/loop_inputs.h"
#include "spirv/module/module_writer.h"
#include "spirv/module/types.h"

namespace mspglsl::spirv {

class Code {
public:
    // At module scope, pure instructions become specialization constants, and there are no others.
    enum class Scope : uint8_t { Function, Module };

    // Writes the instructions that tell a debugger where the next one comes from.
    class Annotator {
    public:
        virtual void annotate() = 0;

    protected:
        ~Annotator() = default;
    };

    Code(Arena& arena, ModuleWriter& module, Types& types, Scope scope);

    // For a result that depends on nothing but the operands.
    Id pure(spv::Op opcode, TypeId type, Words operands, Marks marks = {});
    Id pure(spv::Op opcode, const ast::Type* type, Words operands, Marks marks = {}) {
        return pure(opcode, types_.of(type), operands, marks);
    }
    // The same for images and samplers, which must be consumed in the block that makes them.
    Id pure_in_block(spv::Op opcode, TypeId type, Words operands, Marks marks = {});

    // Always a new instruction: for effects, memory, derivatives and whatever depends on other invocations.
    Id emit(spv::Op opcode, TypeId type, Words operands, Marks marks = {});
    Id emit(spv::Op opcode, const ast::Type* type, Words operands, Marks marks = {}) {
        return emit(opcode, types_.of(type), operands, marks);
    }
    // An instruction without a result.
    void perform(spv::Op opcode, Words operands = {});
    // One that ends the block. Whatever is emitted until the next block opens is dropped.
    void terminate(spv::Op opcode, Words operands = {});

    [[nodiscard]] bool is_at_module_scope() const { return scope_ == Scope::Module; }
    [[nodiscard]] bool is_open() const { return block_ != no_id; }
    [[nodiscard]] Label block() const { return block_; }
    void open_block(Label label);

    // It is called after the phis of each block, and before the first instruction that follows a request.
    void set_annotator(Annotator& annotator) { annotator_ = &annotator; }
    void request_annotation() { annotation_ = Annotation::Requested; }

    // What is computed in a region is reused only until the region is left. Regions nest.
    [[nodiscard]] uint32_t enter_region();
    void leave_region(uint32_t outer);

    // Such a value is computed anew: SPIRV-Cross often fails to declare a buffer reference that two blocks share.
    [[nodiscard]] bool is_reference_from_other_block(Id value) const;

    // Returns the instruction that defined a constant or a result in this function. It is OpNop for any other id, and
    // for a built-in.
    [[nodiscard]] Instruction definition(Id id) const;
    // Whether the id is a result from before the last call of a function, or the start of the last loop.
    [[nodiscard]] bool precedes_call_or_loop(Id id) const {
        return module_.facts(id).origin == Origin::Code && module_.facts(id).offset < last_call_or_loop_;
    }
    void note_call() { last_call_or_loop_ = bodies_.size(); }
    // The open block is its header.
    void note_loop() {
        last_call_or_loop_ = bodies_.size();
        first_loop_ = std::min(first_loop_, first_changing_load_ != no_id ? block_start_ : no_loop);
    }
    void note_changing_load(Id value) {
        if (first_changing_load_ == no_id && module_.facts(value).origin == Origin::Code) first_changing_load_ = value;
    }
    void note_unwatched_load(Id value, Overlooked overlooked) {
        if (overlooked == Overlooked::Nothing || module_.facts(value).origin != Origin::Code) return;
        module_.facts(value).overlooked = overlooked;
        if (first_unwatched_load_ == no_id) first_unwatched_load_ = value;
    }
    // Whether the value is computed from one that a later store, or the next turn of a loop, may replace.
    [[nodiscard]] bool is_computed_from_variable(Id value) const;

    // A place in the code.
    struct Point {
        uint32_t offset;
        uint32_t region;
        uint32_t block_start;
        Label block;
    };
    [[nodiscard]] Point point() const { return {bodies_.size(), region_, block_start_, block_}; }
    // Whether all paths to here pass the point, and nothing but OpStore can have changed memory after it.
    bool has_had_only_stores_since(Point since);
    // Takes the branches out of a selection that begins there and whose arms have just ended, if they hold only a few
    // harmless instructions. Its first block is then open again.
    bool try_flatten(Point header, Label merge);

    // Sets an operand of a result that was emitted before the operand was known.
    void patch(Id result, uint32_t operand, uint32_t word);

    // Makes room for the code that so long a source is likely to give.
    void reserve_for(size_t token_count);

    // A function is `begin_function`, its parameters, `begin_body`, its blocks and `end_function`.
    void begin_function(Id function, TypeId return_type, uint32_t control, TypeId function_type);
    Id parameter(TypeId type, Marks marks);
    void begin_body();
    Id variable(TypeId pointer_type, Marks marks = {});
    void end_function();
    // The finished functions, in pieces.
    [[nodiscard]] std::span<const Words> functions() const { return pieces_.all(); }

private:
    static constexpr uint32_t no_loop = UINT32_MAX;

    enum class Annotation : uint8_t { None, ForNewBlock, Requested };

    [[nodiscard]] std::optional<uint32_t> cost_of_speculating(const uint32_t* words) const;
    Words copy_instruction(Id copy, Id original);
    uint32_t copy_endangered_values();
    void annotate_before(spv::Op opcode);
    Id& look_up(spv::Op opcode, TypeId type, Words operands, Marks marks);
    [[nodiscard]] bool dominates(Id result) const;
    Id outside_blocks(spv::Op opcode, TypeId type, Words operands);
    void decorate(Id id, Marks marks);

    Arena& arena_;
    ModuleWriter& module_;
    Types& types_;
    Annotator* annotator_ = nullptr;
    Annotation annotation_ = Annotation::None;
    Scope scope_;
    Label block_ = no_id;
    uint32_t region_ = 0;
    uint32_t block_start_ = 0;
    uint32_t last_call_or_loop_ = 0;
    Id first_changing_load_ = no_id;   // in this function
    uint32_t first_loop_ = no_loop;    // of those after such a load
    Id first_unwatched_load_ = no_id;  // in this function
    uint32_t last_effect_ = 0;         // the end of it, among the instructions before `scanned_`
    uint32_t scanned_ = 0;
    uint32_t head_start_ = 0;
    uint32_t body_start_ = 0;
    Vector<uint32_t> heads_;  // each function up to its last variable
    Vector<uint32_t> bodies_;
    Vector<Words> pieces_;
    Vector<bool> region_is_live_;
    HashTable<Id> computed_;
    LoopInputs loop_inputs_;
};

}  // namespace mspglsl::spirv
