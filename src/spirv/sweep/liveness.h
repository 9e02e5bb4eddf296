// Finds which instructions of a finished module matter.
//
// Those with an effect do, and so does all that one of them needs: its operands, and the branches of the constructs
// around it. Two kinds wait for their subject instead: a store to a private variable, and a decoration.
//
//     x = a * b;  if (c) t = x;  o = a;      With `t` never loaded, only the store to `o` is needed. The product, the
//                                            other store, and then the `if` with its condition all go.
#pragma once

#include "spirv/module/module_writer.h"
#include "spirv/module/opcodes.h"

namespace mspglsl::spirv {

class Liveness {
public:
    // Renames, in `words`, the uses of each phi that has only one value, and of the labels that go with a construct.
    Liveness(Arena& arena, const ModuleWriter& module, std::span<uint32_t> words);

    // Calls `visit` with the words of each instruction that stays, in order.
    template <class Visit>
    void for_each_live(Visit visit) const {
        for (const Node& node : nodes_) {
            if (is_kept(node)) visit(words_of(node));
        }
    }
    [[nodiscard]] bool is_live(uint32_t id) const { return uses_[id].is_live; }

private:
    // Numbers of nodes and of constructs count from 1.
    static constexpr uint32_t none = 0;

    enum class Kind : uint8_t {
        Needed,    // it stays if it is marked
        Follower,  // it stays if its construct does
        Note,      // it stays if the id in its first operand does
    };

    struct Node {
        uint32_t offset = 0;
        uint32_t construct = none;
        uint32_t next_waiting = none;
        Kind kind = Kind::Needed;
        bool is_marked = false;
    };

    struct Construct {
        uint32_t parent = none;
        uint32_t merge = 0;
        uint32_t block_before = 0;
        uint32_t first_waiting = none;  // its branches
        bool is_loop = false;
        bool is_left = false;  // something branches to its merge
        bool is_live = false;
    };

    struct Use {
        uint32_t definition = none;
        uint32_t first_waiting = none;
        uint32_t replacement = 0;
        bool is_live = false;
        bool is_inserted_into = false;
    };

    [[nodiscard]] std::span<uint32_t> words_of(const Node& node) const {
        return words_.subspan(node.offset, size_at(&words_[node.offset]));
    }
    [[nodiscard]] spv::Op opcode_of(const Node& node) const { return opcode_at(&words_[node.offset]); }
    [[nodiscard]] bool is_kept(const Node& node) const;
    [[nodiscard]] bool is_foreign(const Node& node) const;

    void read_global(uint32_t number);
    void read_code(uint32_t number);
    void open_construct(uint32_t number);
    void read_branch(uint32_t number);
    void wait(uint32_t& first_waiting, uint32_t number);
    [[nodiscard]] uint32_t private_variable_of(uint32_t pointer) const;

    [[nodiscard]] uint32_t replacement_of(uint32_t id) const;
    [[nodiscard]] bool may_be_negative_index(uint32_t id) const;
    [[nodiscard]] bool must_stay_phi(uint32_t phi, uint32_t value) const;
    void replace_trivial_phis();
    void rename_dead_merges();

    void mark_node(uint32_t number);
    void mark_waiting(uint32_t first);
    void mark_id(uint32_t id);
    void mark_construct(uint32_t number);
    void mark_operands(const Node& node);

    const ModuleWriter& module_;
    std::span<uint32_t> words_;
    Vector<Node> nodes_;
    Vector<Construct> constructs_;
    std::span<Use> uses_;  // by id
    Vector<uint32_t> phis_;
    Vector<uint32_t> exits_;  // the branches that leave a selection otherwise than by its merge
    Vector<uint32_t> unvisited_;

    // While reading.
    uint32_t open_ = none;
    uint32_t just_closed_ = none;
    uint32_t block_ = 0;
    uint32_t block_before_ = 0;
    uint32_t label_node_ = none;
};

}  // namespace mspglsl::spirv
