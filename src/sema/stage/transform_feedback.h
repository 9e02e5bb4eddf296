// The streams of outputs, and their buffers, offsets and strides for transform feedback.
#pragma once

#include "sema/interface/qualification.h"
#include "sema/state/stage_state.h"

namespace mspglsl::sema {

class StageLayout;

class TransformFeedback {
public:
    explicit TransformFeedback(StageState& stage) : stage_(stage), captures_(stage.arena) {}

    // From `layout(...) out;`.
    void set_defaults(const Qualification& qualification, Location location);
    void forget_defaults() { default_buffer_ = default_stream_ = 0; }
    // For each output that the shader declares: fills in its stream and buffer, and the offsets of a block's members.
    void add(ast::Variable& output);
    // Fills in the strides.
    void finish(StageLayout& modes);

private:
    static constexpr uint32_t buffer_count = 4;

    struct Buffer {
        uint32_t stride = ast::unset;
        Location stride_location = Location::None;
        uint64_t end = 0;
        uint32_t alignment = 1;
    };

    struct Capture {
        uint32_t buffer;
        uint64_t start;
        uint64_t end;
        Location location;
    };

    void note_qualifiers(const ast::Layout& layout, uint32_t buffer, Location location);
    // Gives the offset just past it.
    uint64_t capture(const ast::Type& type, uint32_t buffer, uint64_t offset, Location location);
    bool capture_members(const ast::Type& block, const ast::Layout& of_block);
    void check_overlaps();

    StageState& stage_;
    std::array<Buffer, buffer_count> buffers_{};
    Vector<Capture> captures_;
    uint32_t default_buffer_ = 0;
    uint32_t default_stream_ = 0;
    bool is_used_ = false;
};

}  // namespace mspglsl::sema
