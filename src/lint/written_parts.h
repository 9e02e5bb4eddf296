// Which parts of each local may have been written on the way to the current point of a function.
#pragma once

#include "ast/tree/shader.h"
#include "support/containers/vector.h"

namespace mspglsl::lint {

// A bit for each component, column, element or member of a variable. Beyond 64, several share a bit.
using Parts = uint64_t;
constexpr Parts all_parts = ~Parts{0};

class WrittenParts {
public:
    WrittenParts(Arena& arena, uint32_t local_count)
        : now_(arena.array<Parts>(local_count)), ever_(arena.array<Parts>(local_count)), log_(arena), aside_(arena) {}

    [[nodiscard]] Parts now(const ast::Variable& variable) const { return now_[variable.index]; }
    // On any path so far.
    [[nodiscard]] Parts ever(const ast::Variable& variable) const { return ever_[variable.index]; }

    void add(const ast::Variable& variable, Parts parts) { add({variable.index, parts}); }

    // Where the arms of an `if` or `switch` part.
    struct Fork {
        uint32_t log_size;
        uint32_t aside_size;
    };

    [[nodiscard]] Fork fork() const { return {log_.size(), aside_.size()}; }

    // Hides the writes since the fork from the arms that follow, and also from `merge` unless the arm `rejoins`.
    void end_arm(Fork fork, bool rejoins) {
        while (log_.size() > fork.log_size) {
            const Write write = log_.pop_back();
            now_[write.variable] &= ~write.parts;
            if (rejoins) aside_.push_back(write);
        }
    }

    void merge(Fork fork) {
        while (aside_.size() > fork.aside_size) add(aside_.pop_back());
    }

private:
    struct Write {
        uint32_t variable;
        Parts parts;
    };

    void add(Write write) {
        const Parts fresh = write.parts & ~now_[write.variable];
        if (fresh == 0) return;
        now_[write.variable] |= fresh;
        ever_[write.variable] |= fresh;
        log_.push_back({write.variable, fresh});
    }

    std::span<Parts> now_;
    std::span<Parts> ever_;
    Vector<Write> log_;
    Vector<Write> aside_;  // of arms that have ended
};

}  // namespace mspglsl::lint
