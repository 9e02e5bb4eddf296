#include "spirv/code/late_loads.h"

#include <algorithm>
#include <array>

#include "spirv/module/opcodes.h"

namespace mspglsl::spirv {
namespace {

class LateLoads {
public:
    LateLoads(Arena& arena, WrittenCode code, Id first_load, Vector<Id>& found)
        : code_(code),
          first_load_(first_load),
          dangers_(arena.array<Overlooked>(code.module->id_bound() - first_load)),
          into_phis_(arena),
          ahead_(arena),
          found_(found) {}

    void find() {
        for (uint32_t at = code_.facts(first_load_).offset; at < code_.words.size(); at += size_at(&code_.words[at]))
            read(at);
        // A phi takes its values elsewhere, and the sweep may put one of them in its place.
        for (const uint32_t value : into_phis_) note_use(value);
    }

private:
    // Ids rise with the code, so the results from the first load on have these.
    [[nodiscard]] bool is_in_range(uint32_t id) const { return id - first_load_ < dangers_.size(); }
    [[nodiscard]] Overlooked danger_of(uint32_t id) const {
        return is_in_range(id) ? dangers_[id - first_load_] : Overlooked::Nothing;
    }

    void read(uint32_t offset) {
        const Words words = code_.instruction_at(offset);
        const spv::Op opcode = opcode_at(words.data());
        if (opcode == spv::OpPhi) return into_phis_.append(words.subspan(3));
        const IdWords ids = id_words_of(opcode);
        Overlooked danger = Overlooked::Nothing;
        for (size_t at = 1; at < words.size(); ++at) {
            if (!ids.may_be_id(at)) continue;
            note_use(words[at]);
            danger = std::max(danger, danger_of(words[at]));
        }
        if (opcode == spv::OpStore) {
            note_write(code_.memory_of(words[1]) == all_buffers ? Overlooked::BufferStores : Overlooked::AllStores,
                       offset);
        } else if (!has_no_effect(opcode)) {
            if (!only_directs_flow(opcode)) note_write(Overlooked::Effects, offset);
        } else if (words.size() > 2 && is_in_range(words[2]) && code_.facts(words[2]).offset == offset) {
            dangers_[words[2] - first_load_] = std::max(danger, code_.facts(words[2]).overlooked);
        }
    }

    void note_write(Overlooked kind, uint32_t offset) {
        std::fill(last_write_.begin() + static_cast<ptrdiff_t>(kind), last_write_.end(), offset);
    }

    // If an overlooked write has come since the value was computed, all such loads that went into it are found.
    void note_use(uint32_t value) {
        const Overlooked danger = danger_of(value);
        if (danger == Overlooked::Nothing || code_.facts(value).offset > last_write_[static_cast<size_t>(danger)])
            return;
        for (ahead_.push_back(value); !ahead_.empty();) {
            const uint32_t id = ahead_.pop_back();
            if (danger_of(id) == Overlooked::Nothing) continue;
            dangers_[id - first_load_] = Overlooked::Nothing;
            if (code_.facts(id).overlooked != Overlooked::Nothing) {
                found_.push_back(Id(id));
                continue;
            }
            const Words words = code_.instruction_at(code_.facts(id).offset);
            const IdWords ids = id_words_of(opcode_at(words.data()));
            for (size_t at = 3; at < words.size(); ++at) {
                if (ids.may_be_id(at)) ahead_.push_back(words[at]);
            }
        }
    }

    WrittenCode code_;
    Id first_load_;
    std::span<Overlooked> dangers_;  // by id: the most among the loads that it is computed from, until they are found
    std::array<uint32_t, static_cast<size_t>(Overlooked::AllStores) + 1> last_write_{};  // by what is overlooked
    Vector<uint32_t> into_phis_;
    Vector<uint32_t> ahead_;
    Vector<Id>& found_;
};

}  // namespace

void find_late_loads(Arena& arena, WrittenCode code, Id first_load, Vector<Id>& found) {
    LateLoads(arena, code, first_load, found).find();
}

}  // namespace mspglsl::spirv
