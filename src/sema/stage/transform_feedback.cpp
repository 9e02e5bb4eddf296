#include "sema/stage/transform_feedback.h"

#include <algorithm>

#include "sema/interface/resource_limits.h"
#include "sema/names/short_names.h"
#include "sema/stage/stage_layout.h"

namespace mspglsl::sema {
namespace {

// Components are packed as under the scalar rules, and an aggregate is padded to its alignment.
ast::Extent captured_extent(StageState& stage, const ast::Type& type) {
    ast::Extent extent = stage.memory_layout.extent(type, {ast::Packing::Scalar});
    extent.size = ast::round_up(extent.size, extent.alignment);
    return extent;
}

}  // namespace

void TransformFeedback::note_qualifiers(const ast::Layout& layout, uint32_t buffer, Location location) {
    is_used_ |= layout.xfb_buffer != unset || layout.xfb_offset != unset || layout.xfb_stride != unset;
    if (layout.xfb_stride == unset) return;
    Buffer& target = buffers_[buffer];
    if (target.stride != unset && target.stride != layout.xfb_stride) {
        stage_.diagnostics.error(location, "buffer {} already has the 'xfb_stride' {}", buffer, target.stride);
    }
    if (stage_.dialect.target.is_plain &&
        int64_t{layout.xfb_stride} / 4 > value_of_constant(stage_, "gl_MaxTransformFeedbackInterleavedComponents"))
        stage_.diagnostics.error(location,
                                 "'xfb_stride' may be at most 4 times 'gl_MaxTransformFeedbackInterleavedComponents'");
    target.stride = layout.xfb_stride;
    target.stride_location = location;
}

void TransformFeedback::set_defaults(const Qualification& qualification, Location location) {
    const ast::Layout& layout = qualification.layout();
    if (layout.stream != unset) default_stream_ = layout.stream;
    if (layout.xfb_buffer != unset) default_buffer_ = layout.xfb_buffer;
    note_qualifiers(layout, default_buffer_, location);
}

uint64_t TransformFeedback::capture(const ast::Type& type, uint32_t buffer, uint64_t offset, Location location) {
    const ast::Extent extent = captured_extent(stage_, type);
    if (offset % extent.alignment != 0) {
        stage_.diagnostics.error(location, "the 'xfb_offset' of '{}' must be a multiple of {}", type, extent.alignment);
    }
    buffers_[buffer].end = std::max(buffers_[buffer].end, offset + extent.size);
    buffers_[buffer].alignment = std::max(buffers_[buffer].alignment, extent.alignment);
    captures_.push_back({buffer, offset, offset + extent.size, location});
    return offset + extent.size;
}

// An offset on the block captures every member; without one, only those that have their own. Says if any is captured.
bool TransformFeedback::capture_members(const ast::Type& block, const ast::Layout& of_block) {
    uint64_t next = of_block.xfb_offset;
    bool captures = false;
    for (ast::Member& member : block.members()) {
        const ast::Layout& own = *member.qualifiers.layout;
        if ((own.xfb_buffer != unset && own.xfb_buffer != of_block.xfb_buffer) ||
            (own.stream != unset && own.stream != of_block.stream)) {
            stage_.diagnostics.error(member.location, "a member must have the 'stream' and 'xfb_buffer' of its block");
        }
        note_qualifiers(own, of_block.xfb_buffer, member.location);
        if (own.xfb_offset == unset && of_block.xfb_offset == unset && own.xfb_buffer == unset &&
            own.xfb_stride == unset && own.stream == unset)
            continue;
        ast::Layout& layout = edit_layout(stage_.arena, member.qualifiers);
        layout.xfb_buffer = layout.xfb_stride = layout.stream = unset;
        if (layout.xfb_offset == unset) {
            if (of_block.xfb_offset == unset) continue;
            layout.xfb_offset =
                static_cast<uint32_t>(ast::round_up(next, captured_extent(stage_, *member.type).alignment));
        }
        next = capture(*member.type, of_block.xfb_buffer, layout.xfb_offset, member.location);
        captures = true;
    }
    return captures;
}

void TransformFeedback::add(ast::Variable& output) {
    if (!ast::vertex_processing_stages.has(stage_.dialect.stage) || output.type->is_error()) return;
    ast::Layout& layout = edit_layout(stage_.arena, output.qualifiers);
    const uint32_t buffer = layout.xfb_buffer != unset ? layout.xfb_buffer : default_buffer_;
    note_qualifiers(layout, buffer, output.location);
    layout.xfb_buffer = buffer;
    if (layout.stream == unset) layout.stream = default_stream_;

    bool is_captured = layout.xfb_offset != unset;
    if (const ast::Type& inner = *output.type->innermost(); inner.is_block()) {
        is_captured = capture_members(inner, layout);
        layout.xfb_offset = unset;
    } else if (is_captured) {
        if (output.type->is_unsized_array())
            stage_.diagnostics.error(output.location, "an array with an 'xfb_offset' needs a size");
        capture(*output.type, buffer, layout.xfb_offset, output.location);
    }
    if (!is_captured) layout.xfb_buffer = layout.xfb_stride = unset;
    // Stream 0 is the default, and stating it would need a capability.
    if (layout.stream == 0) layout.stream = unset;
}

void TransformFeedback::check_overlaps() {
    std::stable_sort(captures_.begin(), captures_.end(), [](const Capture& left, const Capture& right) {
        return std::pair(left.buffer, left.start) < std::pair(right.buffer, right.start);
    });
    for (uint32_t index = 1; index < captures_.size(); ++index) {
        const Capture& earlier = captures_[index - 1];
        const Capture& later = captures_[index];
        if (earlier.buffer != later.buffer || earlier.end <= later.start) continue;
        stage_.diagnostics.error(std::max(earlier.location, later.location),
                                 "this output overlaps another in feedback buffer {}", later.buffer);
    }
}

void TransformFeedback::finish(StageLayout& modes) {
    if (!is_used_) return;
    modes.add_mode({spv::ExecutionModeXfb, unset, spv::CapabilityTransformFeedback});
    check_overlaps();
    for (Buffer& buffer : buffers_) {
        if (buffer.stride == unset) {
            buffer.stride = static_cast<uint32_t>(ast::round_up(buffer.end, buffer.alignment));
        } else if (buffer.stride < buffer.end || buffer.stride % buffer.alignment != 0) {
            stage_.diagnostics.error(buffer.stride_location, "'xfb_stride' must be at least {} and a multiple of {}",
                                     buffer.end, buffer.alignment);
        }
    }
    for (ast::Variable* variable : stage_.globals) {
        const uint32_t buffer = variable->layout().xfb_buffer;
        if (buffer != unset) edit_layout(stage_.arena, variable->qualifiers).xfb_stride = buffers_[buffer].stride;
    }
}

}  // namespace mspglsl::sema
